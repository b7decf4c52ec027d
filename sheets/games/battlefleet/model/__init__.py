"""Reads ships, craft and weapons as players write them."""
