"""Says what each side should do, what a wrong plan costs it, and whether simpler play changes the result."""

from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from sheets.balance.plans import Planner, Plans, battles_for_plans
from sheets.balance.runs import Series
from sheets.balance.tally import Tally
from sheets.catalog import registry
from sheets.catalog.playable import usual_captain
from sheets.names import sentence
from sheets.scenario.scenario import Scenario
from sheets.scenario.simulator import parts_of, plan_of, without_plan
from sheets.sides import side_does, the_side

_LEAST_TO_CHECK = 100
"""A run of fewer battles spends all its effort on choosing."""
_SHORTEST_CHECK, _LONGEST_CHECK = 10, 200
_SURE_OF_PLANS = 500
"""With fewer battles than this, a plan that is ten points better is often missed."""
_NO_ORDERS = "send their fighters wherever they are needed"
_SMALL_GAP, _LARGE_GAP = 0.05, 0.15
_Z_95 = 1.96


class SidePlans(NamedTuple):
    chosen: str
    tried: Mapping[str, Tally]


class PlanStudy(NamedTuple):
    scenario: Scenario
    plans: Plans
    wrong: Mapping[str, tuple[str, Tally]]
    """This has the captain and plan that did worst for each team, with new battles, since bad luck helped pick it."""
    simple: Tally
    """These battles had the simple captain on every side."""

    @classmethod
    def of(cls, planner: Planner, battles: int) -> "PlanStudy":
        """It is for a report of this many battles."""
        scenario = planner.scenario
        length = min(_LONGEST_CHECK, max(_SHORTEST_CHECK, battles // 25))
        check = range(length if battles >= _LEAST_TO_CHECK and length * len(scenario.teams) < battles / 2 else 0)
        plans = planner.choose(battles_for_plans(scenario, battles) - len(check) * (len(scenario.teams) + 1))
        if not check:
            return cls(scenario, plans, {}, Tally())
        worst = {team: captain for team in plans.tried if (captain := _worst(plans, team))}
        series = [Series(check, {**plans.captains, team: captain}) for team, captain in worst.items()]
        simple = dict.fromkeys(scenario.teams, registry.simulator(scenario.game).SIMPLE_CAPTAIN)
        series.append(Series(check if len(plans.tried) == len(scenario.teams) else range(0), simple))
        *tallies, simple_tally = planner.play(series, "checking")
        wrong = {team: (worst[team], tally) for team, tally in zip(worst, tallies, strict=True) if tally.battles}
        return cls(scenario, plans, wrong, simple_tally)

    def by_side(self, reported: Tally) -> dict[str, SidePlans]:
        """It covers each side whose captain has plans. A plan that met no rival has the reported battles."""
        sides = {}
        for team, captain in self.plans.captains.items():
            if without_plan(captain) == usual_captain(self.scenario):
                tried = {captain: reported, **self.plans.tried.get(team, {})}
                if team in self.wrong:
                    wrong, tally = self.wrong[team]
                    tried[wrong] += tally
                sides[team] = SidePlans(plan_of(captain), {plan_of(name): each for name, each in tried.items()})
        return sides

    def advice(self, reported: Tally) -> list[str]:
        """Gives short paragraphs."""
        simulator = registry.simulator(self.scenario.game)
        choices = {team: simulator.plan_parts(self.scenario, team) for team in self.plans.tried}
        choosing = [team for team, parts in choices.items() if any(len(part) > 1 for part in parts)]
        if not choosing:
            return []
        if not any(len(tried) > 1 for tried in self.plans.tried.values()):
            return ["There were too few battles to compare plans, so the veteran kept to its usual one."]
        said = [self._for_team(team, choices[team], reported) for team in choosing]
        return [*said, *filter(None, [" ".join(self._warnings(reported))])]

    def _for_team(self, team: str, choices: Sequence[Sequence[str]], reported: Tally) -> str:
        chosen = parts_of(self.plans.captains[team])
        words = [
            ("probably " if self._is_close(team, part, reported) else "") + self._words([each])
            for part in choices
            for each in chosen
            if each in part and len(part) > 1
        ]
        said = f"{sentence(the_side(team))} should {', and '.join(words) or _NO_ORDERS}."
        if team not in self.wrong:
            return said
        captain, tally = self.wrong[team]
        if not self._is_behind(tally, reported, team):
            is_sure = reported.battles >= _SURE_OF_PLANS
            return f"{said} No other plan was clearly worse." if is_sure else said
        mistake = self._words([each for each in parts_of(captain) if each not in chosen])
        return f"{said} If they {mistake}, their share falls to {_roughly(self._share(tally, team))}."

    def _is_close(self, team: str, part: Sequence[str], reported: Tally) -> bool:
        """Tells whether another choice for this part of the plan did about as well."""
        chosen, least = set(parts_of(self.plans.captains[team])), self._share(reported, team) - _SMALL_GAP
        rivals = (tally for name, tally in self.plans.tried[team].items() if (chosen ^ set(parts_of(name))) & set(part))
        return any(self._share(tally, team) > least for tally in rivals)

    def _warnings(self, reported: Tally) -> Iterator[str]:
        tried = ((team, each) for team, tallies in self.plans.tried.items() for each in tallies.values())
        if self.plans.is_a_circle and any(self._is_behind(reported, each, team) for team, each in tried):
            yield "Each plan has an answer, so it pays to outguess the enemy. These are the plans that hold up best."
        if self.simple.battles:
            drops = {team: self._share(reported, team) - self._share(self.simple, team) for team in self.plans.captains}
            team = max(drops, key=drops.__getitem__)
            if drops[team] >= _LARGE_GAP and self._is_behind(self.simple, reported, team):
                yield (
                    "The result depends on how well the sides play. If they all play as simply as the paper opponent, "
                    f"{side_does(team, 'get')} {_roughly(self._share(self.simple, team))}."
                )
        if reported.battles < _SURE_OF_PLANS:
            yield "With so few battles, a better plan may have been missed."

    def _words(self, parts: Sequence[str]) -> str:
        return ", and ".join(registry.simulator(self.scenario.game).PLAN_ADVICE[part] for part in parts)

    def _share(self, tally: Tally, team: str) -> float:
        return tally.share(team, len(self.plans.captains))

    def _is_behind(self, tally: Tally, other: Tally, team: str) -> bool:
        """Tells whether the team did worse in these battles than in the others, by more than luck explains."""
        both = self._share(tally + other, team)
        error = sqrt(both * (1 - both) * (1 / tally.battles + 1 / other.battles))
        return self._share(other, team) - self._share(tally, team) > _Z_95 * error


def _worst(plans: Plans, team: str) -> str | None:
    """Only to leave out a part of the chosen plan is no mistake that can be put into words."""
    chosen, tried = set(parts_of(plans.captains[team])), plans.tried[team]
    others = (captain for captain in tried if set(parts_of(captain)) - chosen)
    return min(others, key=lambda captain: tried[captain].share(team, len(plans.captains)), default=None)


def _roughly(share: float) -> str:
    """It comes from a few dozen battles, so a second digit would be noise."""
    tens = int(10 * share + 0.5)
    return f"about {10 * tens}%" if tens else "almost nothing"
