"""Hexes are flat-topped and stand in columns. 0101 is top left, and even columns sit half a hex lower."""

import re
from enum import StrEnum
from functools import lru_cache
from math import dist, floor, sqrt
from typing import NamedTuple

from sheets.names import quoted

ROOT3 = sqrt(3)


class Offset(NamedTuple):
    """An offset counts columns to the right, and half hexes down."""

    across: int
    down: int

    def reversed(self) -> "Offset":
        return Offset(-self.across, -self.down)


class Hex(NamedTuple):
    column: int
    row: int

    @classmethod
    def parse(cls, text: str) -> "Hex":
        """Reads 0810, or 108010 on a map of over 99 hexes a side."""
        half = len(text) // 2
        if not re.fullmatch(r"[0-9]{4}|[0-9]{6}", text) or not (int(text[:half]) and int(text[half:])):
            raise ValueError(f"{quoted(text)} is not a hex. Write its column and row with two digits each, like 0810.")
        return cls(int(text[:half]), int(text[half:]))

    @property
    def _half_rows(self) -> int:
        return 2 * self.row + (self.column % 2 == 0)

    def moved(self, by: Offset) -> "Hex":
        column, row = self
        return Hex(column + by.across, row + (1 - column % 2 + by.down) // 2)

    def way_to(self, other: "Hex") -> Offset:
        return Offset(other.column - self.column, other._half_rows - self._half_rows)

    def distance(self, other: "Hex") -> int:
        # Battles ask this more than anything else, so it does not go through `way_to`.
        column, row = self
        far_column, far_row = other
        across, down = abs(far_column - column), abs(2 * (far_row - row) + column % 2 - far_column % 2)
        return across if down <= across else (across + down) // 2

    def is_on(self, grid: "Grid | None") -> bool:
        """A map of unknown size has no far edges."""
        column, row = self
        return column >= 1 and row >= 1 and (grid is None or (column <= grid.columns and row <= grid.rows))

    def line_to(self, other: "Hex") -> list["Hex"]:
        """Gives a shortest path, as near the straight line as hexes allow."""
        (x, y), (far_x, far_y), steps = self.centre(), other.centre(), self.distance(other)
        line = [self]
        for step in range(1, steps + 1):
            aim = x + (far_x - x) * step / steps, y + (far_y - y) * step / steps
            nearer = (each for each in line[-1].neighbours() if each.distance(other) == steps - step)
            line.append(min(nearer, key=lambda each: (not each.is_on(None), round(dist(each.centre(), aim), 6))))
        return line

    def toward(self, other: "Hex", steps: int) -> "Hex":
        """Gives a hex about that many steps along the straight line."""
        share, way = steps / self.distance(other), self.way_to(other)
        across = round(way.across * share)
        return self.moved(Offset(across, across + 2 * round((way.down * share - across) / 2)))

    def within(self, radius: int) -> list["Hex"]:
        columns = range(self.column - radius, self.column + radius + 1)
        rows = range(self.row - radius, self.row + radius + 1)
        return [near for column in columns for row in rows if self.distance(near := Hex(column, row)) <= radius]

    def neighbours(self) -> tuple["Hex", ...]:
        return _neighbours(self)

    def centre(self) -> tuple[float, float]:
        """Gives the centre in hex widths (from side to side), right and down from the centre of 0101."""
        return (self.column - 1) * ROOT3 / 2, self._half_rows / 2 - 1

    def corners(self) -> list[tuple[float, float]]:
        """Lists the corners clockwise from the left one, in the units of `centre`."""
        x, y = self.centre()
        half_side = 1 / (2 * ROOT3)
        return [(x + dx * half_side, y + dy / 2) for dx, dy in ((-2, 0), (-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1))]

    def number(self, digits: int) -> str:
        return f"{self.column:0{digits}}{self.row:0{digits}}"

    def __str__(self) -> str:
        return self.number(2 if max(self) < 100 else 3)


@lru_cache(maxsize=4096)
def _neighbours(centre: Hex) -> tuple[Hex, ...]:
    return tuple(near for near in centre.within(1) if near != centre)


class Edge(StrEnum):
    """North is the top of the map."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


class Grid(NamedTuple):
    columns: int
    rows: int

    @classmethod
    def parse(cls, text: str) -> "Grid":
        match = re.fullmatch(r"\s*([1-9][0-9]{0,8})\s*(?:[x×*]|by)\s*([1-9][0-9]{0,8})\s*", text.lower())
        if not match:
            raise ValueError(f"{quoted(text)} is not a grid. Write columns x rows, like 42x30.")
        return cls(int(match[1]), int(match[2]))

    def number(self, where: Hex) -> str:
        return where.number(2 if max(self) < 100 else 3)

    def along(self, edge: Edge, depth: int = 1) -> list[Hex]:
        """Lists the hexes of the outermost columns or rows at this edge."""
        columns, rows = range(1, self.columns + 1), range(1, self.rows + 1)
        columns = {Edge.WEST: columns[:depth], Edge.EAST: columns[-depth:]}.get(edge, columns)
        rows = {Edge.NORTH: rows[:depth], Edge.SOUTH: rows[-depth:]}.get(edge, rows)
        return [Hex(column, row) for column in columns for row in rows]

    def is_beyond(self, edge: Edge, where: Hex) -> bool:
        if edge in (Edge.WEST, Edge.EAST):
            return where.column < 1 if edge is Edge.WEST else where.column > self.columns
        return where.row < 1 if edge is Edge.NORTH else where.row > self.rows

    def __str__(self) -> str:
        return f"{self.columns} by {self.rows} hexes"


def grid_size(columns: int, rows: int) -> tuple[float, float]:
    """Gives the grid's whole width and height, in hex widths (from side to side)."""
    return (columns - 1) * ROOT3 / 2 + 2 / ROOT3, rows + (0.5 if columns > 1 else 0)


def grid_within(width: float, height: float) -> tuple[int, int]:
    """Gives the most columns and rows of whole hexes that fit an area, which is measured in hex widths."""
    exact = 1e-6
    columns = floor((width - 2 / ROOT3) / (ROOT3 / 2) + exact) + 1
    return columns, floor(height - (0.5 if columns > 1 else 0) + exact)
