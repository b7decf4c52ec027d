"""Finds a ship's way round the terrain that would destroy or bar it."""

from collections.abc import Mapping
from functools import lru_cache

from sheets.games.battlefleet.captains.bearings import closed_to
from sheets.games.battlefleet.engine.board import Board
from sheets.hexes.grid import Hex
from sheets.hexes.paths import hexes_between


@lru_cache(maxsize=8192)
def is_way_clear(board: Board, side: str, start: Hex, end: Hex) -> bool:
    closed = closed_to(board, side)
    return not closed or not any(map(closed.issuperset, hexes_between(start, end)))


def next_corner(board: Board, side: str, start: Hex, to_go: Mapping[Hex, int], aim: Hex) -> Hex:
    """Gives the aim if the way there is clear, or else the farthest hex in plain view along the shortest way."""
    if start not in to_go or is_way_clear(board, side, start, aim):
        return aim
    at = start
    while to_go[at]:
        step = min((each for each in at.neighbours() if each in to_go), key=to_go.__getitem__)
        if not is_way_clear(board, side, start, step):
            break
        at = step
    return at
