"""Tells what a ship can still do, from what it was built with and what it has lost."""

from collections.abc import Mapping
from typing import NamedTuple

from sheets.games.sfb.rules.condition import Condition
from sheets.games.sfb.rules.movement import tunnel_upkeep
from sheets.games.sfb.rules.numbers import (
    ASTEROID_SIZE_CLASS,
    ENGINE_POINTS,
    ENGINES,
    MISSILES_PER_BOX,
    POWER,
    SIZE_CLASS,
    Track,
)


class ShipState(NamedTuple):
    armor: tuple[int, ...]
    systems: Mapping[str, int]
    tracks: Mapping[Track, tuple[int, ...]]
    condition: Condition

    @property
    def is_asteroid(self) -> bool:
        return len(self.armor) > 1

    @property
    def size_class(self) -> int:
        return ASTEROID_SIZE_CLASS if self.is_asteroid else SIZE_CLASS

    @property
    def armor_left(self) -> tuple[int, ...]:
        if not self.is_asteroid:
            return (self.armor[0] - self.condition.damage,)
        return tuple(boxes - self.condition.lost_from_bank(index) for index, boxes in enumerate(self.armor))

    def boxes_left(self, system: str) -> int:
        return self.systems.get(system, 0) - self.condition.lost_from_system(system)

    def rating(self, track: Track) -> int | None:
        """A track is crossed off from the left, and the first number that remains counts."""
        return self.tracks[track][self.condition.lost_from_track(track)] if track in self.tracks else None

    @property
    def power(self) -> int:
        return sum(map(self.boxes_left, POWER))

    @property
    def most_energy(self) -> int:
        """This is all that it can spend in one turn, with full batteries."""
        return self.power + self.boxes_left("battery")

    @property
    def missiles(self) -> int:
        return self.boxes_left("missile") * MISSILES_PER_BOX

    @property
    def can_power_a_cannon(self) -> bool:
        """A cannon has no box to lose, but some of each shot must come from the engines."""
        return sum(map(self.boxes_left, ENGINES)) >= ENGINE_POINTS

    @property
    def upkeep(self) -> int:
        """Lost warp boxes make a tunnel no cheaper to hold."""
        return tunnel_upkeep(self.systems.get("warp", 0))

    @property
    def can_power_a_tunnel(self) -> bool:
        """The warp engines open a tunnel, and its upkeep has to be paid."""
        return self.boxes_left("warp") > 0 and self.most_energy >= self.upkeep
