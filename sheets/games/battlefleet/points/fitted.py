"""`make points` writes this file."""

from sheets.games.battlefleet.points.formula import Weights

WEIGHTS = Weights(
    guns_far=2.555,
    missiles=0.843,
    torpedoes=0.606,
    nukes=0.079,
    strafers=1.096,
    respawning=2.695,
    bombers=0.037,
    boarders=0.144,
    missiles_taken=1.553,
    flak_guns=0.146,
    interceptors=0.39,
    two_hexes=0.15,
    standing_off=0.2,
    hull_power=0.868,
    all_round=0.071,
    agility=0.16,
    network=-0.03,
    infiltration=0.018,
    size_power=0.521,
)
