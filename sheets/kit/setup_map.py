"""Draws the cover's map, with each ship where it starts."""

from itertools import cycle

from sheets.aids.mat.mat import Mat
from sheets.aids.mat.overview import MapOverview, tag
from sheets.aids.silhouettes import ARROW, placed
from sheets.games.battle import Battle
from sheets.games.pieces import Piece
from sheets.hexes.grid import Edge
from sheets.hexes.terrain import Terrain
from sheets.names import fold
from sheets.paper.shapes import INK, Block, Lines, Paint, polygon


def setup_map(battle: Battle, mat: Mat, width: float, height: float) -> Block:
    overview = MapOverview(mat, width, height)
    scaled = overview.mat.scaled
    placed_ships = [(piece, piece.force.at) for piece in battle.pieces if piece.force and piece.force.at]
    for piece, bow in placed_ships:
        assert piece.force
        covered = [scaled.corners(each) for each in sorted(piece.force.covers)]
        overview.shapes.append(Lines(covered, Paint(mat.pen.colors.tone, INK, 0.2), closed=True))
        if piece.force.facing:
            overview.shapes.append(
                polygon(placed(ARROW, scaled.centre(bow), scaled.size * 0.8, piece.force.facing), Paint(INK))
            )
        for each in piece.force.covers:
            overview.reserve(scaled.centre(each), scaled.size)
    crowded = {near for _, bow in placed_ships for near in bow.within(4)}
    overview.label_features(crowded)
    for piece, bow in placed_ships:
        overview.put_tag(tag(mat.pen, piece.tag, solid=True), scaled.centre(bow), clear=scaled.size / 2 + 1.5)
    for art in (art for art in overview.mat.art if art.feature.type is Terrain.ZONE):
        inside = [piece for piece in battle.pieces if _starts_in(piece, art.feature.title)]
        middle = overview.mat.label_hex(art, crowded)
        spots = sorted(art.hexes, key=lambda each: (each in crowded, middle.distance(each), each))
        # Ships first, since a full zone has no room for the last tags.
        for piece, spot in zip(sorted(inside, key=lambda piece: piece.design.IS_CRAFT), cycle(spots)):
            overview.put_tag(tag(mat.pen, piece.tag, solid=True), scaled.centre(spot), leader=False)
    for edge in Edge:
        along = mat.grid.along(edge)
        spots = sorted(along, key=along[len(along) // 2].distance)
        for piece, spot in zip(
            (each for each in battle.pieces if each.force and each.force.edge is edge), cycle(spots)
        ):
            overview.put_tag(tag(mat.pen, piece.tag, solid=True), scaled.centre(spot), leader=False)
    return overview.drawn()


def _starts_in(piece: Piece, zone: str) -> bool:
    return bool(piece.force and piece.force.zone and fold(piece.force.zone) == fold(zone))
