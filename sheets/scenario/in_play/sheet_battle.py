"""Holds what every game's battle on sheets only has in common: which rolls and choices it offers, and to whom."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple, Self

from sheets.actions.action import Action, PreparedAction
from sheets.actions.inputs import Arguments, Input, MissingInput
from sheets.names import quoted
from sheets.scenario.battle import Battle, ShipInPlay
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.live_scene import LiveScene
from sheets.scenario.in_play.live_sheet import BoxRow, LiveSheet, Marks, changed_rows, sheet_to_mark
from sheets.scenario.in_play.player_orders import PlayerOrder, Refused
from sheets.scenario.in_play.protocol import BattleInPlay
from sheets.scenario.in_play.seats import Seat
from sheets.scenario.player import side_of
from sheets.scenario.scenario import REFEREE, Viewer
from sheets.scenario.simulator import SavedEntry
from sheets.sides import side_key

_PHASE = "phase"


class OpenChoice(NamedTuple):
    """A team has yet to say which row of a ship's sheet takes some damage."""

    ship: str
    team: str
    question: str
    rows: tuple[str, ...]
    """The suggestion comes first."""
    boxes: int = 1


class SheetRoll(NamedTuple):
    """This is an action as a battle offers it. It has no input for what the sheets already say."""

    action: Action
    needed: Sequence[Input[Any]] = ()
    """Resolve can do without these inputs, but a battle cannot."""
    is_unasked: bool = False
    """It follows from other rolls by itself, so no phase puts it forward."""
    is_secret: bool = False
    """Only the seat that rolls it learns the result, and the referee."""


class SheetBattle(BattleInPlay, ABC):
    ROLLS: ClassVar[Mapping[str, SheetRoll]]
    ADVICE: ClassVar[Mapping[int, str]]
    """This says, for some phases, what the app does and what is left to the players."""
    battle: Battle

    @classmethod
    @abstractmethod
    def starting(cls, battle: Battle) -> Self: ...

    @abstractmethod
    def ships(self, viewer: Viewer) -> dict[str, ShipInPlay]:
        """Gives those that a roll can name. A piece goes by its label."""

    @abstractmethod
    def why_not(self, action: str, attacker: str, target: str) -> str:
        """Says why these ships cannot take these parts now, if they cannot. Either may be empty."""

    @abstractmethod
    def marks(self) -> Mapping[str, Marks]:
        """Gives those of every sheet, by its label."""

    @abstractmethod
    def choices(self) -> Sequence[OpenChoice]: ...

    @abstractmethod
    def unseen(self, viewer: Viewer) -> Collection[str]:
        """Gives the labels that are hidden from the viewer."""

    def waiting_damage(self, viewer: Viewer) -> list[tuple[str, str]]:
        """Gives each ship's name with the damage that has been rolled, but has not yet taken effect."""
        return []

    def scenes(self, viewer: Viewer) -> list[LiveScene]:
        return []

    def most(self, wanted: Input[Any], action: str, attacker: str) -> int | None:
        """Gives the highest number that the battle allows for this input now, if it sets a limit."""
        return None

    def piece_of(self, ship: str) -> str:
        """Gives the label of the piece whose sheet has this ship's boxes."""
        return ship

    def team_of(self, ship: ShipInPlay) -> str:
        return self.battle.scenario.team_of[side_key(ship.side)]

    def plays_on(self) -> bool:
        return not self.turn

    def checked(self, order: PlayerOrder, seat: Seat) -> PlayerOrder:
        match order:
            case orders.Mark():
                seat.check_commands(sheet_to_mark(self.sheets(seat.viewer), order)[0].team)
            case orders.AddPoints(team):
                seat.check_commands(team)
            case orders.EndBattle():
                seat.check_may_end(order, self.battle.scenario)
            case orders.Choose(ship, row):
                seat.check_commands(self.choice_of(ship, row, seat.viewer)[0].team)
            case _ if self.is_over:
                raise Refused("The battle is over.")
            case orders.PlayScene(name):  # any side may, since the game master runs the scenes
                if all(each.scene.name != name for each in self.scenes(seat.viewer)):
                    raise Refused("This battle has no such scene.")
            case orders.Roll():
                order = replace(order, viewer=side_of(seat.viewer))
                if attacker := self.ships(seat.viewer).get(order.attacker):
                    seat.check_commands(self.team_of(attacker))
        return order

    def question(self, order: orders.Roll) -> PreparedAction:
        return self.question_with(order, self.arguments(order))

    def question_with(self, order: orders.Roll, arguments: Arguments) -> PreparedAction:
        return self.ROLLS[order.action].action.prepare(arguments)

    def arguments(self, order: orders.Roll) -> Arguments:
        """Refuses a roll that cannot happen."""
        if not (roll := self.ROLLS.get(order.action)):
            raise Refused(orders.NOT_AN_ORDER)
        action, ships = roll.action, self.ships(order.viewer)

        def find(name: str) -> ShipInPlay:
            if name not in ships:
                raise Refused(f"No ship named {quoted(name)} is in this battle.")
            return ships[name]

        if not order.texts.keys() <= {each.name for each in action.inputs} or not all(order.texts.values()):
            raise Refused(orders.NOT_AN_ORDER)
        if missing := [each for each in roll.needed if each.name not in order.texts]:
            raise MissingInput(missing[0])
        for name in filter(None, (order.attacker, order.target)):
            find(name)
        if reason := self.why_not(order.action, order.attacker, order.target):
            raise Refused(reason)
        return action.resolved(Arguments.read(action.inputs, order.texts, find))

    def open_choices(self, viewer: Viewer) -> list[tuple[OpenChoice, LiveSheet, list[BoxRow]]]:
        """Each comes with the rows that can still be picked. One about a ship that is out has lapsed."""
        sheets = {sheet.piece.tag: sheet for sheet in self.sheets(viewer) if not sheet.health.fate.is_out}
        found = []
        for choice in (each for each in self.choices() if each.ship in sheets):
            sheet = sheets[choice.ship]
            rows = [row for row in map(sheet.row, choice.rows) if row and (row.boxes > 1 or sheet.has_room_in(row))]
            found += [(choice, sheet, rows)] if rows else []
        return found

    def choice_of(self, ship: str, key: str, viewer: Viewer = REFEREE) -> tuple[OpenChoice, LiveSheet, BoxRow]:
        for choice, sheet, rows in self.open_choices(viewer):
            for row in (row for row in rows if (choice.ship, row.key) == (ship, key)):
                return choice, sheet, row
        raise Refused("That choice has been made already.")

    def needs(self, order: PlayerOrder) -> set[str]:
        match order:
            case orders.Mark(ship, row):
                return {f"{ship} {row}"}
            case orders.Choose(ship):
                return {f"choice for {ship}"}
            case orders.AddPoints():
                return set()
        return {_PHASE}

    def touched_by(self, after: Self, entries: Sequence[SavedEntry]) -> set[str]:
        touched = {f"choice for {order.ship}" for order in _orders_in(entries) if isinstance(order, orders.Choose)}
        has_gone_on = (self.turn, self.phase, self.is_over) != (after.turn, after.phase, after.is_over)
        return touched | changed_rows(self.marks(), after.marks()) | ({_PHASE} if has_gone_on else set())

    def rolls_in_secret(self, order: PlayerOrder | None) -> bool:
        if isinstance(order, orders.PlayScene):
            return all(each.scene.name != order.scene for each in self.scenes(None))
        if not isinstance(order, orders.Roll):
            return self.battle.scenario.has_secrets
        named = {self.piece_of(text) for texts in order.texts.values() for text in texts}
        is_private = order.viewer and order.action in self.ROLLS and self.ROLLS[order.action].is_secret
        return bool(is_private) or order.viewer == REFEREE or not named.isdisjoint(self.unseen(None))

    def last_attackers(self, entries: Sequence[SavedEntry]) -> dict[str, str]:
        labels = {piece.tag for piece in self.battle.pieces}
        rolls = (order for order in _orders_in(entries) if isinstance(order, orders.Roll) and order.target)
        return {each.target: self.piece_of(each.attacker) for each in rolls if self.piece_of(each.attacker) in labels}


def _orders_in(entries: Sequence[SavedEntry]) -> list[PlayerOrder]:
    return [orders.from_values(entry.order) for entry in entries if entry.order]


def without(action: Action, *inputs: Input[Any]) -> Action:
    return action._replace(inputs=[each for each in action.inputs if each not in inputs])
