"""Holds the tables and numbers that the cards print and the captain plays."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from sheets.dice.dice import Die

CARD_DIE = Die(6)
EDGE_MARGIN = 3
"""A ship must keep this many times its velocity clear ahead."""
MOST_SWERVE = 2
"""To keep that room, it may face up to this many clicks to either side."""
PIVOT_FROM = 3
"""A ship stops to turn on the spot, if it would otherwise end this many clicks off the facing that it wants."""
LONG_LEG = 3
"""A bearing is a hex side if the way along that side is at least this many times the rest."""
MISSILE_RANGE = 24
TORPEDO_RANGE = 7
BOMBER_RANGE = 4


class Difficulty(StrEnum):
    """In each table, a higher die is the better play."""

    EASIER = "easier"
    NORMAL = "normal"
    HARDER = "harder"

    def roll(self, chance: Random) -> int:
        if self is Difficulty.NORMAL:
            return chance.choice(CARD_DIE.faces)
        return (min if self is Difficulty.EASIER else max)(chance.choices(CARD_DIE.faces, k=2))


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
        ShipRow(8, 4, Steer.TOWARD, 3),
        ShipRow(8, 1, Steer.BROADSIDE, 3),
        ShipRow(0, 6, Steer.TOWARD, 0),
        ShipRow(0, 4, Steer.TOWARD, 3),
        ShipRow(0, 2, Steer.BROADSIDE, 3),
        ShipRow(0, 1, Steer.AWAY, 4),
    ),
    Role.CARRIER: (
        ShipRow(19, 1, Steer.TOWARD, 3),
        ShipRow(8, 4, Steer.TOWARD, 3),
        ShipRow(8, 2, Steer.BROADSIDE, 2),
        ShipRow(8, 1, Steer.AWAY, 2),
        ShipRow(0, 5, Steer.TOWARD, 3),
        ShipRow(0, 3, Steer.BROADSIDE, 3),
        ShipRow(0, 1, Steer.AWAY, 2),
    ),
    Role.RUNNER: (
        ShipRow(4, 2, Steer.TOWARD, 4),
        ShipRow(4, 1, Steer.TOWARD, 2),
        ShipRow(3, 1, Steer.TOWARD, 3),
        ShipRow(2, 1, Steer.TOWARD, 2),
        ShipRow(1, 1, Steer.TOWARD, 1),
        ShipRow(0, 1, Steer.TOWARD, 0),
    ),
}


class Prey(StrEnum):
    SHIP = "ship"
    EITHER = "either"


class FighterRow(NamedTuple):
    from_die: int
    prey: Prey


FIGHTER_CARD = (FighterRow(5, Prey.EITHER), FighterRow(1, Prey.SHIP))
"""One roll serves for all of a side's fighters. If there is no ship to attack, they take either."""
