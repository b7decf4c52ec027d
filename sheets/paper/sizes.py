"""Defines the paper sizes, and the part of a page that is printed on."""

from typing import NamedTuple

from sheets.errors import UsageError
from sheets.lengths import INCH

POINT = INCH / 72
PAPERS = {
    "letter": (8.5 * INCH, 11 * INCH),
    "a4": (210.0, 297.0),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
    "a3": (297.0, 420.0),
}
STANDARD_AREA = (194.0, 263.0)
"""This area fits both A4 and Letter at true size."""
LEAST_MARGIN, MOST_MARGIN = 3, INCH


class PrintArea(NamedTuple):
    """A print area is centred on its paper."""

    paper_width: float
    paper_height: float
    width: float
    height: float

    @classmethod
    def on(cls, paper: str, margin: float | None = None) -> "PrintArea":
        width, height = PAPERS[paper]
        standard = cls(width, height, *STANDARD_AREA)
        if margin is None:
            return standard
        if not LEAST_MARGIN <= margin <= MOST_MARGIN:
            raise UsageError(
                f"A margin of {margin:g} mm will not work. Choose from {LEAST_MARGIN} to {MOST_MARGIN} mm."
            )
        return standard.with_margin(margin)

    def with_margin(self, margin: float) -> "PrintArea":
        return self._replace(width=self.paper_width - 2 * margin, height=self.paper_height - 2 * margin)

    def sideways(self) -> "PrintArea":
        return PrintArea(self.paper_height, self.paper_width, self.height, self.width)
