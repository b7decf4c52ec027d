"""Declares each ship's fire: every gun goes to the ship, or in flak mode to the hex, where it does most."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sheets.games.battlefleet.captains.bearings import FAR, enemy_ships, nearest
from sheets.games.battlefleet.captains.estimates import (
    USUAL_RANGE,
    chance_to_kill,
    damage_each_turn,
    longest_reach,
    missile_power,
    shot_worths,
)
from sheets.games.battlefleet.captains.stakes import Stance, turns_left
from sheets.games.battlefleet.captains.veteran.criticals import critical_to_name
from sheets.games.battlefleet.captains.veteran.launches import Launcher
from sheets.games.battlefleet.captains.veteran.strikes import threat_of
from sheets.games.battlefleet.captains.veteran.targets import Targets
from sheets.games.battlefleet.engine.orders import Fire, FireFlak, Order, Pass
from sheets.games.battlefleet.engine.ship_fire import flak_hex, weapons_that_reach
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.targets import is_open_to_attack, salvos_in_flight, targets_next_to
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.rules.position import range_between
from sheets.games.battlefleet.rules.shot import Gun
from sheets.hexes.grid import Hex

_TARGETS_WEIGHED = 5
_FLAK_HEXES_WEIGHED = 4
_LEAST_WORTH = 0.01
_GOOD_SHOT = 0.5
_FAIR_SHOT = 0.15
"""These are shares of what a ship can do at close range."""


def declare_fire(view: State, decision: Decision) -> list[Order]:
    return [*_Gunnery(view, decision.team).orders(decision.waiting), Pass()]


def _gun(ship: Unit, number: int) -> Gun:
    gun = ship.can.direct_fire[number].gun
    assert gun
    return gun


class _Gunnery:
    """It remembers what the fleet has declared so far, so that its ships do not all overkill one target."""

    def __init__(self, view: State, team: str) -> None:
        self._view, self._team = view, team
        self._targets = Targets(view, team)
        self._stakes, self._launcher = self._targets.stakes, Launcher(view, team, self._targets)
        self._enemies = enemy_ships(view, team)
        self._crowds: dict[Hex, tuple[float, int]] | None = None

    def orders(self, labels: Sequence[str]) -> Iterator[Order]:
        for ship in map(self._view.units.__getitem__, labels):
            targets = [each for each in self._enemies if is_open_to_attack(self._view, ship, each)]
            targets = list(nearest(targets, ship.at, _TARGETS_WEIGHED))
            if ship.is_hidden and not self._is_worth_showing(ship, targets):
                continue
            self._targets.attacker = ship
            yield from self._guns(ship, targets)
            if ship.can.launches:
                yield from self._launcher.orders(ship, targets)

    def _is_worth_showing(self, ship: Unit, targets: Sequence[Unit]) -> bool:
        """A hidden ship waits for a good shot, or for one that gains more than the reply will cost."""
        if turns_left(self._view) == 1:
            return True
        gain, best_gain, reply = 0.0, 0.0, 0.0
        for target in targets:
            distance, weight = min(FAR, range_between(ship.covers, target.covers)), self._targets.weight(target)
            worths = shot_worths(ship.can, target.stats.armor)
            bearing = weapons_that_reach(self._view, ship, ship.can.direct_fire, target.covers)
            missiles = missile_power(ship.can, target.can, self._view.setup.missile_life)[distance]
            gain = max(gain, weight * (missiles + sum(worths[number][distance] for number in bearing)))
            best_gain = max(best_gain, weight * damage_each_turn(ship.can, target.can, USUAL_RANGE // 2))
            reply += self._stakes.weight(ship) * damage_each_turn(target.can, ship.can, distance)
        if self._stakes.stance(self._view, ship) is Stance.SURVIVE:
            return gain > max(reply, _GOOD_SHOT * best_gain)
        return gain > _GOOD_SHOT * best_gain or gain > max(reply, _FAIR_SHOT * best_gain)

    def _guns(self, ship: Unit, targets: Sequence[Unit]) -> Iterator[Order]:
        shots: dict[int, list[tuple[float, Unit]]] = defaultdict(list)
        for target in targets if ship.can.direct_fire else ():
            distance = min(FAR, range_between(ship.covers, target.covers))
            if distance > longest_reach(ship.can):
                continue
            worths = shot_worths(ship.can, target.stats.armor)
            for number in weapons_that_reach(self._view, ship, ship.can.direct_fire, target.covers):
                shots[number].append((worths[number][distance], target))
        flak = self._flak(ship, shots) if ship.can.flak_mode and self._crowded_hexes() else None
        if flak:
            yield flak
        by_target: dict[str, list[int]] = defaultdict(list)
        for number, choices in shots.items():
            worth, hull, target = self._best(ship, number, choices)
            if worth > _LEAST_WORTH and not (flak and number in flak.weapons):
                by_target[target.label].append(number)
                self._targets.add(target, _gun(ship, number), hull, number in ship.can.ciws)
        for label, numbers in by_target.items():
            critical = critical_to_name(self._view, self._view.units[label], self._stakes, self._team)
            yield Fire(ship.label, tuple(numbers), label, critical)
        if ship.can.ciws:
            yield from self._point_defense(ship, {number for numbers in by_target.values() for number in numbers})

    def _best(self, ship: Unit, number: int, choices: Sequence[tuple[float, Unit]]) -> tuple[float, float, Unit]:
        gun, is_ciws = _gun(ship, number), number in ship.can.ciws
        weighed = [(self._targets.worth(each, gun, hull, is_ciws), hull, each) for hull, each in choices]
        return weighed[0] if len(weighed) == 1 else max(weighed, key=lambda each: each[0])

    def _point_defense(self, ship: Unit, busy: set[int]) -> Iterator[Order]:
        around = {*ship.covers, *ship.position.around()}
        in_flight = (each.at for each in self._view.salvos.values() if each.team != self._team)
        if around.isdisjoint(in_flight) and around.isdisjoint([each.at for each in self._view.squadrons.values()]):
            return
        near = (each for each in targets_next_to(self._view, ship) if each.label not in self._view.ships)
        craft = sorted((each for each in near if each.team != self._team), key=self._worth_of, reverse=True)
        for number in (number for number in ship.can.ciws if craft and number not in busy):
            able = (
                each for each in craft if number in weapons_that_reach(self._view, ship, ship.can.ciws, each.covers)
            )
            if target := next(able, None):
                craft.append(craft.pop(craft.index(target)))  # the next gun takes another, if there is one
                yield Fire(ship.label, (number,), target.label)

    def _worth_of(self, craft: Unit | Salvo) -> float:
        if isinstance(craft, Salvo):
            return craft.count * threat_of(self._view, craft, self._team, self._stakes)
        return self._stakes.squadron_worth(self._view, craft)

    def _flak(self, ship: Unit, shots: dict[int, list[tuple[float, Unit]]]) -> FireFlak | None:
        """Guns switch to flak mode while that gains more than their shots would. The weakest shots switch first."""
        crowds, chosen = self._crowded_hexes(), flak_hex(self._view, ship)
        given_up = {
            number: max(0.0, self._best(ship, number, shots[number])[0]) if number in shots else 0.0
            for number in ship.can.flak_mode
        }
        best, best_gain, best_left = None, _LEAST_WORTH, 0.0
        richest = sorted(
            (at for at in crowds if chosen in (None, at)),
            key=lambda at: -crowds[at][0] if ship.at.distance(at) < FAR // 2 else 0,
        )
        for at in richest[:_FLAK_HEXES_WEIGHED]:
            (left, defense), gain, numbers = crowds[at], 0.0, []
            reaching = weapons_that_reach(self._view, ship, ship.can.flak_mode, [at])
            for number in sorted(reaching, key=given_up.__getitem__):
                destroyed = left * chance_to_kill(ship.can.flak_mode[number].flak_mode, defense)
                if destroyed > given_up[number]:
                    numbers.append(number)
                    gain, left = gain + destroyed - given_up[number], left - destroyed
            if gain > best_gain:
                best, best_gain, best_left = FireFlak(ship.label, tuple(numbers), at), gain, left
        if best:
            crowds[best.at] = best_left, crowds[best.at][1]
        return best

    def _crowded_hexes(self) -> dict[Hex, tuple[float, int]]:
        """Gives the worth and the highest defense of the enemy craft in each hex that holds nothing of ours."""
        if self._crowds is None:
            craft: list[Unit | Salvo] = [*self._view.squadrons.values(), *salvos_in_flight(self._view)]
            spared = {each.at for each in craft if each.team == self._team}
            self._crowds = {}
            for each in (each for each in craft if each.at not in spared and each.at not in self._view.board.shelters):
                if worth := self._worth_of(each):
                    others, defense = self._crowds.get(each.at, (0.0, 0))
                    self._crowds[each.at] = others + worth, max(defense, each.defense)
        return self._crowds
