"""Has captains play the battles that players build, in the background."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from sheets import limits
from sheets.balance.advice import PlanStudy
from sheets.balance.plans import Planner, Plans, battles_for_plans
from sheets.balance.runs import Run, Series, Workers
from sheets.balance.tally import Tally
from sheets.balance.verdict import Balance
from sheets.catalog.playable import captains_for, check_playable
from sheets.catalog.scenario_copy import Written, copy_of, read_copy
from sheets.dice.sources import new_seed
from sheets.kit.fleet_sheets import check_ship_limit
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.web.background import Background

_MOST_KEPT = 50


class _Progress(NamedTuple):
    tried: int = 0
    """This many battles have gone into choosing plans."""
    study: tuple[Plans, Mapping[str, tuple[str, Tally]], Tally] | None = None
    """This is a `PlanStudy` without its scenario, which need not be sent back."""
    tally: Tally = Tally()


class BalanceTest:
    def __init__(self, scenario: Scenario, guest: str, background: Background) -> None:
        check_playable(scenario)
        check_ship_limit(sum(force.count for force in scenario.forces if not force.ship.IS_CRAFT))
        self.guest, self.wanted = guest, limits.WORKSHOP_BATTLES
        self.most_tried = battles_for_plans(scenario, self.wanted)
        self._scenario, self._captains = scenario, captains_for(scenario, ())
        self._run = Run.of(scenario, self._captains, new_seed())
        self.job = background.start(partial(_play, copy_of(scenario), self._run.seed, self.wanted))

    def is_of(self, scenario: Scenario) -> bool:
        return copy_of(scenario) == copy_of(self._scenario)

    @property
    def tried(self) -> int:
        return self.job.latest.tried if self.job.latest else 0

    def so_far(self) -> Balance | None:
        progress = self.job.latest
        if not (progress and progress.study):
            return None
        study, last_turn = PlanStudy(self._scenario, *progress.study), self._run.simulation.last_turn
        battle = Battle.of(self._scenario, REFEREE)
        return Balance.of(battle, progress.tally, self._captains, self._run.seed, last_turn, study)


def _play(
    copy: Sequence[Written], seed: int, wanted: int, workers: Workers, report: Callable[[_Progress], None]
) -> None:
    """Trying plans may take half of the time."""
    scenario, started = read_copy(copy, Path("the battle")), time.monotonic()
    captains, tally = captains_for(scenario, ()), Tally()

    def has_used(share: float) -> bool:
        return time.monotonic() > started + share * limits.WORKSHOP_BALANCE_SECONDS

    planner = Planner(scenario, captains, seed, workers, lambda tried: report(_Progress(tried)), lambda: has_used(0.5))
    study = PlanStudy.of(planner, wanted)
    for batch in workers.play(Run.of(scenario, captains, seed), [Series(range(1, wanted + 1), study.plans.captains)]):
        tally += batch.tally
        report(_Progress(study=study[1:], tally=tally))
        if has_used(1):
            return


class BalanceTests:
    """A guest's new test stops their last."""

    def __init__(self, background: Background) -> None:
        self._background, self._lock = background, Lock()
        self._tests: dict[str, BalanceTest] = {}

    def start(self, scenario: Scenario, guest: str) -> str:
        """Gives a token that cannot be guessed, since the result may tell secrets."""
        test, token = BalanceTest(scenario, guest, self._background), secrets.token_hex(12)
        with self._lock:
            kept = list(self._tests.items())
            for index, (_, older) in enumerate(reversed(kept)):
                if older.guest == guest or index >= _MOST_KEPT:
                    older.job.stop()
            self._tests = dict(kept[-_MOST_KEPT:]) | {token: test}
        return token

    def get(self, token: str) -> BalanceTest | None:
        return self._tests.get(token)
