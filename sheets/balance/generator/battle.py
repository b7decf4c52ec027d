"""Has captains try one pair of fleets after another, since points cannot know every match-up.

A pair that is roughly even is then made even with a starting score. Every hull box scores, so its steps are small.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from sheets import limits
from sheets.balance.even_step import gap
from sheets.balance.generator.fleets import Ship, design_named, hull_of, points_of
from sheets.balance.generator.head_start import can_be_even, even_start
from sheets.balance.generator.pairs import Pair, Pairs
from sheets.balance.generator.setting import STARTS, settings
from sheets.balance.runs import Workers
from sheets.balance.tally import Tally
from sheets.balance.trials import Captains, Trials
from sheets.catalog import registry
from sheets.catalog.scenario_copy import Written, copies_of
from sheets.errors import SheetsError, UsageError

_GAME = registry.DEFAULT_GAME
_COLONIAL, _CYLON = "Colonial", "Cylon"
_LEAST_POINTS = 100
_PAIRS_PLAYED = (4, 80)
"""These are for the mission that was drawn, and then for a raid, in which more pairs can be made even."""
_MOST_HEAD_START = 0.3
"""This is a part of the larger fleet's full hull."""
_FIRST_LOOKS = ((0, 12), (130, 60))
"""Each has the battles that choose the plans, and those that are then played with them."""
_CHOICES_OF_PLANS = 2
"""Luck decides between plans that are nearly as good, so the battle is made even for more than one choice."""
_FOR_PLANS, _BATTLES, _TO_MAKE_SURE = 700, 250, 150
"""These battles are for each choice."""
_MOST_TRIES = 3
_EVEN = 0.045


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
    with Trials(captains, Workers(jobs)) as trials:
        chance = Random(seed)
        for setting, pairs in zip(settings(points, chance), _PAIRS_PLAYED, strict=True):
            if battle := _Search(setting, Pairs(points, chance), trials, chance).battle(pairs):
                return battle
    raise SheetsError(
        f"No even battle of {points:,} points was found, so nothing was written. "
        "Try again with another seed, or with other points."
    )


class _Search:
    def __init__(self, setting: tuple[Written, Written], pairs: Pairs, trials: Trials, chance: Random) -> None:
        self._scenario, self._map = setting
        self._pairs, self._trials, self._seeds = pairs, trials, Random(chance.random())

    def battle(self, most_pairs: int) -> NewBattle | None:
        for pair in islice(self._pairs.drawn(), most_pairs):
            start = self._first_guess(pair, "Trying fleets:")
            if start is not None and (battle := self._made_even(pair, start)):
                return battle
        return None

    def _first_guess(self, pair: Pair, doing: str) -> int | None:
        """Gives a head start, unless a few battles show that the pair will not do."""
        start = 0
        for for_plans, battles in _FIRST_LOOKS:
            leads = self._tally(pair, start, battles, self._plans(pair, start, for_plans, doing), doing).leads
            start = even_start(leads)
            if abs(start) > _most_head_start(pair):
                self._pairs.rule_out(pair, colonials_win=start < 0)
                return None
        return start if can_be_even(leads) else None

    def _made_even(self, pair: Pair, start: int) -> NewBattle | None:
        """The captains play for the result, so a head start is tried in battles of its own before it is written."""
        doing, choices, leads = "Evening it out:", [], Counter[int]()
        for _ in range(_CHOICES_OF_PLANS):
            choices.append(self._plans(pair, start, _FOR_PLANS, doing))
            leads += self._tally(pair, start, _BATTLES, choices[-1], doing).leads
            start = even_start(leads)
            if abs(start) > _most_head_start(pair) or not can_be_even(leads):
                return None
        for _ in range(_MOST_TRIES):
            tally = sum((self._tally(pair, start, _TO_MAKE_SURE, plans, "Making sure:") for plans in choices), Tally())
            if gap(tally, _COLONIAL) <= _EVEN:
                return self._written(pair, start, tally)
            leads += tally.leads
            start = even_start(leads)
        return None

    def _plans(self, pair: Pair, start: int, battles: int, doing: str) -> Captains:
        return self._trials.plans(self._copy(pair, start), battles, self._seeds.getrandbits(48), doing)

    def _tally(self, pair: Pair, start: int, battles: int, plans: Captains, doing: str) -> Tally:
        return self._trials.tally(self._copy(pair, start), battles, self._seeds.getrandbits(48), doing, plans)

    def _written(self, pair: Pair, start: int, tally: Tally) -> NewBattle:
        forces = [{"ship": f"{_GAME}/{name}"} | values for name, values in _forces(pair)]
        documents = [self._scenario | _starting_points(start) | {"forces": forces}, self._map]
        return NewBattle(documents, tuple(map(points_of, pair)), start, tally.share(_COLONIAL), tally.battles)

    def _copy(self, pair: Pair, head_start: int) -> list[Written]:
        designs = [design_named(ship.name) for fleet in pair for ship in fleet]
        references, used = copies_of(designs, _GAME, first_number=2)
        forces = [{"ship": references[id(design_named(name))]} | values for name, values in _forces(pair)]
        return [self._scenario | _starting_points(head_start) | {"map": "entry 1", "forces": forces}, self._map, *used]


def _most_head_start(pair: Pair) -> float:
    return _MOST_HEAD_START * max(map(hull_of, pair))


def _starting_points(head_start: int) -> Written:
    return {"starting_points": {_COLONIAL if head_start > 0 else _CYLON: abs(head_start)}} if head_start else {}


def _forces(pair: Pair) -> Iterator[tuple[str, Written]]:
    for fleet, (zone, facing) in zip(pair, STARTS.values(), strict=True):
        for ship, count in Counter(fleet).items():
            values = {"count": count if count > 1 else None, "damage": ship.damage, "zone": zone}
            values |= {} if ship.design.IS_CRAFT else {"facing": facing}
            yield ship.name, {key: value for key, value in values.items() if value}
