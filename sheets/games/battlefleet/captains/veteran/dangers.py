"""Prices what can go wrong on a move: the map's edge, terrain, other ships and missiles."""

from collections.abc import Sequence
from functools import lru_cache

from sheets.games.battlefleet.captains.bearings import room_ahead
from sheets.games.battlefleet.captains.estimates import hit_worth, missile_worth
from sheets.games.battlefleet.captains.stakes import destination_of
from sheets.games.battlefleet.engine.board import NOWHERE, Board
from sheets.games.battlefleet.engine.escaping import exits_across, may_escape
from sheets.games.battlefleet.engine.missile_movement import facings_of, hexes_in_reach
from sheets.games.battlefleet.engine.orders import MoveShip
from sheets.games.battlefleet.engine.scoring import ships_of
from sheets.games.battlefleet.engine.setup import Objective
from sheets.games.battlefleet.engine.ship_movement import end_of, hexes_entered, path_of
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.movement import Engines, courses, ends
from sheets.games.battlefleet.rules.numbers import CRITICAL_DIE, MISSILE_MOVE
from sheets.games.battlefleet.rules.shot import Gun
from sheets.hexes.facings import steps
from sheets.hexes.grid import Hex

_SHIP_LOST = 1000.0
_CANNOT_STOP = 500.0
_STOPPED_SHORT = 20.0
_BRIDGE_HITS_PER_HULL = 0.02
"""Of the damage that a ship draws, about this share costs it the bridge."""
_BRIDGE_HITS_BY_FIGHTERS = 0.04
_ADRIFT_OFF_THE_MAP = 6.0
"""Drifting off the map is priced at this many times the hull that is left, since it throws away a fighting ship."""
_STAYS_BROKEN = 1 - 1 / CRITICAL_DIE.sides
_BATTLE_GOES_ON = 0.9
_HUGGING_THE_EDGE = 0.3
_FIGHTER_REACH = 10


class Dangers:
    def __init__(self, view: State, ship: Unit, weight: float, caution: float) -> None:
        """A ship in a hurry has less `caution` about drifting off the map, since it is no safer where it is."""
        self._view, self._ship, self._weight = view, ship, weight
        self._adrift = _ADRIFT_OFF_THE_MAP * caution * weight * ship.hull_left
        engines = ship.stats.engines
        reach = MISSILE_MOVE + ship.velocity + engines.speed + ship.stats.hexes
        near = [salvo for salvo in view.salvos.values() if ship.at.distance(salvo.at) <= reach]
        self._salvos = [(salvo.at, salvo.count * missile_worth(salvo.type.stats, ship)) for salvo in near]
        self._threats = [
            (hexes_in_reach(salvo), worth)
            for salvo, (_, worth) in zip(near, self._salvos, strict=True)
            if len(facings_of(salvo)) == 1 or salvo.team != ship.team
        ]
        destination = destination_of(view, ship)
        self._exit = destination[0].edge if destination else None
        self._jump_zone = (
            destination[0].zone if destination and _can_jump_next_turn(view, ship, destination[0]) else NOWHERE
        )
        self._other_bridge_risks = 0.0 if engines.is_lumbering else _other_bridge_risks(view, ship)

    def cost_of(self, order: MoveShip, incoming: float, enough: float) -> float:
        """Once the cost is `enough` to rule the move out, the rest is not worked out."""
        board, ship, end = self._view.board, self._ship, order.at
        if end not in board.hexes:
            last = end_of(self._view, ship, order)
            return self._cost_of_the_way(order, ()) if exits_across(self._view, ship, last) else _SHIP_LOST
        covered = ship.would_cover(end, order.facing)
        damage = sum([worth for hexes, worth in self._threats if not hexes.isdisjoint(covered)])
        cost = self._weight * damage
        must_brake = order.velocity and not ship.stats.engines.is_lumbering
        if cost < enough and must_brake and not self._is_leaving(end, order.facing):
            cost += self._risk_of_running_out_of_room(end, order, incoming + damage)
        if cost >= enough:
            return cost
        if not (self._exit or self._jump_zone) and not board.hexes.issuperset(end.neighbours()):
            cost += _HUGGING_THE_EDGE
        return cost + self._cost_of_the_way(order, covered)

    def _cost_of_the_way(self, order: MoveShip, covered: Sequence[Hex]) -> float:
        view, ship = self._view, self._ship
        path = path_of(view, ship, order)
        end = path[-1] if path else ship.at
        if end in view.board.destroys_ships or (end not in view.board.hexes and order.at in view.board.hexes):
            return _SHIP_LOST
        damage = self._terrain_damage(path, order) if view.board.hits else 0.0
        if view.setup.drifting or view.board.pulls:
            damage += self._terrain_damage_next_turn(end)
        if self._salvos:
            entered = {at for hexes in hexes_entered(ship, path, order.facing) for at in hexes}
            damage += sum([worth for at, worth in self._salvos if at in entered])
        is_barred = end != order.at and end in view.board.hexes
        is_blocked = is_barred or any((view.ship_at(at) or ship) is not ship for at in covered)
        return self._cost_of_damage(damage) + (_STOPPED_SHORT if is_blocked else 0)

    def _cost_of_damage(self, damage: float) -> float:
        """Damage on the way costs more than its hull boxes when it may well be the last that the ship takes."""
        wrecks_it = min(1.0, damage / self._ship.hull_left) ** 2
        return self._weight * (damage + wrecks_it * self._ship.stats.hull)

    def _terrain_damage(self, path: list[Hex], order: MoveShip) -> float:
        """What lies ahead, and is too near to stop for, counts half."""
        engines, hits, armor = self._ship.stats.engines, self._view.board.hits, self._ship.stats.armor
        least_next = 0 if engines.is_lumbering else max(0, order.velocity - engines.speed)
        ahead = [hexes[0] for hexes in steps(order.at, order.facing, least_next)]
        return sum(
            share * hit_worth(Gun(dice), armor)
            for share, hexes in ((1, path), (0.5, ahead))
            for at in hexes
            for dice in hits.get(at, ())
        )

    def _terrain_damage_next_turn(self, at: Hex) -> float:
        """Terrain may drift onto it, or pull it in."""
        setup, turn, ship = self._view.setup, self._view.turn + 1, self._ship
        board, entered = setup.board_in(turn), [(setup.drifted_to(turn), at)]
        for pull in (each for each in board.pulls if each.distances.get(at)):
            at = pull.hex_after(at)
            entered.append((board, at))
        if any(each in terrain.destroys_ships for terrain, each in entered):
            return _SHIP_LOST
        hits = (dice for terrain, each in entered for dice in terrain.hits.get(each, ()))
        return sum(hit_worth(Gun(dice), ship.stats.armor) for dice in hits)

    def _is_leaving(self, at: Hex, facing: int) -> bool:
        if not self._exit:
            return at in self._jump_zone
        board = self._view.board
        beyond = ends(at, facing, room_ahead(board, at, facing) + 1)
        return any(
            board.grid.is_beyond(self._exit, each) and exits_across(self._view, self._ship, each) for each in beyond
        )

    def _risk_of_running_out_of_room(self, at: Hex, order: MoveShip, incoming: float) -> float:
        view, ship = self._view, self._ship
        if not can_stop(view.board, at, order.facing, order.velocity, ship.stats.engines):
            return _CANNOT_STOP + order.velocity
        safe_moves = room_ahead(view.board, at, order.facing) // order.velocity
        if view.setup.turns and view.turn + safe_moves >= view.setup.turns:
            return 0
        bridge_is_hit = min(1.0, _BRIDGE_HITS_PER_HULL * incoming + self._other_bridge_risks)
        return bridge_is_hit * (_STAYS_BROKEN * _BATTLE_GOES_ON) ** (safe_moves + 1) * self._adrift


def _can_jump_next_turn(view: State, ship: Unit, objective: Objective) -> bool:
    """The ships that it must wait for will go first, if they are already in the zone."""
    others = (each for each in ships_of(view, objective.after) if each.at not in objective.zone)
    return may_escape(view, ship, objective._replace(after=tuple(each.label for each in others)))


def _other_bridge_risks(view: State, ship: Unit) -> float:
    """Fighters may aim for the bridge, and a fire may spread to it."""
    enemies = (each for each in view.squadrons.values() if each.team != ship.team and each.can.ciws)
    fighters = sum(1 for each in enemies if ship.at.distance(each.at) <= _FIGHTER_REACH + ship.velocity)
    return _BRIDGE_HITS_BY_FIGHTERS * fighters + ship.condition.fires / CRITICAL_DIE.sides**2


@lru_cache(maxsize=4096)
def can_stop(board: Board, at: Hex, facing: int, velocity: int, engines: Engines) -> bool:
    """Tells whether a ship that brakes as hard as it can, and steers, comes to rest on the map."""
    slower = velocity - engines.speed
    if slower <= 0:
        return True
    if not engines.speed:  # it can never stop, so all that it can do is to keep room ahead
        return room_ahead(board, at, facing) >= 2 * velocity
    return any(
        can_stop(board, end, hour, slower, engines)
        for hour, each in courses(facing, velocity, engines)
        if each == slower and room_ahead(board, at, hour) >= slower
        for end in ends(at, hour, slower)
        if end in board.hexes and end not in board.destroys_ships
    )
