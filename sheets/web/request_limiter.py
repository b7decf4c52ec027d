"""Keeps one guest from stalling the table."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from werkzeug.exceptions import TooManyRequests

from sheets import limits


class RequestLimiter:
    def __init__(self) -> None:
        self._open_requests: Counter[str] = Counter()
        self._count_lock = Lock()
        # Odds and drawings take turns, so that rolls and rules never queue behind more than one of each.
        self.odds_lock, self.drawing_lock = Lock(), Lock()

    @contextmanager
    def admitted(self, guest: str) -> Iterator[None]:
        """No guest can hold all the server's threads."""
        with self._count_lock:
            if self._open_requests[guest] >= limits.GUEST_REQUESTS:
                raise TooManyRequests("You have asked for a lot at once. Try again in a moment.")
            self._open_requests[guest] += 1
        try:
            yield
        finally:
            with self._count_lock:
                self._open_requests[guest] -= 1
