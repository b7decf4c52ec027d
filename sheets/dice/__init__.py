"""Defines dice, the sources that roll them, and exact distributions."""
