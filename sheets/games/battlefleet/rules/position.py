"""Finds the hexes that a ship covers, where it launches fighters, and its arcs."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from sheets.hexes.facings import clockwise_of, in_cone, is_point, neighbour, steps, turned
from sheets.hexes.grid import Hex, Offset


class Arc(StrEnum):
    FORWARD = "F"
    PORT = "P"
    STARBOARD = "S"
    AFT = "A"


class Position(NamedTuple):
    bow: Hex
    facing: int
    hexes: int = 1

    def stern(self) -> tuple[Hex, ...]:
        """A two-hex ship on a point facing has two stern hexes."""
        return (self.bow,) if self.hexes == 1 else steps(self.bow, turned(self.facing, 6), 1)[0]

    def covers(self) -> tuple[Hex, ...]:
        """The bow comes first."""
        return (self.bow,) if self.hexes == 1 else (self.bow, *self.stern())

    def around(self) -> Sequence[Hex]:
        """These are the hexes next to the ship."""
        if self.hexes == 1:
            return self.bow.neighbours()
        covered = self.covers()
        return sorted({near for each in covered for near in each.neighbours() if near not in covered})

    def launch_hexes(self) -> Sequence[Hex]:
        if self.hexes == 1:
            return self.bow.neighbours()
        clicks = 3 if is_point(self.facing) else 4
        return [neighbour(self.bow, turned(self.facing, side * clicks)) for side in (-1, 1)]

    def range_to(self, target: Collection[Hex]) -> int:
        return range_between(self.covers(), target)

    def arcs_of(self, target: Collection[Hex]) -> list[Arc]:
        """A target is in every arc that holds one of its hexes. That of its nearest hex comes first."""
        nearest_first = sorted(target, key=lambda each: (self.range_to([each]), each))
        return list(dict.fromkeys(map(self.arc_of, nearest_first)))

    def arc_of(self, target: Hex) -> Arc:
        return _arc(self.bow.way_to(target), self.facing, self.hexes)


def range_between(one: Collection[Hex], other: Collection[Hex]) -> int:
    """Range is the least distance between any hexes of the two ships."""
    return min([own.distance(far) for own in one for far in other])


@lru_cache(maxsize=8192)
def _arc(from_bow: Offset, facing: int, hexes: int) -> Arc:
    if in_cone(from_bow, facing):
        return Arc.FORWARD
    ship = Position(Hex(1, 1), facing, hexes)
    ways = [stern.way_to(ship.bow.moved(from_bow)) for stern in ship.stern()]
    # The sum of the ways from two stern hexes points as the way from midway between them does.
    if in_cone(Offset(sum(way.across for way in ways), sum(way.down for way in ways)), turned(facing, 6)):
        return Arc.AFT
    return Arc.STARBOARD if clockwise_of(from_bow, facing) > 0 else Arc.PORT
