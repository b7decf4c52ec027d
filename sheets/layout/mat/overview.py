"""Draws a map, or a part of one, at a small scale, with its features lettered and room for other marks."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product, starmap
from math import ceil, dist

from sheets.hexes.facings import neighbour
from sheets.hexes.grid import Grid, Hex
from sheets.hexes.terrain import Terrain
from sheets.hexmap import Feature
from sheets.layout.mat.ground_symbols import SIGNS
from sheets.layout.mat.mat import Mat
from sheets.layout.mat.movement_marks import drift_arrows, reach_marks
from sheets.layout.mat.scaled_grid import ScaledGrid, size_to_show
from sheets.layout.mat.terrain_art import FeatureArt
from sheets.layout.silhouettes import ASTEROID, placed
from sheets.names import letters
from sheets.paper.blocks import END, MIDDLE, SLACK
from sheets.paper.fonts import FontStyle
from sheets.paper.pen import SMALLEST, Pen, TextStyle
from sheets.paper.shapes import DARK, GREY, INK, RULE, WHITE, Block, Clipped, Lines, Paint, Point, Rect, Shape, line

_SCALE = TextStyle(SMALLEST, color=DARK)
_TAG = TextStyle(7, FontStyle.BOLD)
_TAG_HEIGHT = 3.6
_LEFT, _TOP = 5.0, 3.4
_MOST_TAGGED = 20
_TAG_OFFSETS = sorted(
    ((x * 1.3, y * 1.3) for x in range(-7, 8) for y in range(-7, 8)), key=lambda step: dist(step, (0, 0))
)
_LEAST_HEX_FOR_GRID = 1.6
_LARGEST_HEX, _LARGEST_HEX_OF_A_PART, _SYMBOL_HEX = 9, 11, 4.2
_SMALL_THINGS = (Terrain.STATION, Terrain.ASTEROIDS, Terrain.RUINS)


def keyed(features: Sequence[Feature]) -> list[tuple[str, Feature]]:
    return [(letters(index), each) for index, each in enumerate(features)]


def _is_small(feature: Feature) -> bool:
    """A tag would hide it, and so stands beside it."""
    return feature.type in _SMALL_THINGS and not feature.radius


def _is_scattered(feature: Feature) -> bool:
    is_apart = all(feature.hexes.isdisjoint(each.neighbours()) for each in feature.at)
    return _is_small(feature) and len(feature.at) > 1 and is_apart


def has_a_symbol(feature: Feature, features: Sequence[Feature]) -> bool:
    """Lone hexes that look like nothing else on the map need no letters, since the key can show one of them."""
    return _is_scattered(feature) and sum(each.type is feature.type for each in features) == 1


def symbol(mat: Mat, feature: Feature) -> Block:
    """Draws one hex of the feature for a key."""
    scaled, only = ScaledGrid(Grid(1, 1), _SYMBOL_HEX), Hex(1, 1)
    art = FeatureArt(Feature.model_construct(type=feature.type, at=(only,)), scaled, mat.color)
    edge = Lines([scaled.corners(only)], Paint(stroke=RULE, width=0.1), closed=True)
    shapes = [*art.ground([only]), edge, *_drawing(art, scaled, ())]
    return Block(scaled.whole.width, scaled.whole.height, shapes, "symbol")


def _drawing(art: FeatureArt, scaled: ScaledGrid, solid: Collection[Hex]) -> Iterator[Shape]:
    """A hex of asteroids is one large rock, since several would be a smudge."""
    hexes = sorted(art.hexes)
    if art.feature.type is not Terrain.ASTEROIDS:
        yield from art.drawing(hexes, scaled.whole, solid)
    else:
        rocks = [placed(ASTEROID, scaled.centre(at), scaled.size * 0.72, at.column * 5 + at.row) for at in hexes]
        yield Lines(rocks, Paint(GREY), closed=True)


def tag(pen: Pen, text: str, solid: bool = False) -> Block:
    return _plate(pen, text, solid, is_round=solid)


def ship_tag(pen: Pen, text: str, is_late: bool) -> Block:
    return _plate(pen, text, not is_late, is_round=True)


def _plate(pen: Pen, text: str, solid: bool, is_round: bool) -> Block:
    width = max(_TAG_HEIGHT, pen.width(text, _TAG) + 1.4)
    plate = Rect(0, 0, width, _TAG_HEIGHT, Paint(INK if solid else WHITE, INK), _TAG_HEIGHT / 2 if is_round else 0)
    words = pen.centred(width / 2, _TAG_HEIGHT / 2, text, _TAG._replace(color=WHITE if solid else INK))
    return Block(width, _TAG_HEIGHT, [plate, words], "tag")


def _letter(pen: Pen, text: str) -> Block:
    """This is smaller than a tag, for a letter that is repeated."""
    style = _TAG._replace(size=SMALLEST)
    width, height = pen.width(text, style) + 0.4, 2.4
    plate = Rect(0, 0, width, height, Paint(WHITE))
    return Block(width, height, [plate, pen.centred(width / 2, height / 2, text, style)], "letter")


class MapOverview:
    def __init__(self, mat: Mat, width: float, height: float, around: Collection[Hex] = ()) -> None:
        """With `around`, it shows only as much of the map as those hexes need."""
        _, _, real_width, real_height = mat.scaled.whole
        width, height = width - _LEFT - 1, height - _TOP
        self.scale = min(width / real_width, height / real_height, _LARGEST_HEX / mat.scaled.size)
        if around:
            closer = min(_LARGEST_HEX_OF_A_PART, size_to_show(around, width, height, margin=2))
            self.scale = max(self.scale, closer / mat.scaled.size)
        self.mat = replace(mat, scaled=ScaledGrid(mat.grid, mat.scaled.size * self.scale))
        self._window = whole = self.mat.scaled.whole
        if around:
            self._window = self.mat.scaled.window_on(around, min(width, whole.width), min(height, whole.height))
        self.shapes: list[Shape] = []
        """These are drawn over the map, and placed from the top left of the whole of it."""
        self._tags: list[Block] = []

    def shows(self, where: Hex) -> bool:
        return self._window.meets(*self.mat.scaled.centre(where), *self.mat.scaled.centre(where))

    def label_features(self, avoid: Collection[Hex] = ()) -> None:
        mat, centre = self.mat, self.mat.scaled.centre
        for art in (art for art in mat.art if art.feature.drifts):
            for each in art.hexes:  # a tag must not hide an arrow
                self.reserve(centre(neighbour(each, art.feature.drifts or 12)), mat.scaled.size)
        for letter, feature in keyed(mat.features):
            art = FeatureArt(feature, mat.scaled, mat.color, mat.turn)
            shown = set(filter(self.shows, art.hexes))
            if not shown or has_a_symbol(feature, mat.features):
                continue
            # One tag on one of several lone hexes would seem to single it out.
            if _is_scattered(feature) and len(feature.at) <= _MOST_TAGGED:
                for where in sorted(shown):
                    self.put_tag(_letter(mat.pen, letter), centre(where), mat.scaled.size / 2 + 0.6)
            else:
                middle = mat.label_hex(art, avoid)
                where = min(shown, key=lambda each: (middle.distance(each), each))
                self.put_tag(tag(mat.pen, letter), centre(where), 3.6 if _is_small(feature) else 0)

    def put_tag(self, mark: Block, at: Point, clear: float = 0) -> None:
        """Puts a tag in the nearest free place at least `clear` from the spot, or leaves it out if there is none."""
        near = [other for other in self._tags if dist((other.x, other.y), at) < 25]
        for across, down in (step for step in _TAG_OFFSETS if dist(step, (0, 0)) >= clear):
            if self._put_if_free(mark, spot := (at[0] + across, at[1] + down), near):
                self.shapes.insert(0, line(at, spot, INK, 0.15))
                return

    def put_tag_within(self, mark: Block, hexes: Iterable[Hex]) -> None:
        """Puts a tag on the first of the hexes that has room, or leaves it out if none has."""
        _, _, width, height = self.mat.scaled.whole
        for x, y in map(self.mat.scaled.centre, hexes):
            # At the map's edge, a tag that is larger than its hex moves in a little.
            x = min(max(x, mark.width / 2), width - mark.width / 2 - SLACK)
            y = min(max(y, mark.height / 2), height - mark.height / 2 - SLACK)
            if self._put_if_free(mark, (x, y), self._tags):
                return

    def _put_if_free(self, mark: Block, centre: Point, others: Sequence[Block]) -> bool:
        left, top, width, height = self._window
        x, y = centre[0] - mark.width / 2, centre[1] - mark.height / 2
        is_free = 0 <= x - left <= width - mark.width and 0 <= y - top <= height - mark.height
        is_free = is_free and not any(
            -mark.width - 0.3 < x - other.x < other.width + 0.3
            and -mark.height - 0.3 < y - other.y < other.height + 0.3
            for other in others
        )
        self._tags += [mark.at(x, y)] if is_free else []
        return is_free

    def hex_at(self, x: float, y: float) -> Hex:
        """Gives the hex nearest to a point of the drawn map."""
        scaled, point = self.mat.scaled, (x - _LEFT, y - _TOP)
        columns, rows = (range(1, each + 1) for each in scaled.grid)
        return min(starmap(Hex, product(columns, rows)), key=lambda each: dist(scaled.centre(each), point))

    def reserve(self, centre: Point, size: float) -> None:
        """Keeps tags off this spot."""
        self._tags.append(Block(size, _TAG_HEIGHT).at(centre[0] - size / 2, centre[1] - _TAG_HEIGHT / 2))

    def drawn(self, finest_grid: float = _LEAST_HEX_FOR_GRID) -> Block:
        """Hexes smaller than `finest_grid` are left out."""
        scaled, (left, top, width, height) = self.mat.scaled, self._window
        whole, arts = scaled.whole, [art for art in self.mat.art if art.hexes]
        fine = scaled.size >= finest_grid
        under: list[Shape] = [shape for art in arts for shape in art.ground(sorted(art.hexes))]
        if fine:
            under.append(Lines(list(scaled.edges(scaled.seen(self._window))), Paint(stroke=RULE, width=0.1)))
        else:
            under.append(Rect(0.1, 0.1, whole.width - 0.2, whole.height - 0.2, Paint(stroke=RULE)))
        for art in (art for art in arts if fine or art.feature.type not in (Terrain.NEBULA, *SIGNS)):
            under += _drawing(art, scaled, self.mat.solid)
        for art in arts:
            under += reach_marks(art, scaled, scaled.hexes_in(self._window), DARK) if art.feature.pulls else ()
            under += drift_arrows(art, scaled, Paint(WHITE, INK, 0.2)) if art.feature.drifts else ()
        picture = Block(width, height, [Block(0, 0, [*under, *self.shapes]).at(-left, -top)])
        tags = [each.at(each.x - left, each.y - top) for each in self._tags if each.shapes]
        shapes = [Clipped(picture.at(_LEFT, _TOP)), Block(width, height, tags).at(_LEFT, _TOP), *self._scales()]
        return Block(width + _LEFT + 1, height + _TOP, shapes, "overview")

    def _scales(self) -> Iterator[Shape]:
        pen, scaled, (left, top, width, height) = self.mat.pen, self.mat.scaled, self._window
        for column in range(1, scaled.grid.columns + 1, ceil(4.6 / scaled.size)):
            if 0 < (x := scaled.centre(Hex(column, 1))[0] - left) < width - 0.3:
                yield pen.text(_LEFT + x, _TOP - 1, f"{column:02}", _SCALE, MIDDLE)
        for row in range(1, scaled.grid.rows + 1, ceil(3 / scaled.size)):
            if 0 < (y := scaled.centre(Hex(1, row))[1] - top) < height - 1.4:
                yield pen.centred(_LEFT - 1, _TOP + y, f"{row:02}", _SCALE, END)
