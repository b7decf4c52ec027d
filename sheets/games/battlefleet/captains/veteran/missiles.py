"""Steers missiles to where their targets will probably be, and launches squadrons' torpedoes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from sheets.games.battlefleet.captains.aiming import launch_hexes
from sheets.games.battlefleet.captains.bearings import (
    enemy_ships,
    expected_at,
    hour_toward,
    nearest,
    off_the_bow,
    sight_of,
)
from sheets.games.battlefleet.captains.estimates import missile_worth
from sheets.games.battlefleet.captains.stakes import turns_left
from sheets.games.battlefleet.captains.veteran.forecast import Forecast, moves_left, way_of_the_fleet
from sheets.games.battlefleet.captains.veteran.missile_reach import (
    Area,
    area_of_ships,
    bit_of,
    one_move,
)
from sheets.games.battlefleet.captains.veteran.strikes import OWN_LOSSES, strike_worth
from sheets.games.battlefleet.captains.veteran.targets import Targets
from sheets.games.battlefleet.engine.missile_movement import facings_of, flight, is_forbidden
from sheets.games.battlefleet.engine.orders import Launch, MoveMissiles, Order, Pass
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.targets import ships_open_to
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.rules.movement import runs_into_own_ship
from sheets.hexes.facings import turned
from sheets.hexes.grid import Hex

_TARGETS_WEIGHED = 3
_SHIPS_CHASED = 4
TORPEDO_RUN = 5
"""A squadron launches its torpedoes from no further than this."""
IN_ITS_OWN_WAY = 0.3
"""A missile that stops where its own ships are heading keeps this share of its worth."""
_FAIR_CHANCE = 0.15
_POINTING_AT_IT = 0.01
_SURE_HIT = 0.7
"""A strike that is worth this share of the best is never passed up."""
_WELL_AIMED = 0.1
"""A missile that was just launched with this chance holds its course."""


def launch_torpedoes(view: State, decision: Decision) -> list[Order]:
    """They first move after the ships have, so they are laid to cover the most of where the target may go."""
    squadron, targets = view.units[decision.waiting[0]], Targets(view, decision.team)
    targets.attacker = squadron
    if not squadron.can.launches or turns_left(view) == 1:
        return [Pass(squadron.label)]
    launch, own_way = squadron.can.launches[0], way_of_the_fleet(view, decision.team)
    missile, forecast, best, best_worth = launch.ordnance, Forecast(view), None, 0.0
    for salvo in view.salvos.values():
        if salvo.team == decision.team:
            forecast.cover_with(salvo)
    for ship in nearest(ships_open_to(view, squadron), squadron.at, _TARGETS_WEIGHED):
        aim = expected_at(view, ship)
        if squadron.at.distance(aim) > TORPEDO_RUN + 1:
            continue
        worth = strike_worth(view, targets, missile, ship, is_now=False)
        for at in launch_hexes(view, squadron, launch, squadron.position.around()):
            for facing in (turned(hour_toward(at, aim), clicks) for clicks in (0, -1, 1)):
                chance = forecast.hope([(ship, 1)], at, facing, True, missile.is_torpedo, 1)
                if (bit_of(view.board, at) | one_move(view.board, at, facing)[0]) & own_way:
                    chance *= IN_ITS_OWN_WAY
                is_better = chance >= _FAIR_CHANCE and chance * worth > best_worth
                if is_better and not runs_into_own_ship(at, facing, squadron.covers):
                    best, best_worth = Launch(squadron.label, launch.name, launch.each_turn, at, facing), chance * worth
    return [best or Pass(squadron.label)]


def steer_missiles(view: State, decision: Decision) -> list[Order]:
    salvos = [view.salvos[label] for label in decision.waiting]
    if all(len(facings_of(salvo)) == 1 and not _passes_a_ship(view, salvo) for salvo in salvos):
        return [MoveMissiles(salvo.label, salvo.facing) for salvo in salvos]
    steering = _Steering(view, decision.team)
    return [order for salvo in salvos for order in steering.orders(salvo)]


def _passes_a_ship(view: State, salvo: Salvo) -> bool:
    return bool(one_move(view.board, salvo.at, salvo.facing)[0] & area_of_ships(view))


class _Steering:
    """It remembers where its salvos have gone so far, so that they fan out and do not all overkill one ship."""

    def __init__(self, view: State, team: str) -> None:
        self._view, self._team = view, team
        self._targets, self._forecast = Targets(view, team), Forecast(view)
        self._worths: dict[str, dict[str, float]] = defaultdict(dict)
        self._enemies = [each for each in enemy_ships(view, team) if not view.is_sheltered(each)]
        self._ships = area_of_ships(view)
        for salvo in view.salvos.values():
            if salvo.strikes and salvo.team == team and view.ships[salvo.strikes].team != team:
                self._add(salvo, view.ships[salvo.strikes], salvo.count)

    def orders(self, salvo: Salvo) -> Iterator[Order]:
        """Missiles strike a prize one at a time, so that the rest can turn away when it has had enough."""
        order, struck = self._best_move(salvo)
        if struck and struck.label in self._targets.stakes.to_spare:
            for count in range(1, salvo.count + 1):
                self._add(salvo, struck, 1)
                if count < salvo.count and self._worth(salvo, struck) < 0:
                    yield MoveMissiles(salvo.label, order.facing, order.via, count)
                    order = self._best_move(salvo)[0]
                    break
        elif struck:
            self._add(salvo, struck, salvo.count)
        yield order

    def _add(self, salvo: Salvo, ship: Unit, count: int) -> None:
        missile = salvo.type.stats
        hull = missile_worth(missile, ship)
        for _ in range(count):
            self._targets.add(ship, missile.warhead, hull)
        self._worths.pop(ship.label, None)

    def _worth(self, salvo: Salvo, ship: Unit) -> float:
        known, missile = self._worths[ship.label], salvo.type.stats
        if salvo.type.letters not in known:
            known[salvo.type.letters] = (
                -OWN_LOSSES * self._targets.stakes.weight(ship) * missile_worth(missile, ship)
                if ship.team == self._team
                else strike_worth(self._view, self._targets, missile, ship)
            )
        return known[salvo.type.letters]

    def _best_move(self, salvo: Salvo) -> tuple[MoveMissiles, Unit | None]:
        """Also gives the enemy that it strikes, if any."""
        view, flying_on = self._view, []
        strike, best_worth, struck = MoveMissiles(salvo.label, salvo.facing), float("-inf"), None
        for facing in facings_of(salvo):
            entered, end = one_move(view.board, salvo.at, facing)
            if entered & self._ships:
                via = tuple([at for each in self._enemies if self._worth(salvo, each) > 0 for at in each.covers])
                ending = flight(view, salvo.team, salvo.at, facing, via)
                if not ending.strikes:
                    flying_on.append((facing, None if ending.lost_to else end))
                elif self._worth(salvo, ending.strikes) > best_worth and not is_forbidden(salvo, facing, via, ending):
                    strike, struck = MoveMissiles(salvo.label, facing, via), ending.strikes
                    best_worth = self._worth(salvo, struck)
            else:
                flying_on.append((facing, end))
        if flying_on and (facing_on := self._facing_to_fly_on(salvo, flying_on, best_worth)):
            return MoveMissiles(salvo.label, facing_on), None
        return strike, struck if struck and struck.team != self._team else None

    def _facing_to_fly_on(self, salvo: Salvo, ways: Sequence[tuple[int, Hex | None]], to_beat: float) -> int | None:
        """Each way is a facing, with where it ends unless the missile is lost. One must promise more than `to_beat`."""
        moves = moves_left(self._view, salvo.moves) - 1
        if not moves or (len(ways) == 1 and to_beat < 0):
            return ways[0][0] if to_beat < 0 else None
        near = nearest(self._enemies, salvo.at, _SHIPS_CHASED)
        worths = [(enemy, worth) for enemy in near if (worth := self._worth(salvo, enemy)) > 0]
        worths.sort(key=lambda each: -each[1])
        if to_beat > (_SURE_HIT * worths[0][1] if worths else 0):
            return None
        is_torpedo, best, best_end = salvo.type.stats.is_torpedo, None, None
        is_new = not salvo.moves and salvo.launched_in == self._view.turn
        for facing, end in sorted(ways, key=lambda way: way[0] != salvo.facing) if is_new else ways:
            hope = 0.0
            if end and worths:
                hope = self._forecast.hope(worths, end, facing, not is_torpedo, is_torpedo, moves)
                if not hope and to_beat < _POINTING_AT_IT:  # with no hit in sight, it at least heads the right way
                    turn = min([off_the_bow(sight_of(end, enemy.at)[1], facing) for enemy, _ in worths])
                    hope = _POINTING_AT_IT / (2 + turn)
            if end and hope > to_beat and bit_of(self._view.board, end) & self._own_way:
                hope = hope * IN_ITS_OWN_WAY - _POINTING_AT_IT
            if hope > to_beat:
                best, best_end, to_beat = facing, end, hope
                if is_new and worths and hope > _WELL_AIMED * worths[0][1]:
                    break
        if best and best_end:
            self._forecast.cover(best_end, best, is_torpedo)
        return best

    @cached_property
    def _own_way(self) -> Area:
        return way_of_the_fleet(self._view, self._team)
