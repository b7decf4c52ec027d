"""Keeps a campaign's results and spending in a file of their own, so that the players' file is never rewritten."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from sheets.campaign import record_places
from sheets.campaign.events import CampaignRun, Event, Handicap, RecordedResult, Spending, StartedBattle
from sheets.campaign.history import History
from sheets.campaign.record_file import SavedCampaign, read_campaign, write_campaign
from sheets.campaign.record_lookup import find_results, key_of
from sheets.campaign.state import CampaignState
from sheets.campaign.weapons import for_present_designs
from sheets.errors import Problem, SheetsError, UsageError
from sheets.files.named_entry import NamedEntry
from sheets.names import fold, quoted, shown_path
from sheets.scenario.campaign import Campaign


@dataclass(frozen=True)
class CampaignRecord:
    """It holds every secret, so what is shown comes from `history.seen_by`."""

    campaign: Campaign
    path: Path
    saved: SavedCampaign
    notes: Sequence[str] = ()
    """These tell of results that are gone, have been moved, or may be another campaign's."""

    @classmethod
    def of(cls, campaign: Campaign, output: Path = Path("output")) -> "CampaignRecord":
        path, notes = find_results(campaign, output)
        saved = read_campaign(path)
        if saved.run.events and fold(saved.title) not in ("", campaign.folded_name):
            notes.append(f"Its results were recorded when it was called {quoted(saved.title)}.")
        return cls(campaign, path, saved, notes)

    @cached_property
    def run(self) -> CampaignRun:
        return for_present_designs(self.saved.run, self.campaign)

    @cached_property
    def history(self) -> History:
        return self._history_of(self.run.events, "Put that back as it was. 'sheets campaign' can also restart it.")

    def _history_of(self, events: Sequence[Event], advice: str = "So nothing was changed.") -> History:
        try:
            history = History.of(self.campaign, events)
            history.state.check_ships_fit()
        except UsageError as error:
            raise SheetsError(
                f"The results in {shown_path(self.path)} do not fit the campaign's files. {error} {advice}"
            ) from None
        return history

    @property
    def events(self) -> Sequence[Event]:
        return self.run.events

    @property
    def state(self) -> CampaignState:
        return self.history.state

    def earlier(self, number: int) -> "CampaignRecord":
        """Gives an earlier run to look at. The first is number 1."""
        return replace(self, saved=SavedCampaign(self.saved.title, self.saved.earlier_runs[number - 1]))

    def which_battle(self) -> list[str]:
        """Every command that takes the campaign for its next battle says this."""
        state = self.state
        if state.is_over:
            return list(self.notes)
        source = f", after the results in {shown_path(self.path)}." if self.events else ". It has no results yet."
        return [
            f"This is battle {state.number} of {self.campaign.name}, {state.next_battle().name}{source}",
            *self.notes,
        ]

    def add(self, event: Event) -> "CampaignRecord":
        if isinstance(event, Spending) and not event.items:
            raise UsageError("That side needs nothing that it can afford, so it keeps its points.")
        self._history_of((*self.events, event))
        mended = None if isinstance(event, Spending | Handicap) else self.state.number
        taken_back = {number: each for number, each in self.run.taken_back.items() if number != mended}
        return self._with_run(lambda run: replace(run, events=(*run.events, event), taken_back=taken_back))

    def undo(self) -> "CampaignRecord":
        """With nothing recorded since a restart, it takes that back."""
        if not self.saved.run.events:
            if not self.saved.earlier_runs:
                raise UsageError("Nothing has been recorded yet, so there is nothing to take back.")
            return self._changed(lambda now: SavedCampaign("", now.saved.earlier_runs[-1], now.saved.earlier_runs[:-1]))
        last = self.history.events[-1]
        self._history_of(self.events[:-1])
        kept = self.run.taken_back | ({self.state.number - 1: last} if isinstance(last, RecordedResult) else {})
        return self._with_run(lambda run: replace(run, events=run.events[:-1], taken_back=kept))

    def without_handicap(self) -> "CampaignRecord":
        if not self.state.handicap:
            raise UsageError("The next battle has no handicap, so there is none to take back.")
        last = max(index for index, event in enumerate(self.events) if isinstance(event, Handicap))
        return self._with_run(lambda run: replace(run, events=(*run.events[:last], *run.events[last + 1 :])))

    def restart(self) -> "CampaignRecord":
        if not (self.saved.run.events or self.saved.run.battles):
            raise UsageError(f"{self.campaign.name} is at its start already.")
        return self._changed(lambda now: SavedCampaign("", CampaignRun(()), (*now.saved.earlier_runs, now.saved.run)))

    def with_battle(self, battle: StartedBattle) -> "CampaignRecord":
        return self._with_run(lambda run: replace(run, battles=tuple(dict.fromkeys((*run.battles, battle)))))

    def _with_run(self, change: Callable[[CampaignRun], CampaignRun]) -> "CampaignRecord":
        return self._changed(lambda now: replace(now.saved, run=change(now.run)))

    def _changed(self, change: Callable[["CampaignRecord"], SavedCampaign]) -> "CampaignRecord":
        with record_places.changing(key_of(self.campaign), self.path):
            now = read_campaign(self.path)
            if (now.run.events, now.earlier_runs) != (self.saved.run.events, self.saved.earlier_runs):
                raise SheetsError("The campaign has changed meanwhile, so nothing was done. Look at it again.")
            saved = replace(change(replace(self, saved=now)), title=self.campaign.name)
            write_campaign(self.path, saved)
        return CampaignRecord(self.campaign, self.path, saved)


def problems_of_record(entry: NamedEntry) -> list[Problem]:
    """A campaign's files must still fit the results that it has so far."""
    try:
        _ = isinstance(entry, Campaign) and CampaignRecord.of(entry).state
    except SheetsError as error:
        return [Problem(entry.place(), str(error))]
    return []
