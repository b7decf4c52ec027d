"""Finds the step at which a battle is even, among versions of it that each help one team more than the last."""

from collections.abc import Callable, Sequence
from math import exp, log
from random import Random
from typing import Generic, NamedTuple, TypeVar

from sheets.balance.tally import Tally
from sheets.balance.trials import Captains, Trial, Trials

T = TypeVar("T")

_LOOK = 20
"""A first look at a step plays this many battles."""
_HOPELESS = 0.3
_NEAR = 0.12
_ROUNDS = 3
_SAME_PLANS = 0.1
"""Plans that were chosen for one step hold for others within this part of all the steps."""
_MOST_MIDDLES = 300
_UPSETS = 0.02
"""Even a side that has no chance is expected to win this often, so that one odd battle proves little."""


class Effort(NamedTuple):
    battles: int
    """This many measure a step."""
    for_plans: int
    """This many choose the plans for it first."""
    margin: float
    """A share this near to a half is even."""
    most_draws: float = 0.3
    """A battle that nobody can win is even too, but no fun."""

    def finds_even(self, tally: Tally, team: str) -> bool:
        return round(gap(tally, team), 6) <= self.margin


class Measured(NamedTuple, Generic[T]):
    """The tally has other dice than the battles that picked the step and the plans."""

    step: T
    tally: Tally
    plans: Captains


def gap(tally: Tally, team: str) -> float:
    return abs(tally.share(team) - 0.5)


class StepSearch:
    """Its work is counted in battles, so a seed gives one answer on any computer."""

    def __init__(self, trials: Trials, effort: Effort, seed: int) -> None:
        self._trials, self._effort, self._seeds = trials, effort, Random(f"{seed} even")

    def new_seed(self) -> int:
        return self._seeds.getrandbits(48)

    def nearest_even(
        self, steps: Sequence[T], trial_of: Callable[[T], Trial], team: str, plans: Captains, doing: str
    ) -> Measured[T] | None:
        """Gives nothing if even the last step is far too little. What it gives may still not be even."""
        curve, effort = _Curve(len(steps)), self._effort

        def play(index: int, battles: int) -> Tally:
            tally = self._trials.tally(trial_of(steps[index]), battles, self.new_seed(), doing, plans)
            curve.add(index, tally.share(team), battles)
            return tally

        def aim() -> Tally:
            return sum((play(curve.even_step(), _LOOK) for _ in range(len(steps).bit_length())), Tally())

        if play(len(steps) - 1, _LOOK).share(team) < _HOPELESS:
            return None
        looks = aim()
        is_out_of_reach = curve.even_step() == len(steps) - 1 and looks.share(team) < 0.5 - _NEAR
        if is_out_of_reach or _draws(looks) > effort.most_draws + _NEAR:
            return None
        measured: dict[int, Measured[T]] = {}
        planned_for = None
        while len(measured) < _ROUNDS and (index := curve.even_step()) not in measured:
            if planned_for is None or abs(index - planned_for) > _SAME_PLANS * len(steps):
                best = self._trials.plans(trial_of(steps[index]), effort.for_plans, self.new_seed(), doing, plans)
                if best != plans and planned_for is None:  # later choices are all as good, and their luck evens out
                    curve.forget_middle()
                plans, planned_for = best, index
            tally = play(index, max(1, effort.battles // 4))
            if gap(tally, team) > _NEAR:
                aim()
            elif rest := effort.battles - tally.battles:
                tally += play(index, rest)
            if _draws(tally) > effort.most_draws:
                return None
            measured[index] = Measured(steps[index], tally, plans)
            if effort.finds_even(tally, team):
                break
        return min(measured.values(), key=lambda each: gap(each.tally, team))


def _draws(tally: Tally) -> float:
    return tally.winners[None] / tally.battles


class _Curve:
    """The share rises with the steps in an S, whose middle and width are unknown.

    This weighs each guess at them by how well it explains all the battles so far. Unlike halving, it recovers from a
    look that was unlucky.
    """

    def __init__(self, steps: int) -> None:
        self._steps, count = steps, min(4 * steps, _MOST_MIDDLES)
        self._middles = [(steps + 1) * each / count - 1 for each in range(count + 1)]
        widths = [steps / 2**power for power in range(1, steps.bit_length() + 3)]
        self._log_weights = {width: [0.0] * len(self._middles) for width in widths}

    def add(self, step: int, share: float, battles: int) -> None:
        for width, weights in self._log_weights.items():
            for index, middle in enumerate(self._middles):
                chance = _UPSETS + (1 - 2 * _UPSETS) / (1 + exp(min(50, (middle - step) / width)))
                weights[index] += battles * (share * log(chance) + (1 - share) * log(1 - chance))

    def forget_middle(self) -> None:
        """Other plans shift the curve, and leave it about as steep."""
        self._log_weights = {width: [max(each)] * len(each) for width, each in self._log_weights.items()}

    def even_step(self) -> int:
        best = max(map(max, self._log_weights.values()))
        weights = [sum(exp(each - best) for each in alike) for alike in zip(*self._log_weights.values(), strict=True)]
        middle = sum(weight * each for weight, each in zip(weights, self._middles, strict=True)) / sum(weights)
        return min(max(0, round(middle)), self._steps - 1)
