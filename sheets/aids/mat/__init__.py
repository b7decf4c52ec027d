"""Hex mats: the map that a file describes, its drawing, and its pages."""
