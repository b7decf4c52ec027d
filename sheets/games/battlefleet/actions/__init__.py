"""Battlefleet's actions and plots. None loads the ship models unless a ship is named."""

from sheets.games.battlefleet.actions import aftermath, contests, craft, guns
from sheets.games.battlefleet.actions.plots import PLOTS

__all__ = ["ACTIONS", "PLOTS"]

ACTIONS = (
    contests.INITIATIVE,
    guns.SHOT,
    guns.VOLLEY,
    craft.CIWS,
    craft.FLAK,
    craft.SALVO,
    craft.STRAFE,
    craft.DOGFIGHT,
    aftermath.BLAST,
    aftermath.CRITICAL,
    aftermath.EFFECTS,
    contests.BOARDING,
    contests.INFILTRATION,
)
