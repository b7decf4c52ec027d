"""Draws any part of a hex grid. Positions are millimetres from the grid's top left."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import ceil, floor
from typing import NamedTuple

from sheets.hexes.grid import ROOT3, Grid, Hex, grid_size
from sheets.paper.shapes import Point


def size_to_show(hexes: Collection[Hex], width: float, height: float, margin: float) -> float:
    """Gives the largest size of hex at which these fit, with `margin` hex widths round their centres."""
    xs, ys = [each.centre()[0] for each in hexes], [each.centre()[1] for each in hexes]
    return min(width / (max(xs) - min(xs) + 2 * margin), height / (max(ys) - min(ys) + 2 * margin))


class Viewport(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def meets(self, left: float, top: float, right: float, bottom: float) -> bool:
        return (
            left < self.left + self.width and right > self.left and top < self.top + self.height and bottom > self.top
        )

    def widened(self, by: float) -> "Viewport":
        return Viewport(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def moved_into(self, whole: "Viewport") -> "Viewport":
        """Moves it as little as it must to show nothing beyond the whole. If it is the larger, it is centred."""

        def start(own: float, first: float, spare: float) -> float:
            return first + spare / 2 if spare < 0 else min(max(own, first), first + spare)

        left = start(self.left, whole.left, whole.width - self.width)
        return self._replace(left=left, top=start(self.top, whole.top, whole.height - self.height))


class ScaledGrid(NamedTuple):
    grid: Grid
    size: float
    """A hex measures this much across its flats."""

    @property
    def whole(self) -> Viewport:
        width, height = grid_size(*self.grid)
        return Viewport(0, 0, width * self.size, height * self.size)

    def centre(self, where: Hex) -> Point:
        x, y = where.centre()
        return (x + 1 / ROOT3) * self.size, (y + 0.5) * self.size

    def corners(self, where: Hex, scale: float = 1) -> list[Point]:
        """Returns a hex's corners, clockwise from the left one."""
        (x, y), (middle_x, middle_y), size = self.centre(where), where.centre(), self.size * scale
        return [(x + (across - middle_x) * size, y + (down - middle_y) * size) for across, down in where.corners()]

    def in_each(self, strokes: Sequence[Sequence[Point]], hexes: Sequence[Hex]) -> list[list[Point]]:
        """Repeats strokes, which are measured in hexes from a centre, in each of these hexes."""
        size, centres = self.size, map(self.centre, hexes)
        return [
            [(x + across * size, y + down * size) for across, down in stroke] for x, y in centres for stroke in strokes
        ]

    def window_on(self, hexes: Iterable[Hex], width: float, height: float) -> Viewport:
        """Gives a window of this size with the hexes in its middle, or as near that as the grid's edges allow."""
        xs, ys = zip(*map(self.centre, hexes), strict=True)
        centred = Viewport((min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2, width, height)
        return centred.moved_into(self.whole)

    def hexes_in(self, window: Viewport) -> list[Hex]:
        return [Hex(column, row) for column, rows in self.seen(window).items() for row in rows]

    def seen(self, window: Viewport) -> dict[int, range]:
        """Maps each column to its rows that reach into the window."""
        pitch = self.size * ROOT3 / 2
        first = floor((window.left - 2 * self.size / ROOT3) / pitch) + 2
        last = ceil((window.left + window.width) / pitch)
        columns = {}
        for column in range(max(1, first), min(self.grid.columns, last) + 1):
            top = window.top / self.size - (0.5 if column % 2 == 0 else 0)
            rows = range(max(1, floor(top) + 1), min(self.grid.rows, ceil(top + window.height / self.size)) + 1)
            if rows:
                columns[column] = rows
        return columns

    def edges(self, seen: dict[int, range]) -> Iterator[list[Point]]:
        """Yields each edge once, as a zigzag between each two columns and the flats across each column."""
        half, side = self.size / 2, self.size / ROOT3
        # Counted in half hexes from the top of the grid.
        spans = {
            column: (2 * rows.start - 1 - column % 2, 2 * rows.stop - 1 - column % 2) for column, rows in seen.items()
        }
        for column in sorted({*spans, *(column + 1 for column in spans)}):
            ends = [end for beside in (column - 1, column) for end in spans.get(beside, ())]
            left = (column - 1) * 1.5 * side
            yield [(left + (level + column) % 2 * side / 2, level * half) for level in range(min(ends), max(ends) + 1)]
            if column in spans:
                levels = range(spans[column][0], spans[column][1] + 1, 2)
                yield from ([(left + side / 2, level * half), (left + 1.5 * side, level * half)] for level in levels)
