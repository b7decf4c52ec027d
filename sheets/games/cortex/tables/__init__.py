"""The screen of the game master, the range board and the round log."""
