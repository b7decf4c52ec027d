"""Describes what a map shows of the latest steps of a battle, as far as its viewer may know them."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.hexes.grid import Hex
from sheets.layout.battle_map import MapPiece


class ScenePiece(NamedTuple):
    start: MapPiece
    """What is launched starts on its ship."""
    end: MapPiece
    name: str
    """Only a ship or a notable squadron has one."""
    is_new: bool
    is_gone: bool

    @property
    def has_moved(self) -> bool:
        return (self.start.at, self.start.facing) != (self.end.at, self.end.facing)


class Shot(NamedTuple):
    start: Hex
    end: Hex
    """A missile's impact ends where it starts."""
    is_hit: bool


class Callout(NamedTuple):
    at: Hex
    text: str
    is_loss: bool


class Scene(NamedTuple):
    """This is the part of a phase that one step played."""

    step: int
    """This counts from 0, among the steps that are played back."""
    turn: int
    phase: int
    pieces: Sequence[ScenePiece]
    """These are all that were on the map, whether they moved or not."""
    shots: Sequence[Shot]
    callouts: Sequence[Callout]
    """The most important comes first."""


class Playback(NamedTuple):
    scenes: Sequence[Scene] = ()
    headline: str = ""
