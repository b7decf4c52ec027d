"""Has captains play the battles that players build. They play in other processes, so that no guest waits for them."""

import multiprocessing
import secrets
import time
from threading import Event, Lock, Thread

from sheets import limits
from sheets.balance.advice import PlanStudy
from sheets.balance.plans import Planner, battles_for_plans
from sheets.balance.runs import Run, Series, Workers, available_cores
from sheets.balance.tally import Tally
from sheets.balance.verdict import Balance
from sheets.catalog.playable import captains_for, check_playable
from sheets.catalog.scenario_copy import copy_of
from sheets.dice.sources import new_seed
from sheets.errors import SheetsError
from sheets.kit.fleet_sheets import check_ship_limit
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import REFEREE, Scenario

_MOST_KEPT = 50


class BalanceTest:
    def __init__(self, scenario: Scenario, guest: str) -> None:
        check_playable(scenario)
        check_ship_limit(sum(force.count for force in scenario.forces if not force.ship.IS_CRAFT))
        self.guest, self.wanted = guest, limits.WORKSHOP_BATTLES
        self._scenario, self._captains = scenario, captains_for(scenario, ())
        self._run, self._tally = Run.of(scenario, self._captains, new_seed()), Tally()
        self._study: PlanStudy | None = None
        self.tried, self.most_tried = 0, battles_for_plans(scenario, self.wanted)
        self.stop = Event()
        self.is_over = self.has_started = False
        self.failure = ""

    def is_of(self, scenario: Scenario) -> bool:
        return copy_of(scenario) == copy_of(self._scenario)

    def so_far(self) -> Balance | None:
        tally, battle = self._tally, Battle.of(self._scenario, REFEREE)
        last_turn = self._run.simulation.last_turn
        if not tally.battles:
            return None
        return Balance.of(battle, tally, self._captains, self._run.seed, last_turn, self._study)

    def play(self, turn: Lock) -> None:
        try:
            with turn:
                self.has_started = True
                if not self.stop.is_set():
                    self._play_for(limits.WORKSHOP_BALANCE_SECONDS)
        except SheetsError:
            self.failure = "The host's computer stopped the test. Try it again."
        finally:
            self.is_over = True

    def _play_for(self, seconds: float) -> None:
        """Trying plans may take half of the time."""
        started = time.monotonic()

        def is_past(limit: float) -> bool:
            return self.stop.is_set() or time.monotonic() > started + limit

        # One core is left for the guests. A forked process would inherit the locks of the server's other threads.
        with Workers(max(1, available_cores() - 1), multiprocessing.get_context("spawn")) as workers:
            seed = self._run.seed
            planner = Planner(self._scenario, self._captains, seed, workers, self._count, lambda: is_past(seconds / 2))
            self._study = PlanStudy.of(planner, self.wanted)
            if self.stop.is_set():
                return
            for batch in workers.play(self._run, [Series(range(1, self.wanted + 1), self._study.plans.captains)]):
                self._tally = self._tally + batch.tally
                if is_past(seconds):
                    return

    def _count(self, tried: int) -> None:
        self.tried = tried


class BalanceTests:
    """Tests take turns, and a guest's new one stops their last."""

    def __init__(self) -> None:
        self._tests: dict[str, BalanceTest] = {}
        self._lock, self._turn = Lock(), Lock()

    def start(self, scenario: Scenario, guest: str) -> str:
        """Gives a token that cannot be guessed, since the result may tell secrets."""
        test, token = BalanceTest(scenario, guest), secrets.token_hex(12)
        with self._lock:
            kept = list(self._tests.items())
            for index, (_, older) in enumerate(reversed(kept)):
                if older.guest == guest or index >= _MOST_KEPT:
                    older.stop.set()
            self._tests = dict(kept[-_MOST_KEPT:]) | {token: test}
        Thread(target=test.play, args=[self._turn], daemon=True).start()
        return token

    def get(self, token: str) -> BalanceTest | None:
        return self._tests.get(token)

    def stop_all(self) -> None:
        for test in self._tests.values():
            test.stop.set()
        with self._turn:
            self._tests = {}
