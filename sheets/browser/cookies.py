"""Keeps the companion's cookies, since a service worker's response cannot set any."""

import json
from collections.abc import Iterable

from sheets.web.play.browser_memory import SEAT_COOKIE


class CookieJar:
    def __init__(self, saved: str) -> None:
        self._values: dict[tuple[str, str], str] = {(path, name): value for path, name, value in json.loads(saved)}

    def saved(self) -> str:
        return json.dumps([[*key, value] for key, value in self._without_seats().items()])

    def leave_seats(self) -> None:
        self._values = self._without_seats()

    def _without_seats(self) -> dict[tuple[str, str], str]:
        """The players share this device, so whoever opens a battle next must not land in a seat with secrets."""
        return {(path, name): value for (path, name), value in self._values.items() if not name.startswith(SEAT_COOKIE)}

    def header_for(self, path: str) -> str:
        sent = (
            f"{name}={value}"
            for (within, name), value in self._values.items()
            if f"{path}/".startswith(f"{within.rstrip('/')}/")
        )
        return "; ".join(sent)

    def take(self, headers: Iterable[str]) -> None:
        """The values are kept just as Flask wrote them."""
        for header in headers:
            (name, value), *attributes = (each.partition("=")[::2] for each in header.split("; "))
            key = dict(attributes)["Path"], name
            self._values[key] = value
            if dict(attributes).get("Max-Age") == "0":
                del self._values[key]
