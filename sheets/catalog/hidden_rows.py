"""Leaves out the ships that a workbook hides, but keeps whatever its visible ships need."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from sheets import limits
from sheets.catalog.column_headings import CRAFT, WEAPON, ColumnHeading, headings_of, is_header, is_ship_value
from sheets.catalog.headed_row import HeadedRow
from sheets.catalog.spreadsheet import filled_cells, parse_rows
from sheets.errors import FileLocation, FileProblems, Problem
from sheets.files.csv_cells import CellRow
from sheets.files.lists import comma_list, counted_name
from sheets.files.text import ParsedFile
from sheets.files.workbook import Workbook
from sheets.names import fold, quoted, ranges

_REFERENCES = ("extends", "launches", *CRAFT)


@dataclass(eq=False)
class _Listing:
    """A listing holds the rows of one table that are about one ship."""

    name: str
    header: CellRow
    values: dict[str, str]
    """These are the ship's own values, such as its hull. A table that only lists weapons or craft gives none."""
    is_hidden: bool = True
    rows: list[CellRow] = field(default_factory=list)
    references: list[tuple[str, str]] = field(default_factory=list)
    """Each pair is a heading and a name under it that the ship refers to."""

    @property
    def sheet(self) -> str | None:
        return self.header[0].place.sheet

    def continues_with(self, row: CellRow, headed_row: HeadedRow) -> bool:
        """Says whether a row that repeats the name adds to this ship, instead of being a second one."""
        values = _values(headed_row)
        adds = any(heading.word in (WEAPON, *CRAFT) for heading, _ in headed_row.cells)
        return not values or (adds and row != self.rows[0] and values.items() <= self.values.items())


def parse_visible(book: Workbook, path: Path) -> ParsedFile:
    if not any(book.hides(row[0].place) for row in book.rows):
        return parse_rows(book.rows, path)
    sheets = {title: list(rows) for title, rows in groupby(book.rows, lambda row: row[0].place.sheet)}
    listings = [listing for rows in sheets.values() for listing in _listings(rows, book)]
    needed = _needed(listings)
    if listings and not needed:
        message = "This workbook has no visible ships. Unhide the sheets or rows with the ships that you want."
        raise FileProblems.at(FileLocation(path), message)
    unneeded = [each for each in listings if each not in needed]
    kept = {id(row) for each in needed for row in (each.header, *each.rows)}
    left_out = {id(row) for each in unneeded for row in each.rows}
    rows = [
        row
        for row in book.rows
        if id(row) in kept or (id(row) not in left_out and row[0].place.sheet not in book.hidden_sheets)
    ]
    parsed = parse_rows(rows, path, book.hides)
    messages = (
        _hidden_sheet_message(title, needed, unneeded)
        if title in book.hidden_sheets
        else _hidden_rows_message(title, unneeded)
        for title in sheets
    )
    return parsed._replace(remarks=(*parsed.remarks, *(Problem(FileLocation(path), each) for each in messages if each)))


def _listings(sheet: Sequence[CellRow], book: Workbook) -> list[_Listing]:
    listings: list[_Listing] = []
    header: CellRow = []
    headings: Mapping[int, ColumnHeading] = {}
    latest: dict[str, _Listing] = {}
    current = None
    for row in sheet:
        if is_header(row, headings):
            is_usable = len(row) <= limits.SPREADSHEET_COLUMNS
            header, headings, latest, current = row, headings_of(row) if is_usable else {}, {}, None
            continue
        headed_row = filled_cells(row, headings)
        if name := fold(headed_row.text("name") or ""):
            if name not in latest or not latest[name].continues_with(row, headed_row):
                latest[name] = _Listing(name, header, _values(headed_row))
                listings.append(latest[name])
            current = latest[name]
            # A filter may show just one of a ship's weapons. The ship is visible if that row also has its values.
            if not book.hides(row[0].place) and (_values(headed_row) or not current.values):
                current.is_hidden = False
        if current:
            current.rows.append(row)
            current.references += _references(headed_row)
    return listings


def _values(headed_row: HeadedRow) -> dict[str, str]:
    return {
        f"{heading.word} {heading.slot}": fold(cell) for heading, cell in headed_row.cells if is_ship_value(heading)
    }


def _references(headed_row: HeadedRow) -> Iterator[tuple[str, str]]:
    for heading, cell in headed_row.cells:
        if heading.word in _REFERENCES:
            yield heading.word, fold(cell)
        if heading.word in CRAFT:
            yield from ((heading.word, fold(counted_name(each)[1])) for each in comma_list(cell))


def _needed(listings: Sequence[_Listing]) -> set[_Listing]:
    """Returns the visible ships, all that they refer to, and the weapons and craft that other tables list for them."""
    ships, additions = defaultdict[str, list[_Listing]](list), defaultdict[str, list[_Listing]](list)
    for each in listings:
        (ships if each.values else additions)[each.name].append(each)
    visible = {each.name for each in listings if each.values and not each.is_hidden}
    waiting = [each for each in listings if not each.is_hidden and (each.values or each.name not in ships)]
    sheets_with = {name: {each.sheet for each in namesakes} for name, namesakes in ships.items()}
    needed: set[_Listing] = set()
    armed: set[tuple[str, str | None]] = set()
    while waiting:
        if (listing := waiting.pop()) in needed:
            continue
        needed.add(listing)
        if (listing.values or listing.name not in ships) and (listing.name, listing.sheet) not in armed:
            armed.add((listing.name, listing.sheet))
            # A hidden copy of the fleet has its own table of weapons, which must not arm a visible ship a second time.
            copies = sheets_with.get(listing.name, set()) - {listing.sheet}
            waiting += [each for each in additions[listing.name] if not (each.is_hidden and each.sheet in copies)]
        for word, name in listing.references:
            name = name if name in ships else name.removesuffix("s")  # six Raiders are six of the Raider
            if name in ships and (name not in visible or (word, name) == ("extends", listing.name)):
                waiting += ships[name]
                ships[name] = []
    return needed


def _hidden_sheet_message(title: str | None, needed: Iterable[_Listing], unneeded: Iterable[_Listing]) -> str | None:
    subject = f"The sheet {quoted(title or '')} is hidden"
    used = [each for each in needed if each.sheet == title]
    if not used:
        return f"{subject}, so it is left out."
    if any(each.values for each in used) or any(each.sheet == title for each in unneeded):
        return f"{subject}, so only what the visible ships need is taken from it."
    return None


def _hidden_rows_message(title: str | None, unneeded: Iterable[_Listing]) -> str | None:
    numbers = sorted(row[0].place.line for each in unneeded if each.sheet == title for row in each.rows)
    if not numbers:
        return None
    sheet = quoted(title or "")
    if len(numbers) == 1:
        return f"Row {numbers[0]} of the sheet {sheet} is left out, because its ship is hidden."
    return f"Rows {ranges(numbers)} of the sheet {sheet} are left out, because their ships are hidden."
