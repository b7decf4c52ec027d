"""Chooses the plan of a computer that plays against people, while they wait."""

import time
import warnings
from collections.abc import Mapping
from pathlib import Path

from sheets.balance.plans import Planner, work_of_a_battle
from sheets.balance.runs import Workers
from sheets.catalog import registry
from sheets.catalog.playable import check_playable, usual_captain
from sheets.catalog.scenario_copy import copy_of, read_copy
from sheets.dice.sources import new_seed
from sheets.errors import FileProblems, UsageError
from sheets.scenario.scenario import Scenario
from sheets.scenario.simulator import with_plan

AT_THE_START, IN_A_REPLY = 7_500, 2_000
"""This much work takes up to about three seconds, and one. A limit by the clock would not repeat with the seed."""
_MOST_BATTLES = 300
_MOST_SECONDS = 10
"""This stops only a search whose battles are far slower than their size suggests."""


def with_plans(
    scenario: Scenario, captains: Mapping[str, str], seed: int | None, work: int = AT_THE_START
) -> dict[str, str]:
    """Adds a plan to the name of each captain that has plans and was given none."""
    choosing = [team for team, captain in captains.items() if captain == usual_captain(scenario)]
    seed = new_seed() if seed is None else seed
    return {**captains, **{team: _captain_for(scenario, team, seed, work // len(choosing)) for team in choosing}}


def _captain_for(scenario: Scenario, team: str, seed: int, work: int) -> str:
    """So few battles go furthest if the others keep to the usual plan, which is also what players are suggested."""
    captain, known = usual_captain(scenario), _as_known_to(team, scenario)
    if not known:
        return captain
    simulator, end = registry.simulator(known.game), time.thread_time() + _MOST_SECONDS
    usual = {each: with_plan(captain, (part[0] for part in simulator.plan_parts(known, each))) for each in known.teams}
    planner = Planner(known, usual | {team: captain}, seed, Workers(1), should_stop=lambda: time.thread_time() > end)
    try:
        return planner.choose(min(_MOST_BATTLES, work // work_of_a_battle(known))).captains[team]
    except Exception as mistake:
        warnings.warn(f"A computer captain made a mistake while it tried its plans: {mistake!r}", RuntimeWarning, 1)
        return captain


def _as_known_to(team: str, scenario: Scenario) -> Scenario | None:
    """It gives None if what the team knows of makes no battle, as when all its enemies are hidden."""
    try:
        known = read_copy(copy_of(scenario, team), Path("the battle"), is_for_a_saved_battle=True)
        check_playable(known)
    except (FileProblems, UsageError):
        return None
    return known if team in known.teams else None
