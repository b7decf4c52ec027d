"""Prints record sheets and game aids for fan-made Battlestar Galactica fleet games."""

__version__ = "0.3.0"
