"""Assembles designs and aids into whole documents."""
