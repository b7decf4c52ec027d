"""How closely a sheet is set. It takes the roomiest style that costs no extra page."""

from typing import NamedTuple

from sheets.paper.fonts import Face
from sheets.paper.pen import SMALLEST, Pen, Type
from sheets.paper.shapes import DARK

NOTE = Type(SMALLEST, color=DARK)
NOTE_LEAD = Type(SMALLEST, Face.BOLD)


class Style(NamedTuple):
    pen: Pen
    box: float
    """The size of a hull box."""
    name_size: float
    pad: float

    @property
    def name(self) -> Type:
        return Type(self.name_size, Face.BOLD)

    @property
    def body(self) -> Type:
        return Type(7.5)

    @property
    def tick(self) -> float:
        """The size of any other box."""
        return min(self.box, 4.2)


def styles(pen: Pen) -> list[Style]:
    return [Style(pen, 5, 9, 0.55), Style(pen, 5, 8.5, 0.3), Style(pen, 4.1, 8, 0.25), Style(pen, 3.5, 8, 0.15)]
