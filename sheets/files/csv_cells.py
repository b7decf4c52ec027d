"""Defines a spreadsheet's rows, which hold only their filled cells, and reads them from CSV files."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from sheets import limits
from sheets.errors import FileLocation, FileProblems
from sheets.files.tree import TextNode

CellRow = list[TextNode]

TOO_MANY_CELLS = f"The spreadsheet holds too much: the limit is {limits.FILE_VALUES:,} cells."
_SEPARATORS = ",;\t|"
_SAMPLED_ROWS = 200


class MergedCell(TextNode):
    """This cell is merged with the one above, and repeats its value."""


class UnusableCell(TextNode):
    """This cell cannot stand for a value. That matters only under a heading that we know."""

    reason: str

    def __new__(cls, value: str, place: FileLocation, reason: str) -> "UnusableCell":
        cell = str.__new__(cls, value)
        cell.place, cell.reason = place, reason
        return cell

    def __getnewargs__(self) -> tuple[Any, ...]:
        return str(self), self.place, self.reason


def _records(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)


def separator_of(text: str, known_headings: Callable[[Iterable[str]], int]) -> str | None:
    """Picks the separator that gives the best headings. Counting would be fooled by a title, or by commas in cells."""
    best = dict.fromkeys(_SEPARATORS, 0)
    for separator in _SEPARATORS:
        with suppress(csv.Error):
            for record in islice(filter(any, _records(text, separator, strict=False)), _SAMPLED_ROWS):
                best[separator] = max(best[separator], known_headings(record))
    return max(best, key=best.__getitem__) if any(best.values()) else None


def csv_rows(text: str, path: Path, separator: str) -> list[CellRow]:
    rows: list[CellRow] = []
    cells = number = 0
    try:
        for number, record in enumerate(_records(re.sub(r'" +(?=[,;\r\n]|\Z)', '"', text), separator, strict=True), 1):
            filled = [(column, value) for column, value in enumerate(map(str.strip, record), 1) if value]
            if (cells := cells + len(filled)) > limits.FILE_VALUES:
                raise FileProblems.at(FileLocation(path), TOO_MANY_CELLS)
            row = [
                TextNode(_without_text_formula(text), FileLocation(path, number, column, sheet=""))
                for column, text in filled
            ]
            if row:
                rows.append(row)
    except csv.Error:
        message = 'A " in this row is never closed, or stands inside a cell without being doubled.'
        raise FileProblems.at(FileLocation(path, number + 1, sheet=""), message) from None
    return rows


def _without_text_formula(value: str) -> str:
    """People write ="007" to keep a spreadsheet from making it 7."""
    return value[2:-1] if value.startswith('="') and value.endswith('"') else value
