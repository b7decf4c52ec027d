"""Draws a map's features, light on ink."""

from collections.abc import Collection, Container, Iterator, Sequence
from math import cos, dist, sin, tau
from random import Random
from statistics import fmean

from sheets.hexes.facings import neighbour
from sheets.hexes.grid import Hex
from sheets.hexes.terrain import Terrain
from sheets.hexmap import Feature
from sheets.layout.mat.ground_symbols import RUINS, SIGNS
from sheets.layout.mat.scaled_grid import ScaledGrid, Viewport
from sheets.paper.shapes import DARK, GREY, INK, RULE, WHITE, Circle, Lines, Paint, Point, Shape

SIDES = (10, 12, 2, 4, 6, 8)  # in the order of a hex's corners
_TINTS = {
    Terrain.PLANET: ("#e4e4e4", "#f9e6cc"),
    Terrain.NEBULA: ("#f4f4f4", "#f0e9f7"),
    Terrain.STATION: ("#e4e4e4", "#e6f0f8"),
    Terrain.ASTEROIDS: ("#f7f7f7", "#f5f1e8"),
    Terrain.SEA: ("#e4e4e4", "#dcebf7"),
    Terrain.FOREST: ("#f4f4f4", "#e4f0dd"),
    Terrain.MARSH: ("#f4f4f4", "#e3efea"),
    Terrain.DESERT: (WHITE, "#fbf2d9"),
    Terrain.MOUNTAINS: (WHITE, "#eee8e1"),
}


class FeatureArt:
    def __init__(self, feature: Feature, scaled: ScaledGrid, color: bool, turn: int = 1) -> None:
        self.feature, self._scaled, self._color = feature.in_turn(turn), scaled, color
        self.hexes = frozenset(each for each in self.feature.hexes if each.is_on(scaled.grid))
        self._weight = min(0.5, max(0.12, scaled.size / 70))

    def middle(self, avoid: Collection[Hex] = ()) -> Hex:
        """Returns the feature's free hex that is nearest the centre of all its free hexes."""
        free = self.hexes.difference(avoid) or self.hexes
        if len(self.feature.at) == 1 and len(free) == len(self.hexes) and self.feature.at[0] in free:
            return self.feature.at[0]
        centre = [fmean(axis) for axis in zip(*(each.centre() for each in free), strict=True)]
        return min(free, key=lambda each: (round(dist(each.centre(), centre), 6), each))

    def ground(self, seen: Sequence[Hex]) -> Iterator[Shape]:
        """Tints exactly the hexes that the feature covers."""
        if self.feature.type in _TINTS and (visible := self._visible_hexes(seen)):
            tint = _TINTS[self.feature.type][self._color]
            yield Lines([self._scaled.corners(each) for each in visible], Paint(tint), closed=True)

    def drawing(self, seen: Sequence[Hex], window: Viewport, solid: Container[Hex]) -> Iterator[Shape]:
        """Draws the feature, but keeps wisps and ground symbols out of the `solid` hexes."""
        visible, weight = self._visible_hexes(seen), self._weight
        match self.feature.type:
            case Terrain.PLANET:
                yield from self._border(visible, Paint(stroke=DARK, width=weight))
                yield from (shape for centre in self.centres(window) for shape in self._planet(centre))
            case Terrain.STATION:
                yield from (shape for centre in self.centres(window) for shape in self._station(centre))
            case Terrain.ASTEROIDS if visible:
                yield Lines(
                    [rock for each in visible for rock in self._rocks(each)], Paint(WHITE, DARK, weight * 0.8), True
                )
            case Terrain.NEBULA if visible:
                if wisps := [self._wisp(each) for each in visible if each not in solid]:
                    yield Lines(wisps, Paint(stroke=RULE, width=weight * 0.8))
                yield from self._border(visible, Paint(stroke=GREY, width=weight, dash=weight * 1.5))
            case Terrain.RUINS if visible:
                yield Lines(self._scaled.in_each(RUINS, visible), Paint(WHITE, INK, weight * 1.2))
            case land if land in SIGNS and (open_land := [each for each in visible if each not in solid]):
                yield Lines(self._scaled.in_each(SIGNS[land], open_land), Paint(stroke=GREY, width=weight * 0.8))
            case Terrain.ZONE:
                yield from self._border(visible, Paint(stroke=DARK, width=weight * 1.7, dash=self._scaled.size * 0.1))

    def _visible_hexes(self, seen: Sequence[Hex]) -> list[Hex]:
        return sorted(self.hexes.intersection(seen))

    def centres(self, window: Viewport) -> list[Hex]:
        """Gives the centres of the planets or stations that reach into the window."""
        near = window.widened((self.feature.radius + 1) * self._scaled.size)
        return [each for each in self.feature.at if near.meets(*self._scaled.centre(each), *self._scaled.centre(each))]

    def outer_edges(self, visible: Sequence[Hex], scale: float) -> list[tuple[Point, Point]]:
        """Gives the edges with no more of the feature beyond them, so its border stays open at the map's edge."""
        edges = []
        for each in visible:
            for index, side in enumerate(SIDES):
                if neighbour(each, side) not in self.feature.hexes:
                    corners = self._scaled.corners(each, scale)
                    edges.append((corners[index], corners[(index + 1) % 6]))
        return edges

    def _border(self, visible: Sequence[Hex], paint: Paint) -> Iterator[Shape]:
        """Draws just inside the outer edges, so as to hide no grid line."""
        if edges := self.outer_edges(visible, 0.93):
            yield Lines(edges, paint)

    @property
    def radius(self) -> float:
        return (self.feature.radius * 0.866 + (0.3 if self.feature.radius else 0.27)) * self._scaled.size

    def _planet(self, centre: Hex) -> Iterator[Shape]:
        (x, y), radius = self._scaled.centre(centre), self.radius
        yield Circle(x, y, radius, Paint(stroke=DARK, width=self._weight * 2))
        bands = []
        for latitude in (-0.62, -0.3, 0.08, 0.5):
            half = radius * (1 - latitude**2) ** 0.5
            arc = [
                (half * cos(tau * step / 48), radius * latitude + half * 0.16 * sin(tau * step / 48))
                for step in range(25)
            ]
            bands.append(
                [
                    (x + across * cos(0.3) + down * sin(0.3), y - across * sin(0.3) + down * cos(0.3))
                    for across, down in arc
                ]
            )
        yield Lines(bands, Paint(stroke=RULE, width=self._weight))

    def _station(self, centre: Hex) -> Iterator[Shape]:
        (x, y), radius, line = self._scaled.centre(centre), self.radius * 0.88, Paint(stroke=DARK, width=self._weight)
        yield Circle(x, y, radius, line._replace(fill=WHITE))
        yield Circle(x, y, radius * 0.74, line)
        ends = [
            (x + radius * 0.74 * sin(tau * spoke / 6), y + radius * 0.74 * cos(tau * spoke / 6)) for spoke in range(6)
        ]
        yield Lines(list(zip(ends[:3], ends[3:], strict=True)), line)
        yield Circle(x, y, radius * 0.28, line._replace(fill=WHITE))

    def _rocks(self, where: Hex) -> Iterator[list[Point]]:
        """Yields the same rocks for a hex every time, so that neighbouring tiles agree."""
        (x, y), size, chance = self._scaled.centre(where), self._scaled.size, Random(str(where))
        for across, down, radius in (
            (-0.26, -0.06, 0.12),
            (0.24, -0.1, 0.09),
            (0.13, 0.13, 0.06),
            (-0.07, -0.17, 0.04),
        ):
            across *= 1 if where.row % 2 else -1
            radii = [radius * (0.7 + 0.45 * chance.random()) for _ in range(8)]
            yield [
                (x + (across + each * cos(tau * step / 8)) * size, y + (down + each * sin(tau * step / 8)) * size)
                for step, each in enumerate(radii)
            ]

    def _wisp(self, where: Hex) -> list[Point]:
        """Returns the points of one curl of cloud."""
        (x, y), size, chance = self._scaled.centre(where), self._scaled.size, Random(str(where))
        start, across, down = chance.random() * tau, chance.choice((-0.22, 0.22)), chance.uniform(-0.08, 0.1)
        curl = [(0.02 + step * 0.0075, start + step * 0.42) for step in range(18)]
        return [
            (x + (across + out * cos(turn) * 1.15) * size, y + (down + out * sin(turn) * 0.8) * size)
            for out, turn in curl
        ]
