"""Implements BSG: Colonial Battlefleet, second edition, by Harry and Leslie Pratt."""
