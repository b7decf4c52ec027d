"""The player's folder, which is only in memory, beside what the browser has stored of it."""

import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from sheets.browser.players_files import all_files

_CLOCK_SECONDS = 2
"""A browser's clock is coarse, so a file that is newer than this may have changed again without a new time."""


class StoredFile(NamedTuple):
    data: bytes
    time: float


class StoredFolder:
    def __init__(self, path: Path, stored: Mapping[str, StoredFile]) -> None:
        self.path, self._stored = path, dict(stored)
        path.mkdir(parents=True, exist_ok=True)
        for name in stored:
            self._restore(name)
        self._compared = time.time()

    def changes(self) -> dict[str, StoredFile | None]:
        """Gives each file that differs from what is stored, and None for one that is gone."""
        paths = all_files(self.path)
        changes: dict[str, StoredFile | None] = dict.fromkeys(self._stored.keys() - paths.keys())
        for name, path in paths.items():
            status, stored = path.stat(), self._stored.get(name)
            if stored and max(status.st_mtime, status.st_ctime) < self._compared - _CLOCK_SECONDS:
                continue
            if (data := path.read_bytes()) != (stored and stored.data):
                changes[name] = StoredFile(data, status.st_mtime)
        return changes

    def note_stored(self, changes: Mapping[str, StoredFile | None]) -> None:
        self._stored = {name: file for name, file in {**self._stored, **changes}.items() if file}
        self._compared = time.time()

    def take_back(self, changes: Mapping[str, StoredFile | None]) -> None:
        for name in changes:
            (self.path / name).unlink(missing_ok=True)
        for name in changes.keys() & self._stored.keys():
            self._restore(name)

    def _restore(self, name: str) -> None:
        path, (data, changed) = self.path / name, self._stored[name]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        os.utime(path, (changed, changed))
