"""Says how even a campaign's next battle now is."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.balance.runs import Workers
from sheets.balance.tally import Tally
from sheets.balance.trials import Captains, Trials
from sheets.campaign.next_battle import next_scenario
from sheets.campaign.ships import strength_of
from sheets.campaign.state import CampaignState
from sheets.catalog.playable import captains_for, check_playable
from sheets.errors import UsageError
from sheets.names import listed, sentence, shell_word
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import Scenario
from sheets.sides import side_does, side_key, the_side

_BATTLES, _FOR_PLANS = 100, 200
_LOPSIDED, _VERY_LOPSIDED = 20, 60
"""These are leads, in battles won."""
_MOST_SHIPS_PLAYED = 16
"""More ships than this would take too long for a line on a briefing."""


class Forecast(NamedTuple):
    words: str
    needs_a_handicap: bool = False

    @staticmethod
    def how_to_get_a_handicap(campaign: str) -> str:
        return f"To even it out with a handicap, run: sheets campaign {shell_word(campaign)} handicap"


class Sample(NamedTuple):
    """These are a few battles with each side's best plan. The same scenario always gives the same ones."""

    teams: Sequence[str]
    plans: Captains
    tally: Tally

    @classmethod
    def of(cls, scenario: Scenario, trials: Trials) -> "Sample":
        plans = trials.plans(scenario, _FOR_PLANS, 1, "Checking the balance, step 1:")
        return cls(scenario.teams, plans, trials.tally(scenario, _BATTLES, 1, "Checking the balance, step 2:", plans))

    @property
    def lead(self) -> int:
        first, second = (self.tally.winners[team] for team in self.teams)
        return abs(first - second)

    @property
    def is_lopsided(self) -> bool:
        return self.lead > _LOPSIDED

    @property
    def words(self) -> str:
        wins = listed((f"{the_side(team)} won {self.tally.winners[team]}" for team in self.teams), "and")
        ahead = the_side(max(self.teams, key=self.tally.share))
        favours = f"{'strongly ' if self.lead >= _VERY_LOPSIDED else ''}favours {ahead}"
        verdict = favours if self.is_lopsided else "is about even"
        return f"As the fleets now stand, it {verdict}: in {_BATTLES} battles between computer captains, {wins}."


def forecast(state: CampaignState, jobs: int = 1) -> Forecast:
    """A handicap was measured with more battles than these, which could only contradict it by luck."""
    if state.handicap:
        return Forecast("")
    scenario = next_scenario(state)
    if why_not_played(scenario):
        return Forecast(_by_strength(state, scenario))
    with Trials(captains_for(scenario, ()), Workers(jobs)) as trials:
        sample = Sample.of(scenario, trials)
    return Forecast(sample.words, sample.is_lopsided)


def why_not_played(scenario: Scenario) -> str:
    """Gives nothing if the computer can play it for a forecast."""
    if scenario.has_secrets:
        return "This battle has secrets, which the computer’s results would give away."
    try:
        check_playable(scenario)
    except UsageError as error:
        return str(error)
    if sum(not force.ship.IS_CRAFT for force in scenario.forces) > _MOST_SHIPS_PLAYED:
        return f"This battle has more than {_MOST_SHIPS_PLAYED} ships, which would take the computer too long."
    return ""


def _by_strength(state: CampaignState, scenario: Scenario) -> str:
    """Hidden ships are left out, since they would give themselves away."""
    shares = []
    for team in state.campaign.teams:
        now, written = (_strength(each, team) for each in (scenario, state.next_battle().scenario))
        shares += [f"{side_does(team, 'bring')} {now / written:.0%}"] if written else []
    if not shares:
        return ""
    hidden = " That counts no hidden ship." if scenario.has_secrets else ""
    return f"{sentence(listed(shares, 'and'))} of the strength that this battle was written for.{hidden}"


def _strength(scenario: Scenario, team: str) -> int:
    pieces = Battle.of(scenario).pieces
    own = (each for each in pieces if side_key(scenario.team_of[side_key(each.design.side)]) == side_key(team))
    return sum(strength_of(piece.design, piece.condition)[0] for piece in own)
