"""Forecasts where a ship will be, and so the chance that a missile will find it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sheets.games.battlefleet.captains.bearings import FAR, expected_at, room_ahead, steps_to
from sheets.games.battlefleet.captains.stakes import destination_of, turns_left
from sheets.games.battlefleet.captains.veteran.missile_reach import (
    Area,
    area_around,
    area_covered,
    area_of,
    bit_of,
    reach,
)
from sheets.games.battlefleet.engine.board import Board, Hexes
from sheets.games.battlefleet.engine.missile_movement import facings_of
from sheets.games.battlefleet.engine.ship_movement import courses_of
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.rules.movement import Engines, courses, ends
from sheets.hexes.grid import Hex

_HOLDS_ITS_COURSE = 0.15
_STAYS_STILL = 0.35
_KEEPS_RUNNING = 0.5
_WIDEST_SPREAD = 3
_STILL_MATTERS = (0.85, 0.6, 0.4)
"""By each later move, the missile may have been shot down, or its target may be gone."""
_GOOD_ENOUGH = 0.25
"""With this chance in one move, the later ones are not worked out."""
_SECOND_IN_LINE = 0.4
"""A hex that other missiles already cover counts this much, since the ship will choose the hexes that none do."""


class Whereabouts(NamedTuple):
    """A ship will be at its likeliest place with that chance, and otherwise in any of the possible hexes."""

    likeliest: Area
    chance: float
    possible: Area
    chance_of_each: float

    def chance_in(self, area: Area) -> float:
        elsewhere = self.chance_of_each * (area & self.possible).bit_count()
        return elsewhere + self.chance if area & self.likeliest else elsewhere


def _whereabouts(likeliest: Area, chance: float, possible: Area) -> Whereabouts:
    possible |= likeliest
    return Whereabouts(likeliest, chance, possible, (1 - chance) / (possible.bit_count() or 1))


def _whereabouts_of(view: State, ship: Unit, moves: int) -> Whereabouts:
    board, choices = view.board, _courses(ship)
    ahead = expected_at(view, ship, moves) if choices[-1][1] else ship.at
    on_course = area_covered(board, ahead, ship.facing, ship.stats.hexes)
    if len(choices) == 1:
        return _whereabouts(on_course, 1, 0)
    chance = _HOLDS_ITS_COURSE if ship.velocity else _STAYS_STILL
    if moves > 1:
        spread = min(_WIDEST_SPREAD, moves * ship.stats.engines.speed)
        return _whereabouts(on_course, chance, area_around(board, ahead, spread))
    way = (board, ship.at, ship.facing, ship.velocity, ship.stats.engines)
    if destination := destination_of(view, ship):
        return _whereabouts(_stops_nearest(*way, destination[1], ship.side), _KEEPS_RUNNING, _stops(*way))
    return _whereabouts(on_course, chance, _stops(*way))


def _courses(ship: Unit) -> Sequence[tuple[int, int]]:
    return [(ship.facing, 0)] if ship.setup.is_immobile else courses_of(ship)


Worths = Sequence[tuple[Unit, float]]
"""Each ship has what a missile gains by striking it. The best target comes first."""


class Forecast:
    """It serves one decision, and remembers the hexes that the missiles of that decision have covered."""

    def __init__(self, view: State) -> None:
        self._view, self._board = view, view.board
        self._whereabouts: list[dict[str, Whereabouts]] = [{} for _ in _STILL_MATTERS]
        self._covered = [0] * len(_STILL_MATTERS)

    def hope(self, worths: Worths, at: Hex, facing: int, can_turn: bool, is_torpedo: bool, moves_left: int) -> float:
        """Gives what a missile can expect to gain, if it moves next after those ships have."""
        best = 0.0
        for index in range(min(moves_left, len(_STILL_MATTERS))):
            area = reach(self._board, at, facing, can_turn, is_torpedo, index + 1)
            known, covered, hope = self._whereabouts[index], area & self._covered[index], 0.0
            for ship, worth in worths:
                if not (there := known.get(ship.label)):
                    there = known[ship.label] = _whereabouts_of(self._view, ship, index + 1)
                if area & there.possible:
                    is_shared = covered and there.chance < 1
                    less = (1 - _SECOND_IN_LINE) * there.chance_in(covered) if is_shared else 0
                    hope += worth * (there.chance_in(area) - less)
            best = max(best, _STILL_MATTERS[index] * hope)
            if best > _GOOD_ENOUGH * worths[0][1]:
                break
        return best

    def cover_with(self, salvo: Salvo) -> None:
        """Notes what a salvo can reach in its next move."""
        can_turn, is_torpedo = len(facings_of(salvo)) > 1, salvo.type.stats.is_torpedo
        self._covered[0] |= reach(self._board, salvo.at, salvo.facing, can_turn, is_torpedo, 1)

    def cover(self, at: Hex, facing: int, is_torpedo: bool) -> None:
        """Notes that missiles will be there, so that the next ones fan out."""
        for index, known in enumerate(self._whereabouts):
            if known:
                self._covered[index] |= reach(self._board, at, facing, not is_torpedo, is_torpedo, index + 1)


def moves_left(view: State, moves_made: int) -> int:
    """Counts a missile's moves, with this turn's, until its fuel or the battle ends."""
    life = view.setup.missile_life
    return min(life - moves_made, turns_left(view)) if life else turns_left(view)


def way_of(board: Board, ship: Unit) -> Area:
    """Gives the hexes where it is most likely to stop next. This is rougher than a forecast, and quicker."""
    return _way(board, ship.at, ship.facing, ship.velocity, ship.setup.is_immobile)


@lru_cache(maxsize=8192)
def _way(board: Board, at: Hex, facing: int, velocity: int, is_immobile: bool) -> Area:
    if is_immobile:
        return bit_of(board, at)
    stops = ends(at, facing, min(velocity, room_ahead(board, at, facing)))
    return area_around(board, next(each for each in stops if each in board.hexes), 1)


def way_of_the_fleet(view: State, team: str) -> Area:
    area = 0
    for ship in view.ships.values():
        if ship.team == team:
            area |= way_of(view.board, ship)
    return area


@lru_cache(maxsize=16384)
def _stops(board: Board, start: Hex, facing: int, velocity: int, engines: Engines) -> Area:
    stops = {end for course in courses(facing, velocity, engines) for end in ends(start, *course)}
    return area_of(board, stops - board.destroys_ships)


@lru_cache(maxsize=4096)
def _stops_nearest(
    board: Board, start: Hex, facing: int, velocity: int, engines: Engines, goal: Hexes, side: str
) -> Area:
    to_go, possible = steps_to(board, goal, side), courses(facing, velocity, engines)
    stops = {end: to_go.get(end, FAR * FAR) for course in possible for end in ends(start, *course)}
    least = min(stops.values())
    return area_of(board, (end for end, steps in stops.items() if steps == least))
