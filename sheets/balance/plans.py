"""Chooses a plan for each team whose captain has plans and was given none."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from sheets import limits
from sheets.balance.plan_search import Matchup, Part, PlanSearch
from sheets.balance.runs import Run, Series, Workers
from sheets.balance.tally import Tally
from sheets.catalog import registry
from sheets.catalog.playable import usual_captain
from sheets.scenario.scenario import Scenario
from sheets.scenario.simulator import parts_of, with_plan

_LEAST_EFFORT, _MOST_EFFORT = 0.8, 2
"""Choosing plans takes this many battles for each that is then played with them. Quick battles get more."""
_WORK_FOR_EACH = 70
_USUAL_TURNS = 6
_CROWD = 20
"""Each ship takes twice as long to command among this many ships and squadrons."""


def battles_for_plans(scenario: Scenario, battles: int) -> int:
    return int(battles * min(_MOST_EFFORT, max(_LEAST_EFFORT, _WORK_FOR_EACH / work_of_a_battle(scenario))))


def work_of_a_battle(scenario: Scenario) -> int:
    """This is a rough measure of the time that it takes. The clock's own would not repeat with the seed."""
    pieces = sum(force.count * (1 + sum(number for _, number in force.ship.squadrons())) for force in scenario.forces)
    ships = sum(force.count for force in scenario.forces if not force.ship.IS_CRAFT)
    turns = (_USUAL_TURNS + (scenario.turns or limits.OPEN_ENDED_TURNS)) / 2  # most end before their last turn
    return max(1, ceil(ships * turns * (1 + pieces / _CROWD)))


class Plans(NamedTuple):
    captains: Mapping[str, str]
    """Each team's captain is named with its plan, as in 'veteran:close-in'."""
    tried: Mapping[str, Mapping[str, Tally]]
    """For each team that chose, this has how each captain and plan fared against the others' chosen plans."""
    is_a_circle: bool = False


class Planner:
    """Its battles have other dice than those of a plain run with the same seed."""

    def __init__(
        self,
        scenario: Scenario,
        captains: Mapping[str, str],
        seed: int,
        workers: Workers,
        on_progress: Callable[[int], None] = lambda played: None,
        should_stop: Callable[[], bool] = lambda: False,
    ) -> None:
        self.scenario, self._captains, self._workers = scenario, captains, workers
        self._on_progress, self._should_stop = on_progress, should_stop
        self._run, self._played = Run.of(scenario, captains, seed), 0
        simulator = registry.simulator(scenario.game)
        choosing = [team for team in scenario.teams if captains[team] == usual_captain(scenario)]
        ranked = [
            (rank, Part(team, choices))
            for team in choosing
            for rank, choices in enumerate(simulator.plan_parts(scenario, team))
        ]
        self._parts = [part for _, part in sorted(ranked, key=lambda each: each[0])]

    def choose(self, battles: int, start: Mapping[str, str] | None = None) -> Plans:
        """Plays at most this many battles. It starts from the usual plans, or from those of the captains given."""

        def play(looks: Sequence[tuple[Matchup, range]]) -> list[Tally]:
            return self.play([Series(numbers, self._named(matchup)) for matchup, numbers in looks], "choosing")

        first = tuple(_choice_in((start or {}).get(part.team, ""), part) for part in self._parts)
        found = PlanSearch(self._parts, len(self._captains), play, battles).best(first)
        chosen = self._named(found.chosen)
        tried: dict[str, dict[str, Tally]] = {part.team: {} for part in self._parts}
        for matchup, tally in found.tallies.items():
            named = self._named(matchup)
            for team, tallies in tried.items():
                if named | {team: chosen[team]} == chosen:
                    tallies[named[team]] = tally
        return Plans(chosen, tried, found.is_a_circle)

    def play(self, series: Sequence[Series], purpose: str) -> list[Tally]:
        tallies = [Tally() for _ in series]
        batches = self._workers.play(self._run._replace(purpose=purpose), series)
        while not self._should_stop() and (batch := next(batches, None)):
            tallies[batch.series] += batch.tally
            self._played += batch.tally.battles
            self._on_progress(self._played)
        return tallies

    def _named(self, matchup: Matchup) -> dict[str, str]:
        chosen: dict[str, list[str]] = {}
        for part, choice in zip(self._parts, matchup, strict=True):
            chosen.setdefault(part.team, []).append(choice)
        return {
            team: with_plan(name, chosen[team]) if team in chosen else name for team, name in self._captains.items()
        }


def _choice_in(captain: str, part: Part) -> str:
    return next((choice for choice in parts_of(captain) if choice in part.choices), part.choices[0])
