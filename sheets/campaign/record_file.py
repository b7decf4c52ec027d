"""Reads and writes the JSON file that holds a campaign's results."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from sheets import limits
from sheets.campaign.events import CampaignRun
from sheets.errors import SheetsError
from sheets.saving import save

SUFFIX = ".campaign"
FORMAT = 1
_RUN = TypeAdapter(CampaignRun)
_TOO_LARGE = f"is too large for a campaign: the limit is {limits.CAMPAIGN_FILE_BYTES // 10**6} MB."


@dataclass(frozen=True)
class SavedCampaign:
    title: str
    run: CampaignRun
    earlier_runs: tuple[CampaignRun, ...] = ()


def read_campaign(path: Path) -> SavedCampaign:
    if not path.exists():
        return SavedCampaign("", CampaignRun(()))
    if path.stat().st_size > limits.CAMPAIGN_FILE_BYTES:
        raise SheetsError(f"{path} {_TOO_LARGE}")
    try:
        values = json.loads(path.read_bytes())
        if values["format"] > FORMAT:
            raise SheetsError(f"{path} was saved by a newer version of battlesheets. Update the program to open it.")
        earlier = tuple(map(_read_run, values.get("earlier_runs", ())))
        return SavedCampaign(str(values.get("campaign", "")), _read_run(values), earlier)
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
        raise SheetsError(f"{path} is damaged, and cannot be opened. It has been left as it is.") from None


def _read_run(values: dict[str, Any]) -> CampaignRun:
    events = list(values["events"])
    for handicap in values.get("handicaps", ()):
        events.insert(handicap["position"], handicap)
    return _RUN.validate_python(values | {"events": events})


def _written_run(run: CampaignRun) -> dict[str, Any]:
    """Handicaps have a key of their own, which a version that knows none passes over."""
    values: dict[str, Any] = _RUN.dump_python(run, mode="json")
    events = values["events"]
    handicaps = [each | {"position": index} for index, each in enumerate(events) if each["type"] == "handicap"]
    values["events"] = [each for each in events if each["type"] != "handicap"]
    return values | {"handicaps": handicaps} if handicaps else values


def write_campaign(path: Path, saved: SavedCampaign) -> None:
    run, *earlier = map(_written_run, (saved.run, *saved.earlier_runs))
    values = {"format": FORMAT, "campaign": saved.title, **run, "earlier_runs": earlier}
    data = json.dumps(values, indent=1).encode()
    if len(data) > limits.CAMPAIGN_FILE_BYTES:
        raise SheetsError(f"Nothing was changed, because {path} {_TOO_LARGE}")
    save([(path, data)], "Copy the campaign's files to a folder of your own.")
