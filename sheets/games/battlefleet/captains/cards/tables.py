"""Holds the table and the numbers that the cards print and the captain plays."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from sheets.dice.dice import Die
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE

CARD_DIE = Die(6)
RUNNING_VELOCITY = 4
"""A ship that runs, or has a goal, goes no faster than this."""
TERRAIN_TURNS = 2
"""A ship keeps out of the hexes in which moving terrain would destroy it within this many turns."""
TORPEDO_RANGE = 7
BOMBER_RANGE = 4
_MOST_MISSILE_MOVES = 4


def missile_range(missile_life: int | None) -> int:
    return MISSILE_MOVE * min(missile_life or _MOST_MISSILE_MOVES, _MOST_MISSILE_MOVES)


class Difficulty(StrEnum):
    """In the table, a higher die is the better play."""

    EASIER = "easier"
    NORMAL = "normal"
    HARDER = "harder"

    def roll(self, chance: Random) -> int:
        if self is Difficulty.NORMAL:
            return chance.choice(CARD_DIE.faces)
        return (min if self is Difficulty.EASIER else max)(chance.choices(CARD_DIE.faces, k=2))


class Heading(StrEnum):
    TOWARD = "toward"
    BROADSIDE = "broadside"
    AWAY = "away"


class Course(NamedTuple):
    heading: Heading
    velocity: int


FROM_RANGES = (0, 8)
"""Each column of the table starts at one of these ranges."""
COURSES = {
    1: (Course(Heading.AWAY, 2), Course(Heading.BROADSIDE, 0)),
    2: (Course(Heading.BROADSIDE, 3), Course(Heading.TOWARD, 2)),
    4: (Course(Heading.TOWARD, 2), Course(Heading.TOWARD, 3)),
}
"""Each row starts at this face of the die."""


def course_for(distance: int, die: int) -> Course:
    row = COURSES[max(face for face in COURSES if face <= die)]
    return row[sum(distance >= each for each in FROM_RANGES) - 1]
