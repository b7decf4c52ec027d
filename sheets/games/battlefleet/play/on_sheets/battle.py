"""Keeps a Battlefleet battle on sheets only."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Self

from sheets.actions.action import PreparedAction
from sheets.actions.inputs import Arguments, Input
from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.actions import inputs as ask
from sheets.games.battlefleet.actions.contests import with_known_dice
from sheets.games.battlefleet.battle_setup import battle_setup, zone_hexes, zones_to_hold
from sheets.games.battlefleet.captains.stand_ins import ask_for_one_order
from sheets.games.battlefleet.captains.veteran import veteran_captain
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.fighter_fire import can_fire_back
from sheets.games.battlefleet.engine.orders import DestroySpecial, DestroyWeapon, Order
from sheets.games.battlefleet.engine.state import Choice, Decision, State, starting_state
from sheets.games.battlefleet.engine.units import Location, Unit
from sheets.games.battlefleet.log.sentences import damage_words
from sheets.games.battlefleet.model.weapons import Ordnance
from sheets.games.battlefleet.play import keys
from sheets.games.battlefleet.play.battle import EngineBattle, view_of
from sheets.games.battlefleet.play.on_sheets import turn_limits
from sheets.games.battlefleet.play.on_sheets.rolls import ROLLS, play_roll
from sheets.games.battlefleet.play.on_sheets.steps import SheetSteps
from sheets.games.battlefleet.play.on_sheets.table_rows import Zones, corrections_for, table_rows
from sheets.games.battlefleet.play.on_sheets.upgrade import sheet_entries
from sheets.games.battlefleet.rules.numbers import BOARDING_DICE
from sheets.games.battlefleet.rules.turn import Phase
from sheets.names import counted
from sheets.scenario.battle import Battle, ShipInPlay
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.live_sheet import LiveSheet, marked_by_hand, sheet_to_mark
from sheets.scenario.in_play.player_orders import PlayerOrder, Refused
from sheets.scenario.in_play.sheet_battle import OpenChoice, SheetBattle
from sheets.scenario.pieces import Piece
from sheets.scenario.scenario import REFEREE, Viewer
from sheets.scenario.simulator import SavedEntry

_DAMAGE_WAITS_IN = (Phase.SHIP_SHOOTING, Phase.MISSILE_MOVEMENT, Phase.FIGHTER_SHOOTING)
_DAMAGE_WAITS_AFTER = ("shot", "volley")


class BattleOnSheets(EngineBattle, SheetBattle):
    ROLLS = ROLLS
    ADVICE: ClassVar = {
        Phase.GAME_EFFECTS: "Repairs, reactors, fires and boarders were rolled as the turn began, if any were due.",
        Phase.SHIP_SHOOTING: "Guns in flak mode roll once for a hex. Compare their dice with everything else in it.",
        Phase.FIGHTER_MOVEMENT: (
            "When a squadron boards a ship, cross it off under Squadrons on its carrier’s sheet. "
            f"The ship’s player marks its {BOARDING_DICE} dice under Boarding."
        ),
        Phase.FIGHTER_SHOOTING: "Let the first side’s damage take effect before the other side fires.",
    }

    @classmethod
    def starting(cls, battle: Battle) -> Self:
        return cls(battle, starting_state(replace(battle_setup(battle.scenario), has_map=False)))

    @cached_property
    def _zones(self) -> Zones:
        scenario = self.battle.scenario
        names = [*zones_to_hold(scenario), *(each.entered for each in scenario.events)]
        return {scenario.zone_named(name)[0].title: zone_hexes(scenario, name) for name in names if name}

    def _sheet(self, view: State, piece: Piece, unit: Unit) -> LiveSheet:
        sheet, more = super()._sheet(view, piece, unit), list(table_rows(self.state, unit, self._zones))
        marks = {**sheet.marks, **{row.key: 1 for row, is_marked in more if is_marked}}
        return sheet._replace(rows=[*sheet.rows, *(row for row, _ in more)], marks=marks)

    def unseen(self, viewer: Viewer) -> set[str]:
        return self.state.units.keys() - view_of(self.state, viewer).units.keys()

    def piece_of(self, ship: str) -> str:
        unit = self.state.units.get(ship)
        return unit.sheet_label if unit else ship

    def waiting_damage(self, viewer: Viewer) -> list[tuple[str, str]]:
        waiting = []
        for ship in (each for each in view_of(self.state, viewer).ships.values() if each.hits):
            criticals = sum(hit.criticals + bool(hit.special) for hit in ship.hits)
            waiting.append((ship.setup.name, damage_words(sum(hit.hull for hit in ship.hits), criticals)))
        return waiting

    def ships(self, viewer: Viewer) -> dict[str, ShipInPlay]:
        """Each squadron is named by its label, so that the right one is crossed off."""
        units, ships = self.state.units, dict[str, ShipInPlay]()
        for ship in self.as_it_stands(viewer).ships():
            if isinstance(ship.design, Ordnance):
                ships |= {ship.key: ship} if ship.design.stats in self.state.setup.missile_types else {}
            elif ship.piece:
                lines = zip(ship.design.squadrons(), ship.piece.squadrons, strict=True)
                carried = {
                    label: ship._replace(design=craft, piece=None) for (craft, _), each in lines for label in each
                }
                ships |= {
                    label: _as_unit(each, units[label])
                    for label, each in {ship.key: ship, **carried}.items()
                    if label in units and units[label].location is Location.ON_THE_MAP and not units[label].is_wreck
                }
        return ships

    def why_not(self, action: str, attacker: str, target: str) -> str:
        units = self.state.units
        return turn_limits.why_not(self.state, action, units.get(attacker), units.get(target))

    def most(self, wanted: Input[Any], action: str, attacker: str) -> int | None:
        if wanted not in (ask.FIGHTERS, ask.OTHERS) or attacker not in self.state.units:
            return None
        return len(turn_limits.joining(self.state, action, self.state.units[attacker])) + (wanted is ask.FIGHTERS)

    def arguments(self, order: orders.Roll) -> Arguments:
        state, target = self.state, self.state.units.get(order.target)
        if order.action in ("strafe", "dogfight") and target and not can_fire_back(state, target):
            order = replace(order, texts=order.texts | {ask.NO_RETURN_FIRE.name: ["on"]})
        arguments = super().arguments(order)
        for wanted, noun in ((ask.FIGHTERS, "such squadron"), (ask.OTHERS, "other ship")):
            number = arguments.get(wanted)
            if number and number > (most := self.most(wanted, order.action, order.attacker) or 0):
                raise Refused(f"{counted(most, noun)} can take part now, not {number}.")
        return arguments

    def question_with(self, order: orders.Roll, arguments: Arguments) -> PreparedAction:
        question = super().question_with(order, arguments)
        if not (first := self.state.units.get(order.attacker)):
            return question
        total = turn_limits.infiltration_so_far(self.state, first.team)
        if order.action == "infiltration" and total is not None:
            question = with_known_dice(arguments, total)
        more = arguments.value(ask.FIGHTERS, 1) - 1 + arguments.value(ask.OTHERS, 0)
        if others := [each.label for each in turn_limits.joining(self.state, order.action, first)[:more]]:
            joined = f"It is joined by {self.names(order.viewer).squadrons(others)}."
            question = question._replace(notes=[*question.notes, joined])
        return question

    def choices(self) -> list[OpenChoice]:
        return [choice for _, choice, _ in self._choices()]

    def _choices(self) -> Iterator[tuple[Decision, OpenChoice, dict[str, Order]]]:
        """Each comes with the order that each of its rows stands for."""
        for decision in self.state.open_choices:
            state, (label,) = self.state.copy(), decision.waiting
            state.do_next(decision)
            legal = {_row_of(order): order for order in legal_orders(state, label)}
            if all(legal) and label in state.ships:
                rows = dict.fromkeys([_row_of(ask_for_one_order(veteran_captain, state, label, Random())), *legal])
                what = "weapon" if decision.choice is Choice.DESTROY_WEAPON else "special"
                question = f"Which {what} does {state.units[label].setup.name} lose?"
                yield decision, OpenChoice(label, decision.team, question, tuple(rows)), legal

    def from_format_1(self, entries: Sequence[SavedEntry]) -> list[SavedEntry]:
        return sheet_entries(self.state, entries, self._zones)

    def after(self, order: PlayerOrder | None, roller: DiceRoller) -> tuple[Self, list[SavedEntry]]:
        steps = SheetSteps(self.state, roller)
        self._carry_out(order, steps)
        first, *others = steps.entries
        first = first._replace(order=orders.as_values(order) if order else None)
        return replace(self, state=steps.state), [first, *others]

    def _carry_out(self, order: PlayerOrder | None, steps: SheetSteps) -> None:
        match order:
            case None:
                steps.go_to(Phase.GAME_EFFECTS)
            case orders.GoToPhase(phase):
                steps.go_to(phase)
            case orders.Roll(action):
                play_roll(steps.state, action, self.arguments(order), steps.roller)
                has_to_wait = self.state.phase in _DAMAGE_WAITS_IN or action in _DAMAGE_WAITS_AFTER
                steps.play_out() if has_to_wait else steps.take_damage()
            case orders.TakeDamage():
                steps.take_damage()
            case orders.Choose(ship, row):
                decision, _, legal = next(each for each in self._choices() if each[1].ship == ship and row in each[2])
                steps.choose(decision, legal[row])
            case orders.Mark(ship, key, boxes):
                text = marked_by_hand(*sheet_to_mark(self.sheets(REFEREE), order), boxes)
                steps.correct(corrections_for(self.state, ship, key, boxes, self._zones), ship, text)
            case orders.AddPoints(team, points):
                steps.add_points(team, points, self.names(None))
            case orders.EndBattle():
                steps.take_damage()
                steps.end(order)
            case _:
                raise Refused(orders.NOT_AN_ORDER)


def _as_unit(ship: ShipInPlay, unit: Unit) -> ShipInPlay:
    if unit.is_capital:
        return ship._replace(fired=frozenset(unit.weapons_used))
    design = ship.design.model_copy(update={"name": f"{ship.design.name} {unit.label}"})
    return ship._replace(design=design, condition=unit.condition, side=unit.side)


def _row_of(order: Order) -> str:
    """This is empty if the ship has nothing left to lose."""
    if isinstance(order, DestroyWeapon):
        return f"{keys.WEAPON} {order.weapon}"
    return f"{keys.SPECIAL} {order.special}" if isinstance(order, DestroySpecial) else ""
