"""Launches a ship's missiles and torpedoes: straight at a ship within one move, or fanned out over where it may go."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from sheets.games.battlefleet.captains.aiming import direct_hits, launch_hexes
from sheets.games.battlefleet.captains.bearings import enemy_ships, expected_at, sight_of
from sheets.games.battlefleet.captains.estimates import chance_to_arrive, missile_worth, turns_to_live
from sheets.games.battlefleet.captains.stakes import turns_left
from sheets.games.battlefleet.captains.veteran.forecast import Forecast, Worths, moves_left, way_of_the_fleet
from sheets.games.battlefleet.captains.veteran.missile_reach import Area, area_of_ships, bit_of, one_move
from sheets.games.battlefleet.captains.veteran.missiles import IN_ITS_OWN_WAY
from sheets.games.battlefleet.captains.veteran.strikes import strike_worth
from sheets.games.battlefleet.captains.veteran.targets import Targets
from sheets.games.battlefleet.engine.launching import most_to_launch
from sheets.games.battlefleet.engine.orders import Launch
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.missile_launch import MissileLaunch
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE
from sheets.games.battlefleet.rules.position import range_between
from sheets.hexes.facings import turned
from sheets.hexes.grid import Hex

_DIRECT = MISSILE_MOVE + 1
"""From this range a missile strikes before its target can move or fire at it."""
_SALVOS_IN_A_FAN = 3
_SALVOS_AGAINST_FLAK = 6
"""One roll in flak mode can destroy all that is in a hex."""
_SHIPS_WEIGHED = 3
_LIKELY_TO_ARRIVE = 0.25
_LEAST_CHANCE = 0.03
_LEAST_CHANCE_FOR_A_PAYLOAD = 0.8
_TURNS_IN_HAND = 2


class _Hope(NamedTuple):
    chance: float
    worth: float
    is_now: bool
    enemy: Unit


class _Way(NamedTuple):
    at: Hex
    facing: int
    end: Hex


class Launcher:
    """It serves a whole fleet for one decision."""

    def __init__(self, view: State, team: str, targets: Targets) -> None:
        self._view, self._team, self._targets, self._forecast = view, team, targets, Forecast(view)

    def orders(self, ship: Unit, enemies: Sequence[Unit]) -> Iterator[Launch]:
        has_used_its_tubes = False
        for launch in sorted(ship.can.launches, key=lambda each: not each.ordnance.is_payload):
            if not (launch.ordnance.is_torpedo and has_used_its_tubes):
                orders = self._launch(ship, launch, enemies)
                has_used_its_tubes |= bool(orders) and launch.ordnance.is_payload
                yield from orders

    def _launch(self, ship: Unit, launch: MissileLaunch, enemies: Sequence[Unit]) -> list[Launch]:
        view, missile, moves, hopes = self._view, launch.ordnance, moves_left(self._view, 0), []
        for enemy in enemies:
            distance = range_between(ship.covers, enemy.covers)
            is_now = distance <= _DIRECT
            to_fly = distance if is_now else max(_DIRECT + 1, distance - enemy.velocity)  # it may come to meet them
            if chance := chance_to_arrive(to_fly - 1, moves, missile.is_torpedo):
                hopes.append(_Hope(chance, strike_worth(view, self._targets, missile, enemy, is_now), is_now, enemy))
        hopes = sorted((each for each in hopes if each.worth > 0), key=lambda each: -each.chance * each.worth)
        worths = [(each.enemy, each.worth / hopes[0].worth) for each in hopes[:_SHIPS_WEIGHED]]
        for _, _, is_now, enemy in hopes:
            direct = next(direct_hits(view, ship, launch, enemy), None) if is_now else None
            if ways := [direct] if direct else self._fan(ship, launch, enemy, worths):
                count = most_to_launch(view, ship, launch, ways[0][0])
                if enemy.label not in self._targets.stakes.to_spare:  # they can still be turned away from a prize
                    hull = count * missile_worth(missile, enemy)
                    self._targets.add(enemy, missile.warhead, hull if direct else _LIKELY_TO_ARRIVE * hull)
                shares = Counter(ways[index % len(ways)] for index in range(count))
                return [Launch(ship.label, launch.name, share, *way) for way, share in shares.items()]
        return []

    def _fan(self, ship: Unit, launch: MissileLaunch, enemy: Unit, worths: Worths) -> list[tuple[Hex, int]]:
        """Each salvo takes the way toward this enemy that adds most to what the others cover."""
        view, is_torpedo = self._view, launch.ordnance.is_torpedo
        moves, can_wait = moves_left(view, 0) - 1, self._can_wait(ship, launch)
        if not moves or (can_wait and self._meets_defenders()):
            return []
        least, worths = (_LEAST_CHANCE_FOR_A_PAYLOAD, [(enemy, 1)]) if can_wait else (_LEAST_CHANCE, worths)

        def hope_of(way: _Way) -> float:
            hope = self._forecast.hope(worths, way.end, way.facing, not is_torpedo, is_torpedo, moves)
            return hope * IN_ITS_OWN_WAY if hope and bit_of(view.board, way.end) & self._own_way else hope

        for wider in (0, 1, 2) if view.board.destroys_missiles else (0,):
            if rated := [
                (hope, way) for way in self._ways(ship, launch, enemy, wider) if (hope := hope_of(way)) >= least
            ]:
                break
        salvos = self._salvos_for(launch, enemy)
        ways = [way for _, way in sorted(rated, reverse=True)[: salvos + _SALVOS_IN_A_FAN]]
        chosen: list[tuple[Hex, int]] = []
        while ways and len(chosen) < salvos:
            # Many salvos cover enough as they are.
            best = max(ways, key=hope_of) if chosen and salvos <= _SALVOS_IN_A_FAN else ways[0]
            ways.remove(best)
            self._forecast.cover(best.end, best.facing, is_torpedo)
            chosen.append((best.at, best.facing))
        return chosen

    def _meets_defenders(self) -> bool:
        """Tells whether the enemy has anything that could shoot a torpedo down on its way."""
        enemies = (unit for unit in self._view.on_the_map() if unit.team != self._team)
        return any(unit.can.flak_mode if unit.is_capital else unit.can.ciws for unit in enemies)

    def _salvos_for(self, launch: MissileLaunch, enemy: Unit) -> int:
        if launch.each_turn == 1 or len({each.arcs for each in launch.launchers.values()}) > 1:
            return 1  # which launchers serve which hex is not worked out
        meets_flak = any(ship.can.flak_mode for ship in enemy_ships(self._view, self._team))
        can_dodge = not enemy.setup.is_immobile and bool(enemy.stats.engines.speed or enemy.velocity)
        return min(launch.each_turn, _SALVOS_AGAINST_FLAK if meets_flak else _SALVOS_IN_A_FAN if can_dodge else 1)

    def _ways(self, ship: Unit, launch: MissileLaunch, enemy: Unit, wider: int) -> Iterator[_Way]:
        """Yields first moves toward the enemy that meet nothing. To get round terrain, they start clicks `wider`."""
        view, board = self._view, self._view.board
        bearing = sight_of(ship.at, expected_at(view, enemy))[1]
        left, right = bearing // 2 - wider, (bearing + 1) // 2 + wider
        facings = {turned(left, 0), turned(right, 0)}
        for at in launch_hexes(view, ship, launch, ship.position.around()):
            for facing in facings:
                entered, end = one_move(board, at, facing)
                if end and not entered & self._ships:
                    yield _Way(at, facing, end)

    def _can_wait(self, ship: Unit, launch: MissileLaunch) -> bool:
        """A payload is kept for a sure hit, unless the ship or the battle will not last long enough to use it."""
        if not launch.ordnance.is_payload:
            return False
        has_time = turns_left(self._view) > 1 + min(_TURNS_IN_HAND, (launch.left or 0) / launch.each_turn)
        return has_time and turns_to_live(self._view, ship) > 1

    @cached_property
    def _ships(self) -> Area:
        return area_of_ships(self._view)

    @cached_property
    def _own_way(self) -> Area:
        return way_of_the_fleet(self._view, self._team)
