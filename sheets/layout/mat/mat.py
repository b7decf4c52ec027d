"""Draws any window of a mat, with its grid, numbers, features and compass rose."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import cos, sin, tau
from typing import TYPE_CHECKING

from sheets import lengths
from sheets.hexes.facings import CompassRose, is_point
from sheets.hexes.grid import ROOT3, Grid, Hex
from sheets.hexes.terrain import Terrain
from sheets.hexmap import Feature, HexMap
from sheets.layout.mat.ground_symbols import SIGNS
from sheets.layout.mat.movement_marks import position_marks, reach_marks, start_marks
from sheets.layout.mat.palette import PALETTES, Palette
from sheets.layout.mat.scaled_grid import ScaledGrid, Viewport
from sheets.layout.mat.seams import NumberBands
from sheets.layout.mat.style import MatStyle
from sheets.layout.mat.terrain_art import FeatureArt
from sheets.layout.silhouettes import placed, star
from sheets.paper.blocks import MIDDLE, SLACK, stack
from sheets.paper.fonts import FontStyle
from sheets.paper.pen import SMALLEST, Pen, TextStyle
from sheets.paper.shapes import WHITE, Block, Circle, Clipped, Dots, Lines, Paint, Rect, Shape, Text, polygon

if TYPE_CHECKING:
    from sheets.layout.mat.space.scene import SpaceScene

SMALL_HEX = 16
"""In hexes under this size, type may go down to 5 pt."""
_DIGIT_HEIGHT = 0.24
"""A digit is this many millimetres tall for each point of its size."""
_SOLID = (Terrain.PLANET, Terrain.STATION, Terrain.ASTEROIDS, Terrain.RUINS)
_ROSES = {
    CompassRose.CLOCK: star([1, 0.3, 0.62, 0.3] * 6),
    CompassRose.LETTERS: star([1, 0.3] * 6),
    CompassRose.COMPASS: star([1, 0.25] * 4),
}


@dataclass(frozen=True)
class Mat:
    pen: Pen
    name: str
    scaled: ScaledGrid
    features: Sequence[Feature] = ()
    credit: str | None = None
    notes: str | None = None
    numbers: bool = True
    dots: bool = True
    rose: CompassRose | None = CompassRose.CLOCK
    color: bool = False
    style: MatStyle = MatStyle.PLAIN
    """The style applies to what `through` draws. An overview of the mat is always plain."""
    turn: int = 1
    """Terrain that drifts is where it has come to in this turn."""
    has_counters: bool = True
    """Then terrain that drifts is only outlined, since its counters show where it is."""

    @classmethod
    def of(cls, pen: Pen, hexmap: HexMap, size: float | None = None) -> "Mat":
        scaled = ScaledGrid(hexmap.grid, size or hexmap.hex)
        return cls(pen, hexmap.name, scaled, hexmap.features, hexmap.source, hexmap.notes, rose=hexmap.rose)

    @property
    def grid(self) -> Grid:
        return self.scaled.grid

    @property
    def palette(self) -> Palette:
        return PALETTES[self.style]

    def summary(self) -> str:
        _, _, width, height = self.scaled.whole
        inches, metric = (f"{width / unit:.1f} by {height / unit:.1f}" for unit in (lengths.INCH, 10))
        return f"{self.grid} of {lengths.written(self.scaled.size)}: {inches} in, or {metric} cm"

    @cached_property
    def art(self) -> list[FeatureArt]:
        """It is in drawing order, with nebulae and land under all else."""
        in_order = sorted(self.features, key=lambda each: each.type not in (Terrain.NEBULA, *SIGNS))
        drawn = (FeatureArt(each, self.scaled, self.color, self.turn) for each in in_order)
        return [art for art in drawn if art.hexes or not art.feature.drifts]

    @cached_property
    def _fixed_art(self) -> list[FeatureArt]:
        return [art for art in self.art if not (art.feature.drifts and self.has_counters)]

    @cached_property
    def solid(self) -> set[Hex]:
        return {each for art in self._fixed_art if art.feature.type in _SOLID for each in art.hexes}

    @cached_property
    def _hexes_kept_clear(self) -> set[Hex]:
        """Nebula wisps and ground symbols stay out of these hexes."""
        centre = self._place_for_rose() if self.rose else None
        return self.solid.union(centre.within(1) if centre else ())

    @cached_property
    def _scene(self) -> "SpaceScene | None":
        if self.style is not MatStyle.SPACE:
            return None
        from sheets.layout.mat.space.scene import SpaceScene  # slow to import, and most mats are plain

        return SpaceScene(self.scaled, self._fixed_art, self._hexes_kept_clear)

    def label_hex(self, art: FeatureArt, avoid: Collection[Hex] = ()) -> Hex:
        """A nebula or a zone is labelled clear of what lies in it."""
        return art.middle() if art.feature.type in _SOLID else art.middle({*self.solid, *avoid})

    def through(self, window: Viewport) -> Block:
        """Draws what reaches into the window, with the window's corner at 0, 0. Some of it sticks out."""
        seen, scene = self.scaled.hexes_in(window), self._scene
        fixed = self._fixed_art
        shapes = [*scene.under_grid(window)] if scene else [shape for art in fixed for shape in art.ground(seen)]
        shapes.append(self._grid_lines(window))
        # On a dark mat, the drawings lie under the grid, and a dot would spoil them.
        dotted = [each for each in seen if not (scene and each in self.solid)]
        if self.dots and dotted:
            shapes.append(
                Dots(list(map(self.scaled.centre, dotted)), min(1, self.scaled.size / 32), self.palette.dots, 0.01)
            )
        if scene:
            shapes += scene.over_grid(window)
        else:
            shapes += [shape for art in fixed for shape in art.drawing(seen, window, self._hexes_kept_clear)]
        shapes += self._movement_marks(window)
        shapes += [block for block in self._labels_and_rose if _meets(window, block)]
        if self.numbers:
            shapes.append(Block(0, 0, list(self._numbers(seen, window)), "hex numbers"))
        return _shifted(shapes, window)

    def clipped_to(self, window: Viewport, bleed: float = 0.2) -> Block:
        """Clips slightly outside the window, or the outermost lines would be cut to half their weight."""
        view = Block(window.width + 2 * bleed, window.height + 2 * bleed, [self.through(window).at(bleed, bleed)])
        return Block(window.width, window.height, [Clipped(view.at(-bleed, -bleed))], "seen")

    def lines_through(self, window: Viewport) -> Block:
        """Draws only the grid, on the mat's own background so that no white shows at a joint."""
        backdrop = [self._scene.backdrop(window)] if self._scene else []
        return _shifted([*backdrop, self._grid_lines(window)], window)

    def number_bands(self) -> tuple[NumberBands, NumberBands] | None:
        """Says where the hex numbers lie, across the mat and down it."""
        if not self.numbers:
            return None
        first, size = self._number(Hex(1, 1), self._number_style), self.scaled.size
        tall = first.size * _DIGIT_HEIGHT
        return NumberBands(first.x, first.width, size * ROOT3 / 2), NumberBands(first.y - tall, tall, size / 2)

    def _movement_marks(self, window: Viewport) -> Iterator[Shape]:
        for art in (art for art in self.art if art.feature.drifts or art.feature.pulls):
            seen = self.scaled.hexes_in(window.widened(1))
            if art.feature.drifts and self.has_counters:  # its reach moves with it
                yield from start_marks(art, self.scaled, seen, self.palette.drift_start)
                continue
            if art.feature.drifts:
                yield from position_marks(art, self.scaled, seen, self.palette.text)
            if art.feature.pulls:
                yield from reach_marks(art, self.scaled, seen, self.palette.text)

    def _grid_lines(self, window: Viewport) -> Shape:
        edges = list(self.scaled.edges(self.scaled.seen(window)))
        width = 0.25 if self.scaled.size > SMALL_HEX else 0.2
        paint = Paint(stroke=self.palette.grid, width=width, opacity=self.palette.grid_opacity)
        return Block(0, 0, [Lines(edges, paint)] if edges else [], "grid")

    def _text_style(self, share: float, face: FontStyle = FontStyle.REGULAR, color: str = "") -> TextStyle:
        """Returns a style whose size is `share` points for each millimetre of hex."""
        least = SMALLEST if self.scaled.size >= SMALL_HEX else 5
        return TextStyle(max(least, round(self.scaled.size * share * 2) / 2), face, color or self.palette.text)

    @property
    def _number_style(self) -> TextStyle:
        return self._text_style(0.23, color=self.palette.numbers)

    def _numbers(self, seen: Sequence[Hex], window: Viewport) -> Iterator[Shape]:
        style = self._number_style
        tall = style.size * _DIGIT_HEIGHT
        for each in seen:
            text = self._number(each, style)
            if not window.meets(text.x, text.y - tall, text.x + text.width, text.y + 0.1):
                continue
            if self._scene and each in self._covered:  # the art behind it may be bright
                pad, plate = tall * 0.3, Paint(self.palette.plate, opacity=0.62 if each in self.solid else 0.3)
                yield Rect(text.x - pad, text.y - tall - pad, text.width + 2 * pad, tall + 2 * pad, plate, 2 * pad)
                text = text._replace(color=WHITE)
            yield text

    def _number(self, where: Hex, style: TextStyle) -> Text:
        x, y = self.scaled.centre(where)
        baseline = y - self.scaled.size * 0.425 + style.size * _DIGIT_HEIGHT
        return self.pen.text(x, baseline, self.grid.number(where), style, MIDDLE)

    @cached_property
    def _covered(self) -> set[Hex]:
        return self.solid.union(*(art.hexes for art in self._fixed_art if art.feature.type is Terrain.NEBULA))

    @cached_property
    def _labels_and_rose(self) -> list[Block]:
        labels: list[Block] = []
        for art in (art for art in self.art if art.feature.label and art.hexes):
            labels.append(self._moved_clear_of(labels, self._label(art)))
        return [*labels, self._rose(self.rose, centre)] if self.rose and (centre := self._place_for_rose()) else labels

    def _moved_clear_of(self, others: Sequence[Block], label: Block) -> Block:
        """Moves the label up or down by whole hexes, if it would cover another."""
        moves = sorted(range(-self.grid.rows, self.grid.rows), key=lambda hexes: abs(hexes - 0.1))
        for moved in (label.at(label.x, label.y + hexes * self.scaled.size) for hexes in moves):
            place = Viewport(moved.x, moved.y, moved.width, moved.height)
            if 0 <= moved.y <= self.scaled.whole.height - moved.height + SLACK and not any(
                _meets(place, other) for other in others
            ):
                return moved
        return label

    def _label(self, art: FeatureArt) -> Block:
        """Sets the label low in its hex, where it passes under the numbers of the hexes on either side."""
        size, whole = self.scaled.size, self.scaled.whole
        text = f"Start of {art.feature.title}" if art.feature.drifts and self.has_counters else art.feature.title
        room = min(whole.width, size * 7)
        style = self.pen.fitted(text, self._text_style(0.42, FontStyle.BOLD), room, self._text_style(0).size)
        lines = self.pen.lines(room, (text, style), align=MIDDLE)
        words = stack(lines)
        x, y = self.scaled.centre(self.label_hex(art))
        half = min(room, self.pen.width(text, style)) / 2
        x = (
            min(max(x, half + size * 0.3), whole.width - half - size * 0.3)
            if whole.width > 2 * half + size
            else whole.width / 2
        )
        top = min(y + size * 0.34 - lines[0].height / 2, whole.height - words.height)
        plate = Rect(0, 0, 2 * half + 1.6, words.height, Paint(self.palette.plate, self.palette.plate_edge), radius=1)
        label = Block(plate.width, plate.height, [plate, words.at((plate.width - room) / 2, 0)], "label")
        return label.at(x - plate.width / 2, top)

    def _place_for_rose(self) -> Hex | None:
        """Picks the least crowded spot at the map's edge, and prefers a corner."""
        columns, rows = self.grid
        if min(columns, rows) < 3:
            return None
        corners = [Hex(column, row) for row in (2, rows - 1) for column in (2, columns - 1)]
        spots = [*corners, Hex((columns + 1) // 2, 2), Hex((columns + 1) // 2, rows - 1)]
        return min(spots, key=lambda spot: sum(self._crowding(art, spot) for art in self.art))

    @staticmethod
    def _crowding(art: FeatureArt, spot: Hex) -> int:
        return len(art.hexes.intersection(spot.within(1))) * (1 if art.feature.type is Terrain.ZONE else 10)

    def _rose(self, rose: CompassRose, centre: Hex) -> Block:
        """Draws the rose with odd hours on the points of its hex, and even ones in the hexes beyond its sides."""
        size, style = self.scaled.size, self._text_style(0.34, FontStyle.BOLD)
        half, plate, ink = size * 1.25, self.palette.plate, self.palette.text
        shapes: list[Shape] = [polygon(placed(_ROSES[rose], (half, half), size * 0.52), Paint(plate, ink, 0.25))]
        for hour, name in rose.names.items():
            reach = size * (1 / ROOT3 if is_point(hour) else 1)
            x, y = half + reach * sin(tau * hour / 12), half - reach * cos(tau * hour / 12)
            paint = Paint(plate, ink, 0.15 if is_point(hour) else 0.35)
            shapes += [Circle(x, y, style.size * 0.27, paint), self.pen.centred(x, y, name, style)]
        x, y = self.scaled.centre(centre)
        return Block(2 * half, 2 * half, shapes, "rose").at(x - half, y - half)


def _meets(window: Viewport, block: Block) -> bool:
    return window.meets(block.x, block.y, block.x + block.width, block.y + block.height)


def _shifted(shapes: Sequence[Shape], window: Viewport) -> Block:
    return Block(window.width, window.height, [Block(0, 0, shapes).at(-window.left, -window.top)], "mat")
