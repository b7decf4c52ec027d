"""Steers missiles to where their targets will probably be, launches squadrons' torpedoes, and weighs the enemy's."""

from collections.abc import Iterator
from functools import cached_property

from sheets.games.battlefleet.captains.aiming import launch_hexes
from sheets.games.battlefleet.captains.bearings import (
    BEARINGS,
    FAR,
    enemy_ships,
    expected_at,
    hour_toward,
    nearest,
    off_the_bow,
    sight_of,
)
from sheets.games.battlefleet.captains.estimates import chance_of_flak, chance_to_kill, hit_worth, missile_worth
from sheets.games.battlefleet.captains.stakes import Stakes, turns_left
from sheets.games.battlefleet.captains.veteran.forecast import Forecast, Forecasts, moves_left, way_of_the_fleet
from sheets.games.battlefleet.captains.veteran.missile_reach import Area, area_of, one_move, reach
from sheets.games.battlefleet.captains.veteran.targets import Targets
from sheets.games.battlefleet.engine.missile_movement import facings_of, flight, is_forbidden
from sheets.games.battlefleet.engine.orders import Launch, MoveMissiles, Order, Pass
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.targets import ships_open_to
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.rules.craft import blast_dice
from sheets.games.battlefleet.rules.movement import runs_into_own_ship
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE, NUCLEAR_BLAST
from sheets.games.battlefleet.rules.position import range_between
from sheets.games.battlefleet.rules.shot import Gun
from sheets.games.battlefleet.rules.stats import OrdnanceStats
from sheets.games.battlefleet.rules.turn import Phase
from sheets.hexes.facings import turned
from sheets.hexes.grid import Hex

_TARGETS_WEIGHED = 3
TORPEDO_RUN = 5
"""A squadron launches its torpedoes from no further than this."""
IN_ITS_OWN_WAY = 0.3
"""A missile that stops where its own ships are heading keeps this share of its worth."""
_GOOD_CHANCE = 0.45
_OWN_LOSSES = 1.5
"""Harm to its own side counts this many times."""
_POINTING_AT_IT = 0.01
_CAN_BE_DEALT_WITH_LATER = 0.5


def strike_worth(view: State, targets: Targets, missile: OrdnanceStats, ship: Unit, is_now: bool = True) -> float:
    """Gives what one missile gains by striking an enemy. By a later turn, small craft will have left its blast."""
    worth = targets.worth(ship, missile.warhead, missile_worth(missile, ship))
    if missile.is_nuclear:
        worth += (1 - chance_of_flak(ship.can, missile.defense)) * _blast_worth(view, targets, ship, is_now)
    return worth


def _blast_worth(view: State, targets: Targets, struck: Unit, counts_squadrons: bool) -> float:
    worth, stakes = 0.0, targets.stakes
    for unit in view.on_the_map() if counts_squadrons else view.ships.values():
        if unit is struck or unit.at.distance(struck.at) > len(NUCLEAR_BLAST) + 1 or view.is_sheltered(unit):
            continue
        if dice := blast_dice(max(1, range_between(struck.covers, unit.covers)), reactor=False):
            is_own = unit.team == targets.team
            if not unit.is_capital:
                harm = chance_to_kill(dice, unit.defense) * stakes.squadron_worth(view, unit)
            else:
                hull = hit_worth(Gun(dice), unit.stats.armor)
                wrecks_it = min(1.0, hull / max(1, unit.hull_left)) ** 2
                own_harm = stakes.weight(unit) * (hull + wrecks_it * unit.stats.hull)
                harm = own_harm if is_own else targets.worth(unit, Gun(dice), hull)
            worth += -_OWN_LOSSES * harm if is_own else harm
    return worth


def launch_torpedoes(view: State, decision: Decision) -> list[Order]:
    """They first move after the ships have, so they are laid to cover the most of where the target may go."""
    squadron, targets = view.units[decision.waiting[0]], Targets(view, decision.team)
    if not squadron.can.launches or turns_left(view) == 1:
        return [Pass(squadron.label)]
    launch, own_way = squadron.can.launches[0], way_of_the_fleet(view, decision.team)
    missile, best, best_worth = launch.ordnance, None, 0.0
    for ship in nearest(ships_open_to(view, squadron), squadron.at, _TARGETS_WEIGHED):
        aim = expected_at(view, ship)
        if squadron.at.distance(aim) > TORPEDO_RUN + 1:
            continue
        forecast, worth = Forecast(view, ship), strike_worth(view, targets, missile, ship, is_now=False)
        least = _GOOD_CHANCE if turns_left(view) > 2 and not _is_hunted(view, squadron) else _GOOD_CHANCE / 3
        for at in launch_hexes(view, squadron, launch, squadron.position.around()):
            for facing in (turned(hour_toward(at, aim), clicks) for clicks in (0, -1, 1)):
                chance = forecast.chance_to_strike(at, facing, True, missile.is_torpedo, 1)
                if (area_of(view.board, [at]) | one_move(view.board, at, facing)[0]) & own_way:
                    chance *= IN_ITS_OWN_WAY
                is_better = chance >= least and chance * worth > best_worth
                if is_better and not runs_into_own_ship(at, facing, squadron.covers):
                    best, best_worth = Launch(squadron.label, launch.name, launch.each_turn, at, facing), chance * worth
    return [best or Pass(squadron.label)]


def _is_hunted(view: State, squadron: Unit) -> bool:
    """It may not live to make a better run."""
    fighters = (each for each in view.squadrons.values() if each.team != squadron.team and each.can.ciws)
    return any(each.at.distance(squadron.at) <= each.stats.engines.speed + 1 for each in fighters)


def steer_missiles(view: State, decision: Decision) -> list[Order]:
    steering = _Steering(view, decision.team)
    return [order for label in decision.waiting for order in steering.orders(view.salvos[label])]


class _Steering:
    """It remembers where its salvos have gone so far, so that they fan out and do not all overkill one ship."""

    def __init__(self, view: State, team: str) -> None:
        self._view, self._team = view, team
        self._targets, self._forecasts = Targets(view, team), Forecasts(view)
        self._enemies = [each for each in enemy_ships(view, team) if not view.is_sheltered(each)]
        self._ships = area_of(view.board, [at for ship in view.ships.values() for at in ship.covers])
        for salvo in view.salvos.values():
            if salvo.strikes and salvo.team == team and view.ships[salvo.strikes].team != team:
                self._add(salvo, view.ships[salvo.strikes], salvo.count)

    def orders(self, salvo: Salvo) -> Iterator[Order]:
        """Missiles strike a prize one at a time, so that the rest can turn away when it has had enough."""
        if len(facings_of(salvo)) == 1 and not one_move(self._view.board, salvo.at, salvo.facing)[0] & self._ships:
            yield MoveMissiles(salvo.label, salvo.facing)
            return
        order, struck = self._best_move(salvo)
        count = salvo.count
        if struck and struck.label in self._targets.stakes.to_spare:
            for count in range(1, salvo.count + 1):
                self._add(salvo, struck, 1)
                if count < salvo.count and strike_worth(self._view, self._targets, salvo.type.stats, struck) < 0:
                    yield MoveMissiles(salvo.label, order.facing, order.via, count)
                    yield self._best_move(salvo)[0]
                    return
        elif struck:
            self._add(salvo, struck, count)
        yield order

    def _add(self, salvo: Salvo, ship: Unit, count: int) -> None:
        missile = salvo.type.stats
        for _ in range(count):
            self._targets.add(ship, missile.warhead, missile_worth(missile, ship))

    def _best_move(self, salvo: Salvo) -> tuple[MoveMissiles, Unit | None]:
        """Also gives the enemy that it strikes, if any."""
        view, missile = self._view, salvo.type.stats
        near = nearest(self._enemies, salvo.at, _TARGETS_WEIGHED)
        worths = {enemy.label: strike_worth(view, self._targets, missile, enemy) for enemy in near}
        via = tuple([at for enemy in near if worths[enemy.label] > 0 for at in enemy.covers])
        best, best_score, best_struck = salvo.facing, float("-inf"), None
        flying_on = []
        for facing in facings_of(salvo):
            entered, end = one_move(view.board, salvo.at, facing)
            ending = flight(view, salvo.team, salvo.at, facing, via) if entered & self._ships else None
            if not ending or not ending.strikes:
                flying_on.append((facing, None if ending and ending.lost_to else end))
            elif not is_forbidden(salvo, facing, via, ending):
                struck = ending.strikes
                if struck.team == salvo.team:
                    score = -_OWN_LOSSES * self._targets.stakes.weight(struck) * missile_worth(missile, struck)
                else:
                    score = worths.get(struck.label) or strike_worth(view, self._targets, missile, struck)
                if score > best_score:
                    best, best_score, best_struck = facing, score, struck
        moves, chased = moves_left(view, salvo.moves) - 1, None
        if flying_on and best_score < max(worths.values(), default=0) / 2 + _POINTING_AT_IT:
            for facing, end in flying_on:
                score, enemy = self._prospect(salvo, end, facing, moves, worths) if end and moves else (0.0, None)
                if score > best_score:
                    best, best_score, best_struck = facing, score, None
                    chased = (enemy, end) if enemy and end else None
        if chased:
            self._forecasts[chased[0]].cover(chased[1], best, missile.is_torpedo)
        order = MoveMissiles(salvo.label, best, via if best_score > float("-inf") else ())
        return order, best_struck if best_struck and best_struck.team != salvo.team else None

    def _prospect(
        self, salvo: Salvo, at: Hex, facing: int, moves: int, worths: dict[str, float]
    ) -> tuple[float, str | None]:
        """Gives what a missile that stops there can hope for, and from which ship."""
        is_torpedo, best, best_label = salvo.type.stats.is_torpedo, 0.0, None
        for label, worth in worths.items():
            if worth > best:
                chance = self._forecasts[label].chance_to_strike(at, facing, not is_torpedo, is_torpedo, moves)
                distance, bearing = sight_of(at, self._view.ships[label].at)
                # With no hit in sight, it at least heads the right way.
                chance += _POINTING_AT_IT * (1 - off_the_bow(bearing, facing) / BEARINGS) * FAR / (FAR + distance)
                if chance * worth > best:
                    best, best_label = chance * worth, label
        if area_of(self._view.board, [at]) & self._own_way:
            best = best * IN_ITS_OWN_WAY - _POINTING_AT_IT
        return best, best_label

    @cached_property
    def _own_way(self) -> Area:
        return way_of_the_fleet(self._view, self._team)


def threat_of(view: State, salvo: Salvo, team: str, stakes: Stakes) -> float:
    """Gives what one of an enemy's missiles is likely to cost this team."""
    board, missile, threat = view.board, salvo.type.stats, 0.0
    moves, can_turn = moves_left(view, salvo.moves), len(facings_of(salvo)) > 1
    ships_have_moved = view.phase is Phase.SHIP_SHOOTING
    if not ships_have_moved and turns_left(view) == 1:
        return 0
    next_move = reach(board, salvo.at, salvo.facing, can_turn, missile.is_torpedo, 1)
    second_move = reach(board, salvo.at, salvo.facing, can_turn, missile.is_torpedo, 2) if moves > 1 else 0
    for ship in view.ships.values():
        if ship.team != team or ship.at.distance(salvo.at) > 2 * MISSILE_MOVE + ship.velocity + 2:
            continue
        if ships_have_moved and next_move & area_of(board, ship.covers):
            chance = 1.0
        elif ships_have_moved:
            chance = _CAN_BE_DEALT_WITH_LATER * Forecast(view, ship).after(1).chance_in(second_move)
        else:
            whereabouts = Forecast(view, ship).after(1)
            chance = max(
                whereabouts.chance_in(next_move), _CAN_BE_DEALT_WITH_LATER * whereabouts.chance_in(second_move)
            )
        if chance and not view.is_sheltered(ship):
            threat = max(threat, chance * stakes.weight(ship) * missile_worth(missile, ship))
    return threat
