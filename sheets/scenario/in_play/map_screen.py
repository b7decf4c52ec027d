"""Describes what a player sees of a battle on the map, and what they can tap."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from sheets.hexes.grid import Grid, Hex
from sheets.layout.battle_map import MapPiece, Track
from sheets.scenario.in_play.player_orders import PlayerOrder
from sheets.scenario.in_play.shown_piece import Selection, ShownPiece


class SpotKind(StrEnum):
    OPEN = "open"
    THREATENED = "threatened"
    LOST = "lost"


class Spot(NamedTuple):
    """This is a hex that can be tapped."""

    at: Hex
    leads_to: Selection
    kind: SpotKind = SpotKind.OPEN
    is_chosen: bool = False


class Pick(NamedTuple):
    text: str
    leads_to: Selection
    is_chosen: bool = False
    about: str = ""


class PickRow(NamedTuple):
    title: str
    picks: Sequence[Pick]


class Line(NamedTuple):
    lead: str
    text: str
    leads_to: Selection | None = None
    is_warning: bool = False


class Button(NamedTuple):
    text: str
    order: PlayerOrder


@dataclass
class MapScreen:
    grid: Grid
    pieces: list[ShownPiece] = field(default_factory=list)
    planned: list[MapPiece] = field(default_factory=list)
    """These stand where the orders in hand would put them."""
    planned_tracks: list[Track] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    arcs: dict[str, list[Hex]] = field(default_factory=dict)
    """Each arc's hexes come nearest first."""
    focus: list[Hex] = field(default_factory=list)
    """The map zooms to these hexes."""
    unit: str = ""
    """This is the label of the piece that is selected."""
    is_editing: bool = False
    """The player has tapped a piece, and can go back to the whole suggestion."""
    side: str = ""
    """This names the side whose decision it is, on a screen that plays several."""
    title: str = ""
    rule: str = ""
    summary: str = ""
    """This says in a line what the first button does, or whom the battle is waiting for."""
    odds: list[Line] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    rows: list[PickRow] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    """The first is the main one."""
