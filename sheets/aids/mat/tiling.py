"""Divides a mat into pages."""

from math import ceil
from typing import NamedTuple

from sheets.aids.mat.scaled_grid import Viewport
from sheets.errors import UsageError
from sheets.names import letters
from sheets.paper.blocks import SLACK
from sheets.paper.sizes import PrintArea

EDGE = 6.35
"""A home printer leaves an edge of this width blank."""
USUAL_OVERLAP = 10.0
NARROWEST_STRIP, WIDEST_STRIP = 5.0, 30.0


class Tile(NamedTuple):
    row: int
    column: int

    def __str__(self) -> str:
        return f"{letters(self.row)}{self.column + 1}"


class Tiling(NamedTuple):
    """Every tile has a strip below it, and one on its right unless it ends its row."""

    mat: Viewport
    area: PrintArea
    overlap: float

    @classmethod
    def best(cls, mat: Viewport, area: PrintArea, overlap: float = USUAL_OVERLAP) -> "Tiling":
        if overlap and not NARROWEST_STRIP <= overlap <= WIDEST_STRIP:
            choices = f"{NARROWEST_STRIP:g} to {WIDEST_STRIP:g} mm, or 0 to tape edge to edge"
            raise UsageError(f"An overlap of {overlap:g} mm will not work. Choose {choices}.")
        return min(
            (cls(mat, each, overlap) for each in (area, area.sideways())), key=lambda way: way.rows * way.columns
        )

    @property
    def strip(self) -> float:
        return self.overlap or NARROWEST_STRIP

    @property
    def columns(self) -> int:
        return max(1, ceil((self.mat.width - self.strip - SLACK) / (self.area.width - self.strip)))

    @property
    def rows(self) -> int:
        return ceil((self.mat.height - SLACK) / (self.area.height - self.strip))

    @property
    def tiles(self) -> list[Tile]:
        return [Tile(row, column) for row in range(self.rows) for column in range(self.columns)]

    def window(self, tile: Tile) -> Viewport:
        """Returns the part of the mat that stays in sight on this tile."""
        across, down = self.area.width - self.strip, self.area.height - self.strip
        left, top = tile.column * across, tile.row * down
        width = self.mat.width - left if tile.column == self.columns - 1 else across
        return Viewport(left, top, width, min(down, self.mat.height - top))
