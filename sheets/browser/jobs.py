"""Hands each background job to another Web Worker, since there are no threads or processes."""

import pickle
import time
from collections.abc import Callable
from itertools import count
from typing import Any, TypeVar

from sheets.balance.runs import Workers
from sheets.errors import SheetsError
from sheets.web.background import Job, Work

T = TypeVar("T")
_REPORT_SECONDS = 0.25


class OtherWorkers:
    def __init__(self, send: Callable[[int, bytes | None], None]) -> None:
        """`send` takes a job's number, with its work to start it, or with None to stop it."""
        self._send, self._numbers = send, count(1)
        self._running: dict[int, Job[Any]] = {}

    def start(self, work: Work[T]) -> Job[T]:
        number = next(self._numbers)
        self._running[number] = job = Job[T](lambda: self.end(number))
        job.has_started = True
        self._send(number, pickle.dumps(work))
        return job

    def take_report(self, number: int, report: bytes) -> None:
        if job := self._running.get(number):
            job.report(pickle.loads(report))

    def end(self, number: int, failure: str = "") -> None:
        if job := self._running.pop(number, None):
            job.failure, job.is_over = failure, True
            self._send(number, None)


def do_job(work: bytes, send: Callable[[bytes], None]) -> str:
    """This runs in the other worker. It sends a few reports each second and the last, and gives any failure."""
    due, unsent = 0.0, list[object]()

    def report(latest: object) -> None:
        nonlocal due
        unsent[:] = [latest]
        if time.monotonic() >= due:
            send(pickle.dumps(unsent.pop()))
            due = time.monotonic() + _REPORT_SECONDS

    try:
        pickle.loads(work)(Workers(1), report)
    except SheetsError as error:
        return str(error)
    if unsent:
        send(pickle.dumps(unsent.pop()))
    return ""
