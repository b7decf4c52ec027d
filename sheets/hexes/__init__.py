"""Hex geometry. It draws nothing."""
