"""A panel is a frame with cut corners and a title tab, around rows that can stretch or run on to another page."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import NamedTuple

from sheets.paper.blocks import END, SLACK, START, stack
from sheets.paper.fonts import FontStyle
from sheets.paper.pen import SMALLEST, Pen, TextStyle
from sheets.paper.prose import prose_lines
from sheets.paper.shapes import DARK, WHITE, Block, Paint, Point, Rect, Shape, line, polygon

INSET = 2.6
"""A panel's content starts this far from its edge."""
FRAME = 0.35
CORNER = 1.8
TAB = 4.7
TITLE = TextStyle(8, FontStyle.BOLD, WHITE, 0.07)
HINT = TextStyle(7, FontStyle.ITALIC, DARK)

_TOP = TAB + 0.9
_FOOT = 1.3
_TALLEST_ROW = 24
_RULING = 6.2


class PanelRow(NamedTuple):
    """A panel breaks only between rows."""

    content: Block
    pad: float = 0.5
    shaded: bool = False
    stretch: float = 1.6
    """The row may grow this much taller where there is room to spare."""

    @property
    def height(self) -> float:
        return self.content.height + 2 * self.pad


class StretchArea(NamedTuple):
    """This part of a panel is drawn to whatever height is left."""

    least: float
    stretch: float
    draw: Callable[[float], Block]


def rows(parts: Iterable[Block], pad: float = 0.5, shaded: bool = False, stretch: float = 1.6) -> list[PanelRow]:
    """Makes one row of the parts, or several if one would be too tall to move to a new page whole."""
    groups: list[list[Block]] = []
    room = 0.0
    for part in parts:
        if not groups or part.height > room:
            groups.append([])
            room = _TALLEST_ROW
        groups[-1].append(part)
        room -= part.height
    if len(groups) > 1:
        pad = stretch = 0
    return [PanelRow(stack(group), pad, shaded, stretch) for group in groups]


def cut_corners(width: float, height: float, corner: float = CORNER) -> list[Point]:
    """Returns an outline with cut corners that keeps its stroke inside the given size."""
    left, top, right, bottom = FRAME / 2, FRAME / 2, width - FRAME / 2, height - FRAME / 2
    return [
        *((left + corner, top), (right - corner, top), (right, top + corner), (right, bottom - corner)),
        *((right - corner, bottom), (left + corner, bottom), (left, bottom - corner), (left, top + corner)),
    ]


def inside(width: float) -> float:
    """Returns the width of the content of a panel of this width."""
    return width - 2 * INSET


@dataclass(frozen=True)
class Panel:
    pen: Pen
    title: str
    width: float
    rows: Sequence[PanelRow] = ()
    hint: str = ""
    head: Block | None = None
    """These column headings are repeated when the panel runs on."""
    stretch_area: StretchArea | None = None
    continued: bool = False

    @cached_property
    def height(self) -> float:
        return (
            self._rows_top
            + sum(row.height for row in self.rows)
            + (self.stretch_area.least if self.stretch_area else 0)
            + _FOOT
        )

    @property
    def stretch(self) -> float:
        return self.stretch_area.stretch if self.stretch_area else sum(row.stretch for row in self.rows)

    def split(self, room: float) -> "tuple[Panel | None, Panel]":
        """Divides a panel that is too tall for the room into the part that fits, if any does, and the rest."""
        left, fitting = room - self._rows_top - _FOOT, 0
        while fitting < len(self.rows) - 1 and (left := left - self.rows[fitting].height) >= -SLACK:
            fitting += 1
        if not fitting:
            return None, self
        first = replace(self, rows=self.rows[:fitting], stretch_area=None)
        return first, replace(self, rows=self.rows[fitting:], continued=True)

    def drawn(self, height: float) -> Block:
        spare = height - self.height
        stretch = 0 if self.stretch_area or not self.stretch else min(1.5, spare / self.stretch)
        shapes: list[Shape] = []
        y = _TOP
        for block in self._blocks_above_rows:
            shapes.append(block.at(INSET, y))
            y += block.height
        for row in self.rows:
            tall = row.height + row.stretch * stretch
            if row.shaded:
                shapes.append(Rect(INSET - 1, y, inside(self.width) + 2, tall, Paint(self.pen.colors.wash)))
            room = Block(inside(self.width), row.content.height, [row.content], "row")
            shapes.append(room.at(INSET, y + (tall - room.height) / 2))
            y += tall
        if self.stretch_area:
            shapes.append(self.stretch_area.draw(self.stretch_area.least + spare).at(INSET, y))
        return Block(self.width, height, [*shapes, *self._frame(height)], f"panel {self.title}")

    @property
    def _tab_width(self) -> float:
        return INSET + self.pen.width(self.title.upper(), TITLE) + 5.2

    @property
    def _hint(self) -> str:
        return "continued" if self.continued else self.hint

    @cached_property
    def _hint_style(self) -> TextStyle | None:
        """Returns the style in which the hint fits beside the tab, or None if it does not fit."""
        room = self.width - self._tab_width - INSET - 0.5
        style = self.pen.fitted(self._hint, HINT, room)
        return style if self.pen.width(self._hint, style) <= room else None

    @cached_property
    def _blocks_above_rows(self) -> list[Block]:
        hint = (
            [] if self._hint_style else self.pen.lines(inside(self.width), (self._hint, HINT._replace(size=SMALLEST)))
        )
        return [*hint, self.head] if self.head else hint

    @property
    def _rows_top(self) -> float:
        return _TOP + sum(block.height for block in self._blocks_above_rows)

    def _frame(self, height: float) -> list[Shape]:
        outline, end, accent = cut_corners(self.width, height), self._tab_width, self.pen.colors.accent
        tab = [outline[0], (end, FRAME / 2), (end - 3.2, TAB), (FRAME / 2, TAB), outline[-1]]
        shapes: list[Shape] = [
            polygon(outline, Paint(stroke=accent, width=FRAME)),
            polygon(tab, Paint(accent)),
            self.pen.centred(INSET, TAB / 2 + 0.1, self.title.upper(), TITLE, START),
        ]
        if self._hint and self._hint_style:
            shapes.append(self.pen.centred(self.width - INSET, TAB / 2 + 0.5, self._hint, self._hint_style, END))
        return shapes


def notes_panel(pen: Pen, width: float, text: str = "", size: float = 8) -> Panel:
    """Makes a panel with the text, and ruled lines in whatever room is left."""

    def ruled(height: float) -> Block:
        levels = [_RULING * number for number in range(1, int((height - 1) / _RULING) + 1)]
        return Block(inside(width), height, [line((0, y), (inside(width), y), width=0.15) for y in levels])

    written = rows(prose_lines(pen, inside(width), (text, TextStyle(size)))) if text else []
    return Panel(pen, "Notes", width, written, stretch_area=StretchArea(0 if text else _RULING + 1, inf, ruled))
