"""Exact odds, worked out directly. The tests hold each equal to a walk through the rule itself."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import prod

from sheets.dice.dice import Dice, Die
from sheets.dice.distribution import Distribution, summed, total_of
from sheets.games.battlefleet.rules.damage import against_armor, against_defense
from sheets.games.battlefleet.rules.shot import Gun

_ONE = Fraction(1)
_NEGLIGIBLE = 1e-12
_total_of = lru_cache(maxsize=256)(total_of)


def hit_chance(gun: Gun, distance: int) -> Fraction:
    if gun.to_hit is None:
        return _ONE
    miss = _total_of(gun.to_hit).chance(lambda total: total < distance)
    return 1 - (miss**2 if gun.reroll_to_hit else miss)


@lru_cache(maxsize=256)
def _die_damage(die: Die, armor: int, reroll: bool) -> Distribution[int]:
    once = Distribution.uniform(against_armor([face], armor).hull for face in die.faces)
    return once.then(lambda hull: Distribution.certain(hull) if hull else once) if reroll else once


@lru_cache(maxsize=256)
def damage_odds(gun: Gun, distance: int, armor: int) -> Distribution[int]:
    """Hull damage from one shot, misses included."""
    hit = hit_chance(gun, distance)
    on_a_hit = summed(_die_damage(die, armor, gun.reroll_damage) for die in gun.damage.each)
    hits = Distribution.of_chances({True: hit, False: 1 - hit})
    return hits.then(lambda has_hit: on_a_hit if has_hit else Distribution.certain(0))


def mean_damage(gun: Gun, armor: int) -> Fraction:
    """Of a shot that hits."""
    return sum((_die_damage(die, armor, gun.reroll_damage).mean() for die in gun.damage.each), Fraction())


def penetration_chance(gun: Gun, armor: int) -> Fraction:
    """That a shot that hits does any damage."""
    return 1 - prod((1 - _die_damage(die, armor, gun.reroll_damage).chance() for die in gun.damage.each), start=_ONE)


def kill_chance(dice: Dice, defense: int) -> Fraction:
    misses = (Distribution.uniform(die.faces).chance(lambda f: not against_defense([f], defense)) for die in dice.each)
    return 1 - prod(misses, start=_ONE)


def mean_turns_to_wreck(shots: Iterable[Distribution[int]], hull: int) -> float | None:
    """How many turns of these shots a hull lasts on average, or None if nothing gets through."""
    survivable = {0: 1.0}  # the chance of each total that one turn's fire leaves the hull standing after
    for shot in shots:
        after: dict[int, float] = defaultdict(float)
        for damage, weight in shot.weights.items():
            for so_far, chance in survivable.items():
                if so_far + damage < hull:
                    after[so_far + damage] += chance * (weight / shot.total)
        survivable = {total: chance for total, chance in after.items() if chance > _NEGLIGIBLE}
    hurts = 1 - survivable.pop(0, 0)
    if hurts < _NEGLIGIBLE:
        return None
    turns = [0.0]
    for left in range(1, hull + 1):
        turns.append(
            (1 + sum(chance * turns[left - total] for total, chance in survivable.items() if total < left)) / hurts
        )
    return turns[hull]
