"""Does work that takes many seconds, so that no guest waits for it."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from threading import Event, Lock, Thread
from typing import Any, Generic, Protocol, TypeVar

from sheets.balance.runs import Batch, Run, Series, Workers, available_cores
from sheets.errors import SheetsError

T = TypeVar("T")
Work = Callable[[Workers, Callable[[T], None]], None]
"""It plays its battles with these workers, and reports how far it has come. Both it and its reports must pickle."""


class Job(Generic[T]):
    def __init__(self, stop: Callable[[], None]) -> None:
        self.stop = stop
        self.latest: T | None = None
        """This is its last report."""
        self.has_started = self.is_over = False
        self.failure = ""

    def report(self, latest: T) -> None:
        self.latest = latest


class Background(Protocol):
    def start(self, work: Work[T]) -> Job[T]: ...


class OtherProcesses:
    """Jobs take turns. Each has a thread here, and its battles are played in other processes."""

    def __init__(self) -> None:
        self._turn, self._unfinished = Lock(), list[Job[Any]]()

    def start(self, work: Work[T]) -> Job[T]:
        workers = _WorkersThatStop()
        job = Job[T](workers.stop.set)
        self._unfinished.append(job)
        Thread(target=self._do, args=[work, workers, job], daemon=True).start()
        return job

    def _do(self, work: Work[T], workers: Workers, job: Job[T]) -> None:
        try:
            with self._turn, workers:
                job.has_started = True
                work(workers, job.report)
        except _Stopped:
            pass
        except SheetsError as error:
            job.failure = str(error)
        finally:
            job.is_over = True
            self._unfinished.remove(job)

    def stop_all(self) -> None:
        for job in list(self._unfinished):
            job.stop()
        with self._turn:  # which the running job holds until its processes have ended
            pass


class _Stopped(BaseException):
    """It is no `Exception`, so that nothing on the way takes it for a captain's mistake."""


class _WorkersThatStop(Workers):
    def __init__(self) -> None:
        # One core is left for the guests. A forked process would inherit the locks of the server's other threads.
        super().__init__(max(1, available_cores() - 1), multiprocessing.get_context("spawn"))
        self.stop = Event()

    def play(self, run: Run, series: Sequence[Series]) -> Iterator[Batch]:
        batches = super().play(run, series)
        while not self.stop.is_set():
            if not (batch := next(batches, None)):
                return
            yield batch
        raise _Stopped
