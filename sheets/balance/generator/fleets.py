"""Draws a fleet of bundled ships that comes to a number of points."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from sheets.catalog import registry
from sheets.catalog.bundled_entries import bundled_design
from sheets.scenario.design import Design
from sheets.sides import Side

CLOSE_ENOUGH = 0.04
_MOST_DAMAGE = 0.5
_MOST_SQUADRONS = 4
_DRAWS = 100

design_named = cache(bundled_design)


class Ship(NamedTuple):
    name: str
    damage: int = 0

    @property
    def design(self) -> Design:
        return design_named(self.name)

    @property
    def points(self) -> int:
        return _points(self)

    def more_damaged(self) -> Iterator["Ship"]:
        most = 0 if self.design.IS_CRAFT else round(_MOST_DAMAGE * self.design.most_damage)
        return (Ship(self.name, damage) for damage in range(self.damage + 1, most + 1))


Fleet = tuple[Ship, ...]
"""The dearest ship comes first."""


@cache
def _points(ship: Ship) -> int:
    points = ship.design.worth(ship.design.condition(ship.damage))
    return points.number if points else 0


def points_of(fleet: Fleet) -> int:
    return sum(ship.points for ship in fleet)


def hull_of(fleet: Fleet) -> int:
    return sum(ship.design.most_damage for ship in fleet if not ship.design.IS_CRAFT)


def draw_fleet(side: Side, points: int, chance: Random) -> Fleet:
    nearest: Fleet = ()
    for _ in range(_DRAWS):
        nearest = min(nearest, _one_draw(side, points, chance), key=lambda fleet: abs(points_of(fleet) - points))
        if abs(points_of(nearest) - points) <= CLOSE_ENOUGH * points:
            break
    return nearest


def _one_draw(side: Side, points: int, chance: Random) -> Fleet:
    """Ships are drawn until they come to too much. The last one then starts damaged, or gives way to squadrons."""
    simulator = registry.simulator(registry.DEFAULT_GAME)
    ships: list[Ship] = []
    while sum(ship.points for ship in ships) < points * (1 - CLOSE_ENOUGH):
        ships.append(Ship(chance.choice(simulator.WARSHIPS[side])))
    *others, last = ships
    squadron = Ship(simulator.FIGHTERS[side])
    if others and chance.random() < 0.5:
        endings = [[squadron] * number for number in range(_MOST_SQUADRONS + 1)]
    else:
        endings = [[each] for each in (last, *last.more_damaged())]
    fleets = [tuple(sorted([*others, *ending], key=lambda ship: (-ship.points, ship))) for ending in endings]
    # Of those that are close enough, the first has the least damage.
    return min(fleets, key=lambda fleet: max(CLOSE_ENOUGH * points, abs(points_of(fleet) - points)))
