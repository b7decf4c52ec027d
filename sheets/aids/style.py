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
    bubble: float
    name_size: float
    body_size: float
    note_size: float
    pad: float

    @property
    def name(self) -> Type:
        return Type(self.name_size, Face.BOLD)

    @property
    def body(self) -> Type:
        return Type(self.body_size)

    @property
    def note(self) -> Type:
        return NOTE._replace(size=self.note_size)

    @property
    def lead(self) -> Type:
        return NOTE_LEAD._replace(size=self.note_size)

    @property
    def tick(self) -> float:
        """The size of any other box."""
        return min(self.box, 4.2)


def styles(pen: Pen) -> list[Style]:
    return [
        Style(pen, box=5, bubble=4.4, name_size=9, body_size=8, note_size=7.5, pad=0.8),
        Style(pen, box=5, bubble=3.6, name_size=9, body_size=7.5, note_size=6.5, pad=0.55),
        Style(pen, box=5, bubble=3.6, name_size=8.5, body_size=7.5, note_size=6.5, pad=0.3),
        Style(pen, box=4.1, bubble=3.5, name_size=8, body_size=7.5, note_size=6.5, pad=0.25),
        Style(pen, box=3.5, bubble=3.5, name_size=8, body_size=7.5, note_size=6.5, pad=0.15),
    ]
