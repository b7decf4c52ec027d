"""Looks for a campaign's handicap in another process, so that no guest waits for it."""

import multiprocessing
from collections.abc import Sequence
from multiprocessing.pool import AsyncResult, Pool
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from sheets.balance.runs import prepare_worker
from sheets.campaign.handicap_search import Offer, offer_for
from sheets.catalog.scenario_copy import Written, copy_of, read_copy
from sheets.errors import SheetsError
from sheets.scenario.scenario import Scenario


class HandicapSearch(NamedTuple):
    copy: Sequence[Written]
    pool: Pool
    result: "AsyncResult[Offer]"

    @property
    def offer(self) -> Offer | None:
        """There is none until the search is over."""
        return self.result.get() if self.result.ready() else None


class HandicapSearches:
    """Only the host searches, so there is one at a time. It holds for as long as its battle stays the same."""

    def __init__(self) -> None:
        self._latest: HandicapSearch | None = None
        self._lock = Lock()

    def of(self, scenario: Scenario) -> HandicapSearch | None:
        latest = self._latest
        return latest if latest and latest.copy == copy_of(scenario) else None

    def started(self, scenario: Scenario) -> HandicapSearch:
        with self._lock:
            if search := self.of(scenario):
                return search
            if self._latest:
                self._latest.pool.terminate()
            # A forked process would inherit the locks of the server's other threads. This pool ends with the server.
            copy, pool = copy_of(scenario), multiprocessing.get_context("spawn").Pool(1, prepare_worker)
            self._latest = HandicapSearch(copy, pool, pool.apply_async(_offer_for, [copy]))
            pool.close()
            return self._latest


def _offer_for(copy: Sequence[Written]) -> Offer:
    try:
        return offer_for(read_copy(copy, Path("the next battle")), jobs=1)
    except SheetsError as error:
        return Offer("", str(error))
