"""Searches for a small handicap that makes a campaign's next battle even."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sheets.balance.changes import MOST_ESCORTS, MOST_SQUADRONS, fewest_turns, largest_head_start, other_turns
from sheets.balance.even_step import Effort, Measured, StepSearch, gap
from sheets.balance.runs import Workers
from sheets.balance.trials import Trials
from sheets.campaign.events import Handicap
from sheets.campaign.forecast import Sample, why_not_played
from sheets.campaign.handicaps import with_handicap
from sheets.campaign.next_battle import next_scenario
from sheets.campaign.state import CampaignState
from sheets.campaign.story import handicap_words
from sheets.catalog.playable import captains_for
from sheets.errors import UsageError
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import Scenario
from sheets.sides import the_side

_EFFORT = Effort(battles=200, for_plans=300, margin=0.08)
_WORTH_OFFERING = 0.1
"""If no handicap makes it even, one is still offered that comes this much nearer."""


class Offer(NamedTuple):
    forecast: str
    words: str
    handicap: Handicap | None = None


def battle_to_even_out(state: CampaignState) -> Scenario:
    scenario = next_scenario(state)
    if reason := why_not_played(scenario):
        raise UsageError(f"{reason} So no handicap can be worked out.")
    if state.handicap:
        raise UsageError(f"{handicap_words(state.handicap)} Take that back before you look for another.")
    return scenario


def offer_for(scenario: Scenario, workers: Workers) -> Offer:
    """The same battle always gets the same offer."""
    with Trials(captains_for(scenario, ()), workers) as trials:
        before, search = Sample.of(scenario, trials), StepSearch(trials, _EFFORT, seed=1)
        if not before.is_lopsided:
            return Offer(before.words, "So it needs no handicap.")
        if not (best := _best_handicap(scenario, before, search)):
            return Offer(before.words, "The computer has found no small handicap that would make it much fairer.")
        # The battles that chose it flatter it, so others are played for the players.
        team, battle = best.step.team, with_handicap(scenario, best.step)
        share = trials.share(battle, team, _EFFORT.battles, search.new_seed(), "Making sure:", best.plans)
    result = f"With that, {the_side(team)} got {share:.0%} in {_EFFORT.battles} new battles."
    return Offer(before.words, f"{handicap_words(best.step, 'If you accept this handicap,')} {result}", best.step)


def _best_handicap(scenario: Scenario, before: Sample, search: StepSearch) -> Measured[Handicap] | None:
    team, helpful = min(scenario.teams, key=before.tally.share), []
    for ladder in filter(None, _ladders(scenario, team)):
        found = search.nearest_even(ladder, partial(with_handicap, scenario), team, before.plans, "Trying handicaps:")
        if found and _EFFORT.finds_even(found.tally, team):
            return found
        if found and gap(found.tally, team) <= gap(before.tally, team) - _WORTH_OFFERING:
            helpful.append(found)
    return min(helpful, key=lambda each: gap(each.tally, team), default=None)


def _ladders(scenario: Scenario, team: str) -> Iterator[list[Handicap]]:
    """The kinds that change the battle least come first."""
    none = Handicap(scenario.name, team)
    yield [replace(none, score=each + 1) for each in range(largest_head_start(Battle.of(scenario), team))]
    if last := scenario.turns:
        for turns in other_turns(last, fewest_turns(scenario)):
            yield [replace(none, turns=each - last) for each in turns]
    yield [replace(none, squadrons=each + 1) for each in range(MOST_SQUADRONS)]
    yield [
        replace(none, escorts=escorts + 1, squadrons=squadrons)
        for escorts in range(MOST_ESCORTS)
        for squadrons in range(0, MOST_SQUADRONS, 2)
    ]
