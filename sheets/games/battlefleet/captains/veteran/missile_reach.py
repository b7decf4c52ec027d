"""Finds the hexes that a missile can enter in each of its moves, on the map and round whatever would destroy it."""

from collections.abc import Iterable
from functools import lru_cache

from sheets.games.battlefleet.engine.board import Board
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.rules.movement import missile_facings
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE
from sheets.games.battlefleet.rules.position import Position
from sheets.hexes.facings import steps
from sheets.hexes.grid import Hex

Area = int
"""This is a set of hexes, with one bit for each, since thousands are compared in every battle."""


def bit_of(board: Board, at: Hex) -> Area:
    """The hex must be on the map."""
    return 1 << (at[0] * board.grid.rows + at[1])


def area_of(board: Board, hexes: Iterable[Hex]) -> Area:
    return sum([bit_of(board, at) for at in board.hexes.intersection(hexes)])


@lru_cache(maxsize=8192)
def area_covered(board: Board, at: Hex, facing: int, hexes: int) -> Area:
    return area_of(board, Position(at, facing, hexes).covers())


def area_of_ships(view: State) -> Area:
    area = 0
    for ship in view.ships.values():
        area |= area_covered(view.board, ship.at, ship.facing, ship.stats.hexes)
    return area


@lru_cache(maxsize=4096)
def area_around(board: Board, centre: Hex, radius: int) -> Area:
    return area_of(board, centre.within(radius))


@lru_cache(maxsize=16384)
def one_move(board: Board, start: Hex, facing: int) -> tuple[Area, Hex | None]:
    """Gives what it can enter on this facing if no ship is in the way, and where it ends unless it is lost."""
    entered: list[Hex] = []
    for hexes in steps(start, facing, MISSILE_MOVE):
        clear = [at for at in hexes if at in board.hexes and at not in board.destroys_missiles]
        if not clear:
            return area_of(board, entered), None
        entered += clear
    return area_of(board, entered), entered[-1]


@lru_cache(maxsize=32768)
def reach(board: Board, start: Hex, facing: int, can_turn: bool, is_torpedo: bool, move: int) -> Area:
    """Gives what it can enter in that move from now. The next one is move 1."""
    area = 0
    for hour in missile_facings(facing, not can_turn):
        entered, end = one_move(board, start, hour)
        if move == 1:
            area |= entered
        elif end:
            area |= reach(board, end, hour, not is_torpedo, is_torpedo, move - 1)
    return area
