"""Makes guests take turns, so that none can stall the table."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from werkzeug.exceptions import TooManyRequests

from sheets import limits

_GUEST_LOCKS = 64


class RequestLimiter:
    def __init__(self) -> None:
        self._waiting: Counter[str] = Counter()
        self._counting, self._drawing_lock = Lock(), Lock()
        self._guest_locks = [(Lock(), Lock()) for _ in range(_GUEST_LOCKS)]

    @contextmanager
    def admitted(self, guest: str) -> Iterator[None]:
        """No guest can hold all the server's threads."""
        with self._counting:
            if self._waiting[guest] >= limits.GUEST_REQUESTS:
                raise TooManyRequests("You have asked for a lot at once. Try again in a moment.")
            self._waiting[guest] += 1
        try:
            yield
        finally:
            with self._counting:
                self._waiting -= Counter([guest])

    def odds_lock(self, guest: str) -> Lock:
        """Each guest works out one set of odds at a time."""
        return self._locks_of(guest)[0]

    @contextmanager
    def drawing(self, guest: str) -> Iterator[None]:
        """One drawing at a time in all, and each guest has only one place in the queue for it."""
        with self._locks_of(guest)[1], self._drawing_lock:
            yield

    def _locks_of(self, guest: str) -> tuple[Lock, Lock]:
        return self._guest_locks[hash(guest) % _GUEST_LOCKS]
