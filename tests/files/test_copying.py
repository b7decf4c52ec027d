"""Designs, maps and scenarios can be copied and sent to other processes, and still know where they were written."""

import copy
import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from operator import methodcaller
from pathlib import Path

import pytest
from openpyxl import Workbook

from sheets import bundled
from sheets.catalog.loader import Loader
from sheets.errors import FileLocation
from sheets.files.csv_cells import MergedCell, UnusableCell
from sheets.files.entry import FileEntry

COPIERS = [copy.copy, copy.deepcopy, pytest.param(lambda value: pickle.loads(pickle.dumps(value)), id="pickle")]
ROWS = [
    ["Name", "Hull", "Armor", "Speed", "Turn", "Weapon", "Arcs", "To Hit", "Damage", "Hangar"],
    ["Atlas", "40", "8", "2", "1", "Rail Gun", "F", "2d10", "4d9", "2 Vipers"],
    ["Hermes", "12", "6", "2", "1", "", "", "", "", ""],
]


@pytest.fixture(scope="module")
def entries(tmp_path_factory):
    """Holds everything bundled, and the ships of a CSV file and of a workbook with a merged cell."""
    folder = tmp_path_factory.mktemp("spreadsheets")
    (folder / "fleet.csv").write_text("\n".join(map(",".join, ROWS)), "utf-8")
    book = Workbook()
    for row in ROWS:
        book.active.append(row)
    book.active.merge_cells("D2:D3")
    book.save(folder / "fleet.xlsx")
    paths = [path for each in (bundled.SHIPS, bundled.MAPS, bundled.SCENARIOS) for path in each.rglob("*.yaml")]
    loader = Loader()
    found = [entry for path in [*paths, *folder.iterdir()] for entry in loader.named_in(path)]
    loader.raise_problems()
    assert {entry.place().file.suffix for entry in found} == {".yaml", ".csv", ".xlsx"}
    return found


def places(value):
    """Lists where each key was written, in this entry and in all those within it."""
    if isinstance(value, FileEntry):
        return [(value.place(key), value.typed(key), places(inner)) for key, inner in value]
    return list(map(places, value)) if isinstance(value, tuple) else None


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_is_equal_and_knows_its_places(entries, copier):
    for entry in entries:
        copied = copier(entry)
        assert copied == entry
        assert places(copied) == places(entry)


def test_a_spawned_process_can_use_an_entry_and_send_it_back(entries):
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        written = list(pool.map(methodcaller("as_written"), entries))
        returned = list(pool.map(copy.copy, entries))
    assert written == [entry.as_written() for entry in entries]
    assert returned == entries
    assert list(map(places, returned)) == list(map(places, entries))


@pytest.mark.parametrize("copier", COPIERS)
def test_special_cells_stay_special(copier):
    place = FileLocation(Path("fleet.xlsx"), 2, 3, "Ships")
    for cell in MergedCell("8", place), UnusableCell("#REF!", place, "It shows an error."):
        copied = copier(cell)
        assert (type(copied), copied, vars(copied)) == (type(cell), cell, vars(cell))
