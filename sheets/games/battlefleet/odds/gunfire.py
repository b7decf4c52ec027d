"""Guns, missiles and flak."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from math import prod
from typing import NamedTuple

from sheets.dice.dice import Dice, Die
from sheets.dice.distribution import Distribution, spread, summed, total_of
from sheets.games.battlefleet.rules.damage import against_armor, against_defense
from sheets.games.battlefleet.rules.shot import Gun

_ONE = Fraction(1)
_NEGLIGIBLE = 1e-12
_NOTHING = Distribution.certain(0)
_total_of = lru_cache(maxsize=256)(total_of)

Strike = tuple[Gun, Fraction]
"""A gun or a missile, and the chance that it gets to roll its damage."""


class _DamageDie(NamedTuple):
    """The weights of one die after any re-roll. Its penetrating faces deal 1, 2 and so on, and weigh the same."""

    fails: int
    each: int
    faces: int

    @property
    def total(self) -> int:
        return self.fails + self.each * self.faces


@lru_cache(maxsize=256)
def _damage_die(die: Die, armor: int, reroll: bool) -> _DamageDie:
    faces = sum(bool(against_armor([face], armor).hull) for face in die.faces)
    fails = len(die.faces) - faces
    return _DamageDie(fails * fails, len(die.faces) + fails, faces) if reroll else _DamageDie(fails, 1, faces)


def _damage_dice(gun: Gun, armor: int) -> list[_DamageDie]:
    return [_damage_die(die, armor, gun.reroll_damage) for die in gun.damage.each]


@lru_cache(maxsize=1024)
def hit_chance(gun: Gun, distance: int) -> Fraction:
    if gun.to_hit is None:
        return _ONE
    miss = _total_of(gun.to_hit).chance(lambda total: total < distance)
    return 1 - (miss**2 if gun.reroll_to_hit else miss)


def damage_odds(strikes: Iterable[Strike], armor: int) -> Distribution[int]:
    """Hull damage from them all, misses included."""
    weights = [1]
    for gun, chance in strikes:
        dice = [die for die in _damage_dice(gun, armor) if die.faces]
        after = weights
        for die in dice:
            kept = after + [0] * die.faces
            after = [
                die.fails * same + die.each * more
                for same, more in zip(kept, [0, *spread(after, die.faces)], strict=True)
            ]
        hits, misses = chance.numerator, (chance.denominator - chance.numerator) * prod(die.total for die in dice)
        before = weights + [0] * (len(after) - len(weights))
        weights = [misses * old + hits * new for old, new in zip(before, after, strict=True)] if misses else after
    return Distribution(dict(enumerate(weights)))


def critical_odds(strikes: Iterable[Strike], armor: int) -> Distribution[int]:
    return summed(maybe(_pairs(gun.damage, armor, gun.reroll_damage), chance) for gun, chance in strikes)


def maybe(amount: Distribution[int], chance: Fraction) -> Distribution[int]:
    """The amount with that chance, and otherwise 0."""
    return Distribution.happens(chance).then(lambda happens: amount if happens else _NOTHING)


@lru_cache(maxsize=256)
def _pairs(dice: Dice, armor: int, reroll: bool) -> Distribution[int]:
    """Die by die. Faces that the same dice can show are alike, so it is enough to count how many await a partner."""
    each = [_damage_die(die, armor, reroll) for die in dice.each]
    tops = sorted({die.faces for die in each} - {0})
    sizes = [top - below for top, below in zip(tops, [0, *tops], strict=False)]
    states: dict[tuple[tuple[int, ...], int], int] = {((0,) * len(sizes), 0): 1}
    for die in each:
        after: dict[tuple[tuple[int, ...], int], int] = defaultdict(int)
        for (waiting, pairs), weight in states.items():
            after[waiting, pairs] += weight * die.fails
            for group in range(tops.index(die.faces) + 1 if die.faces else 0):
                single, before, behind = waiting[group], waiting[:group], waiting[group + 1 :]
                if single:
                    after[(*before, single - 1, *behind), pairs + 1] += weight * die.each * single
                if single < sizes[group]:
                    after[(*before, single + 1, *behind), pairs] += weight * die.each * (sizes[group] - single)
        states = after
    return Distribution(states).map(lambda state: state[1])


@lru_cache(maxsize=1024)
def mean_damage(gun: Gun, armor: int) -> Fraction:
    """Of a shot that hits."""
    dice = Counter(_damage_dice(gun, armor))
    return sum(
        (Fraction(n * die.each * die.faces * (die.faces + 1), 2 * die.total) for die, n in dice.items()), Fraction()
    )


def penetration_chance(gun: Gun, armor: int) -> Fraction:
    """That a shot that hits does any damage."""
    return 1 - prod((Fraction(die.fails, die.total) for die in _damage_dice(gun, armor)), start=_ONE)


def kill_chance(weapons: Sequence[Dice], defense: int, bonus: int = 0) -> Fraction:
    def misses(die: Die) -> Fraction:
        return Distribution.uniform(die.faces).chance(lambda face: not against_defense([face + bonus], defense))

    dice = groupby(die for weapon in weapons for die in weapon.each)
    return 1 - prod((misses(die) ** len(list(alike)) for die, alike in dice), start=_ONE)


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
