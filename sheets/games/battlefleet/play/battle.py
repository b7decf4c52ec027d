"""Shows a battle that the engine keeps, whether it is played on the map or on sheets only."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Self

from sheets.dice.roller import LogEntry
from sheets.games.battlefleet.engine.scoring import scores
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Location, Unit
from sheets.games.battlefleet.log.ending import ending_of, player_scores, points_scored
from sheets.games.battlefleet.log.health import health_of
from sheets.games.battlefleet.log.names import Names, names_for
from sheets.games.battlefleet.log.throws import throwing_for
from sheets.games.battlefleet.play import replay
from sheets.games.battlefleet.play.marks import condition_with_hangar, marks_of
from sheets.games.battlefleet.play.old_endings import with_reasons
from sheets.games.battlefleet.play.rows import rows_of
from sheets.games.battlefleet.play.saved_form import state_after
from sheets.scenario.battle import Battle
from sheets.scenario.in_play.live_sheet import LiveSheet, Marks, as_it_stands, seen_by
from sheets.scenario.in_play.player_orders import PlayerOrder
from sheets.scenario.pieces import Piece
from sheets.scenario.player import side_of
from sheets.scenario.player_score import PlayerScore
from sheets.scenario.replay import Replay, ToldEvent
from sheets.scenario.scenario import REFEREE, Viewer
from sheets.scenario.simulator import SavedEntry


def view_of(state: State, viewer: Viewer) -> State:
    return state if viewer == REFEREE else state.view(side_of(viewer) or "")


@dataclass(frozen=True)
class EngineBattle:
    battle: Battle
    state: State

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def phase(self) -> int:
        return int(self.state.phase)

    @property
    def is_over(self) -> bool:
        return self.state.outcome is not None

    @property
    def winner(self) -> str | None:
        return self.state.outcome.winner if self.state.outcome else None

    @property
    def awaits_result(self) -> bool:
        return False

    def names(self, viewer: Viewer) -> Names:
        return names_for(self.battle.scenario, viewer, self.state)

    def restored(self, entries: Sequence[SavedEntry]) -> Self:
        return replace(self, state=reduce(state_after, (entry.changes for entry in entries), self.state))

    def throwing_for(self, order: PlayerOrder | None, log: Sequence[LogEntry]) -> ToldEvent:
        return throwing_for([each.event for each in log], self.names(None))

    def replay(self, entries: Sequence[SavedEntry], viewer: Viewer) -> Replay:
        return replay.replay(
            Battle.of(self.battle.scenario, viewer), list(with_reasons(entries, self.state)), self.state
        )

    def as_it_stands(self, viewer: Viewer) -> Battle:
        pieces = []
        for piece in self.battle.pieces:
            if not (unit := self.state.units.get(piece.tag)):  # it is a missile, or was a wreck from the start
                pieces.append(as_it_stands(piece, piece.condition))
            elif condition := condition_with_hangar(self.state, piece):
                now: dict[str, Any] = {"hidden": unit.is_hidden}
                if unit.location is Location.ON_THE_MAP and self.state.setup.has_map:
                    now["at"] = unit.at
                    now |= {"facing": unit.facing, "velocity": unit.velocity} if unit.is_capital else {}
                pieces.append(as_it_stands(piece, condition, unit.ship.fate, condition.captor, **now))
        return seen_by(viewer, self.battle, pieces)

    def marks(self) -> dict[str, Marks]:
        return {piece.tag: marks_of(self.state, piece.tag) for piece in self.battle.pieces}

    def sheets(self, viewer: Viewer) -> list[LiveSheet]:
        view = view_of(self.state, viewer)
        return [
            self._sheet(view, piece, view.units[piece.tag]) for piece in self.battle.pieces if piece.tag in view.units
        ]

    def _sheet(self, view: State, piece: Piece, unit: Unit) -> LiveSheet:
        marks = marks_of(self.state, piece.tag)
        return LiveSheet(piece, unit.team, health_of(unit), rows_of(view, self.state, unit, marks), marks)

    def turns_of_events(self) -> dict[int, int]:
        timed = {index: each.turn for index, each in enumerate(self.state.setup.events) if each.turn}
        set_off = {index: turn - 1 for index, turn in self.state.set_off.items()}
        return {index: turn for index, turn in timed.items() if turn <= self.turn} | set_off

    def scores(self, viewer: Viewer) -> dict[str, int]:
        return scores(self._scored_state(viewer))

    def _scored_state(self, viewer: Viewer) -> State:
        """There is one final score, which counts the hidden ships too."""
        return self.state if self.is_over else view_of(self.state, viewer)

    def ending(self, viewer: Viewer) -> str:
        return ending_of(self.state, self.names(viewer))

    def player_scores(self, viewer: Viewer) -> list[PlayerScore]:
        return player_scores(self.state, viewer, self.names(viewer))

    def points_scored(self, team: str, viewer: Viewer) -> list[tuple[int, str]]:
        return list(points_scored(self._scored_state(viewer), team, self.names(viewer)))
