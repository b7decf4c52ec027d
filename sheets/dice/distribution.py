"""Holds exact odds as whole-number weights."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb, lcm
from operator import sub
from typing import Generic, TypeVar

from sheets.dice.dice import Dice

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class Distribution(Generic[T]):
    def __init__(self, weights: Mapping[T, int]) -> None:
        self.weights = {outcome: weight for outcome, weight in weights.items() if weight}
        self.total = sum(self.weights.values())

    @staticmethod
    def certain(outcome: U) -> "Distribution[U]":
        return Distribution({outcome: 1})

    @staticmethod
    def happens(chance: Fraction) -> "Distribution[bool]":
        return Distribution({False: chance.denominator - chance.numerator, True: chance.numerator})

    @staticmethod
    def of_chances(chances: Mapping[U, Fraction]) -> "Distribution[U]":
        scale = lcm(*(chance.denominator for chance in chances.values()))
        return Distribution({outcome: int(chance * scale) for outcome, chance in chances.items()})

    def chances(self) -> dict[T, Fraction]:
        return {outcome: Fraction(weight, self.total) for outcome, weight in self.weights.items()}

    def chance(self, holds: Callable[[T], object] = bool) -> Fraction:
        return Fraction(sum(weight for outcome, weight in self.weights.items() if holds(outcome)), self.total)

    def mean(self: "Distribution[int]") -> Fraction:
        return Fraction(sum(outcome * weight for outcome, weight in self.weights.items()), self.total)

    def map(self, change: Callable[[T], U]) -> "Distribution[U]":
        weights: dict[U, int] = defaultdict(int)
        for outcome, weight in self.weights.items():
            weights[change(outcome)] += weight
        return Distribution(weights)

    def then(self, follow: "Callable[[T], Distribution[U]]") -> "Distribution[U]":
        """Gives the odds after a second step that depends on the outcome of this one."""
        branches = [(weight, follow(outcome)) for outcome, weight in self.weights.items()]
        scale = lcm(*(branch.total for _, branch in branches))
        weights: dict[U, int] = defaultdict(int)
        for weight, branch in branches:
            share = weight * (scale // branch.total)
            for outcome, inner in branch.weights.items():
                weights[outcome] += share * inner
        return Distribution(weights)

    def __add__(self: "Distribution[int]", other: "Distribution[int]") -> "Distribution[int]":
        """Gives the odds of the sum of two independent numbers."""
        weights: dict[int, int] = defaultdict(int)
        for mine, my_weight in self.weights.items():
            for theirs, their_weight in other.weights.items():
                weights[mine + theirs] += my_weight * their_weight
        return Distribution(weights)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and self.chances() == other.chances()

    def __repr__(self) -> str:
        return f"Distribution({self.weights})"


def summed(parts: Iterable[Distribution[int]]) -> Distribution[int]:
    return sum(parts, Distribution.certain(0))


def binomial(tries: int, chance: Fraction) -> Distribution[int]:
    """Gives the odds of how many of the tries succeed."""
    yes, no = chance.numerator, chance.denominator - chance.numerator
    return Distribution({count: comb(tries, count) * yes**count * no ** (tries - count) for count in range(tries + 1)})


def add_uniform(weights: Sequence[int], faces: int) -> list[int]:
    """Adds a fair roll of 0 to `faces` - 1 to the weights of consecutive numbers. A running sum keeps it linear."""
    running = list(accumulate([*weights, *[0] * (faces - 1)]))
    return running[:faces] + list(map(sub, running[faces:], running))


def total_of(dice: Dice) -> Distribution[int]:
    weights = [1]
    for die in dice.each:
        weights = add_uniform(weights, len(die.faces))
    return Distribution(dict(enumerate(weights, sum(die.faces[0] for die in dice.each) + dice.bonus)))


@lru_cache(1024)
def percent(chance: Fraction, places: int = 0) -> str:
    """Rounds the chance, but never to 0% or 100% if it is neither."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    text, step = decimal(chance * 100, places), Fraction(1, 10**places)
    return f">{decimal(100 - step, places)}%" if chance * 100 >= 100 - step / 2 else f"{text}%"


@lru_cache(1024)
def decimal(number: Fraction, places: int = 1) -> str:
    """Rounds halves away from 0, and never shows 0 for a number that is not 0."""
    steps = int(abs(number) * 10**places + Fraction(1, 2))
    text = f"{Decimal(max(steps, bool(number))).scaleb(-places):f}"
    return f"-{text}" if number < 0 else f"<{text}" if number and not steps else text
