"""Where a ship or a missile can go."""

from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import NamedTuple

from sheets.games.battlefleet.rules.numbers import MISSILE_CLICKS, MISSILE_MOVE
from sheets.games.battlefleet.rules.position import Arc, Position
from sheets.hexes.facings import HOURS, is_point, steps, turned
from sheets.hexes.grid import Hex


class Move(NamedTuple):
    at: Hex
    facing: int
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


def ship_moves(start: Hex, facing: int, velocity: int, speed: int, turn: int) -> list[Move]:
    """It changes velocity by up to its speed and turns first, then goes straight."""
    return _straight(start, _within(facing, turn), velocity - speed, velocity + speed)


def lumbering_moves(start: Hex, most: int) -> list[Move]:
    return _straight(start, HOURS, 0, most)


def missile_moves(start: Hex, facing: int, straight: bool = False) -> list[Move]:
    """Every hex that it can enter this turn, with the step on which it does as its velocity."""
    return _straight(start, _within(facing, 0 if straight else MISSILE_CLICKS), 1, MISSILE_MOVE)


def with_bridge_out(moves: Iterable[Move], facing: int | None, velocity: int) -> list[Move]:
    """Heading and velocity are locked."""
    return [move for move in moves if move.velocity == velocity and facing in (move.facing, None)]


def launches_that_hit(ship: Position, target: Hex, arcs: Collection[Arc] = tuple(Arc)) -> list[tuple[Hex, Move]]:
    """Each hex to launch into, and the straight way from there. Any facing is allowed, so none needs a turn."""
    around = {near for each in ship.covers() for near in each.neighbours()} - ship.covers() - {target}
    ways = []
    for start in sorted(each for each in around if each.is_on_map and ship.arc_of(each) in arcs):
        for facing in HOURS:
            line = takewhile(lambda hexes: not ship.covers().issuperset(hexes), steps(start, facing, MISSILE_MOVE))
            ways += [(start, Move(target, facing, step)) for step, hexes in enumerate(line, 1) if target in hexes]
    return sorted(ways, key=lambda way: (way[1].velocity, is_point(way[1].facing)))
