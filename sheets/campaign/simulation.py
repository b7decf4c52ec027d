"""Has the computer play a campaign to its end, many times."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from sheets import progress
from sheets.balance.plans import battles_for_plans
from sheets.balance.runs import WorkerPool, Workers, prepare_worker
from sheets.balance.trials import Captains, Trials
from sheets.campaign.events import Event
from sheets.campaign.history import History
from sheets.campaign.next_battle import next_scenario
from sheets.campaign.record import CampaignRecord
from sheets.campaign.results import result_of
from sheets.campaign.spending import computers_spending
from sheets.campaign.state import CampaignState, Fought
from sheets.catalog import registry
from sheets.catalog.loader import Loader
from sheets.catalog.playable import captains_for, check_playable
from sheets.scenario.campaign import Campaign
from sheets.scenario.scenario import REFEREE


class Playthrough(NamedTuple):
    winner: str | None
    fought: Sequence[Fought]


class Outlook(NamedTuple):
    runs: Sequence[Playthrough]

    @property
    def winners(self) -> Counter[str | None]:
        return Counter(run.winner for run in self.runs)

    def after_losing_the_first(self, team: str) -> tuple[int, int]:
        """Gives how often the team won the campaign all the same, and how often it lost the first battle."""
        behind = [run for run in self.runs if run.fought[0].winner not in (None, team)]
        return sum(run.winner == team for run in behind), len(behind)

    def battles(self) -> dict[str, Counter[str | None]]:
        """Counts the winners of each battle."""
        winners: dict[str, Counter[str | None]] = {}
        for fought in (fought for run in self.runs for fought in run.fought):
            winners.setdefault(fought.battle, Counter())[fought.winner] += 1
        return winners


def play_to_the_end(state: CampaignState, seed: str, plans: Mapping[str, Captains]) -> CampaignState:
    """The plans go by the names of the battles."""
    while not state.is_over:
        for team in state.campaign.teams:
            state = state.after(computers_spending(state, team))
        if forfeit := state.forfeit():
            state = state.after(forfeit)
            continue
        scenario = next_scenario(state)
        captains = {**captains_for(scenario, ()), **plans.get(scenario.name, {})}
        played = registry.map_play(scenario.game).played_by_the_computer(scenario, f"{seed}/{state.number}", captains)
        state = state.after(result_of(state, played, {}))
    return state


def outlook(record: CampaignRecord, runs: int, seed: int, jobs: int) -> Outlook:
    """It starts from where the campaign stands. The same seed gives the same answer for any number of jobs."""
    for battle in record.campaign.battles:
        check_playable(battle.scenario)
    record.state.next_battle()
    play = partial(_play, record.campaign.place().file, tuple(record.events), _plans(record.state, runs, seed, jobs))
    seeds, played = [f"{seed}/{number}" for number in range(runs)], []
    with WorkerPool(min(jobs, runs), initializer=prepare_worker) as pool:
        try:
            for each in pool.map(play, seeds):
                played.append(each)
                progress.show("Played", len(played), runs)
        finally:
            pool.shutdown(cancel_futures=True)
    return Outlook(played)


def _plans(state: CampaignState, runs: int, seed: int, jobs: int) -> dict[str, Captains]:
    """Each battle's plans are chosen once, with the fleets that it was written for."""
    over = {each.battle for each in state.fought} - {state.next_battle().scenario.name}
    scenarios = [battle.scenario for battle in state.campaign.battles if battle.scenario.name not in over]
    return {
        scenario.name: Trials(captains_for(scenario, ()), Workers(jobs)).plans(
            scenario, battles_for_plans(scenario, runs), seed, f"Trying plans for battle {number} of {len(scenarios)}:"
        )
        for number, scenario in enumerate(scenarios, 1)
    }


def _play(file: Path, events: Sequence[Event], plans: Mapping[str, Captains], seed: str) -> Playthrough:
    state = play_to_the_end(History.of(_campaign_in(file), events).seen_by(REFEREE).state, seed, plans)
    return Playthrough(state.winner, state.fought)


@cache
def _campaign_in(file: Path) -> Campaign:
    """Each worker reads the file for itself, since designs cannot be sent between processes."""
    return next(entry for entry in Loader().named_in(file) if isinstance(entry, Campaign))
