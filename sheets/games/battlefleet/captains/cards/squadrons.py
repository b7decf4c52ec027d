"""Launches, moves and fights with squadrons, by the cards."""

from collections.abc import Callable

from sheets.games.battlefleet.captains.bearings import steps_to
from sheets.games.battlefleet.captains.cards import tables
from sheets.games.battlefleet.captains.cards.targets import (
    by_priority,
    critical_against,
    in_order,
    is_prize,
    label_order,
    nearest_first,
    runs,
    ships_to_attack,
    toward_the_enemy,
)
from sheets.games.battlefleet.captains.stakes import destination_of
from sheets.games.battlefleet.engine.board import Hexes, squadron_reach
from sheets.games.battlefleet.engine.fighter_movement import can_board
from sheets.games.battlefleet.engine.hangars import free_launch_hexes
from sheets.games.battlefleet.engine.orders import Attack, BoardShip, MoveSquadron, Order, Pass, Place
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.targets import is_open_to_attack, targets_next_to
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.position import range_between
from sheets.hexes.grid import Hex


def launch_squadrons(view: State, decision: Decision) -> list[Order]:
    """Each carrier's squadrons go in the order of its sheet, the first nearest to its target."""
    orders: list[Order] = []
    taken: set[Hex] = set()
    waiting = [unit for unit in view.units.values() if unit.label in decision.waiting]
    for squadron in sorted(waiting, key=lambda each: label_order(each.setup.carrier or "")):
        carrier = view.ships[squadron.setup.carrier or ""]
        free = (at for at in free_launch_hexes(view, carrier) if at not in taken)
        for at in nearest_first(free, toward_the_enemy(view, carrier))[:1]:
            taken.add(at)
            orders.append(Place(squadron.label, at))
    return [*orders, Pass()]


def move_squadrons(view: State, decision: Decision) -> list[Order]:
    orders: list[Order] = []
    occupied = set(view.occupant)
    overrun = view.setup.drifted_to(view.turn + 1).destroys_squadrons
    for squadron in in_order(view, decision):
        occupied.discard(squadron.at)
        target = _target(view, squadron)
        if target and target.is_capital and can_board(view, squadron, target):
            orders.append(BoardShip(squadron.label, target.label))
            continue
        miss = _miss(view, squadron, target)
        reach = squadron_reach(view.board, squadron.side, squadron.at, squadron.stats.engines.speed)
        *_, at = min((at in overrun, miss(at), flown, at) for at, flown in reach.items() if at not in occupied)
        occupied.add(at)
        orders.append(MoveSquadron(squadron.label, at))
    return [*orders, Pass()]


def _target(view: State, squadron: Unit) -> Unit | None:
    """Boarders and bombers go for the nearest ship, and fighters for a prize or else the nearest enemy."""
    if _goal(view, squadron) or runs(view, squadron):
        return None
    targets = ships_to_attack(view, squadron)
    if not (squadron.can.boards or squadron.can.launches):
        craft = (each for each in view.squadrons.values() if is_open_to_attack(view, squadron, each))
        targets = _prizes_first(view, squadron, by_priority([*targets, *craft], squadron.covers))
    return targets[0] if targets else None


def _goal(view: State, squadron: Unit) -> Hexes | None:
    destination = None if squadron.setup.carrier else destination_of(view, squadron)
    return destination[1] if destination else None


def _miss(view: State, squadron: Unit, target: Unit | None) -> Callable[[Hex], int]:
    """Gives a measure of how far a hex is from where the squadron wants to be."""
    if target:
        wanted = tables.BOMBER_RANGE if squadron.can.launches else 1
        return lambda at: abs(range_between([at], target.covers) - wanted)
    if goal := _goal(view, squadron):
        to_go = steps_to(view.board, goal, squadron.side)
        return lambda at: to_go.get(at, len(view.board.hexes))
    enemies = [each.at for each in view.on_the_map() if each.team != squadron.team] if runs(view, squadron) else []
    return lambda at: -min(map(at.distance, enemies), default=0)


def _prizes_first(view: State, squadron: Unit, targets: list[Unit]) -> list[Unit]:
    return sorted(targets, key=lambda each: not is_prize(view, squadron.team, each))


def attack(view: State, decision: Decision) -> list[Order]:
    """A squadron has no hull, so it comes before any ship but a prize."""
    squadron = in_order(view, decision)[0]
    near = by_priority((each for each in targets_next_to(view, squadron) if isinstance(each, Unit)), squadron.covers)
    if not (targets := _prizes_first(view, squadron, near)):
        return [Pass(squadron.label)]
    return [Attack(squadron.label, targets[0].label, critical_against(view, squadron.team, targets[0]))]
