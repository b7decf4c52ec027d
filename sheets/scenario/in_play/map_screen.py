"""Describes what a player sees of a battle on the map, and what they can tap."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from sheets.hexes.grid import Grid, Hex
from sheets.layout.battle_map import MapPiece, Track
from sheets.scenario.in_play.draft import Draft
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


class Line(NamedTuple):
    lead: str
    text: str
    leads_to: Selection | None = None
    is_warning: bool = False
    mark: str = ""
    """This says where an order comes from."""


class PickRow(NamedTuple):
    title: str
    picks: Sequence[Pick]
    notes: Sequence[Line] = ()


class Button(NamedTuple):
    text: str
    order: PlayerOrder


@dataclass
class MapScreen:
    grid: Grid
    draft: Draft
    """This is the seat's draft, after any change that the selection makes. The rest shows it before that change."""
    unit: str = ""
    """This is the label of the piece that the player has tapped."""
    pieces: list[ShownPiece] = field(default_factory=list)
    planned: list[MapPiece] = field(default_factory=list)
    """These stand where the draft would put them."""
    planned_tracks: list[Track] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    arcs: dict[str, list[Hex]] = field(default_factory=dict)
    """Each arc's hexes come nearest first."""
    focus: list[Hex] = field(default_factory=list)
    """The map zooms to these hexes."""
    side: str = ""
    """This names the side whose decision it is, on a screen that plays several."""
    title: str = ""
    rule: str = ""
    summary: str = ""
    """This says in a line what the first button does, or whom the battle is waiting for."""
    in_hand: str = ""
    """This names the piece that the rows and the facts are about."""
    prompt: str = ""
    """This says what to tap."""
    rows: list[PickRow] = field(default_factory=list)
    facts: list[Line] = field(default_factory=list)
    orders: list[Line] = field(default_factory=list)
    idle: PickRow | None = None
    """These are the waiting pieces that do nothing."""
    warnings: list[str] = field(default_factory=list)
    for_all: list[Pick] = field(default_factory=list)
    """These change the whole draft."""
    buttons: list[Button] = field(default_factory=list)
    """The first is the main one."""
