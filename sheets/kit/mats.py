"""Mats as documents."""

from dataclasses import replace
from typing import TYPE_CHECKING

from sheets import lengths, limits
from sheets.aids.document import BODY
from sheets.aids.mat.grid import ScaledGrid
from sheets.aids.mat.hexmap import USUAL_HEX, Grid, HexMap
from sheets.aids.mat.mat import Mat
from sheets.aids.mat.pages import poster_page, tiled_pages
from sheets.aids.mat.tiling import EDGE, USUAL_OVERLAP, Tiling
from sheets.errors import UsageError
from sheets.hexes.grid import grid_within
from sheets.kit.press import Press, lettering, within_page_limit
from sheets.paper.shapes import Document

if TYPE_CHECKING:
    from sheets.catalog.loader import Loader
    from sheets.games.scenario import Scenario


def map_mat(press: Press, hexmap: HexMap, hex_size: float | None) -> Mat:
    # Measured now, while a letter that cannot be printed can still be traced to its line.
    with lettering(hexmap):
        for text in (
            hexmap.name,
            hexmap.notes,
            hexmap.source,
            *(text for each in hexmap.features for text in (each.label, each.text)),
        ):
            press.pen.width(" ".join((text or "").split()), BODY)
    return replace(Mat.of(press.pen, hexmap, hex_size), color=press.color)


def battle_mat(press: Press, scenario: "Scenario", hex_size: float | None) -> Mat | None:
    """A game that is played on hexes has its own rose, whatever the map's."""
    if not scenario.map:
        return None
    mat = map_mat(press, scenario.map, hex_size)
    return mat if scenario.conventions.zones else replace(mat, rose=scenario.conventions.rose)


def named_mat(press: Press, name: str, loader: "Loader", hex_size: float | None) -> Mat:
    from sheets.catalog.arguments import first_of
    from sheets.games.scenario import Scenario

    found = first_of(name, loader, HexMap, Scenario)
    if isinstance(found, HexMap):
        return map_mat(press, found, hex_size)
    assert isinstance(found, Scenario)
    if not (mat := battle_mat(press, found, hex_size)):
        raise UsageError(f"The scenario {name} has no map. Use --size or --grid for a plain mat.")
    return mat


def plain_mat(press: Press, grid: Grid, hex_size: float | None) -> Mat:
    if max(grid) > (most := limits.effective_limit(limits.MAP_SIDE)):
        raise UsageError(f"That is {grid}: the limit is {most} by {most}.")
    return Mat(press.pen, "Hex mat", ScaledGrid(grid, hex_size or USUAL_HEX))


def table_mat(press: Press, table: tuple[float, float], hex_size: float | None) -> Mat:
    """As many whole hexes as fit."""
    size = hex_size or USUAL_HEX
    grid = Grid(*grid_within(table[0] / size, table[1] / size))
    if min(grid) < 1:
        raise UsageError(f"No hex of {lengths.written(size)} fits {' by '.join(map(lengths.written, table))}.")
    return plain_mat(press, grid, size)


def tiling_of(press: Press, mat: Mat, overlap: float = USUAL_OVERLAP) -> Tiling:
    tiling = Tiling.best(mat.scaled.whole, press.area.with_margin(press.margin or EDGE), overlap)
    within_page_limit(tiling.rows * tiling.columns + 1)
    return tiling


def tiles_document(press: Press, mat: Mat, overlap: float) -> Document:
    return Document(mat.name, tiled_pages(mat, tiling_of(press, mat, overlap), press.area))


def poster_document(press: Press, mat: Mat) -> Document:
    return Document(mat.name, [poster_page(mat, press.margin or EDGE)])
