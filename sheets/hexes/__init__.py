"""Holds the geometry of hexes, and draws nothing."""
