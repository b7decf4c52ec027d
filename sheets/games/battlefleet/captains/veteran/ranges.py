"""Chooses the range at which a ship wants to fight."""

from functools import lru_cache
from itertools import accumulate

from sheets.games.battlefleet.battle.abilities import Abilities
from sheets.games.battlefleet.battle.state import State
from sheets.games.battlefleet.battle.units import Unit
from sheets.games.battlefleet.captains.bearings import nearest
from sheets.games.battlefleet.captains.estimates import (
    ANY_FACING,
    ByRange,
    fighting_strength,
    firepower,
    gun_strength,
    missile_power,
)
from sheets.games.battlefleet.rules.numbers import INFILTRATION_RANGE

_SHIPS_TOGETHER = 3
_LEAST_SHARE = 0.2
_RANGES = range(3, 19)
"""The nearest is just outside the blast of a reactor or a nuke."""
_WORTH_FIRING = 0.2
"""A ship does not choose a range at which it has less than this share of its best fire."""
_PER_HEX = 0.08


def share_of_fire(view: State, ship: Unit) -> float:
    """Gives the share of the enemy's fire that a ship can expect. A gunship draws as much as it brings."""
    friends = nearest([each for each in view.ships.values() if each.team == ship.team], ship.at, _SHIPS_TOGETHER)
    guns = gun_strength(ship.can)
    if len(friends) == 1 or guns <= fighting_strength(ship.can) / 2:
        return float(len(friends) ** -0.5)
    return max(_LEAST_SHARE, round(guns / sum([gun_strength(each.can) for each in friends]), 1))


@lru_cache(maxsize=512)
def range_costs(own: Abilities, enemies: tuple[Abilities, ...], life: int | None, share: float) -> ByRange:
    """The best range gains most in an exchange of fire, and costs nothing.

    Among ranges that are as good it takes the nearest, so that equals close in. A ship that cannot fight keeps away.
    """
    dealt = list(map(max, zip(*(_at_best(own, enemy, life) for enemy in enemies), strict=True)))
    taken = map(sum, zip(*(_at_best(enemy, own, life) for enemy in enemies), strict=True))
    gains = [each - share * other for each, other in zip(dealt, taken, strict=True)]
    ranges = [each for each in _RANGES if dealt[each] > _WORTH_FIRING * max(dealt)]
    only_infiltrates = own.infiltrates and any(enemy.is_networked for enemy in enemies)
    best = max(ranges, key=gains.__getitem__, default=INFILTRATION_RANGE if only_infiltrates else _RANGES[-1])
    lost = [max(0.0, gains[best] - gain) for gain in gains]
    # A worse range on the way to the best one must not look like a reason to stay put.
    lost = [*list(accumulate(lost[best::-1], max))[::-1], *accumulate(lost[best + 1 :], max)]
    per_hex = _PER_HEX + lost[-1] / _RANGES[-1]
    return [each + per_hex * abs(distance - best) for distance, each in enumerate(lost)]


def _at_best(attacker: Abilities, target: Abilities, life: int | None) -> list[float]:
    guns = firepower(attacker, target.ship.stats.armor, ANY_FACING)[0]
    return [gun + missile for gun, missile in zip(guns, missile_power(attacker, target, life), strict=True)]
