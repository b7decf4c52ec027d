"""Looks for a campaign's handicap in the background."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from sheets.balance.runs import Workers
from sheets.campaign.handicap_search import Offer, offer_for
from sheets.catalog.scenario_copy import Written, copy_of, read_copy
from sheets.scenario.scenario import Scenario
from sheets.web.background import Background, Job


class HandicapSearch(NamedTuple):
    copy: Sequence[Written]
    job: Job[Offer]

    @property
    def offer(self) -> Offer | None:
        """There is none until the search is over."""
        return Offer("", self.job.failure) if self.job.failure else self.job.latest


class HandicapSearches:
    """Only the host searches, so there is one at a time. It holds for as long as its battle stays the same."""

    def __init__(self, background: Background) -> None:
        self._background, self._lock = background, Lock()
        self._latest: HandicapSearch | None = None

    def of(self, scenario: Scenario) -> HandicapSearch | None:
        latest = self._latest
        return latest if latest and latest.copy == copy_of(scenario) else None

    def started(self, scenario: Scenario) -> HandicapSearch:
        with self._lock:
            if search := self.of(scenario):
                return search
            if self._latest:
                self._latest.job.stop()
            copy = copy_of(scenario)
            self._latest = HandicapSearch(copy, self._background.start(partial(_search, copy)))
            return self._latest


def _search(copy: Sequence[Written], workers: Workers, report: Callable[[Offer], None]) -> None:
    report(offer_for(read_copy(copy, Path("the next battle")), workers))
