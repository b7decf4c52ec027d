"""Weighs how a move brings a ship nearer to where the scenario wants it."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from sheets.games.battlefleet.captains.bearings import (
    FAR,
    enemy_ships,
    middle_hex,
    middle_of,
    off_the_bow,
    sight_of,
    steps_to,
)
from sheets.games.battlefleet.captains.stakes import are_good_boarders, destination_of, stakes_for
from sheets.games.battlefleet.captains.veteran.plans import ShipPlan
from sheets.games.battlefleet.captains.veteran.routes import is_way_clear, next_corner
from sheets.games.battlefleet.engine.board import Board, Hexes
from sheets.games.battlefleet.engine.escaping import may_escape
from sheets.games.battlefleet.engine.setup import Objective
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Location, Unit
from sheets.games.battlefleet.odds.contests import mean_casualties
from sheets.games.battlefleet.rules.movement import Engines
from sheets.hexes.grid import Edge, Hex, Offset
from sheets.scenario.goals import Goal

_OUTWARD = {Edge.NORTH: Offset(0, -2), Edge.EAST: Offset(2, 0), Edge.SOUTH: Offset(0, 2), Edge.WEST: Offset(-2, 0)}
_CRUISING = 3
_PER_HEX_OF_BOARDING = 0.1
_PER_HEX_OF_GROUND = 1.0
_SPARE_MOVES = 2
_FOR_ARRIVING = 2
"""To be there counts for this many hexes more than to be next to it."""


class Haste(NamedTuple):
    per_hex: float
    fighting: float
    """The fire that it gives and takes counts for only this share, since it must cross that fire in the end."""


_RUNNING = Haste(per_hex=6.0, fighting=0.1)
_CLOSING = Haste(per_hex=3.0, fighting=0.3)
_GOING_ROUND = Haste(per_hex=1.0, fighting=0.3)
_WAITING = Haste(per_hex=0.35, fighting=1.0)


class Progress(NamedTuple):
    fighting: float
    cost: Callable[[Hex, int, int], float]
    """This is the cost of ending in a hex, with a facing and a velocity."""


def progress_of(view: State, ship: Unit, plan: ShipPlan, enemy: Unit | None, wanted_range: int) -> Progress | None:
    """A ship with somewhere to be heads there. With no enemy in sight, any other makes for the middle of the map."""
    if destination := destination_of(view, ship):
        return _to_its_destination(view, ship, plan, *destination)
    if to_launch := _nearer_to_a_prize(view, ship):
        return to_launch
    if plan is ShipPlan.OBJECTIVE and (to_block := _toward_the_enemys_goal(view, ship)):
        return to_block
    if plan is ShipPlan.HOLD_GROUND:
        return Progress(1, lambda at, facing, velocity: _PER_HEX_OF_GROUND * velocity)
    if enemy:
        return _round_the_terrain(view, ship, enemy, wanted_range) or _into_boarding_range(view, ship, enemy, plan)
    return _toward(view, ship, frozenset([middle_of(view.board)]), _WAITING)


def _to_its_destination(view: State, ship: Unit, plan: ShipPlan, objective: Objective, hexes: Hexes) -> Progress:
    board, engines = view.board, ship.stats.engines
    to_go = steps_to(board, hexes, ship.side)
    here, moves_left = to_go.get(ship.at, 0), (objective.turn or view.setup.turns or FAR) - view.turn
    is_late = here >= (moves_left - _SPARE_MOVES) * (engines.speed if engines.is_lumbering else _CRUISING)
    may_go = objective.goal is Goal.ESCAPE and may_escape(view, ship, objective)
    haste = _RUNNING if may_go or is_late or objective.after or plan is ShipPlan.OBJECTIVE else _WAITING

    stops_there = may_go and bool(objective.zone)

    def cost(at: Hex, facing: int, velocity: int) -> float:
        if stops_there and at in hexes:
            return 0
        return haste.per_hex * _hexes_to_go(board, ship.side, hexes, objective.edge, engines, at, facing, velocity)

    return Progress(haste.fighting, cost)


@lru_cache(maxsize=32768)
def _hexes_to_go(
    board: Board, side: str, goal: Hexes, edge: Edge | None, engines: Engines, at: Hex, facing: int, velocity: int
) -> float:
    """This counts the time that it will lose in turning and braking too. With an edge, the goal is to fly off it."""
    if edge and board.grid.is_beyond(edge, at):
        return -_FOR_ARRIVING
    to_go = steps_to(board, goal, side)
    if at not in to_go:
        return len(board.hexes)
    if edge:  # it can never be too fast for that
        nearest = min(sorted(goal), key=at.distance)
        aim = next_corner(board, side, at, to_go, nearest)
        delay = _moves_lost(at, facing, velocity, FAR, at.moved(_OUTWARD[edge]) if aim == nearest else aim, engines)
    else:
        delay = _moves_lost(
            at, facing, velocity, to_go[at], next_corner(board, side, at, to_go, middle_hex(goal)), engines
        )
    return to_go[at] + (_FOR_ARRIVING if to_go[at] else 0) + _CRUISING * delay


def _toward_the_enemys_goal(view: State, ship: Unit) -> Progress | None:
    goals = (destination_of(view, enemy) for enemy in enemy_ships(view, ship.team))
    goal = next(filter(None, goals), None)
    return _toward(view, ship, goal[1], _CLOSING) if goal else None


def _round_the_terrain(view: State, ship: Unit, enemy: Unit, wanted_range: int) -> Progress | None:
    """A ship that would close in, but has something in its way, follows the shortest way round."""
    board = view.board
    can_fight = ship.at.distance(enemy.at) <= wanted_range and board.has_line_of_fire(ship.covers, enemy.covers)
    if can_fight or is_way_clear(board, ship.side, ship.at, enemy.at):
        return None
    return _toward(view, ship, frozenset([enemy.at]), _GOING_ROUND)


def _into_boarding_range(view: State, carrier: Unit, enemy: Unit, plan: ShipPlan) -> Progress | None:
    """The more its boarders can do, the more it wants to be where they need only one move."""
    boarders = [each for each in view.aboard(carrier) if are_good_boarders(each, enemy)]
    if not boarders or plan is not ShipPlan.BEST_RANGE:
        return None
    casualties = sum(mean_casualties(each.stats.troop_die, enemy.ship.troop_die) for each in boarders)
    per_hex = _PER_HEX_OF_BOARDING * casualties * stakes_for(view, carrier.team).weight(enemy)
    reach = min(each.stats.engines.speed for each in boarders)
    return Progress(1, lambda at, *_: per_hex * max(0, at.distance(enemy.at) - reach))


def _toward(view: State, ship: Unit, goal: Hexes, haste: Haste) -> Progress | None:
    if ship.at not in steps_to(view.board, goal, ship.side):
        return None
    hexes_to_go = partial(_hexes_to_go, view.board, ship.side, goal, None, ship.stats.engines)
    return Progress(haste.fighting, lambda at, facing, velocity: haste.per_hex * hexes_to_go(at, facing, velocity))


def _moves_lost(at: Hex, facing: int, velocity: int, left: int, aim: Hex, engines: Engines) -> float:
    """A ship loses time if it must turn toward its aim, or stop and spin, or is too fast to end a move there."""
    if engines.turn is None:
        return 0
    too_fast = max(0, velocity - engines.speed - left) / max(1, engines.speed)
    if not left:
        return too_fast
    to_turn = max(0, off_the_bow(sight_of(at, aim)[1], facing) / 2 - engines.turn)
    to_stop = 1 + max(0, velocity - engines.speed) / max(1, engines.speed)
    return too_fast + min(to_stop, to_turn / max(0.1, engines.turn))


def _nearer_to_a_prize(view: State, carrier: Unit) -> Progress | None:
    """Boarders that reach their target in the turn that they launch cannot be shot down on the way."""
    prizes = [view.ships[label] for label in stakes_for(view, carrier.team).to_capture if label in view.ships]
    prizes = [ship for ship in prizes if ship.team != carrier.team]
    hangar = (view.units[label] for label in view.setup.hangars.get(carrier.label, ())) if prizes else ()
    boarders = [
        each
        for each in hangar
        if each.can.boards
        and (each.location is Location.ABOARD or (each.setup.respawns and each.location is Location.ON_THE_MAP))
    ]
    if not boarders:
        return None
    prize = min(prizes, key=lambda ship: (carrier.at.distance(ship.at), ship.label))
    reach = min(each.stats.engines.speed for each in boarders)
    return Progress(_CLOSING.fighting, lambda at, *_: _CLOSING.per_hex * max(0, at.distance(prize.at) - reach))
