"""Saves battles, and plays many of them. It knows no game."""
