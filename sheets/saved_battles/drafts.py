"""Keeps each seat's draft in a small file beside the battle, so that it outlasts a reload and the companion itself."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from zlib import crc32

from pydantic import TypeAdapter

from sheets.saved_battles.battle_file import SavedBattle
from sheets.saving import save
from sheets.scenario.in_play.draft import Draft
from sheets.scenario.in_play.seats import Seat

_FILE = TypeAdapter(tuple[int, dict[str, Draft]])
_UNCHANGED = Draft()
_IF_READ_ONLY = "To play this battle, copy it to a folder of your own."


def drafts_path(battle: Path) -> Path:
    return battle.with_name(f".{battle.name}-drafts")


class Drafts:
    def __init__(self, battle: Path, saved: SavedBattle) -> None:
        self._path, self._lock = drafts_path(battle), Lock()
        self._battle = crc32(json.dumps(saved.about).encode())  # an earlier battle may have had the same name
        self._by_seat: dict[str, Draft] = {}
        with suppress(OSError, ValueError):  # the battle opens without its drafts
            battle_of_file, by_seat = _FILE.validate_json(self._path.read_bytes())
            self._by_seat = by_seat if battle_of_file == self._battle else {}

    def of(self, seat: Seat) -> Draft:
        return self._by_seat.get(seat.name, _UNCHANGED)

    def change(self, seat: Seat, change: Callable[[Draft], Draft]) -> None:
        with self._lock:
            if (draft := change(self.of(seat))) != self.of(seat):
                by_seat = self._by_seat | {seat.name: draft}
                save([(self._path, _FILE.dump_json((self._battle, by_seat)))], _IF_READ_ONLY)
                self._by_seat = by_seat
