"""This package holds a fan conversion of Battlestar Galactica to Star Fleet Battles, and none of the base game."""
