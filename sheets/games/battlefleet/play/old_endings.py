"""Adds the reason to the ending of a battle that an earlier version saved without one."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import Any

from sheets.games.battlefleet.engine.events import BattleEnded
from sheets.games.battlefleet.engine.scoring import explained_outcome
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.play.saved_form import as_saved, state_after
from sheets.scenario.simulator import SavedEntry


def with_reasons(entries: Sequence[SavedEntry], start: State) -> Iterator[SavedEntry]:
    for count, entry in enumerate(entries, 1):
        if any(map(_lacks_a_reason, entry.events)):
            state = reduce(state_after, (each.changes for each in entries[:count]), start)
            ended = as_saved(BattleEnded.of(explained_outcome(state)))
            yield entry._replace(events=[ended if _lacks_a_reason(each) else each for each in entry.events])
        else:
            yield entry


def _lacks_a_reason(event: Mapping[str, Any]) -> bool:
    return event["type"] == "BattleEnded" and "reason" not in event
