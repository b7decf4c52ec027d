"""The conversion's actions and plots. None loads the ship models unless a ship is named."""

from sheets.games.sfb.actions.plots import PLOTS
from sheets.games.sfb.actions.rolls import ACTIONS

__all__ = ["ACTIONS", "PLOTS"]
