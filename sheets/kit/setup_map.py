"""Draws a map with each ship where it starts."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.hexes.grid import Edge, Hex
from sheets.hexes.terrain import Terrain
from sheets.layout.mat.mat import Mat
from sheets.layout.mat.overview import MapOverview, ship_tag
from sheets.layout.silhouettes import ARROW, placed
from sheets.names import fold
from sheets.paper.pen import Pen
from sheets.paper.shapes import INK, WHITE, Block, Lines, Paint, polygon
from sheets.scenario.force import Force


class TaggedForce(NamedTuple):
    tag: str
    force: Force
    fill: str
    is_late: bool = False
    """It is not on the map when the battle starts."""

    def mark(self, pen: Pen) -> Block:
        return ship_tag(pen, self.tag, self.is_late)


def setup_map(forces: Sequence[TaggedForce], mat: Mat, width: float, height: float) -> Block:
    overview = MapOverview(mat, width, height)
    mark_forces(overview, forces)
    return overview.drawn()


def mark_forces(overview: MapOverview, forces: Sequence[TaggedForce]) -> None:
    scaled, pen = overview.mat.scaled, overview.mat.pen
    on_hexes = [(each, each.force.at) for each in forces if each.force.at]
    for (_, force, fill, is_late), bow in on_hexes:
        covered = [scaled.corners(each) for each in sorted(force.covers)]
        overview.shapes.append(Lines(covered, Paint(WHITE if is_late else fill, INK, 0.2), closed=True))
        if force.facing:
            arrow = placed(ARROW, scaled.centre(bow), scaled.size * 0.8, force.facing)
            overview.shapes.append(polygon(arrow, Paint(INK)))
        for each in force.covers:
            overview.reserve(scaled.centre(each), scaled.size)
    crowded = {near for _, bow in on_hexes for near in bow.within(4)}
    overview.label_features(crowded)
    for tagged, bow in on_hexes:
        overview.put_tag(tagged.mark(pen), scaled.centre(bow), clear=scaled.size / 2 + 1.5)
    for art in (art for art in overview.mat.art if art.feature.type is Terrain.ZONE):
        inside = [each for each in forces if fold(each.force.zone or "") == fold(art.feature.title)]
        middle = overview.mat.label_hex(art, crowded)
        spots = sorted(art.hexes, key=lambda each: (each in crowded, middle.distance(each), each))
        # Ships first, since a full zone has no room for the last tags.
        _tag_within(overview, sorted(inside, key=lambda each: each.force.ship.IS_CRAFT), spots)
    for edge in Edge:
        along = scaled.grid.along(edge)
        spots = sorted(along, key=along[len(along) // 2].distance)
        _tag_within(overview, [each for each in forces if each.force.edge is edge], spots)


def _tag_within(overview: MapOverview, forces: Sequence[TaggedForce], hexes: Sequence[Hex]) -> None:
    untried = iter(hexes)  # a hex with no room for one tag has none for the next
    for each in forces:
        overview.put_tag_within(each.mark(overview.mat.pen), untried)
