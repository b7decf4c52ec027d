"""Flows bands of panels over pages, then shares out the room that is left on each."""

from collections import deque
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from sheets.paper.blocks import SLACK, START, beside, stack
from sheets.paper.panels import Panel, notes_panel
from sheets.paper.shapes import Block

GAP = 2.0
_WORTH_NOTES = 21
"""Spare room of this height gets ruled lines."""
KEEP_WHOLE = 45
"""A band or panel up to this height moves to the next page instead of breaking."""


class PanelStack(NamedTuple):
    width: float
    panels: Sequence[Panel]

    @property
    def height(self) -> float:
        return _stacked([panel.height for panel in self.panels])

    def split(self, room: float) -> "tuple[PanelStack, PanelStack]":
        panels = list(self.panels)
        for index, panel in enumerate(panels):
            if panel.height > room + SLACK:
                first, rest = panel.split(room) if panel.height > KEEP_WHOLE else (None, panel)
                here = [*panels[:index], first] if first else panels[:index]
                return PanelStack(self.width, here), PanelStack(self.width, [rest, *panels[index + 1 :]])
            room -= panel.height + GAP
        return self, PanelStack(self.width, [])


class PanelColumns(NamedTuple):
    """Columns side by side, which end level with each other."""

    columns: Sequence[PanelStack]

    @classmethod
    def of(cls, *columns: Sequence[Panel]) -> "PanelColumns":
        return cls([PanelStack(panels[0].width, panels) for panels in columns])

    @property
    def height(self) -> float:
        return max(column.height for column in self.columns)

    @property
    def is_level(self) -> bool:
        """Whether each column can stretch to the height of the tallest."""
        return all(
            self.height - column.height <= 3 + sum(panel.stretch for panel in column.panels) for column in self.columns
        )

    @property
    def stretch(self) -> float:
        """As far as its tallest column can stretch."""
        return sum(panel.stretch for panel in max(self.columns, key=lambda column: column.height).panels)


def paginated(bands: Sequence[PanelColumns], *rooms: float, keep_whole: float = KEEP_WHOLE) -> list[list[PanelColumns]]:
    """`rooms` are the heights of the pages. The last serves for all that follow."""
    pages: list[list[PanelColumns]] = [[]]
    waiting, left = deque(bands), rooms[0]
    while waiting:
        band = waiting.popleft()
        if band.height <= left + SLACK:
            pages[-1].append(band)
            left -= band.height + GAP
            continue
        here, rest = (
            PanelColumns(columns) for columns in zip(*(column.split(left) for column in band.columns), strict=True)
        )
        if band.height > keep_whole and here.height:
            pages[-1].append(here)
            band = rest
        assert pages[-1] or left < rooms[-1], "a row is taller than a page"
        waiting.appendleft(band)
        left = rooms[min(len(pages), len(rooms) - 1)]
        pages.append([])
    return pages


def height_of(bands: Sequence[PanelColumns]) -> float:
    return _stacked([band.height for band in bands])


def drawn(bands: Sequence[PanelColumns], width: float, height: float, with_notes: bool = True) -> Block:
    """One page of bands, filling the height. Room that they cannot use becomes lines for notes, if allowed."""
    if not bands:
        return Block(width, height)
    pen = next(panel.pen for column in bands[0].columns for panel in column.panels)
    has_notes = any(panel.stretch == inf for band in bands for column in band.columns for panel in column.panels)
    heights, notes = _shared(bands, height, may_add_notes=with_notes)
    has_notes |= bool(notes) or not with_notes
    blocks = []
    for band, tall in zip(bands, heights, strict=True):
        columns = []
        for column in band.columns:
            panel_heights, column_notes = _shared(column.panels, tall, may_add_notes=not has_notes)
            has_notes |= bool(column_notes)
            panels = [panel.drawn(each) for panel, each in zip(column.panels, panel_heights, strict=True)]
            panels += [notes_panel(pen, column.width).drawn(column_notes)] if column_notes else []
            columns.append(stack(panels, GAP) if panels else Block(column.width, tall))
        blocks.append(beside(columns, GAP, START))
    return stack([*blocks, notes_panel(pen, width).drawn(notes)] if notes else blocks, GAP)


def _shared(parts: Sequence[PanelColumns | Panel], room: float, may_add_notes: bool) -> tuple[list[float], float]:
    """A height for each part, and the height of a panel for notes if there is more room than they can use."""
    heights = [part.height for part in parts]
    spare = room - _stacked(heights)
    stretches = [0 if part.stretch == inf else part.stretch for part in parts]
    endless = next((index for index, part in enumerate(parts) if part.stretch == inf), None)
    gap = GAP if parts else 0
    if endless is None and (not may_add_notes or spare - gap < _WORTH_NOTES + sum(stretches) / 2):
        shares = stretches if sum(stretches) else [1] * len(parts)
        return [height + spare * share / sum(shares) for height, share in zip(heights, shares, strict=True)], 0
    used = max(0, min(sum(stretches), spare / 2, spare - gap - _WORTH_NOTES if endless is None else inf))
    heights = [
        height + (used * stretch / sum(stretches) if stretch else 0)
        for height, stretch in zip(heights, stretches, strict=True)
    ]
    if endless is None:
        return heights, spare - used - gap
    heights[endless] += spare - used
    return heights, 0


def _stacked(heights: Sequence[float]) -> float:
    return sum(heights) + GAP * max(0, len(heights) - 1)
