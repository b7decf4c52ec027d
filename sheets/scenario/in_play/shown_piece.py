"""Describes one piece on the map of a battle in play."""

from collections.abc import Mapping
from typing import NamedTuple

from sheets.layout.battle_map import MapPiece

Selection = Mapping[str, str]
"""This is what the player has tapped so far on the way to an order. Only the game knows its keys, apart from `unit`."""


class ShownPiece(NamedTuple):
    piece: MapPiece
    name: str
    short_name: str
    """This is the part of its name that is written on the map."""
    leads_to: Selection
    hull: tuple[int, int] | None = None
    """A capital ship has this much left, out of so much."""
    is_waiting: bool = False
    """It has an order to get from this player."""
    is_selected: bool = False
    is_target: bool = False
    is_hidden: bool = False
