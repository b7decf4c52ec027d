"""Reads and writes a saved battle, which is one SQLite file.

It holds its own copy of the scenario, map and designs, and then every order with its dice and its result. Each row has
a checksum that runs on from the row before, so that damage is found instead of told as if it had happened.
"""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from sheets import limits
from sheets.catalog.scenario_copy import Written, read_copy
from sheets.errors import FileProblems, SheetsError
from sheets.games.scenario import Scenario
from sheets.games.simulator import SavedEntry
from sheets.names import listed

SUFFIX = ".battle"
FORMAT = 1
_APPLICATION_ID = int.from_bytes(b"BtlS")
_TABLES = f"""
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = {FORMAT};
    CREATE TABLE battle (scenario TEXT NOT NULL, about TEXT NOT NULL, checksum INTEGER NOT NULL);
    CREATE TABLE entries (
        number INTEGER PRIMARY KEY, "order" TEXT NOT NULL, events TEXT NOT NULL, changes TEXT NOT NULL,
        checksum INTEGER NOT NULL
    );
"""


class SavedBattle(NamedTuple):
    scenario: Scenario
    about: dict[str, Any]
    """This says who played it, and with which seed."""
    entries: Sequence[SavedEntry]

    @property
    def who_played(self) -> str:
        captains = dict.fromkeys(self.about.get("captains", {}).values())
        return f"Computer captains played this battle, not people: {listed(captains, 'and')}." if captains else ""


def battle_bytes(scenario: Sequence[Written], about: dict[str, Any], entries: Sequence[SavedEntry]) -> bytes:
    first, *rows = _with_checksums([(scenario, about), *entries])
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(_TABLES)
        with database:
            database.execute("INSERT INTO battle VALUES (?, ?, ?)", first)
            database.executemany("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?)", rows)
        return database.serialize()


def _with_checksums(rows: Sequence[Sequence[object]]) -> Iterator[tuple[object, ...]]:
    checksum = 0
    for row in rows:
        texts = [json.dumps(value, separators=(",", ":")) for value in row]
        checksum = _checksum(texts, checksum)
        yield (*texts, checksum)


def _checksum(texts: Sequence[str], before: int) -> int:
    return crc32("".join(texts).encode(), before)


def read_battle(path: Path) -> SavedBattle:
    """The file is only read, so it is left as it is whatever is wrong with it."""
    if path.is_dir():
        raise SheetsError(f"{path} is a folder. Name one of its {SUFFIX} files.")
    if not path.is_file():
        raise SheetsError(f"There is no file {path}. 'sheets balance SCENARIO --keep FOLDER' saves battles.")
    if path.stat().st_size > limits.BATTLE_FILE_BYTES:
        raise SheetsError(
            f"{path} is too large for a saved battle: the limit is {limits.BATTLE_FILE_BYTES // 10**6} MB."
        )
    with path.open("rb") as file:
        if file.read(16) != b"SQLite format 3\0":
            raise _not_a_battle(path)
    with (
        reported_as_damaged(path),
        closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database,
    ):
        _check_format(database, path)
        rows = [*database.execute("SELECT scenario, about, checksum FROM battle")]
        rows += database.execute('SELECT "order", events, changes, checksum FROM entries ORDER BY number')
        (scenario, about), *entries = _checked(rows)
        return SavedBattle(read_copy(scenario, path), dict(about), [SavedEntry(*entry) for entry in entries])


def _not_a_battle(path: Path) -> SheetsError:
    return SheetsError(
        f"{path} is not a saved battle, or its start is damaged. 'sheets balance --keep FOLDER' saves battles."
    )


def _check_format(database: sqlite3.Connection, path: Path) -> None:
    (application,), (version,) = (
        database.execute(f"PRAGMA {each}").fetchone() for each in ("application_id", "user_version")
    )
    if application != _APPLICATION_ID:
        raise _not_a_battle(path)
    if version > FORMAT:
        raise SheetsError(f"{path} was saved by a newer version of battlesheets. Update the program to open it.")
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if (
        version < 1
        or not tables >= {"battle", "entries"}
        or database.execute("PRAGMA quick_check").fetchone() != ("ok",)
    ):
        raise ValueError("Its tables are not whole.")


def _checked(rows: Sequence[Sequence[Any]]) -> Iterator[list[Any]]:
    checksum = 0
    for *texts, saved in rows:
        checksum = _checksum(texts, checksum)
        if checksum != saved:
            raise ValueError("A row is not as it was written.")
        yield list(map(json.loads, texts))


@contextmanager
def reported_as_damaged(path: Path) -> Iterator[None]:
    """Whatever a file's contents make go wrong, the player gets the same one line."""
    try:
        yield
    except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError, RecursionError, FileProblems):
        raise SheetsError(f"{path} is damaged, and cannot be opened. It has been left as it is.") from None
