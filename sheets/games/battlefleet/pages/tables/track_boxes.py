"""Draws a box of the battle track, which a marker stands on."""

from sheets.layout.tick_boxes import OUTLINE
from sheets.paper.fonts import FontStyle
from sheets.paper.pen import Pen, TextStyle
from sheets.paper.shapes import GREY, Block, Rect

ACROSS = 10
_HEIGHT = 18.5
_FIGURE = TextStyle(17, FontStyle.BLACK, GREY)


def track_box(pen: Pen, width: float, figure: str, role: str, is_start: bool = False) -> Block:
    frame = Rect(0, 0, width, _HEIGHT, OUTLINE._replace(fill=pen.colors.tone) if is_start else OUTLINE)
    return Block(width, _HEIGHT, [frame, pen.centred(width / 2, _HEIGHT / 2, figure, _FIGURE)], role)
