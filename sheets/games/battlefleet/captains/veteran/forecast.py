"""Forecasts where a ship will be, and so the chance that a missile will find it."""

from functools import lru_cache
from typing import NamedTuple

from sheets.games.battlefleet.captains.bearings import FAR, expected_at, steps_to
from sheets.games.battlefleet.captains.stakes import destination_of, turns_left
from sheets.games.battlefleet.captains.veteran.missile_reach import Area, area_around, area_of, reach
from sheets.games.battlefleet.engine.board import Board, Hexes
from sheets.games.battlefleet.engine.ship_movement import courses_of
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.movement import ends
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE
from sheets.hexes.grid import Hex

_HOLDS_ITS_COURSE = 0.15
_STAYS_STILL = 0.35
_KEEPS_RUNNING = 0.5
_WIDEST_SPREAD = 3
_STILL_MATTERS = (0.85, 0.6, 0.4)
"""By each later move, the missile may have been shot down, or its target may be gone."""
_SECOND_IN_LINE = 0.4
"""A hex that other missiles already cover counts this much, since the ship will choose the hexes that none do."""

_Courses = tuple[tuple[int, int], ...]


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
    return Whereabouts(likeliest, chance, possible, (1 - chance) / (possible.bit_count() or 1))


class Forecast:
    """It serves one decision, and remembers the hexes that the missiles of that decision have covered."""

    def __init__(self, view: State, ship: Unit) -> None:
        self._view, self._ship, self._board = view, ship, view.board
        self._courses = ((ship.facing, 0),) if ship.setup.is_immobile else courses_of(ship)
        self._can_steer = len(self._courses) > 1
        self._fastest = self._courses[-1][1]
        self._whereabouts: dict[int, Whereabouts] = {}
        self._covered = [0] * (len(_STILL_MATTERS) + 1)

    def after(self, moves: int) -> Whereabouts:
        if moves not in self._whereabouts:
            self._whereabouts[moves] = self._work_out(moves)
        return self._whereabouts[moves]

    def _work_out(self, moves: int) -> Whereabouts:
        view, ship, board = self._view, self._ship, self._board
        ahead = expected_at(view, ship, moves) if self._fastest else ship.at
        on_course = area_of(board, ship.would_cover(ahead, ship.facing))
        if not self._can_steer:
            return _whereabouts(on_course, 1, 0)
        chance = _HOLDS_ITS_COURSE if ship.velocity else _STAYS_STILL
        if moves > 1:
            spread = min(_WIDEST_SPREAD, moves * ship.stats.engines.speed)
            return _whereabouts(on_course, chance, area_around(board, ahead, spread))
        possible = _stops(board, ship.at, self._courses)
        if destination := destination_of(view, ship):
            nearest = _stops_nearest(board, ship.at, self._courses, destination[1], ship.side)
            return _whereabouts(nearest, _KEEPS_RUNNING, possible)
        return _whereabouts(on_course, chance, possible)

    def chance_to_strike(self, at: Hex, facing: int, can_turn: bool, is_torpedo: bool, moves_left: int) -> float:
        """This is for a missile that moves next after the ship has."""
        best, distance = 0.0, at.distance(self._ship.at) - self._ship.stats.hexes
        for move, still_matters in enumerate(_STILL_MATTERS[:moves_left], 1):
            if best >= still_matters * _SECOND_IN_LINE:
                break
            if distance < move * (MISSILE_MOVE + self._fastest):
                area, whereabouts = reach(self._board, at, facing, can_turn, is_torpedo, move), self.after(move)
                chance = whereabouts.chance_in(area)
                if chance and self._covered[move]:
                    chance -= (1 - _SECOND_IN_LINE) * whereabouts.chance_in(area & self._covered[move])
                best = max(best, still_matters * chance)
        return best

    def cover(self, at: Hex, facing: int, is_torpedo: bool) -> None:
        """Notes that missiles will be there, so that the next ones fan out."""
        if self._can_steer:
            for move in self._whereabouts:
                self._covered[move] |= reach(self._board, at, facing, not is_torpedo, is_torpedo, move)


class Forecasts(dict[str, Forecast]):
    """Each ship's is made when its label is first looked up."""

    def __init__(self, view: State) -> None:
        self._view = view

    def __missing__(self, label: str) -> Forecast:
        self[label] = Forecast(self._view, self._view.ships[label])
        return self[label]


def moves_left(view: State, moves_made: int) -> int:
    """Counts a missile's moves, with this turn's, until its fuel or the battle ends."""
    life = view.setup.missile_life
    return min(life - moves_made, turns_left(view)) if life else turns_left(view)


def way_of_the_fleet(view: State, team: str) -> Area:
    """Gives the hexes that the team's ships are likely to enter next."""
    area = 0
    for ship in view.ships.values():
        if ship.team == team:
            area |= area_around(view.board, expected_at(view, ship), 0 if ship.setup.is_immobile else 1)
    return area


@lru_cache(maxsize=8192)
def _stops(board: Board, start: Hex, courses: _Courses) -> Area:
    return area_of(board, {end for course in courses for end in ends(start, *course)} - board.destroys_ships)


@lru_cache(maxsize=2048)
def _stops_nearest(board: Board, start: Hex, courses: _Courses, goal: Hexes, side: str) -> Area:
    to_go = steps_to(board, goal, side)
    stops = {end: to_go.get(end, FAR * FAR) for course in courses for end in ends(start, *course)}
    least = min(stops.values())
    return area_of(board, (end for end, steps in stops.items() if steps == least))
