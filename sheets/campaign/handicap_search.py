"""Searches for a small handicap that makes a campaign's next battle even."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sheets.balance.changes import MOST_ESCORTS, MOST_SQUADRONS, fewest_turns, largest_head_start, other_turns
from sheets.balance.even_step import Effort, Measured, StepSearch, gap
from sheets.balance.trials import Trials
from sheets.campaign.events import Handicap
from sheets.campaign.forecast import why_not_played
from sheets.campaign.handicaps import with_handicap
from sheets.campaign.next_battle import next_scenario
from sheets.campaign.state import CampaignState
from sheets.campaign.story import handicap_words
from sheets.catalog.playable import captains_for
from sheets.errors import UsageError
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import Scenario
from sheets.sides import the_side

_EFFORT = Effort(battles=200, for_plans=200, margin=0.08)
_FAIR = 0.1
_WORTH_OFFERING = 0.1
"""If no handicap makes it even, one is still offered that comes this much nearer."""


class Offer(NamedTuple):
    words: str
    handicap: Handicap | None = None


def battle_to_even_out(state: CampaignState) -> Scenario:
    scenario = next_scenario(state)
    if reason := why_not_played(scenario):
        raise UsageError(f"{reason} So no handicap can be worked out.")
    if state.handicap:
        raise UsageError(f"{handicap_words(state.handicap)} Take that back before you look for another.")
    return scenario


def offer_for(scenario: Scenario, jobs: int) -> Offer:
    """The same battle always gets the same offer."""
    with Trials(captains_for(scenario, ()), jobs) as trials:
        search, doing = StepSearch(trials, _EFFORT, seed=1), "Playing it as it is:"
        plans = trials.plans(scenario, _EFFORT.for_plans, search.new_seed(), doing)
        before = trials.tally(scenario, _EFFORT.battles, search.new_seed(), doing, plans)
        team = min(scenario.teams, key=before.share)
        now = f"In {before.battles} battles between computer captains, {the_side(team)} got {before.share(team):.0%}."
        if gap(before, team) <= _FAIR:
            return Offer(f"{now} That is near enough to even, so it needs no handicap.")
        found: list[Measured[Handicap]] = []
        for ladder in filter(None, _ladders(scenario, team)):
            each = search.nearest_even(ladder, lambda step: with_handicap(scenario, step), team, plans, "Trying one:")
            if each and gap(each.tally, team) <= gap(before, team) - _WORTH_OFFERING:
                found.append(each)
            if each and _EFFORT.finds_even(each.tally, team):
                found = [each]
                break
        if not found:
            return Offer(f"{now} No small handicap would change that much.")
        best = min(found, key=lambda each: gap(each.tally, team))
        # The battles that chose it flatter it, so others are played for the players.
        after = trials.share(
            with_handicap(scenario, best.step), team, _EFFORT.battles, search.new_seed(), "Making sure:", best.plans
        )
    return Offer(f"{now} {handicap_words(best.step)} With that, {the_side(team)} got {after:.0%}.", best.step)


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
