"""Chooses orders from one team's view of a battle."""
