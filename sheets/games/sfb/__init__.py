"""A fan conversion of Battlestar Galactica to Star Fleet Battles. It holds none of the base game."""
