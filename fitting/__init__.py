"""Fits the points formula to battles that the engine plays. It is for development only."""
