"""Turns a name or a path into a checked design."""
