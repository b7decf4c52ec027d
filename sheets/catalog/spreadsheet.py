"""Turns a spreadsheet's rows into the trees that YAML would give. Each value keeps its cell."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from sheets import limits
from sheets.catalog.column_headings import SHIP_COUNT, WEAPON, ColumnHeading, headings_of, is_header, misspelled_key
from sheets.catalog.headed_row import HeadedRow
from sheets.catalog.ship_rows import ShipRows
from sheets.errors import FileLocation, FileProblems, Problem
from sheets.files.csv_cells import CellRow
from sheets.files.text import ParsedFile
from sheets.files.tree import TextNode
from sheets.names import fold, quoted

NO_HEADINGS = (
    "Found no row of headings such as Name, Hull and Armor. 'sheets new spreadsheet' writes a file to start from."
)
_MEANS_EMPTY = frozenset(("-", "–", "—", "--", "n/a", "none", '"'))
_TOTAL = re.compile(r"(\w+ )?((sub)?totals?|sum|average)( points)?:?", re.IGNORECASE)


def parse_rows(
    rows: Sequence[CellRow], path: Path, is_hidden: Callable[[FileLocation], bool] = lambda _: False
) -> ParsedFile:
    reader = _Reader(is_hidden)
    for _, sheet in groupby(rows, lambda row: row[0].place.sheet):
        reader.read(list(sheet))
    if not reader.has_headings:
        raise FileProblems.at(FileLocation(path), NO_HEADINGS)
    for ship in reader.ships:
        if ship.is_only_a_name:
            reader.leave_out([ship.name], "has only a name")
    ships = [ship for ship in reader.ships if not ship.is_only_a_name]
    if not ships and not reader.problems:
        raise FileProblems.at(FileLocation(path), "There are no ships under the headings.")
    problems = [*reader.problems, *(problem for ship in ships for problem in ship.problems)]
    remarks = dict.fromkeys([*reader.remarks, *(remark for ship in ships for remark in ship.remarks)])
    return ParsedFile([ship.tree() for ship in ships], problems, tuple(remarks))


class _Reader:
    def __init__(self, is_hidden: Callable[[FileLocation], bool]) -> None:
        self._is_hidden = is_hidden
        self.ships: list[ShipRows] = []
        self.problems: list[Problem] = []
        self.remarks: list[Problem] = []
        self.has_headings = False
        self._ships_per_name: Counter[str] = Counter()
        self._latest_by_name: dict[str, ShipRows] = {}

    def read(self, sheet: Sequence[CellRow]) -> None:
        """What stands above the first headings is a title. More headings may start another table."""
        headings: Mapping[int, ColumnHeading] = {}
        above: ShipRows | None = None
        for row in sheet:
            if is_header(row, headings):
                headings, above, self.has_headings = headings_of(row), None, True
                self.problems += _misspellings(headings)
                self.remarks += _ambiguous_counts(headings)
            elif headings:
                above = self._read_row(row, headings, above)
        if not headings:
            self.remarks.append(Problem(sheet[0][0].place, "This sheet has no headings that we know, and is left out."))

    def leave_out(self, row: CellRow, why: str) -> None:
        ending = "." if self._is_hidden(row[0].place) else f": {' | '.join(row)}"
        self.remarks.append(Problem(row[0].place, f"This row {why}, and is left out{ending}"))

    def _read_row(self, row: CellRow, headings: Mapping[int, ColumnHeading], above: ShipRows | None) -> ShipRows | None:
        """Reads one row, and returns the ship that a nameless row below it would belong to."""
        headed_row = filled_cells(row, headings)
        name = headed_row.text("name")
        if all(heading.word in ("", SHIP_COUNT) for heading, _ in headed_row.cells) or any(
            map(_TOTAL.fullmatch, [name] if name else row)
        ):
            if headed_row.cells:
                self.leave_out(row, "is not a ship")
            return above
        if not name:
            if not (above and above.try_add_nameless_row(headed_row)):
                self._refuse_nameless(row, headed_row)
            return above
        if (earlier := self._latest_by_name.get(fold(name))) and earlier.try_add_row(headed_row):
            if earlier is not above and self._ships_per_name[fold(name)] > 1:
                self.problems.append(
                    Problem(
                        name.place,
                        f"Several ships are named {quoted(name)}. Rename one, to show which this row belongs to.",
                    )
                )
            return earlier
        self._ships_per_name[fold(name)] += 1
        self._latest_by_name[fold(name)] = ship = ShipRows(name, headed_row)
        self.ships.append(ship)
        if len(self.ships) > limits.SPREADSHEET_DESIGNS:
            message = f"That is too many ships: the limit is {limits.JOB_SHIPS:,}, and as many small craft."
            raise FileProblems.at(name.place, message)
        return ship

    def _refuse_nameless(self, row: CellRow, headed_row: HeadedRow) -> None:
        """A word or two are a section's title, and bare numbers are sums."""
        if len(headed_row.cells) <= 2 or (len(headed_row.cells) <= 3 and all(map(str.isdigit, row))):
            self.leave_out(row, "has no name")
        else:
            message = "This row needs a name. Without one, it may only add a weapon or craft to the ship above."
            self.problems.append(Problem(headed_row.place_of("name"), message))


def filled_cells(row: CellRow, headings: Mapping[int, ColumnHeading]) -> HeadedRow:
    return HeadedRow.of(
        [cell for cell in row if cell.lower() not in _MEANS_EMPTY or _is_name(cell, headings)], headings
    )


def _is_name(cell: TextNode, headings: Mapping[int, ColumnHeading]) -> bool:
    heading = headings.get(cell.place.column)
    return bool(heading and heading.word == "name" and cell[0].isalpha())


def _ambiguous_counts(headings: Mapping[int, ColumnHeading]) -> Iterator[Problem]:
    in_order = list(headings.values())
    for before, heading, after in zip(in_order, in_order[1:], in_order[2:], strict=False):
        if (before.word, heading.word) == ("name", "count") and after.word != WEAPON and not heading.of_weapon:
            yield Problem(
                heading.typed.place, f"{quoted(heading.typed)} is taken as the number of weapons, not of ships."
            )


def _misspellings(headings: Mapping[int, ColumnHeading]) -> Iterator[Problem]:
    """Reports misspelled headings, because their values would look imported but only reach the notes."""
    words = {heading.word for heading in headings.values()}
    for heading in headings.values():
        if (meant := misspelled_key(heading)) and meant not in words:
            yield Problem(
                heading.typed.place,
                f"Unknown heading {quoted(heading.typed)}. Did you mean '{meant.replace('_', ' ')}'?",
            )
