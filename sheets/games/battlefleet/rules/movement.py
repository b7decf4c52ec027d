"""Decides where a ship or a missile can go."""

from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import NamedTuple

from sheets.games.battlefleet.rules.numbers import MISSILE_CLICKS, MISSILE_MOVE
from sheets.games.battlefleet.rules.position import Arc, Position
from sheets.hexes.facings import HOURS, is_point, steps, turned
from sheets.hexes.grid import Grid, Hex


class Engines(NamedTuple):
    speed: int
    """This is how much its velocity may change, or for a lumbering ship or a squadron how far it may go."""
    turn: int | None = None
    """A lumbering ship has no turn rate, and neither has a squadron."""

    @property
    def is_lumbering(self) -> bool:
        return self.turn is None


class Move(NamedTuple):
    at: Hex
    facing: int | None
    """A squadron has no facing, and that of a lumbering ship which cannot turn may be unknown."""
    velocity: int


def _within(facing: int, clicks: int) -> set[int]:
    return {turned(facing, each) for each in range(-clicks, clicks + 1)}


def _straight(start: Hex, facings: Iterable[int], least: int, most: int) -> list[Move]:
    """At velocity 0 a ship takes any facing, whatever its turn rate."""
    moves = [Move(start, facing, 0) for facing in HOURS if least <= 0]
    for facing in facings:
        ends = enumerate(steps(start, facing, most), 1)
        moves += [Move(end, facing, velocity) for velocity, hexes in ends if velocity >= least for end in hexes]
    return sorted(moves)


def ship_moves(start: Hex, facing: int, velocity: int, engines: Engines, bridge_damaged: bool = False) -> list[Move]:
    """A ship changes velocity by up to its speed, turns, and goes straight. Without a bridge it only goes straight."""
    if engines.turn is None:
        return lumbering_moves(start, facing, engines, bridge_damaged)
    if bridge_damaged:
        return _straight(start, [facing], velocity, velocity) if velocity else [Move(start, facing, 0)]
    return _straight(start, _within(facing, engines.turn), velocity - engines.speed, velocity + engines.speed)


def lumbering_moves(start: Hex, facing: int | None, engines: Engines, bridge_damaged: bool = False) -> list[Move]:
    """A lumbering ship takes any facing and goes straight. Without a bridge it stays just as it is."""
    return [Move(start, facing, 0)] if bridge_damaged else _straight(start, HOURS, 0, engines.speed)


def squadron_moves(start: Hex, engines: Engines) -> list[Move]:
    """A squadron goes up to its speed by any path. The velocity of each move is its distance."""
    return [Move(end, None, start.distance(end)) for end in start.within(engines.speed)]


class MissileStep(NamedTuple):
    at: Hex
    facing: int
    step: int


def missile_steps(start: Hex, facing: int, straight: bool = False) -> list[MissileStep]:
    """Gives every hex that it can enter this turn."""
    return sorted(
        MissileStep(at, new_facing, step)
        for new_facing in _within(facing, 0 if straight else MISSILE_CLICKS)
        for step, hexes in enumerate(steps(start, new_facing, MISSILE_MOVE), 1)
        for at in hexes
    )


def first_hits(path: Iterable[MissileStep], target: Collection[Hex]) -> list[MissileStep]:
    """For each facing, a missile strikes the first hex of the target that it enters."""
    hits: dict[int, MissileStep] = {}
    for each in sorted(path, key=lambda each: each.step):
        if each.at in target:
            hits.setdefault(each.facing, each)
    return list(hits.values())


def launches_that_hit(
    ship: Position, target: Collection[Hex], arcs: Collection[Arc] = tuple(Arc), grid: Grid | None = None
) -> list[tuple[Hex, MissileStep]]:
    """Gives each hex to launch into, and the straight way from there. Any facing is allowed, so none needs a turn."""
    around = {near for each in ship.covers() for near in each.neighbours()} - ship.covers() - set(target)
    ways = []
    for start in sorted(each for each in around if each.is_on(grid) and ship.arc_of(each) in arcs):
        for facing in HOURS:
            line = takewhile(lambda hexes: not ship.covers().issuperset(hexes), steps(start, facing, MISSILE_MOVE))
            path = (MissileStep(at, facing, step) for step, hexes in enumerate(line, 1) for at in hexes)
            ways += [(start, hit) for hit in first_hits(path, target)]
    return sorted(ways, key=lambda way: (way[1].step, is_point(way[1].facing)))
