"""Prices a design. The game has no points of its own, so these are ours."""
