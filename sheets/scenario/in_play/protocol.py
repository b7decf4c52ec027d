"""Defines a battle that people are playing, on the map or on sheets only."""

from collections.abc import Mapping, Sequence
from typing import Protocol, Self

from sheets.actions.form_field import FormField
from sheets.dice.roller import DiceRoller, LogEntry
from sheets.hexes.grid import Grid
from sheets.scenario.battle import Battle
from sheets.scenario.in_play.draft import Draft
from sheets.scenario.in_play.lesson import Lesson
from sheets.scenario.in_play.live_sheet import LiveSheet
from sheets.scenario.in_play.map_screen import MapScreen
from sheets.scenario.in_play.playback import Playback
from sheets.scenario.in_play.player_orders import PlayerOrder
from sheets.scenario.in_play.seats import Seat
from sheets.scenario.in_play.shown_piece import Selection
from sheets.scenario.player_score import PlayerScore
from sheets.scenario.replay import Replay, ToldEvent
from sheets.scenario.scenario import Scenario, Viewer
from sheets.scenario.simulator import SavedEntry


class BattleInPlay(Protocol):
    """It is never changed, so pages can be drawn from it while the next order is carried out."""

    @property
    def turn(self) -> int: ...

    @property
    def phase(self) -> int: ...

    @property
    def is_over(self) -> bool: ...

    @property
    def winner(self) -> str | None: ...

    @property
    def awaits_result(self) -> bool:
        """Time is up in a game that only the players can judge, and they have not said who has won."""

    def restored(self, entries: Sequence[SavedEntry]) -> Self:
        """Gives the battle after these entries, without playing any rule."""

    def from_format_1(self, entries: Sequence[SavedEntry]) -> list[SavedEntry]:
        """Gives the entries that follow it as they would be saved today."""

    def checked(self, order: PlayerOrder, seat: Seat) -> PlayerOrder:
        """Refuses an order that is not this seat's to give, and otherwise gives the order to carry out."""

    def after(self, order: PlayerOrder | None, roller: DiceRoller) -> tuple[Self, list[SavedEntry]]:
        """With no order, it plays one of the steps that need no player."""

    def plays_on(self) -> bool:
        """Tells whether the next step needs no player."""

    def needs(self, order: PlayerOrder) -> set[str]:
        """Names what must be as it was when the order was given."""

    def touched_by(self, after: Self, entries: Sequence[SavedEntry]) -> set[str]:
        """Names what these entries have changed, on the way to `after`."""

    def rolls_in_secret(self, order: PlayerOrder | None) -> bool:
        """Tells whether asking the table for these dice could give away a hidden force, or that there is one."""

    def throwing_for(self, order: PlayerOrder | None, log: Sequence[LogEntry]) -> ToldEvent:
        """Tells a roll that has run out of dice, as far as it got."""

    def replay(self, entries: Sequence[SavedEntry], viewer: Viewer) -> Replay:
        """Tells the entries that follow it."""

    def as_it_stands(self, viewer: Viewer) -> Battle:
        """Gives the ships that the viewer knows of, each in its present condition."""

    def sheets(self, viewer: Viewer) -> list[LiveSheet]: ...

    def scores(self, viewer: Viewer) -> dict[str, int]:
        """This is empty if the battle has no points."""

    def points_scored(self, team: str, viewer: Viewer) -> list[tuple[int, str]]:
        """Gives the parts of the team's score, each with what it is for."""

    def player_scores(self, viewer: Viewer) -> list[PlayerScore]: ...

    def ending(self, viewer: Viewer) -> str: ...

    def last_attackers(self, entries: Sequence[SavedEntry]) -> dict[str, str]:
        """Gives, by their labels, the enemy that last attacked each ship, itself or with its craft and missiles."""


class BattleOnMap(BattleInPlay, Protocol):
    def screen(self, seat: Seat, selection: Selection, draft: Draft) -> MapScreen: ...

    def lessons(self, seat: Seat) -> list[Lesson]:
        """Explains the rules that the seat's decision brings up, the most pressing first."""

    def playback(self, steps: Sequence[Sequence[SavedEntry]], viewer: Viewer) -> Playback:
        """Shows the steps that follow it, each of which is given by its entries."""

    def captain_of(self, team: str, ship: str = "") -> str:
        """This is empty if players command it."""

    def has_a_plan(self, team: str) -> bool:
        """A team keeps its plan when it changes hands, for whenever the usual captain commands it."""

    def thrower(self, log: Sequence[LogEntry], purpose: str) -> str | None:
        """Gives the team whose dice a roll has run out of, or None if anyone may throw them."""

    def corrections(self, unit: str, seat: Seat) -> tuple[str, list[FormField]] | None:
        """Gives the name of a unit that the seat can see, and the values that it may set by hand."""


class MapPlay(Protocol):
    """A game's `on_map.battle` module follows this protocol."""

    def grid_of(self, scenario: Scenario) -> Grid: ...

    def starting_battle(
        self, scenario: Scenario, seed: str, captains: dict[str, str], pauses: Sequence[int]
    ) -> BattleOnMap:
        """It waits at the end of the phases in `pauses`, so that players can carry out rules that are only text."""

    def played_by_the_computer(self, scenario: Scenario, seed: str, captains: Mapping[str, str]) -> BattleOnMap:
        """Gives the battle as it ends. A captain's name may add a plan, here and in `starting_battle`."""
