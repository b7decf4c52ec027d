"""Holds the tables that the cards captain plays. Each is short enough to print and follow with one d6."""

from enum import StrEnum
from typing import NamedTuple

from sheets.dice.dice import Die

CARD_DIE = Die(6)
EDGE_MARGIN = 3
"""A ship must keep this many times its velocity clear ahead, or else slow down."""
MISSILE_RANGE = 24
TORPEDO_RANGE = 7
BOMBER_RANGE = 4


class Role(StrEnum):
    GUNSHIP = "gunship"
    """It has at least as many guns as launchers and kinds of squadron."""
    CARRIER = "carrier"
    RUNNER = "runner"
    """It has a zone or an edge to reach, which takes the place of its target."""


class Steer(StrEnum):
    TOWARD = "toward"
    BROADSIDE = "broadside"
    AWAY = "away"


class ShipRow(NamedTuple):
    """The first row whose range and die are both reached applies."""

    from_range: int
    from_die: int
    steer: Steer
    velocity: int


SHIP_CARDS = {
    Role.GUNSHIP: (
        ShipRow(15, 3, Steer.TOWARD, 4),
        ShipRow(15, 1, Steer.TOWARD, 3),
        ShipRow(8, 6, Steer.BROADSIDE, 3),
        ShipRow(8, 3, Steer.TOWARD, 3),
        ShipRow(8, 1, Steer.TOWARD, 2),
        ShipRow(0, 5, Steer.BROADSIDE, 2),
        ShipRow(0, 3, Steer.TOWARD, 3),
        ShipRow(0, 1, Steer.TOWARD, 1),
    ),
    Role.CARRIER: (
        ShipRow(19, 1, Steer.TOWARD, 3),
        ShipRow(12, 5, Steer.TOWARD, 2),
        ShipRow(12, 3, Steer.BROADSIDE, 2),
        ShipRow(12, 1, Steer.TOWARD, 0),
        ShipRow(0, 4, Steer.BROADSIDE, 2),
        ShipRow(0, 1, Steer.AWAY, 2),
    ),
    Role.RUNNER: (
        ShipRow(4, 1, Steer.TOWARD, 4),
        ShipRow(3, 1, Steer.TOWARD, 3),
        ShipRow(1, 1, Steer.TOWARD, 2),
        ShipRow(0, 1, Steer.TOWARD, 0),
    ),
}


class Prey(StrEnum):
    SQUADRON = "squadron"
    SHIP = "ship"


class FighterRow(NamedTuple):
    from_die: int
    prey: Prey


FIGHTER_CARD = (FighterRow(4, Prey.SHIP), FighterRow(1, Prey.SQUADRON))
"""One roll serves for all of a side's fighters. If there is no such prey, they take the other."""
