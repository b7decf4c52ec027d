"""Searches for small changes that make a battle even."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sheets.balance.changes import Change, Changes, Ladder
from sheets.balance.even_step import Effort, Measured, StepSearch
from sheets.balance.plans import battles_for_plans
from sheets.balance.trials import Captains, Trials
from sheets.balance.verdict import Balance
from sheets.catalog.playable import check_playable
from sheets.catalog.scenario_copy import read_copy
from sheets.errors import FileProblems, UsageError
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.scenario.simulator import with_plan, without_plan

LEAST, MOST = 0.45, 0.55
MOST_OFFERED = 3
_LEAST_BATTLES = 400
"""Fewer could not tell an even battle from a lopsided one."""
_USUAL_DRAWS, _MORE_DRAWS = 0.25, 0.05
"""A change may bring the share of draws up to the first, or add the second to it."""
_A_GOOD_START = 0.1
"""A change of turn that gains this much is worth finishing with a finer change."""
_FEW_STEPS = 30
"""Only scores and damage have more, and a scenario allows any of those."""


class EvenBattle(NamedTuple):
    change: Change
    share: float
    """This is the weaker side's, from battles with other dice than those that picked the change."""


def is_even(share: float) -> bool:
    return LEAST <= share <= MOST


class Search:
    def __init__(self, balance: Balance, trials: Trials) -> None:
        self._battle, self.weaker = balance.battle, min(balance.shares, key=lambda each: each.share)
        self._longest = max(balance.turns)
        self._plans: Captains = {
            team: with_plan(without_plan(captain), [balance.plans[team].chosen]) if team in balance.plans else captain
            for team, captain, *_ in balance.shares
        }
        self.battles = max(balance.battles, _LEAST_BATTLES)
        most_draws = max(_USUAL_DRAWS, balance.draws / balance.battles + _MORE_DRAWS)
        for_plans = battles_for_plans(balance.battle.scenario, self.battles)
        self._effort = Effort(self.battles, for_plans, MOST - 0.5, most_draws)
        self._steps = StepSearch(trials, self._effort, balance.seed)

    def even_battles(self) -> Iterator[EvenBattle]:
        """Yields up to three, of different kinds. It adds ships only if nothing less will do."""
        changes, offered = Changes(self._battle, self.weaker.team), 0
        for even in islice(self._small_changes(changes), MOST_OFFERED):
            offered += 1
            yield even
        if not offered:
            yield from islice(self._even_ones(changes.of_more_ships(), "Trying more ships:"), 1)

    def _small_changes(self, changes: Changes) -> Iterator[EvenBattle]:
        yield from islice(self._of_time(changes), 1)
        yield from self._even_ones(changes.of_score_and_damage(), "Trying scores and damage:")
        yield from self._even_ones(changes.of_arrivals_and_hangars(), "Trying arrivals and hangars:")

    def _of_time(self, changes: Changes) -> Iterator[EvenBattle]:
        """A turn is a large step, so the nearest one may need a little score or damage as well."""
        team, doing = self.weaker.team, "Trying other turns:"
        for found in self._nearest(changes.of_time(self._longest), team, self._plans, doing):
            if self._effort.finds_even(found.tally, team):
                yield EvenBattle(found.step, found.tally.share(team))
            elif found.tally.share(team) >= self.weaker.share + _A_GOOD_START:
                battle = Battle.of(_scenario_of(found.step), REFEREE)
                behind = min(battle.scenario.teams, key=found.tally.share)
                for finer in self._nearest(Changes(battle, behind).of_score_and_damage(), behind, found.plans, doing):
                    if self._effort.finds_even(finer.tally, team):
                        yield EvenBattle(found.step.then(finer.step), finer.tally.share(team))

    def _even_ones(self, ladders: Iterable[Ladder], doing: str) -> Iterator[EvenBattle]:
        team = self.weaker.team
        for found in self._nearest(ladders, team, self._plans, doing):
            if self._effort.finds_even(found.tally, team):
                yield EvenBattle(found.step, found.tally.share(team))

    def _nearest(self, ladders: Iterable[Ladder], team: str, plans: Captains, doing: str) -> Iterator[Measured[Change]]:
        for ladder in ladders:
            steps = list(filter(_is_allowed, ladder)) if len(ladder) <= _FEW_STEPS else ladder
            if steps and (found := self._steps.nearest_even(steps, _scenario_of, team, plans, doing)):
                yield found


def _scenario_of(change: Change) -> Scenario:
    return read_copy(change.copy, Path("the changed battle"))


def _is_allowed(change: Change) -> bool:
    """A scenario may not allow one, such as losing a squadron that respawns, or adding to a zone that is full."""
    try:
        check_playable(_scenario_of(change))
    except (FileProblems, UsageError):
        return False
    return True
