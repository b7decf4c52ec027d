"""Draws the marks of terrain that drifts or pulls: where it starts, which way it goes, and how far it reaches."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist

from sheets.hexes.facings import neighbour
from sheets.hexes.grid import Grid, Hex
from sheets.hexes.paths import steps_from
from sheets.layout.mat.scaled_grid import ScaledGrid
from sheets.layout.mat.terrain_art import SIDES, FeatureArt
from sheets.layout.silhouettes import outline, placed
from sheets.paper.shapes import Block, Lines, Paint, Point

_ARROW = outline("0,-100 62,-10 20,-10 20,100 -20,100 -20,-10 -62,-10")
_MOST_ARROWS = 6


def start_marks(art: FeatureArt, scaled: ScaledGrid, seen: Sequence[Hex], color: str) -> Iterator[Block]:
    """These are faint, since they stay on the mat when the counters have moved on."""
    if visible := sorted(art.hexes.intersection(seen)):
        paint = Paint(stroke=color, width=scaled.size / 80)
        edges = art.outer_edges(visible, 0.9)
        arrows = [placed(_ARROW, scaled.centre(each), scaled.size * 0.4, art.feature.drifts or 12) for each in visible]
        shapes = [Lines(edges, paint._replace(dash=scaled.size / 30))] if edges else []
        yield Block(0, 0, [*shapes, Lines(arrows, paint, closed=True)], "drift start")


def position_marks(art: FeatureArt, scaled: ScaledGrid, seen: Sequence[Hex], color: str) -> Iterator[Block]:
    """These are bold, since on a screen they stand for the counters."""
    if visible := sorted(art.hexes.intersection(seen)):
        arrows = [placed(_ARROW, scaled.centre(each), scaled.size * 0.7, art.feature.drifts or 12) for each in visible]
        edges = art.outer_edges(visible, 0.92)
        border = [Lines(edges, Paint(stroke=color, width=scaled.size / 14))] if edges else []
        yield Block(0, 0, [*border, Lines(arrows, Paint(color), closed=True)], "drift position")


def drift_arrows(art: FeatureArt, scaled: ScaledGrid, paint: Paint) -> Iterator[Block]:
    """On a small map, an arrow stands just ahead of each part of the terrain. A large field has only a few."""
    hour = art.feature.drifts or 12
    leading = sorted(each for each in art.hexes if neighbour(each, hour) not in art.hexes)
    every = -(-len(leading) // _MOST_ARROWS) or 1
    arrows = []
    for each in leading[every // 2 :: every]:
        ahead = neighbour(each, hour)
        centre = scaled.centre(ahead if ahead.is_on(scaled.grid) else each)
        arrows.append(placed(_ARROW, centre, max(2.6, scaled.size * 0.85), hour))
    if arrows:
        yield Block(0, 0, [Lines(arrows, paint, closed=True)], "drift arrows")


def reach_marks(art: FeatureArt, scaled: ScaledGrid, seen: Sequence[Hex], color: str) -> Iterator[Block]:
    """A line runs round the hexes that are pulled. Its teeth point inward."""
    border = _border_of_reach(art.hexes, art.feature.pulls or 0, scaled.grid)
    edges, teeth = [], []
    for each in (each for each in seen if each in border):
        corners, centre = scaled.corners(each), scaled.centre(each)
        for side in border[each]:
            start, end = corners[side], corners[(side + 1) % 6]
            edges.append((start, end))
            if SIDES[side] != 12:  # where the hex's number is
                teeth.append(_tooth(start, end, centre, max(0.6, scaled.size * 0.085)))
    if edges:
        line = Paint(stroke=color, width=max(0.25, scaled.size / 55))
        yield Block(0, 0, [Lines(edges, line), Lines(teeth, Paint(color), closed=True)], "reach")


@lru_cache(256)
def _border_of_reach(hexes: frozenset[Hex], reach: int, grid: Grid) -> dict[Hex, list[int]]:
    """Gives the outermost hexes that are pulled, each with its sides beyond which the map goes on."""
    pulled = steps_from(hexes, lambda each: each.is_on(grid), reach)

    def is_beyond(where: Hex) -> bool:
        return where not in pulled and where.is_on(grid)

    outermost = (each for each, steps in pulled.items() if steps == reach)
    return {each: [i for i, side in enumerate(SIDES) if is_beyond(neighbour(each, side))] for each in outermost}


def _tooth(start: Point, end: Point, centre: Point, size: float) -> list[Point]:
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2

    def toward(point: Point, length: float) -> Point:
        share = length / dist(middle, point)
        return middle[0] + (point[0] - middle[0]) * share, middle[1] + (point[1] - middle[1]) * share

    return [toward(start, size * 0.8), toward(centre, size * 1.1), toward(end, size * 0.8)]
