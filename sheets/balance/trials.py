"""Plays a scenario with each side's best plan, to see how it comes out."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from sheets import progress
from sheets.balance.plans import Planner, battles_for_plans
from sheets.balance.runs import Run, Series, Workers
from sheets.balance.tally import Tally
from sheets.catalog.playable import check_playable
from sheets.catalog.scenario_copy import Written, read_copy
from sheets.scenario.scenario import Scenario

Trial = Scenario | Sequence[Written]
"""This is a scenario, which may exist only as written values."""
Captains = Mapping[str, str]


class Trials:
    """Inside `with`, all its trials use the same worker processes, which is quicker.

    A search over many small changes can choose `plans` once, and hand them to `share` for each change.
    """

    def __init__(self, captains: Captains, workers: Workers) -> None:
        self._captains, self._workers = captains, workers

    def __enter__(self) -> Self:
        self._workers.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.__exit__()

    def plans(self, trial: Trial, battles: int, seed: int, doing: str, start: Captains | None = None) -> Captains:
        """Gives the captains with their best plans, in at most this many battles. It may start from earlier plans."""
        with self._workers as workers:
            planner = Planner(
                _playable(trial), self._captains, seed, workers, lambda played: progress.show(doing, played, battles)
            )
            return planner.choose(battles, start).captains

    def tally(self, trial: Trial, battles: int, seed: int, doing: str, plans: Captains | None = None) -> Tally:
        """Unless it is given plans, it first chooses them in other battles, which about doubles the work."""
        scenario, tally = _playable(trial), Tally()
        with self._workers as workers:
            plans = plans or self.plans(scenario, battles_for_plans(scenario, battles), seed, doing)
            for batch in workers.play(Run.of(scenario, plans, seed), [Series(range(1, battles + 1))]):
                tally += batch.tally
                progress.show(doing, tally.battles, battles)
        return tally

    def share(
        self, trial: Trial, team: str, battles: int, seed: int, doing: str, plans: Captains | None = None
    ) -> float:
        return self.tally(trial, battles, seed, doing, plans).share(team, len(self._captains))


def _playable(trial: Trial) -> Scenario:
    scenario = trial if isinstance(trial, Scenario) else read_copy(trial, Path("the changed battle"))
    check_playable(scenario)
    return scenario
