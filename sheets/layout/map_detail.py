"""Draws a part of a map, large enough to read its hex numbers, with pieces, arrows and labels on it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from math import cos, dist, sin, tau
from statistics import mean

from sheets.hexes.grid import Hex
from sheets.layout.battle_map import MapPiece
from sheets.layout.mat.mat import Mat
from sheets.layout.mat.scaled_grid import ScaledGrid, size_to_show
from sheets.layout.silhouettes import outline, placed
from sheets.paper.fonts import FontStyle
from sheets.paper.pen import SMALLEST, TextStyle
from sheets.paper.shapes import (
    GREY,
    INK,
    TONE,
    WHITE,
    Block,
    Circle,
    Clipped,
    Lines,
    Paint,
    Point,
    Rect,
    Shape,
    polygon,
)

_NUMBER = TextStyle(SMALLEST, color=GREY)
_LABEL = TextStyle(7, FontStyle.BOLD)
_POINTER = outline("0,-100 22,-72 -22,-72")
_LARGEST_HEX = 13
_LEAST_HEX_FOR_NUMBERS = 7


def hex_size_to_show(hexes: Collection[Hex], width: float, height: float) -> float:
    return min(_LARGEST_HEX, size_to_show(hexes, width, height, margin=1))


class MapDetail:
    def __init__(self, mat: Mat, around: Collection[Hex], size: float, width: float, height: float) -> None:
        self._scaled, self._pen = ScaledGrid(mat.grid, size), mat.pen
        # The mat's own numbers and labels would be too small at this scale.
        features = [each.model_copy(update={"label": None}) for each in mat.features]
        self._mat = replace(
            mat, scaled=self._scaled, features=features, numbers=False, dots=False, rose=None, has_counters=False
        )
        self._window = self._scaled.window_on(around, width, height)
        self._shading: list[Shape] = []
        self._lines: list[Shape] = []
        self._pieces: list[Shape] = []
        self._labels: list[tuple[str, Point]] = []
        self._busy: list[Point] = []
        """Labels keep away from these points."""
        self._covered: set[Hex] = set()

    def centre(self, *hexes: Hex) -> Point:
        """Of two hexes, it is the middle of the line between them."""
        xs, ys = zip(*map(self._scaled.centre, hexes), strict=True)
        return mean(xs) - self._window.left, mean(ys) - self._window.top

    def shade(self, applies: Callable[[Hex], bool]) -> None:
        left, top, _, _ = self._window
        shaded = filter(applies, self._scaled.hexes_in(self._window))
        hexes = [[(x - left, y - top) for x, y in self._scaled.corners(at)] for at in shaded]
        self._shading += [Lines(hexes, Paint(TONE), closed=True)] if hexes else []

    def piece(self, piece: MapPiece, paint: Paint) -> None:
        size, facing, centre = self._scaled.size, piece.facing or 12, self.centre(piece.at)
        if not piece.covers:
            self._pieces.append(polygon(placed(piece.outline, centre, size * 0.62, facing), paint))
        else:
            stern = self.centre(*piece.covers[1:]) if piece.covers[1:] else centre
            length = size * 0.74 + dist(centre, stern)
            self._pieces.append(polygon(placed(piece.outline, _between(centre, stern, 0.5), length, facing), paint))
            self._pieces.append(polygon(placed(_POINTER, centre, size * 1.14, facing), paint))
            self._covered.update(piece.covers)
        self._busy += [self.centre(each) for each in piece.covers or [piece.at]]
        self._labels += [(piece.label, centre)] if piece.label else []

    def arrow(self, points: Sequence[Point], paint: Paint, short_by: float) -> None:
        """It has a dot at each point on the way, and stops `short_by` hex widths before the last."""
        *before, end = points
        length = dist(before[-1], end)
        tip = _between(end, before[-1], short_by * self._scaled.size / length)
        across, down = (end[0] - before[-1][0]) / length, (end[1] - before[-1][1]) / length
        x, y = tip[0] - 2 * across, tip[1] - 2 * down
        head = [tip, (x - 0.9 * down, y + 0.9 * across), (x + 0.9 * down, y - 0.9 * across)]
        self._lines += [Lines([[*before, (x, y)]], paint), polygon(head, Paint(paint.stroke))]
        self._lines += [Circle(*each, 0.6, Paint(paint.stroke)) for each in before[1:]]
        self._busy += points

    def count(self, hexes: Sequence[Hex]) -> None:
        """Numbers the hexes from 1. Call it after `piece`, so that a number can make way for one."""
        for number, at in enumerate(hexes, 1):
            x, y = self.centre(at)
            if (x, y) in self._busy:
                x, y = x + self._scaled.size * 0.16, y + self._scaled.size * 0.3
            self._pieces.append(Circle(x, y, 1.6, Paint(WHITE, INK, 0.25)))
            self._pieces.append(self._pen.centred(x, y, str(number), _LABEL._replace(size=SMALLEST)))
            self._busy.append((x, y))

    def drawn(self) -> Block:
        _, _, width, height = self._window
        labels: list[Block] = []
        for text, at in self._labels:
            labels.append(self._label(text, at, labels))
        ground = [*self._shading, self._mat.through(self._window), *self._numbers(labels)]
        picture = Block(width, height, [*ground, *self._lines, *self._pieces])
        frame = Rect(0, 0, width, height, Paint(stroke=GREY, width=0.25))
        return Block(width, height, [Clipped(picture), frame, *labels], "map detail")

    def _numbers(self, labels: Sequence[Block]) -> Iterator[Shape]:
        """Small hexes are numbered only here and there."""
        every = 1 if self._scaled.size >= _LEAST_HEX_FOR_NUMBERS else 2
        for at in self._scaled.hexes_in(self._window):
            if at in self._covered or at.column % every or at.row % every:
                continue
            x, y = self.centre(at)
            y += 1.3 - self._scaled.size / 2
            text = self._pen.centred(x, y, self._scaled.grid.number(at), _NUMBER)
            place = Block(text.width, 2.4).at(text.x, y - 1.2)
            if self._holds(place) and not any(_overlap(place, label) for label in labels):
                yield text

    def _label(self, text: str, at: Point, others: Sequence[Block]) -> Block:
        """It goes on whichever side of its piece has the most room."""
        width, height, reach = self._pen.width(text, _LABEL) + 1.8, 3.7, self._scaled.size * 0.56
        plate = Rect(0, 0, width, height, Paint(WHITE, INK, 0.2), 0.8)
        label = Block(width, height, [plate, self._pen.centred(width / 2, height / 2, text, _LABEL)], "map label")

        def toward(hour: int) -> Block:
            x = at[0] + (reach + width / 2) * sin(tau * hour / 12) - width / 2
            y = at[1] + (reach + height / 2) * (-1 if cos(tau * hour / 12) > 0 else 1) - height / 2
            return label.at(
                min(max(x, 0.5), self._window.width - width - 0.5), min(max(y, 0.5), self._window.height - height - 0.5)
            )

        def room(place: Block) -> tuple[bool, float]:
            nearest = min(_distance(point, place) for point in self._busy)
            return not any(_overlap(place, other) for other in others), round(min(nearest, reach), 1)

        return max(map(toward, (12, 6, 11, 1, 7, 5, 10, 2, 8, 4)), key=room)

    def _holds(self, block: Block) -> bool:
        return 0 < block.x < self._window.width - block.width and 0 < block.y < self._window.height - block.height


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _overlap(one: Block, other: Block) -> bool:
    return -one.width < one.x - other.x < other.width and -one.height < one.y - other.y < other.height


def _distance(point: Point, block: Block) -> float:
    x, y = point
    return dist(point, (min(max(x, block.x), block.x + block.width), min(max(y, block.y), block.y + block.height)))
