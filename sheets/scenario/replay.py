"""Defines how a game tells a saved battle, as far as its viewer may know it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from sheets.actions.steps import RollStep
from sheets.hexes.grid import Grid
from sheets.layout.battle_map import MapPiece, Track
from sheets.layout.mat.mat import Mat
from sheets.paper.pen import Pen
from sheets.paper.shapes import Page
from sheets.paper.sizes import PrintArea
from sheets.scenario.battle import Battle
from sheets.scenario.player_score import PlayerScore

TO_DO = "to do"
"""An event of this kind asks the players for more rolls."""


class ToldEvent(NamedTuple):
    kind: str
    text: str
    steps: Sequence[RollStep] = ()
    is_routine: bool = False
    """A map shows it well enough, as it does a squadron's move."""
    rule: str = ""


class Told(NamedTuple):
    """A saved battle holds this event in words, because no engine played it."""

    event: ToldEvent
    secret_of: str | None = None


class ShownShip(NamedTuple):
    piece: MapPiece
    name: str
    velocity: int
    hull: int
    full_hull: int
    troubles: Sequence[str]
    """These are a few words each, like '2 fires'."""


class ToldPhase(NamedTuple):
    """This is what happened in a phase, and what was on the map when it ended."""

    turn: int
    number: int
    name: str
    events: Sequence[ToldEvent]
    tracks: Sequence[Track]
    ships: Sequence[ShownShip]
    gone: Sequence[tuple[str, str, str]]
    """Each ship that has been on the map and is no longer has its label, its name, and what became of it."""
    squadrons: Sequence[MapPiece]
    missiles: Sequence[tuple[MapPiece, Sequence[str]]]
    """Each salvo comes with the labels of its missiles."""


class Replay(NamedTuple):
    battle: Battle
    grid: Grid | None
    """This is None for a battle that was kept on sheets only."""
    phases: Sequence[ToldPhase]
    winner: str | None
    ending: str
    """This sentence says who won, or that the battle is not over."""
    players: Sequence[PlayerScore] | None = None
    """These are given once the battle is over."""


class ExampleOfPlay(Protocol):
    def example_pages(self, pen: Pen, area: PrintArea, battle: Battle, mat: Mat) -> list[Page]:
        """Plays a duel, and tells one of its turns. It gives no pages if no turn suits them."""
