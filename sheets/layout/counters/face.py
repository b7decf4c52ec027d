"""Draws one side of one counter."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from sheets.layout.emblems import colors_of, emblem
from sheets.layout.silhouettes import Outline, placed
from sheets.paper.blocks import END, MIDDLE, beside, space, stack
from sheets.paper.fonts import FontStyle
from sheets.paper.pen import SMALLEST, Colors, Pen, TextStyle
from sheets.paper.shapes import GREY, TONE, WHITE, Block, Paint, Rect, Shape, polygon
from sheets.paper.sizes import POINT
from sheets.sides import Side

SAFE = 1.2
"""Nothing is printed this near a cut."""
_SMALL_COUNTER = 16
_GAP = 0.3
_CYLON_BACKGROUND = "#e3e3e3"


class CounterFace(NamedTuple):
    art: Outline | None
    """A face without art is filled by its side's emblem."""
    side: Side | None = None
    """A marker has no side."""
    label: str = ""
    rating: str = ""
    detail: str = ""
    badge: str = ""
    """The badge is a large figure beside the art."""
    caption: str = ""
    pointer: bool = False
    faded: bool = False
    figure: str = ""
    """A figure, such as ×3, takes the place of the art."""


class Counter(NamedTuple):
    front: CounterFace
    back: CounterFace
    length: int = 1
    """The length is in hexes."""
    is_disguised: bool = False
    """Only the back of a disguised counter tells what it is."""
    is_terrain: bool = False


def marker(icon: Outline, caption: str, back: str = "", back_icon: Outline | None = None) -> Counter:
    return Counter(CounterFace(icon, caption=caption), CounterFace(back_icon or icon, caption=back or caption))


def initiative_markers(sides: Iterable[str | None]) -> list[Counter]:
    faces = [CounterFace(None, side, caption="Initiative") for side in dict.fromkeys(map(Side.named, sides))]
    return [Counter(face, face) for face in faces]


class CounterShape(NamedTuple):
    size: float
    round: bool = False


def counter_face(pen: Pen, cut: CounterShape, face: CounterFace, length: int, color: bool) -> Block:
    colors = colors_of(face.side) if color and face.side else Colors()
    ground = colors.wash if color and face.side else None
    if face.side is Side.CYLON:
        ground = colors.tone if color else _CYLON_BACKGROUND
    width, height = cut.size, cut.size * length
    # A round counter is cut along its own outline; square ones share their cuts.
    edge = Paint(ground, GREY if cut.round else None, 0.12)
    shapes: list[Shape] = (
        [Rect(0, 0, width, height, edge, width / 2 if cut.round else 0)] if ground or cut.round else []
    )
    shapes.append(_Layout(pen, cut, length, colors).of(face).at(SAFE, SAFE))
    return Block(width, height, shapes, "counter")


class _Layout:
    """Takes lines off the top and the bottom, each as far out as its width allows. The art gets what is left."""

    def __init__(self, pen: Pen, cut: CounterShape, length: int, colors: Colors) -> None:
        self._pen, self._counter_shape, self._colors = pen, cut, colors
        self._width, self._height = cut.size - 2 * SAFE, cut.size * length - 2 * SAFE
        self._top, self._bottom = 0.0, self._height
        self._least_size = SMALLEST if cut.size >= _SMALL_COUNTER else 5
        self._text_size = max(self._least_size, round(cut.size * 0.66) / 2)
        self._caption_width = self._width * (0.88 if cut.round else 1)
        self._shapes: list[Shape] = []

    def of(self, face: CounterFace) -> Block:
        size, accent = self._counter_shape.size, self._colors.accent
        label = self._text_line(face.label, self._text_size, FontStyle.BOLD)
        mark = emblem(face.side, size * 0.125, accent) if face.side and (face.art or face.figure) else space()
        badge = self._text_line(face.badge, self._text_size * 1.5, FontStyle.BLACK)
        tip = [(0, size * 0.125), (size * 0.105, 0), (size * 0.21, size * 0.125)]
        pointer = (
            Block(size * 0.21, size * 0.125, [polygon(tip, Paint(accent))], "pointer") if face.pointer else space()
        )
        flanks = space(), badge
        if not self._counter_shape.round and 2 * (label.width + _GAP) + pointer.width <= self._width:
            self._add_at_top(self._spread_across(label, pointer, mark))
        elif face.pointer and label.width < self._width * 0.41:
            self._add_at_top(pointer)
            flanks = (stack([label, mark], _GAP, MIDDLE), badge) if face.badge else (label, mark)
        else:
            self._add_at_top(pointer)
            self._add_at_top(self._pair(label, mark))
        for line in reversed(self._caption_lines(face.caption)):
            self._add_at_bottom(self._text_line(line, self._text_size, FontStyle.BOLD, self._caption_width))
        rating = self._text_line(
            face.rating, self._text_size * (1.25 if self._counter_shape.round else 1.5), FontStyle.BLACK
        )
        room = self._caption_width - rating.width - 0.8
        self._add_at_bottom(self._pair(rating, self._text_line(face.detail, self._text_size, FontStyle.REGULAR, room)))
        self._add_art(face, *flanks)
        return Block(self._width, self._height, self._shapes, "counter content")

    def _caption_lines(self, text: str) -> list[str]:
        """Splits the caption into two lines if it needs them and the counter has room."""
        words, style = text.split(), TextStyle(self._least_size, FontStyle.BOLD)
        if (
            len(words) < 2
            or self._counter_shape.size < _SMALL_COUNTER
            or self._pen.width(text, style) <= self._caption_width
        ):
            return [text]
        ways = [[" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words))]
        return min(ways, key=lambda lines: max(map(len, lines)))

    def _text_line(self, text: str, size: float, face: FontStyle, room: float | None = None) -> Block:
        if not text:
            return space()
        room = room or self._width * 0.7
        style = self._pen.fitted(text, TextStyle(size, face), room, self._least_size)
        line = self._pen.text(0, style.size * POINT * 0.72, self._pen.shortened(text, style, room), style)
        return Block(line.width, style.size * POINT * 0.92, [line])

    def _spread_across(self, left: Block, middle: Block, right: Block, align: float = 0) -> Block:
        parts = (left, middle, right)
        height = max(part.height for part in parts)
        across = [
            part.at((self._width - part.width) * index / 2, (height - part.height) * align)
            for index, part in enumerate(parts)
        ]
        return Block(self._width, height, across)

    def _pair(self, left: Block, right: Block) -> Block:
        if self._counter_shape.round:
            return beside([each for each in (left, right) if each.width], 0.7)
        return self._spread_across(left, space(), right, END)

    def _inset(self, width: float) -> float:
        """Returns how far from its end the counter first is this wide."""
        radius = self._width / 2
        return radius - sqrt(max(0, radius**2 - (width / 2) ** 2)) if self._counter_shape.round else 0

    def _add_at_top(self, line: Block) -> None:
        if line.height:
            top = max(self._top, self._inset(line.width))
            self._shapes.append(line.at((self._width - line.width) / 2, top))
            self._top = top + line.height + _GAP

    def _add_at_bottom(self, line: Block) -> None:
        if line.height:
            top = min(self._bottom, self._height - self._inset(line.width)) - line.height
            self._shapes.append(line.at((self._width - line.width) / 2, top))
            self._bottom = top - _GAP

    def _add_art(self, face: CounterFace, left: Block, right: Block) -> None:
        top = max(self._top, self._inset(self._width * 0.6))
        middle, tall = (top + self._bottom) / 2, (self._bottom - top) * (0.94 if face.side and face.art else 0.8)
        # On a round counter, the corners of the flanking words must stay inside the rim.
        off_centre = max(
            0, abs(middle - self._height / 2) + max(left.height, right.height) / 2 - (self._height - self._width) / 2
        )
        edge = self._inset(2 * off_centre)
        self._shapes += [
            left.at(edge, middle - left.height / 2),
            right.at(self._width - edge - right.width, middle - right.height / 2),
        ]
        room = max(1.5, self._width - 2 * (edge + max(left.width, right.width) + _GAP))
        if face.art:
            length = min(tall - 0.2, room / max(x for x, _ in face.art))
            self._shapes.append(polygon(placed(face.art, (self._width / 2, middle), length), self._paint(face)))
        elif face.figure:
            style = self._pen.fitted(face.figure, TextStyle(tall * 2.6, FontStyle.BLACK), room * 0.9, self._least_size)
            self._shapes.append(self._pen.centred(self._width / 2, middle, face.figure, style))
        elif face.side:
            mark = emblem(face.side, min(tall, room), self._colors.accent)
            self._shapes.append(mark.at((self._width - mark.width) / 2, middle - mark.height / 2))

    def _paint(self, face: CounterFace) -> Paint:
        """Gives each side a tone of its own, so that sides differ in more than their emblems."""
        accent = self._colors.accent
        if face.faded:
            return Paint(stroke=GREY, width=0.2, dash=0.45)
        fills: dict[Side | None, str] = {Side.COLONIAL: WHITE, Side.OTHER: TONE}
        return Paint(fills[face.side], accent, 0.25) if face.side in fills else Paint(accent)
