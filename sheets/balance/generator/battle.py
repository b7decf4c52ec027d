"""Has captains try one pair of fleets after another, since points cannot know every match-up.

A pair that is roughly even is then made even with a starting score. Every hull box scores, so its steps are small.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from sheets import limits
from sheets.balance.even_step import Effort, StepSearch, gap
from sheets.balance.generator.fleets import Ship, design_named, hull_of, points_of
from sheets.balance.generator.pairs import Pair, Pairs
from sheets.balance.generator.setting import STARTS, setting
from sheets.balance.trials import Captains, Trials
from sheets.catalog import registry
from sheets.catalog.scenario_copy import Written, copies_of
from sheets.errors import SheetsError, UsageError

_GAME = registry.DEFAULT_GAME
_COLONIAL, _CYLON = "Colonial", "Cylon"
_LEAST_POINTS = 100
_PAIRS_PLAYED, _PAIRS_TUNED = 80, 8
_FIRST_LOOK, _FIRST_PLANS = 12, 130
_PROMISING = 0.3
"""A pair gets a closer look if its share is this near to a half."""
_MOST_HEAD_START = 0.3
"""This is a part of the larger fleet's full hull."""
_EFFORT = Effort(battles=400, for_plans=900, margin=0.035, most_draws=0.2)
_GOOD_ENOUGH = 0.05
"""One point of score can be worth several in a hundred battles, so the nearest step may miss the margin."""
_FRESH_BATTLES, _FAIR = 300, 0.08


class NewBattle(NamedTuple):
    documents: Sequence[Written]
    """The scenario comes first, and then its map."""
    points: tuple[int, ...]
    head_start: int
    """This is the Colonials' starting score, or the Cylons' if it is negative."""
    colonial_share: float
    battles: int


def new_battle(points: int, seed: int, jobs: int) -> NewBattle:
    if not _LEAST_POINTS <= points <= limits.NEW_BATTLE_POINTS:
        choices = f"{_LEAST_POINTS} to {limits.NEW_BATTLE_POINTS:,}"
        raise UsageError(
            f"--points: Choose from {choices} for each side. Galactica is worth {Ship('galactica').points}."
        )
    captains = dict.fromkeys((_COLONIAL, _CYLON), next(iter(registry.simulator(_GAME).CAPTAINS)))
    with Trials(captains, jobs) as trials:
        return _Search(points, seed, trials, captains).battle()


class _Search:
    def __init__(self, points: int, seed: int, trials: Trials, captains: Captains) -> None:
        self._points, self._chance, self._trials, self._captains = points, Random(seed), trials, captains
        self._scenario, self._map = setting(points, self._chance)
        self._steps = StepSearch(trials, _EFFORT, seed)

    def battle(self) -> NewBattle:
        for pair, share, plans in islice(self._promising_pairs(), _PAIRS_TUNED):
            if battle := self._made_even(pair, share, plans):
                return battle
        raise SheetsError(
            f"No even battle of {self._points:,} points was found, so nothing was written. "
            "Try again with another seed, or with other points."
        )

    def _promising_pairs(self) -> Iterator[tuple[Pair, float, Captains]]:
        pairs = Pairs(self._points, self._chance)
        for number, pair in enumerate(islice(pairs.drawn(), _PAIRS_PLAYED), 1):
            share, plans = self._first_look(pair, f"Trying fleets {number}:")
            if abs(share - 0.5) <= _PROMISING:
                yield pair, share, plans
            else:
                pairs.rule_out(pair, colonials_win=share > 0.5)

    def _first_look(self, pair: Pair, doing: str) -> tuple[float, Captains]:
        """Gives the Colonials' share. Only a pair that is promising with the usual plans gets to choose others."""
        trials, copy, new_seed, plans = self._trials, self._copy(pair, 0), self._steps.new_seed, self._captains
        share = trials.share(copy, _COLONIAL, _FIRST_LOOK, new_seed(), doing, plans)
        if abs(share - 0.5) <= _PROMISING:
            plans = trials.plans(copy, _FIRST_PLANS, new_seed(), doing)
            share = trials.share(copy, _COLONIAL, 2 * _FIRST_LOOK, new_seed(), doing, plans)
        return share, plans

    def _made_even(self, pair: Pair, share: float, plans: Captains) -> NewBattle | None:
        most = round(_MOST_HEAD_START * max(map(hull_of, pair)))
        weaker, starts = (_COLONIAL, range(-most, most + 1)) if share < 0.5 else (_CYLON, range(most, -most - 1, -1))
        found = self._steps.nearest_even(starts, partial(self._copy, pair), weaker, plans, "Evening it out:")
        if not found or gap(found.tally, _COLONIAL) > _GOOD_ENOUGH:
            return None
        # The share that chose the step is flattered by luck, so the one that is reported has other dice.
        copy = self._copy(pair, found.step)
        tally = self._trials.tally(copy, _FRESH_BATTLES, self._steps.new_seed(), "Making sure:", found.plans)
        if gap(tally, _COLONIAL) > _FAIR:
            return None
        forces = [{"ship": f"{_GAME}/{name}"} | values for name, values in _forces(pair)]
        documents = [self._scenario | _starting_points(found.step) | {"forces": forces}, self._map]
        return NewBattle(documents, tuple(map(points_of, pair)), found.step, tally.share(_COLONIAL), tally.battles)

    def _copy(self, pair: Pair, head_start: int) -> list[Written]:
        designs = [design_named(ship.name) for fleet in pair for ship in fleet]
        references, used = copies_of(designs, _GAME, first_number=2)
        forces = [{"ship": references[id(design_named(name))]} | values for name, values in _forces(pair)]
        return [self._scenario | _starting_points(head_start) | {"map": "entry 1", "forces": forces}, self._map, *used]


def _starting_points(head_start: int) -> Written:
    return {"starting_points": {_COLONIAL if head_start > 0 else _CYLON: abs(head_start)}} if head_start else {}


def _forces(pair: Pair) -> Iterator[tuple[str, Written]]:
    for fleet, (zone, facing) in zip(pair, STARTS.values(), strict=True):
        for ship, count in Counter(fleet).items():
            values = {"count": count if count > 1 else None, "damage": ship.damage, "zone": zone}
            values |= {} if ship.design.IS_CRAFT else {"facing": facing}
            yield ship.name, {key: value for key, value in values.items() if value}
