"""Keeps the battle of a game that has no engine. Its state is its sheets' marks, and its log is in words."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import groupby
from typing import ClassVar, NamedTuple, Self

from sheets.actions.action import Result
from sheets.actions.inputs import Arguments
from sheets.actions.steps import steps_in
from sheets.dice.roller import DiceRoller, LogEntry
from sheets.scenario.battle import Battle, ShipInPlay
from sheets.scenario.condition import AnyCondition
from sheets.scenario.ending_words import NOT_OVER, ended_by_hand
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.live_scene import PlayedScene
from sheets.scenario.in_play.live_sheet import (
    ARRIVED_ROW,
    FOUND_ROW,
    BoxRow,
    Health,
    LiveSheet,
    Marks,
    as_it_stands,
    marked_by_hand,
    points_by_hand,
    seen_by,
    sheet_to_mark,
)
from sheets.scenario.in_play.player_orders import PlayerOrder, Refused
from sheets.scenario.in_play.saved_form import SavedForm
from sheets.scenario.in_play.sheet_battle import OpenChoice, SheetBattle
from sheets.scenario.in_play.upgrade import told_in_words
from sheets.scenario.pieces import Piece
from sheets.scenario.player_score import PlayerScore
from sheets.scenario.replay import Replay, Told, ToldEvent, ToldPhase
from sheets.scenario.scenario import REFEREE, Viewer
from sheets.scenario.secrets import secret_holders
from sheets.scenario.simulator import SavedEntry
from sheets.sides import side_key

_FORM = SavedForm({"Told": Told})


@dataclass
class Sheets:
    marks: dict[str, dict[str, int]]
    turn: int = 0
    phase: int = 1
    choices: list[OpenChoice] = field(default_factory=list)
    extra_points: dict[str, int] = field(default_factory=dict)
    ending: str = ""
    winner: str | None = None
    gave_up: str | None = None
    scenes: dict[str, PlayedScene] = field(default_factory=dict)

    def add(self, ship: str, row: str, boxes: int, most: int) -> int:
        """Marks more boxes, and gives the number for which the row had no room."""
        total = self.marks[ship].get(row, 0) + boxes
        self.marks[ship][row] = min(total, most)
        return max(0, total - most)


class News(NamedTuple):
    """This is told to those who can see the ship, or to everyone if it has none."""

    event: ToldEvent
    ship: str = ""


@dataclass(frozen=True)
class MarkedBattle(SheetBattle):
    """A game's own battle says what its sheets hold, and how a roll marks them."""

    PHASES: ClassVar[Sequence[str]]
    RULE_OF_ACTION: ClassVar[Mapping[str, str]] = {}
    """Other actions have the name of their rule."""
    OVERFLOW: ClassVar[str] = ""
    """This says what becomes of damage for which the chosen row has no room."""
    battle: Battle
    state: Sheets

    @classmethod
    def starting(cls, battle: Battle) -> Self:
        return cls(battle, Sheets({piece.tag: cls.starting_marks(piece) for piece in battle.pieces}))

    @staticmethod
    @abstractmethod
    def starting_marks(piece: Piece) -> dict[str, int]: ...

    @abstractmethod
    def rows(self, piece: Piece, marks: Marks) -> list[BoxRow]:
        """A piece with no rows has no sheet."""

    @abstractmethod
    def condition(self, piece: Piece, marks: Marks) -> AnyCondition | None:
        """This is None for a small craft that is gone."""

    @abstractmethod
    def health(self, piece: Piece, marks: Marks) -> Health: ...

    @abstractmethod
    def mark_roll(self, roll: orders.Roll, arguments: Arguments, result: Result, roller: DiceRoller) -> list[News]:
        """Marks a result on the sheets, with whatever follows from it."""

    def start_turn(self) -> list[News]:
        return []

    def play_scene(self, order: orders.PlayScene, roller: DiceRoller) -> list[Told]:
        raise Refused(orders.NOT_AN_ORDER)

    def shifts_run_out(self) -> list[Told]:
        return []

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        return {piece.tag: piece for piece in self.battle.pieces}

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def phase(self) -> int:
        return self.state.phase

    @property
    def is_over(self) -> bool:
        return bool(self.state.ending)

    @property
    def winner(self) -> str | None:
        return self.state.winner

    @property
    def awaits_result(self) -> bool:
        return self.state.ending == self._time_is_up

    @property
    def _time_is_up(self) -> str:
        return f"The last {self.battle.scenario.conventions.turn} is over."

    def ending(self, viewer: Viewer) -> str:
        if self.awaits_result:
            return f"{self._time_is_up} The battle is a draw, unless the players name a winner."
        if not self.is_over:
            return NOT_OVER
        return ended_by_hand(self._public_name(self.state.winner), self._public_name(self.state.gave_up))

    def _public_name(self, team: str | None) -> str | None:
        """A side whose very name is a secret keeps it until one of its ships is revealed."""
        is_revealed = any(sheet.team == team for sheet in self.sheets(None))
        return team if is_revealed or not team else secret_holders(self.battle.scenario).get(team, team)

    def player_scores(self, viewer: Viewer) -> list[PlayerScore]:
        return []

    def points_scored(self, team: str, viewer: Viewer) -> list[tuple[int, str]]:
        return [(points, "Changed by hand")] if (points := self.state.extra_points.get(team)) else []

    def scores(self, viewer: Viewer) -> dict[str, int]:
        points = self.state.extra_points
        return {team: points.get(team, 0) for team in self.battle.scenario.teams if points}

    def marks(self) -> Mapping[str, Marks]:
        return self.state.marks

    def choices(self) -> Sequence[OpenChoice]:
        return self.state.choices

    def team(self, label: str) -> str:
        return self.battle.scenario.team_of[side_key(self.pieces[label].design.side)]

    def _secret_of(self, label: str) -> str | None:
        force = self.pieces[label].force if label in self.pieces else None
        return force.secret_of if force and not self.state.marks[label].get(FOUND_ROW.key) else None

    def unseen(self, viewer: Viewer) -> list[str]:
        return [label for label in self.pieces if not self.battle.scenario.lets_see(viewer, self._secret_of(label))]

    def has_arrived(self, piece: Piece) -> bool:
        force = piece.force
        is_due = not force or (not force.arrival_roll and (force.arrives or 1) <= max(1, self.turn))
        return is_due or bool(self.state.marks[piece.tag].get(ARRIVED_ROW.key))

    def sheets(self, viewer: Viewer) -> list[LiveSheet]:
        unseen, sheets = self.unseen(viewer), []
        for piece in (piece for piece in self.battle.pieces if piece.tag not in unseen):
            marks = self.state.marks[piece.tag]
            if rows := self.rows(piece, marks):
                health, has_arrived = self.health(piece, marks), self.has_arrived(piece)
                rows += [FOUND_ROW] if piece.force and piece.force.hidden else []
                rows += [ARRIVED_ROW] if marks.get(ARRIVED_ROW.key) or not has_arrived else []
                health = health if has_arrived else health._replace(troubles=["yet to arrive", *health.troubles])
                sheets.append(LiveSheet(piece, self.team(piece.tag), health, rows, marks))
        return sheets

    def as_it_stands(self, viewer: Viewer) -> Battle:
        fates, pieces = {sheet.piece.tag: sheet.health.fate for sheet in self.sheets(REFEREE)}, []
        for label, piece in self.pieces.items():
            if (condition := self.condition(piece, self.state.marks[label])) is not None:
                pieces.append(as_it_stands(piece, condition, fates.get(label), hidden=bool(self._secret_of(label))))
        return seen_by(viewer, self.battle, pieces)

    def ships(self, viewer: Viewer) -> dict[str, ShipInPlay]:
        battle = self.as_it_stands(viewer)
        present = [piece for piece in battle.pieces if self.has_arrived(self.pieces[piece.tag])]
        return {ship.key: ship for ship in battle._replace(pieces=present).ships()}

    def restored(self, entries: Sequence[SavedEntry]) -> Self:
        return replace(self, state=reduce(_FORM.changed, (entry.changes for entry in entries), self.state))

    def from_format_1(self, entries: Sequence[SavedEntry]) -> list[SavedEntry]:
        return [entry._replace(events=list(map(told_in_words, entry.events))) for entry in entries]

    def throwing_for(self, order: PlayerOrder | None, log: Sequence[LogEntry]) -> ToldEvent:
        title = self.question(order).title if isinstance(order, orders.Roll) else ""
        return ToldEvent("throw", title, steps_in(log))

    def replay(self, entries: Sequence[SavedEntry], viewer: Viewer) -> Replay:
        scenario, now, moments = self.battle.scenario, self, []
        for entry in entries:
            now = now.restored([entry])
            seen = [event for event, owner in map(_FORM.read, entry.events) if scenario.lets_see(viewer, owner)]
            moments.append((now, seen))
        phases = []
        for (turn, phase), alike in groupby(moments, lambda each: (each[0].turn, each[0].phase)):
            battles, events = zip(*alike, strict=True)
            roster = battles[-1]._roster(viewer) if phase == len(self.PHASES) or battles[-1] is now else []
            told = [event for each in events for event in each]
            phases.append(ToldPhase(turn, phase, self.PHASES[phase - 1], told, (), (), roster, (), ()))
        return Replay(Battle.of(scenario, viewer), None, phases, now._public_name(now.winner), now.ending(viewer))

    def _roster(self, viewer: Viewer) -> list[tuple[str, str, str]]:
        ships = (sheet for sheet in self.sheets(viewer) if not sheet.piece.design.IS_CRAFT)
        return [(each.piece.tag, each.piece.design.name, f"{each.health.left}/{each.health.full}") for each in ships]

    def after(self, order: PlayerOrder | None, roller: DiceRoller) -> tuple[Self, list[SavedEntry]]:
        """A copy is marked, and each phase that the order passes through gets an entry."""
        following, before, entries = replace(self, state=deepcopy(self.state)), self.state, list[SavedEntry]()
        for told in following._carry_out(order, roller):
            given = orders.as_values(order) if order and not entries else None
            entries.append(SavedEntry(given, list(map(_FORM.saved, told)), _FORM.changes(before, following.state)))
            before = deepcopy(following.state)
        return following, entries

    def _carry_out(self, order: PlayerOrder | None, roller: DiceRoller) -> Iterator[list[Told]]:
        match order:
            case None:
                yield self._next_turn()
            case orders.GoToPhase(phase):
                while self.phase < len(self.PHASES):
                    self.state.phase += 1
                    yield []
                    if self.phase == phase:
                        return
                yield self._next_turn()
            case orders.Roll():
                yield self._roll(order, roller)
            case orders.PlayScene():
                yield self.play_scene(order, roller)
            case orders.Choose(ship, row):
                yield self._choose(ship, row)
            case orders.Mark(ship, key, boxes):
                text = marked_by_hand(*sheet_to_mark(self.sheets(REFEREE), order), boxes)
                self.state.marks[ship][key] = boxes
                yield self._said(text, ship)
            case orders.AddPoints(team, points):
                self.state.extra_points[team] = self.state.extra_points.get(team, 0) + points
                yield self._said(points_by_hand(team, points))
            case orders.EndBattle(winner, gives_up):
                yield self._end(ended_by_hand(winner, gives_up), winner, gives_up)
            case _:
                raise Refused(orders.NOT_AN_ORDER)

    def _told(self, news: Sequence[News], secret_of: str | None = None) -> list[Told]:
        return [Told(event, self._secret_of(ship) or secret_of) for event, ship in news]

    def _said(self, text: str, ship: str = "") -> list[Told]:
        return self._told([News(ToldEvent("marked", text), ship)])

    def _end(self, ending: str, winner: str | None = None, gave_up: str | None = None) -> list[Told]:
        self.state.ending, self.state.winner, self.state.gave_up = ending, winner, gave_up
        return self._said(self.ending(None))

    def _next_turn(self) -> list[Told]:
        if self.turn == self.battle.scenario.turns:
            return self._end(self._time_is_up)
        self.state.turn, self.state.phase = self.turn + 1, 1
        arrivals = [
            News(ToldEvent("arrived", f"{piece.design.name} arrives."), piece.tag)
            for piece in self.battle.pieces
            if piece.force and piece.force.arrives == self.turn and not piece.force.arrival_roll
        ]
        return [*self.shifts_run_out(), *self._told([*arrivals, *self.start_turn()])]

    def _choose(self, ship: str, key: str) -> list[Told]:
        choice, sheet, row = self.choice_of(ship, key)
        self.state.choices.remove(choice)
        left_over = self.state.add(ship, key, choice.boxes, row.boxes)
        text = f"{row.title} of {sheet.piece.design.name} takes {choice.boxes - left_over} damage."
        return self._said(f"{text} {self.OVERFLOW.format(left_over)}" if left_over else text, ship)

    def _roll(self, order: orders.Roll, roller: DiceRoller) -> list[Told]:
        """A hidden ship is revealed when it attacks, and when it is attacked."""
        arguments = self.arguments(order)
        question = self.question_with(order, arguments)
        result, named, found = question.roll(roller), (order.attacker, order.target), []
        events, steps = [each.event for each in roller.log], steps_in(roller.log)
        for label in filter(self._secret_of, named if all(named) else ()):
            self.state.marks[label][FOUND_ROW.key] = 1
            found.append(News(ToldEvent("revealed", f"{self.pieces[label].design.name} is revealed.")))
        marked = self.mark_roll(order, arguments, result, roller)
        text = f"{question.title}." if marked else f"{question.title}. {question.summarize(result, events).text}"
        told = News(ToldEvent(order.action, text, steps, rule=self.RULE_OF_ACTION.get(order.action, order.action)))
        is_private = self.ROLLS[order.action].is_secret or (order.viewer == REFEREE and not (marked or found))
        secret_of = next(filter(None, map(self._secret_of, named)), order.viewer if is_private else None)
        return self._told([*found, told, *marked], secret_of)
