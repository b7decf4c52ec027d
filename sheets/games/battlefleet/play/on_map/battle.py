"""Implements `MapPlay` for Battlefleet."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Self

from sheets import limits
from sheets.actions.form_field import FormField
from sheets.dice.roller import DiceRoller, LogEntry
from sheets.dice.sources import SeededDice
from sheets.games.battlefleet.battle_setup import battle_setup, grid_of
from sheets.games.battlefleet.captains.by_name import CAPTAINS, captain_named
from sheets.games.battlefleet.captains.captain import play
from sheets.games.battlefleet.captains.secrets import knowing_secrets
from sheets.games.battlefleet.captains.veteran.plans import PLANS
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.corrections import Correction
from sheets.games.battlefleet.engine.orders import IllegalOrder, Order
from sheets.games.battlefleet.engine.state import Choice, starting_state
from sheets.games.battlefleet.pages.map_pieces import outlines_in
from sheets.games.battlefleet.play.battle import EngineBattle, view_of
from sheets.games.battlefleet.play.marks import correction_for
from sheets.games.battlefleet.play.on_map import by_hand
from sheets.games.battlefleet.play.on_map.command import SUGGESTER, Command, key_of, orderable
from sheets.games.battlefleet.play.on_map.lessons import lessons_for
from sheets.games.battlefleet.play.on_map.playback import playback
from sheets.games.battlefleet.play.on_map.screen import Screens
from sheets.games.battlefleet.play.on_map.steps import MapSteps, forced_orders
from sheets.games.battlefleet.play.on_map.throwers import thrower
from sheets.games.battlefleet.play.on_map.upgrade import map_entry
from sheets.games.battlefleet.play.saved_form import COMMAND, as_saved, from_saved
from sheets.games.battlefleet.rules.turn import Phase
from sheets.layout.silhouettes import Outline
from sheets.scenario.battle import Battle
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.draft import Draft
from sheets.scenario.in_play.lesson import Lesson
from sheets.scenario.in_play.live_sheet import changed_rows, marked_by_hand, sheet_to_mark
from sheets.scenario.in_play.map_screen import MapScreen
from sheets.scenario.in_play.playback import Playback
from sheets.scenario.in_play.player_orders import NOT_AN_ORDER, PlayerOrder, Refused
from sheets.scenario.in_play.seats import Seat
from sheets.scenario.in_play.shown_piece import Selection
from sheets.scenario.scenario import REFEREE, Scenario, Viewer
from sheets.scenario.simulator import SavedEntry, with_plan, without_plan
from sheets.sides import the_side

__all__ = ["grid_of", "played_by_the_computer", "starting_battle"]

_CAPTAINS = ("", *CAPTAINS, *(with_plan(SUGGESTER, [plan]) for plan in PLANS))
_DECISION = "decision"
_ATTACKS = {each.__name__ for each in (events.GunFired, events.MissileStruck, events.Attacked, events.Boarded)}


def starting_battle(scenario: Scenario, seed: str, captains: dict[str, str], pauses: Sequence[int]) -> "MapBattle":
    state = starting_state(battle_setup(scenario))
    command = Command()
    for team, name in captains.items():
        command = command.with_captain(team, "", name)
    return MapBattle(Battle.of(scenario, REFEREE), state, outlines_in(scenario), seed, pauses, command)


def played_by_the_computer(scenario: Scenario, seed: str, captains: Mapping[str, str]) -> "MapBattle":
    state, roller = starting_state(battle_setup(scenario, limits.OPEN_ENDED_TURNS)), DiceRoller(SeededDice(seed))
    by_team = {team: knowing_secrets(captain_named(name)) for team, name in captains.items()}
    for _ in play(state, by_team, roller, Random(f"{seed} captains")):
        roller.log.clear()
    return MapBattle(Battle.of(scenario, REFEREE), state, {}, seed, (), Command({}))


@dataclass(frozen=True)
class MapBattle(EngineBattle):
    outlines: Mapping[str, Outline]
    seed: str
    pauses: Sequence[int]
    command: Command

    def last_attackers(self, entries: Sequence[SavedEntry]) -> dict[str, str]:
        units, attackers = self.state.units, {}
        launchers: dict[str, str] = {}
        for _, told, changes in entries:
            salvos = changes.get("salvos", {}).items()
            launchers |= {label: salvo["launcher"] for label, salvo in salvos if salvo and "launcher" in salvo}
            launchers |= {
                each["salvo"]: each["unit"] for each in told if each["type"] == events.MissilesLaunched.__name__
            }
            for attack in (each for each in told if each["type"] in _ATTACKS):
                unit, target = units.get(launchers.get(attack["unit"], attack["unit"])), units.get(attack["target"])
                if unit and target and unit.team != target.setup.team:
                    attackers[target.label] = unit.sheet_label
        return attackers

    def restored(self, entries: Sequence[SavedEntry]) -> Self:
        commands = [Command(**entry.changes[COMMAND]) for entry in entries if COMMAND in entry.changes]
        return replace(super().restored(entries), command=[self.command, *commands][-1])

    def from_format_1(self, entries: Sequence[SavedEntry]) -> list[SavedEntry]:
        return [map_entry(entry, self.state.setup) for entry in entries]

    def checked(self, order: PlayerOrder, seat: Seat) -> PlayerOrder:
        view = view_of(self.state, seat.viewer)
        match order:
            case orders.GiveOrders(saved):
                given = list(map(_engine_order, saved))
                self._check_may_order([each.unit for each in given], seat)
                return orders.GiveOrders(list(map(as_saved, given)))
            case orders.FollowSuggestions(units) if view.decision and view.decision.choice is Choice.FIRE_BACK:
                self._check_may_order(units, seat)
            case orders.PlayOn() if not self.is_over and not self.state.decision:
                pass
            case orders.SetCaptain(team, ship, captain) if captain in _CAPTAINS and ship in ("", *view.units):
                seat.check_commands(team)
                seat.check_commands(view.units[ship].team if ship else team)
            case orders.Mark():
                seat.check_commands(sheet_to_mark(self.sheets(seat.viewer), order)[0].team)
            case orders.Correct(unit) if unit in ("", *view.units, *view.salvos):
                if not self.corrections(unit, seat):
                    raise Refused(f"You play {seat.name}, so you cannot correct that.")
            case orders.AddPoints(team):
                seat.check_commands(team)
            case orders.EndBattle():
                seat.check_may_end(order, self.battle.scenario)
            case _:
                raise Refused(NOT_AN_ORDER)
        return order

    def _check_may_order(self, labels: Sequence[str], seat: Seat) -> None:
        if self.state.decision:
            seat.check_commands(self.state.decision.team)
        if not labels or not set(labels) <= set(orderable(self.state, self.command, seat)):
            raise Refused("That piece is not waiting for an order from you.")

    def after(self, order: PlayerOrder | None, roller: DiceRoller) -> tuple[Self, list[SavedEntry]]:
        steps = MapSteps(self.state, self.command, roller)
        try:
            self._carry_out(order, steps)
        except IllegalOrder as error:
            raise Refused(str(error), error.rule) from None
        command = steps.command.without_earlier_phases(steps.state)
        if command != self.command:
            steps.entries.append(SavedEntry(None, [], {COMMAND: asdict(command)}))
        return replace(self, state=steps.state, command=command), steps.entries

    def _carry_out(self, order: PlayerOrder | None, steps: MapSteps) -> None:
        state, names = steps.state, self.names(None)
        match order:
            case None | orders.PlayOn():
                steps.play_on(self.seed, may_end_phase=not (state.to_do and self._pauses()))
            case orders.GiveOrders(saved):
                steps.give(list(map(from_saved, saved)))
            case orders.FollowSuggestions():
                steps.follow_suggestions()
            case orders.SetCaptain(team, ship, captain):
                steps.command = steps.command.with_captain(team, ship, captain)
                who = f"The computer’s “{without_plan(captain)}” captain takes" if captain else "The players take"
                steps.note(ship, f"{who} command of {names.unit(ship) if ship else the_side(names.team(team))}.")
            case orders.Mark(ship, key, boxes):
                text = marked_by_hand(*sheet_to_mark(self.sheets(REFEREE), order), boxes)
                steps.correct([correction_for(state, ship, key, boxes)], ship, text)
            case orders.Correct(unit, values):
                correction, text = by_hand.correction_for(state, unit, values, names)
                steps.correct_unless_blocked(correction, text)
            case orders.AddPoints(team, points):
                steps.add_points(team, points, names)
            case orders.EndBattle():
                steps.end(order)

    def _pauses(self) -> bool:
        """Tells whether this phase waits for a tap before it ends. Without players, each turn does."""
        is_watched = self.state.phase is Phase.FIGHTER_SHOOTING and not self.command.has_players(self.state)
        return self.turn > 0 and (self.phase in self.pauses or is_watched)

    def plays_on(self) -> bool:
        state, decision = self.state, self.state.decision
        if self.is_over or not decision:
            return not self.is_over and (bool(state.to_do) or not self._pauses())
        players = self.command.left_to_players(state)
        is_queued = key_of(state, decision) in self.command.queued
        return is_queued or len(players) < len(decision.waiting) or all(forced_orders(state, players))

    def needs(self, order: PlayerOrder) -> set[str]:
        match order:
            case orders.GiveOrders(saved):
                return {_DECISION, *(f"unit {each.get('unit')}" for each in saved)}
            case orders.FollowSuggestions(units):
                return {_DECISION, *(f"unit {label}" for label in units)}
            case orders.Mark(ship, row):
                return {f"{ship} {row}"}
            case orders.Correct(unit):
                return {f"unit {unit}"} if unit else {_DECISION}
            case orders.PlayOn() | orders.EndBattle():
                return {_DECISION}
        return set()

    def touched_by(self, after: Self, entries: Sequence[SavedEntry]) -> set[str]:
        touched = {f"unit {order['unit']}" for order, _, _ in entries if order}
        for *_, changes in entries:
            touched |= {f"unit {label}" for kind in ("units", "salvos") for label in changes.get(kind, ())}
        touched |= changed_rows(self.marks(), after.marks())
        has_gone_on = any(not order and changes.keys() - {COMMAND} for order, _, changes in entries)
        return touched | {_DECISION} if has_gone_on or len(after.state.to_do) != len(self.state.to_do) else touched

    def rolls_in_secret(self, order: PlayerOrder | None) -> bool:
        return self.battle.scenario.has_secrets and self.state.phase in (Phase.GAME_EFFECTS, Phase.SHIP_MOVEMENT)

    def screen(self, seat: Seat, selection: Selection, draft: Draft) -> MapScreen:
        return self._screens.screen_for(seat, selection, draft, self.names(seat.viewer))

    @cached_property
    def _screens(self) -> Screens:
        return Screens(self.state, self.command, self.outlines)

    def lessons(self, seat: Seat) -> list[Lesson]:
        return lessons_for(view_of(self.state, seat.viewer), seat.teams, self.names(seat.viewer))

    def playback(self, steps: Sequence[Sequence[SavedEntry]], viewer: Viewer) -> Playback:
        return playback(Battle.of(self.battle.scenario, viewer), steps, self.state, self.outlines)

    def captain_of(self, team: str, ship: str = "") -> str:
        return self.command.captain_of(team, ship)

    def has_a_plan(self, team: str) -> bool:
        return team in self.command.plans

    def thrower(self, log: Sequence[LogEntry], purpose: str) -> str | None:
        return thrower(self.state, self.command, log, purpose)

    def corrections(self, unit: str, seat: Seat) -> tuple[str, list[FormField]] | None:
        view, names = view_of(self.state, seat.viewer), self.names(None)
        piece = view.units.get(unit) or view.salvos.get(unit)
        if piece and piece.team in seat.teams:
            return names.unit(unit), by_hand.fields_of(self.state, unit, names)
        is_for_the_table = not unit and len(seat.teams) == len(view.setup.teams)
        return ("", by_hand.fields_of(self.state, "", names)) if is_for_the_table else None


def _engine_order(saved: Mapping[str, Any]) -> Order:
    try:
        order = from_saved(saved)
    except (ValueError, LookupError, TypeError):
        raise Refused(NOT_AN_ORDER) from None
    if not isinstance(order, Order) or isinstance(order, Correction):
        raise Refused(NOT_AN_ORDER)
    return order
