"""Chooses the range at which a ship wants to fight."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from sheets.games.battlefleet.captains.bearings import FAR, nearest
from sheets.games.battlefleet.captains.estimates import (
    ANY_FACING,
    ByRange,
    fighting_strength,
    firepower,
    gun_strength,
    missile_power,
)
from sheets.games.battlefleet.captains.stakes import Stance
from sheets.games.battlefleet.captains.veteran.plans import ShipPlan
from sheets.games.battlefleet.engine.abilities import Abilities
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.numbers import INFILTRATION_RANGE

_SHIPS_TOGETHER = 3
_LEAST_SHARE = 0.2
_RANGES = range(3, 19)
"""The nearest is just outside the blast of a reactor or a nuke."""
_WORTH_FIRING = 0.2
"""A ship does not choose a range at which it has less than this share of its best fire."""
_PER_HEX_AT_FIRST, _PER_HEX = 0.03, 0.12
PATIENT_TURNS = 3
"""For this long a ship lets an equal enemy come to it, which is the safer way to meet."""
_BY_STANCE = {Stance.ATTACK: 0.4, Stance.KEEP_THE_LEAD: 2.0}
_CAUTION = {ShipPlan.CLOSE_IN: 0.3, ShipPlan.STAND_OFF: 2.0}
_CLOSE, _PER_HEX_CLOSING = 2, 1.5


def share_of_fire(view: State, ship: Unit) -> float:
    """Gives the share of the enemy's fire that a ship can expect. A gunship draws as much as it brings."""
    friends = nearest([each for each in view.ships.values() if each.team == ship.team], ship.at, _SHIPS_TOGETHER)
    guns = gun_strength(ship.can)
    if len(friends) == 1 or guns <= fighting_strength(ship.can) / 2:
        return float(len(friends) ** -0.5)
    return max(_LEAST_SHARE, round(guns / sum([gun_strength(each.can) for each in friends]), 1))


class WantedRange(NamedTuple):
    costs: ByRange
    """The best range costs nothing."""
    best: int
    caution: float
    """Damage taken counts for this much against damage dealt."""


@lru_cache(maxsize=512)
def wanted_range(
    own: Abilities,
    enemies: tuple[Abilities, ...],
    life: int | None,
    share: float,
    stance: Stance,
    is_patient: bool,
    plan: ShipPlan,
) -> WantedRange:
    """The best range gains most in an exchange of fire.

    Among ranges that are as good it takes the nearest, so that equals close in. A ship that loses at every range still
    takes the one with the best rate of exchange, since hanging back only loses more slowly. One that cannot fight
    keeps away.
    """
    dealt = list(map(max, zip(*(_at_best(own, enemy, life) for enemy in enemies), strict=True)))
    taken = [share * sum(each) for each in zip(*(_at_best(enemy, own, life) for enemy in enemies), strict=True)]
    ranges = [each for each in _RANGES if dealt[each] > _WORTH_FIRING * max(dealt)]
    caution = 1.0
    if ranges and stance is not Stance.SURVIVE:
        best_rate = max(dealt[each] / taken[each] if taken[each] else 1 for each in ranges)
        caution = min(1.0, best_rate) * _BY_STANCE.get(stance, 1)
    caution *= _CAUTION.get(plan, 1)
    gains = [round(each - caution * other, 6) for each, other in zip(dealt, taken, strict=True)]
    only_infiltrates = own.infiltrates and any(enemy.is_networked for enemy in enemies)
    best = max(ranges, key=gains.__getitem__, default=INFILTRATION_RANGE if only_infiltrates else _RANGES[-1])
    if plan is ShipPlan.HOLD_GROUND:
        return WantedRange([0.0] * len(gains), FAR, caution)
    if plan is ShipPlan.CLOSE_IN:
        return WantedRange(
            [_PER_HEX_CLOSING * abs(distance - _CLOSE) for distance in range(len(gains))], _CLOSE, caution
        )
    if plan is ShipPlan.STAND_OFF:
        best = max(ranges, default=_RANGES[-1])
    lost = [max(0.0, gains[best] - gain) for gain in gains]
    # A worse range on the way to the best one must not look like a reason to stay put.
    lost = [*list(accumulate(lost[best::-1], max))[::-1], *accumulate(lost[best + 1 :], max)]
    per_hex = (_PER_HEX_AT_FIRST if is_patient else _PER_HEX) + lost[-1] / _RANGES[-1]
    return WantedRange([each + per_hex * abs(distance - best) for distance, each in enumerate(lost)], best, caution)


def _at_best(attacker: Abilities, target: Abilities, life: int | None) -> list[float]:
    guns = firepower(attacker, target.ship.stats.armor, ANY_FACING)[0]
    return [gun + missile for gun, missile in zip(guns, missile_power(attacker, target, life), strict=True)]
