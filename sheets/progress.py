"""Shows a job's progress once it has run for a second, and stops a job that passes its deadline."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

from sheets.errors import UsageError

T = TypeVar("T")

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.1
_WIDTH = 50


class _Display(NamedTuple):
    draw: Callable[[str], None]
    due: float


_display: ContextVar[_Display | None] = ContextVar("display", default=None)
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
def shown(draw: Callable[[str], None] | None = None) -> Iterator[None]:
    """Unless something else is to draw it, it is drawn on a terminal. The last text is empty, to wipe it."""
    draw, first_draw = draw or (_draw if sys.stderr.isatty() else None), time.monotonic() + _QUIET_SECONDS
    token = _display.set(_Display(draw, first_draw) if draw else None)
    try:
        yield
    finally:
        if (display := _display.get()) and display.due != first_draw:
            display.draw("")
        _display.reset(token)


def show(doing: str, number: int, total: int) -> None:
    if (display := _display.get()) and (now := time.monotonic()) >= display.due:
        display.draw(f"{doing} {number:,} of {total:,}")
        _display.set(display._replace(due=now + _REDRAW_SECONDS))


def tracked(items: Sequence[T], doing: str) -> Iterator[T]:
    for number, item in enumerate(items, 1):
        show(doing, number, len(items))
        yield item


def _draw(text: str) -> None:
    print(f"\r{text:{_WIDTH}}\r", end="", file=sys.stderr, flush=True)
