"""Pairs each cell of a spreadsheet's row with the heading above it."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from sheets.catalog.column_headings import ColumnHeading
from sheets.errors import FileLocation
from sheets.files.csv_cells import CellRow
from sheets.files.tree import TextNode

_NO_HEADING = ColumnHeading(TextNode("", FileLocation(Path())), word="", slot=0, of_weapon=False)


class HeadedRow(NamedTuple):
    cells: list[tuple[ColumnHeading, TextNode]]
    headings: Mapping[int, ColumnHeading]
    """These are all of the table's headings by column, including those of this row's empty cells."""

    @classmethod
    def of(cls, row: CellRow, headings: Mapping[int, ColumnHeading]) -> "HeadedRow":
        return cls([(headings.get(cell.place.column, _NO_HEADING), cell) for cell in row], headings)

    @property
    def place(self) -> FileLocation:
        _, first_cell = self.cells[0]
        return first_cell.place

    def text(self, word: str) -> TextNode | None:
        """Returns the ship's cell under this heading, and never a weapon's."""
        for heading, cell in self.cells:
            if heading.word == word and not heading.of_weapon:
                return cell
        return None

    def place_of(self, word: str, slot: int = 1) -> FileLocation:
        """Locates the cell under this heading even if it is empty, or the row if there is no such heading."""
        for column, heading in self.headings.items():
            if heading.word == word and heading.slot == slot:
                return self.place._replace(column=column)
        return self.place
