"""Plays a battle many times, on as many cores as it is given.

Each battle's dice come from the run's seed and its own number, so the answer is the same however the work is shared.
"""

import ctypes
import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from functools import lru_cache
from multiprocessing.context import BaseContext
from typing import Any, NamedTuple, ParamSpec, Self, TypeVar, cast

from sheets import limits
from sheets.balance.tally import Tally
from sheets.catalog import registry
from sheets.catalog.scenario_copy import Written, copy_of
from sheets.errors import SheetsError
from sheets.saved_battles.battle_file import Step, battle_bytes
from sheets.scenario.scenario import Scenario
from sheets.scenario.simulator import BattleResult, SavedEntry, Simulation

P = ParamSpec("P")
T = TypeVar("T")

_BATCH_SECONDS = 0.1
"""Batches are about this long, so that progress shows, and little is lost when a run is stopped."""


class Run(NamedTuple):
    simulation: Simulation
    seed: int
    kept_with: tuple[Sequence[Written], dict[str, Any]] | None = None
    """If the battles are kept, each file has this copy of the scenario, and this note of who played."""
    purpose: str = ""
    """Runs with one seed and different purposes have different dice."""

    @classmethod
    def of(cls, scenario: Scenario, captains: Mapping[str, str], seed: int, is_kept: bool = False) -> "Run":
        simulation = registry.simulator(scenario.game).simulation(scenario, captains, limits.OPEN_ENDED_TURNS)
        return cls(simulation, seed, (copy_of(scenario), {"captains": captains}) if is_kept else None)


class Series(NamedTuple):
    """These are some of a run's battles, by their numbers, with other captains than its own if it names any."""

    numbers: range
    captains: Mapping[str, str] | None = None


class Batch(NamedTuple):
    series: int
    """This is the position of the series that its battles are from."""
    tally: Tally
    files: Sequence[tuple[int, bytes]]
    """These are the battles to keep, each with its number."""
    seconds: float


def available_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, limits.JOBS)


class Workers:
    """Plays one run after another in the same processes, which last until the outermost `with` ends.

    One job is done in this process, unless there is a context to start another with.
    """

    def __init__(self, jobs: int, context: BaseContext | None = None) -> None:
        self._jobs, self._context = jobs, context
        self._pool: WorkerPool | None = None
        self._users = 0

    def __enter__(self) -> Self:
        self._users += 1
        return self

    def __exit__(self, *_: object) -> None:
        self._users -= 1
        if self._pool and not self._users:
            # Killing a worker could leave half an answer in the pipe, for which the pool would wait for ever.
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def play(self, run: Run, series: Sequence[Series]) -> Iterator[Batch]:
        """Yields batches as they finish. If it is left early, the workers finish only the batches that they have."""
        if self._context or min(self._jobs, sum(len(each.numbers) for each in series)) > 1:
            return self._play_in_pool(run, series)
        return (
            _play(run, index, each._replace(numbers=range(number, number + 1)))
            for index, each in enumerate(series)
            for number in each.numbers
        )

    def _play_in_pool(self, run: Run, series: Sequence[Series]) -> Iterator[Batch]:
        self._pool = self._pool or WorkerPool(self._jobs, mp_context=self._context, initializer=prepare_worker)
        pickled, waiting = pickle.dumps(run), deque((index, each) for index, each in enumerate(series) if each.numbers)
        running: set[Future[Batch]] = set()
        size, left = 1, sum(len(each.numbers) for each in series)
        try:
            while waiting or running:
                while waiting and len(running) < 2 * self._jobs:
                    index, (numbers, captains) = waiting.popleft()
                    taken = numbers[: max(1, min(size, left // (2 * self._jobs)))]
                    running.add(self._pool.submit(_play_in_worker, pickled, index, Series(taken, captains)))
                    left -= len(taken)
                    if rest := numbers[len(taken) :]:
                        waiting.appendleft((index, Series(rest, captains)))
                done, running = wait(running, return_when=FIRST_COMPLETED)
                for batch in (future.result() for future in done):
                    size = max(1, int(_BATCH_SECONDS * batch.tally.battles / max(batch.seconds, 1e-4)))
                    yield batch
        except BrokenExecutor:
            message = "One of the processes that play the battles was stopped. Try fewer, with --jobs."
            raise SheetsError(message) from None


def _play(run: Run, index: int, series: Series) -> Batch:
    started, files = time.perf_counter(), []
    simulation = run.simulation.with_captains(series.captains) if series.captains else run.simulation

    def result(number: int) -> BattleResult:
        seed = f"{run.seed}{run.purpose}/{number}"
        if not run.kept_with:
            return simulation.play(seed)
        entries: list[SavedEntry] = []
        played = simulation.play(seed, entries)
        scenario, about = run.kept_with
        whole = Step(entries, turn=played.turns, is_over=True)
        files.append((number, battle_bytes(scenario, about | {"seed": run.seed, "number": number}, whole)))
        return played

    return Batch(index, Tally.of(map(result, series.numbers)), files, time.perf_counter() - started)


class WorkerPool(ProcessPoolExecutor):
    """A spawned worker takes a while to reach `prepare_worker`, and Ctrl-C would end it with a traceback meanwhile."""

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with _ctrl_c_held_off():  # this is where the pool starts its workers
            return super().submit(job, *args, **kwargs)


@contextmanager
def _ctrl_c_held_off() -> Iterator[None]:
    """A process that is started meanwhile never gets Ctrl-C."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


def prepare_worker() -> None:
    """Ctrl-C is for the main process, which then stops the workers. If that process is killed, they follow it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(200_000)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(run: bytes, index: int, series: Series) -> Batch:
    return _play(_unpickled(run), index, series)


@lru_cache(maxsize=1)
def _unpickled(run: bytes) -> Run:
    """A worker keeps the run from batch to batch, and with it all that the captains have worked out about its map."""
    return cast(Run, pickle.loads(run))
