"""A facing is an hour of the clock: 12 is up, even hours are hex sides and odd hours are hex points."""

from enum import StrEnum
from functools import lru_cache

from sheets.hexes.grid import Hex, Offset

HOURS = range(1, 13)
LETTERED = {"A": 12, "B": 2, "C": 4, "D": 6, "E": 8, "F": 10}

# To the nearest hex centre that lies dead ahead: one hex away through a side, two through a point.
_AHEAD = {
    1: Offset(1, -3),
    2: Offset(1, -1),
    3: Offset(2, 0),
    4: Offset(1, 1),
    5: Offset(1, 3),
    6: Offset(0, 2),
}
_AHEAD |= {hour + 6: offset.reversed() for hour, offset in _AHEAD.items()}


class CompassRose(StrEnum):
    """This is how a game or a map names its directions."""

    CLOCK = "clock"
    LETTERS = "letters"
    COMPASS = "compass"

    @property
    def names(self) -> dict[int, str]:
        """Maps each hour of the clock to the name of that facing."""
        if self is CompassRose.LETTERS:
            return {hour: letter for letter, hour in LETTERED.items()}
        return {12: "N", 3: "E", 6: "S", 9: "W"} if self is CompassRose.COMPASS else {hour: str(hour) for hour in HOURS}


def turned(facing: int, clicks: int) -> int:
    return (facing + clicks - 1) % 12 + 1


def clicks_between(heading: int, facing: int) -> int:
    """Counts the clicks to starboard. Clicks to port are negative."""
    return turned(facing - heading, 6) - 6


def is_point(facing: int) -> bool:
    return facing % 2 == 1


def neighbour(start: Hex, side: int) -> Hex:
    return start.moved(_AHEAD[side])


def ahead(start: Hex, facing: int) -> tuple[Hex, ...]:
    """Gives the hex ahead, or through a point the two hexes that flank the line, left one first."""
    if is_point(facing):
        return neighbour(start, turned(facing, -1)), neighbour(start, turned(facing, 1))
    return (neighbour(start, facing),)


def clockwise_of(offset: Offset, facing: int) -> int:
    """Gives a positive number if the offset lies right of the facing, a negative one if left, and 0 if along it."""
    line = _AHEAD[facing]
    return line.across * offset.down - line.down * offset.across


def in_cone(offset: Offset, facing: int) -> bool:
    """Tells whether the offset lies within one hour (30 degrees) of the facing, edges included."""
    return clockwise_of(offset, turned(facing, -1)) >= 0 >= clockwise_of(offset, turned(facing, 1))


@lru_cache(maxsize=4096)
def steps(start: Hex, facing: int, count: int) -> tuple[tuple[Hex, ...], ...]:
    """Lists where each step straight ahead can end.

    Through a point, every other step is on a line between two hexes.
    """
    reached = []
    for step in range(count):
        if is_point(facing) and step % 2 == 0:
            reached.append(ahead(start, facing))
        else:
            start = start.moved(_AHEAD[facing])
            reached.append((start,))
    return tuple(reached)
