"""Finds the hexes that a ship covers, where it launches fighters, and its arcs."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from sheets.hexes.facings import ahead, clockwise_of, in_cone, is_point, neighbour, turned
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

    def stern(self) -> list[Hex]:
        """A two-hex ship on a point facing has two stern hexes."""
        return [self.bow] if self.hexes == 1 else ahead(self.bow, turned(self.facing, 6))

    def covers(self) -> set[Hex]:
        return {self.bow, *self.stern()}

    def launch_hexes(self) -> list[Hex]:
        if self.hexes == 1:
            return self.bow.neighbours()
        clicks = 3 if is_point(self.facing) else 4
        return [neighbour(self.bow, turned(self.facing, side * clicks)) for side in (-1, 1)]

    def range_to(self, target: Collection[Hex]) -> int:
        """Range is the least distance between any hexes of the two ships."""
        return min(own.distance(other) for own in self.covers() for other in target)

    def arcs_of(self, target: Collection[Hex]) -> list[Arc]:
        """A target is in every arc that holds one of its hexes. That of its nearest hex comes first."""
        nearest_first = sorted(target, key=lambda each: (self.range_to([each]), each))
        return list(dict.fromkeys(map(self.arc_of, nearest_first)))

    def arc_of(self, target: Hex) -> Arc:
        from_bow = self.bow.way_to(target)
        if in_cone(from_bow, self.facing):
            return Arc.FORWARD
        # The sum of the ways from two stern hexes points as the way from midway between them does.
        from_stern = Offset(*map(sum, zip(*(stern.way_to(target) for stern in self.stern()), strict=True)))
        if in_cone(from_stern, turned(self.facing, 6)):
            return Arc.AFT
        return Arc.STARBOARD if clockwise_of(from_bow, self.facing) > 0 else Arc.PORT
