"""Answers a rules question that is asked in a player's own words."""
