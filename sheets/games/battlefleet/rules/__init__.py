"""Holds every rule of the game. The rules work on plain values and dice, and never see a file."""
