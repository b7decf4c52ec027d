"""Shows a job's progress on a terminal once it has run for a second, and stops a job that passes its deadline."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from sheets.errors import UsageError

T = TypeVar("T")

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.1
_WIDTH = 50
_next_draw: ContextVar[float | None] = ContextVar("next_draw", default=None)
_deadline: ContextVar[tuple[float, float] | None] = ContextVar("deadline", default=None)


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Counts this thread's own work, so that waiting for others costs nothing."""
    token = _deadline.set((time.thread_time() + seconds, seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def keep_to_deadline() -> None:
    if (due := _deadline.get()) and time.thread_time() > due[0]:
        raise UsageError(f"That is too much work: the limit is {due[1]:g} seconds.")


@contextmanager
def shown() -> Iterator[None]:
    first_draw = time.monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else None
    token = _next_draw.set(first_draw)
    try:
        yield
    finally:
        if _next_draw.get() != first_draw:
            _draw("")
        _next_draw.reset(token)


def show(doing: str, number: int, total: int) -> None:
    due = _next_draw.get()
    if due is not None and (now := time.monotonic()) >= due:
        _draw(f"{doing} {number:,} of {total:,}")
        _next_draw.set(now + _REDRAW_SECONDS)


def tracked(items: Sequence[T], doing: str) -> Iterator[T]:
    for number, item in enumerate(items, 1):
        show(doing, number, len(items))
        yield item


def _draw(text: str) -> None:
    print(f"\r{text:{_WIDTH}}\r", end="", file=sys.stderr, flush=True)
