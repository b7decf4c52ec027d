"""Judges distances and directions on the map, quickly enough to weigh every move.

A bearing is counted in half hours of the clock. Even ones lie exactly along a facing, and odd ones between two.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from heapq import nsmallest
from math import atan2, dist, floor, pi
from statistics import mean

from sheets.games.battlefleet.engine.board import Board, Hexes
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE
from sheets.games.battlefleet.rules.position import Arc, Position
from sheets.hexes.facings import HOURS, steps, turned
from sheets.hexes.grid import ROOT3, Hex, Offset
from sheets.hexes.paths import steps_from

BEARINGS = 24
FAR = 40
"""Captains look no further ahead than this many hexes."""
_ORIGIN = Hex(1, 1)


@lru_cache(maxsize=16384)
def sight(across: int, down: int) -> tuple[int, int]:
    """Gives the distance and the bearing of an offset."""
    hours = round(atan2(across * ROOT3, -down) * 6 / pi, 6)
    bearing = 2 * floor(hours) + (0 if hours.is_integer() else 1)
    return _ORIGIN.distance(_ORIGIN.moved(Offset(across, down))), bearing % BEARINGS


def sight_of(start: Hex, end: Hex) -> tuple[int, int]:
    return sight(end[0] - start[0], 2 * (end[1] - start[1]) + start[0] % 2 - end[0] % 2)


def off_the_bow(bearing: int, facing: int) -> int:
    """Counts the half clicks between them, to either side."""
    turn = (bearing - 2 * facing) % BEARINGS
    return turn if turn <= BEARINGS // 2 else BEARINGS - turn


def hour_toward(start: Hex, end: Hex) -> int:
    """Gives the facing that points most nearly at the hex."""
    return _hour(start.way_to(end))


@lru_cache(maxsize=8192)
def _hour(way: Offset) -> int:
    return turned(round(round(atan2(way.across * ROOT3, -way.down) * 6 / pi, 6)), 0)


def _arc_at(bearing: int) -> Arc:
    left, right = (
        _ORIGIN.way_to(steps(_ORIGIN, turned(hour, 0), 2)[-1][0]) for hour in (bearing // 2, (bearing + 1) // 2)
    )
    return Position(_ORIGIN, 12).arc_of(_ORIGIN.moved(left).moved(right))


ARC_AT = [_arc_at(bearing) for bearing in range(BEARINGS)]
"""This is the arc at each bearing from the bow."""

_FACING_THAT_REACHES = {
    _ORIGIN.way_to(at): facing
    for facing in sorted(HOURS, key=lambda hour: -(hour % 2))  # a side is the surer way, so it comes last and wins
    for hexes in steps(_ORIGIN, facing, MISSILE_MOVE)
    for at in hexes
}


def facing_that_reaches(start: Hex, end: Hex) -> int | None:
    """Gives a facing on which a missile can enter that hex in one move."""
    return _FACING_THAT_REACHES.get(start.way_to(end))


def expected_at(state: State, ship: Unit, moves: int = 1) -> Hex:
    """Gives where a ship will be if it holds its course, as far as the map allows."""
    distance = min(ship.velocity * moves, room_ahead(state.board, ship.at, ship.facing))
    if not distance:
        return ship.at
    return next(at for at in steps(ship.at, ship.facing, distance)[-1] if at in state.board.hexes)


@lru_cache(maxsize=16384)
def room_ahead(board: Board, start: Hex, facing: int) -> int:
    """Counts the steps that a ship can take straight ahead before it leaves the map or is destroyed."""
    for taken, hexes in enumerate(steps.__wrapped__(start, facing, FAR)):
        if all(at not in board.hexes or at in board.destroys_ships for at in hexes):
            return taken
    return FAR


@lru_cache(maxsize=16)
def closed_to(board: Board, side: str) -> Hexes:
    return board.destroys_ships | board.barred_to(side)


@lru_cache(maxsize=32)
def steps_to(board: Board, goal: Hexes, side: str) -> Mapping[Hex, int]:
    """Counts a ship's steps to the goal from each hex, round whatever would destroy or bar it."""
    closed = closed_to(board, side)
    return steps_from(sorted(goal - closed), lambda at: at in board.hexes and at not in closed)


def middle_of(board: Board) -> Hex:
    return Hex((board.grid.columns + 1) // 2, (board.grid.rows + 1) // 2)


@lru_cache(maxsize=32)
def middle_hex(hexes: Hexes) -> Hex:
    centre = mean(at.centre()[0] for at in hexes), mean(at.centre()[1] for at in hexes)
    return min(sorted(hexes), key=lambda at: dist(at.centre(), centre))


def enemy_ships(view: State, team: str) -> list[Unit]:
    return [ship for ship in view.ships.values() if ship.team != team and not ship.is_wreck]


def nearest(units: Sequence[Unit], to: Hex, most: int) -> Sequence[Unit]:
    return units if len(units) <= most else nsmallest(most, units, key=lambda unit: to.distance(unit.at))


def is_near(hexes: Iterable[Hex], others: Collection[Hex], distance: int) -> bool:
    return any(one.distance(other) <= distance for one in hexes for other in others)
