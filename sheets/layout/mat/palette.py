"""Defines the colours of a mat's grid, numbers, labels and rose in each style."""

from typing import NamedTuple

from sheets.layout.mat.style import MatStyle
from sheets.paper.shapes import DARK, GREY, RULE, WHITE

NIGHT = "#060914"


class Palette(NamedTuple):
    grid: str
    grid_opacity: float
    dots: str
    numbers: str
    text: str
    plate: str
    """A plate lies behind a label or a part of the rose."""
    plate_edge: str | None
    cut_line: str
    """A cut line is faint, because half of it stays on the mat."""
    drift_start: str


PALETTES = {
    MatStyle.PLAIN: Palette("#555555", 1, GREY, "#555555", DARK, WHITE, None, RULE, "#909090"),
    MatStyle.SPACE: Palette("#a9c1f0", 0.42, "#56688f", "#b4c3e2", "#f2e6c8", "#0b1124", "#8a8068", GREY, "#8d9bbb"),
}
