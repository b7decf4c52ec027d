"""Flows bands of panels over pages, then shares out the room that is left on each.

A page is a stack of bands. A band (`PanelColumns`) has columns side by side, and each (`PanelStack`) is a stack of
panels. A panel's `stretch` is how much taller it may grow. A panel for notes may grow without limit.
"""

from collections import deque
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from sheets.paper.blocks import SLACK, START, beside, stack
from sheets.paper.panels import Panel, notes_panel
from sheets.paper.pen import Pen
from sheets.paper.shapes import Block

GAP = 2.0
KEEP_WHOLE = 45
"""A band or panel up to this height moves to the next page instead of breaking."""
_LEAST_NOTES_HEIGHT = 21
_LEVEL_TOLERANCE = 3


class PanelStack(NamedTuple):
    width: float
    panels: Sequence[Panel]

    @property
    def height(self) -> float:
        return _stacked_height(self.panels)

    @property
    def stretch(self) -> float:
        return sum(panel.stretch for panel in self.panels)

    def split(self, room: float) -> "tuple[PanelStack, PanelStack]":
        """Returns what fits in the room, and the rest."""
        fitting: list[Panel] = []
        rest = list(self.panels)
        while rest and rest[0].height <= room + SLACK:
            room -= rest[0].height + GAP
            fitting.append(rest.pop(0))
        if rest and rest[0].height > KEEP_WHOLE:
            top, bottom = rest[0].split(room)
            rest[0] = bottom
            if top:
                fitting.append(top)
        return PanelStack(self.width, fitting), PanelStack(self.width, rest)


class PanelColumns(NamedTuple):
    """These columns stand side by side, and are drawn to end level with each other."""

    columns: Sequence[PanelStack]

    @classmethod
    def of(cls, *columns: Sequence[Panel]) -> "PanelColumns":
        return cls([PanelStack(panels[0].width, panels) for panels in columns])

    @property
    def height(self) -> float:
        return max(column.height for column in self.columns)

    @property
    def is_level(self) -> bool:
        """A band is level if each column can stretch to about the height of the tallest."""
        return all(self.height - column.height <= _LEVEL_TOLERANCE + column.stretch for column in self.columns)

    @property
    def stretch(self) -> float:
        tallest = max(self.columns, key=lambda column: column.height)
        return tallest.stretch

    def split(self, room: float) -> "tuple[PanelColumns, PanelColumns]":
        """Returns what fits in the room, and the rest."""
        halves = [column.split(room) for column in self.columns]
        return PanelColumns([top for top, _ in halves]), PanelColumns([bottom for _, bottom in halves])


def paginated(bands: Sequence[PanelColumns], *rooms: float, keep_whole: float = KEEP_WHOLE) -> list[list[PanelColumns]]:
    """Returns the bands of each page. `rooms` are the heights of the pages, and the last serves for all that follow."""
    pages: list[list[PanelColumns]] = []
    waiting = deque(bands)
    while waiting or not pages:
        room = rooms[min(len(pages), len(rooms) - 1)]
        page = _take_page(waiting, room, keep_whole)
        assert page or not waiting or room < rooms[-1], "a row is taller than a page"
        pages.append(page)
    return pages


def _take_page(waiting: deque[PanelColumns], room: float, keep_whole: float) -> list[PanelColumns]:
    """Removes as much from the front of `waiting` as fits in the room, and returns it."""
    page = []
    while waiting and waiting[0].height <= room + SLACK:
        room -= waiting[0].height + GAP
        page.append(waiting.popleft())
    if waiting and waiting[0].height > keep_whole:
        top, bottom = waiting[0].split(room)
        if top.height:
            page.append(top)
            waiting[0] = bottom
    return page


def height_of(bands: Sequence[PanelColumns]) -> float:
    return _stacked_height(bands)


def drawn(bands: Sequence[PanelColumns], width: float, height: float, with_notes: bool = True) -> Block:
    """Draws one page of bands to fill the height. If allowed, room that they cannot use becomes lines for notes."""
    if not bands:
        return Block(width, height)
    panels = [panel for band in bands for column in band.columns for panel in column.panels]
    pen = panels[0].pen
    band_heights, page_notes_height = _share_room(bands, height, may_add_notes=with_notes)
    # Only the first column with room gets notes, and only on a page that has none yet.
    may_add_notes = with_notes and not page_notes_height and not any(map(_has_no_limit, panels))
    blocks = []
    for band, band_height in zip(bands, band_heights, strict=True):
        columns = []
        for column in band.columns:
            panel_heights, notes_height = _share_room(column.panels, band_height, may_add_notes)
            if notes_height:
                may_add_notes = False
            if column.panels or notes_height:
                columns.append(_draw_column(pen, column, panel_heights, notes_height))
            else:
                columns.append(Block(column.width, band_height))
        blocks.append(beside(columns, GAP, START))
    if page_notes_height:
        blocks.append(notes_panel(pen, width).drawn(page_notes_height))
    return stack(blocks, GAP)


def _draw_column(pen: Pen, column: PanelStack, panel_heights: Sequence[float], notes_height: float) -> Block:
    blocks = [panel.drawn(height) for panel, height in zip(column.panels, panel_heights, strict=True)]
    if notes_height:
        blocks.append(notes_panel(pen, column.width).drawn(notes_height))
    return stack(blocks, GAP)


def _share_room(parts: Sequence[PanelColumns | Panel], room: float, may_add_notes: bool) -> tuple[list[float], float]:
    """Returns a height for each part, and the height of a new panel for notes below them, or 0 for none."""
    spare = room - _stacked_height(parts)
    stretches = [0 if _has_no_limit(part) else part.stretch for part in parts]
    growth_beside_notes = min(sum(stretches), spare / 2)

    for index, part in enumerate(parts):
        if _has_no_limit(part):  # it takes whatever the others leave
            growth = max(0, growth_beside_notes)
            heights = _grown_heights(parts, growth, stretches)
            heights[index] += spare - growth
            return heights, 0

    gap = GAP if parts else 0
    if may_add_notes and spare - gap >= _LEAST_NOTES_HEIGHT + sum(stretches) / 2:
        growth = min(growth_beside_notes, spare - gap - _LEAST_NOTES_HEIGHT)
        return _grown_heights(parts, growth, stretches), spare - growth - gap

    # The parts must fill the room by themselves, evenly if none of them is meant to stretch.
    shares = stretches if any(stretches) else [1] * len(parts)
    return _grown_heights(parts, spare, shares), 0


def _grown_heights(parts: Sequence[PanelColumns | Panel], growth: float, shares: Sequence[float]) -> list[float]:
    """Divides the growth among the parts in proportion to their shares."""
    total = sum(shares) or 1
    return [part.height + growth * share / total for part, share in zip(parts, shares, strict=True)]


def _has_no_limit(part: PanelColumns | Panel) -> bool:
    return part.stretch == inf


def _stacked_height(parts: Sequence[PanelColumns | Panel]) -> float:
    return sum(part.height for part in parts) + GAP * max(0, len(parts) - 1)
