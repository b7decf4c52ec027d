"""`make points` writes this file."""

from sheets.games.battlefleet.points.formula import Weights

WEIGHTS = Weights(
    guns_far=1.857,
    missiles=0.944,
    torpedoes=0.567,
    nukes=0.077,
    strafers=1.644,
    respawning=3.804,
    bombers=0.022,
    boarders=0.145,
    missiles_taken=1.136,
    flak_guns=0.108,
    interceptors=0.294,
    two_hexes=0.193,
    standing_off=0.34,
    hull_power=0.912,
    all_round=0.061,
    agility=0.144,
    network=-0.023,
    infiltration=0.02,
    size_power=0.541,
)
