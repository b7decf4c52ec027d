"""Exact odds, as whole-number weights."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from math import lcm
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
    def uniform(outcomes: Iterable[U]) -> "Distribution[U]":
        return Distribution(Counter(outcomes))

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
        """The odds after a second step that depends on the outcome of this one."""
        branches = [(weight, follow(outcome)) for outcome, weight in self.weights.items()]
        scale = lcm(*(branch.total for _, branch in branches))
        weights: dict[U, int] = defaultdict(int)
        for weight, branch in branches:
            share = weight * (scale // branch.total)
            for outcome, inner in branch.weights.items():
                weights[outcome] += share * inner
        return Distribution(weights)

    def __add__(self: "Distribution[int]", other: "Distribution[int]") -> "Distribution[int]":
        """The sum of two independent numbers."""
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


def total_of(dice: Dice) -> Distribution[int]:
    return summed(Distribution.uniform(die.faces) for die in dice.each) + Distribution.certain(dice.bonus)


def percent(chance: Fraction) -> str:
    """Rounded, but never 0% or 100% for something that is neither."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


def decimal(number: Fraction) -> str:
    """To one place, with halves rounded up, and never 0.0 for something that is not."""
    tenths = int(number * 10 + Fraction(1, 2))
    return "<0.1" if tenths == 0 and number > 0 else f"{tenths // 10}.{tenths % 10}"
