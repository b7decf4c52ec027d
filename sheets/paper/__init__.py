"""Holds the page as plain data, the layout that fills it, and the writers that save it."""
