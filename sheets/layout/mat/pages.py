"""Prints a mat as tiles for a home printer, with a page that shows how they join."""

from collections.abc import Iterator

from sheets.hexes.terrain import Terrain
from sheets.hexmap import Feature
from sheets.layout.header_footer import SMALL_PRINT, dotted, footer, ruler
from sheets.layout.mat.ground_symbols import SIGNS
from sheets.layout.mat.joining_pictures import LEAST_HEIGHT, joining_pictures
from sheets.layout.mat.mat import Mat
from sheets.layout.mat.overview import MapOverview, has_a_symbol, keyed, symbol, tag
from sheets.layout.mat.scaled_grid import Viewport
from sheets.layout.mat.tiling import Tile, Tiling
from sheets.layout.text_pages import flow_pages, paragraphs, title_block, titled_paragraphs
from sheets.names import counted
from sheets.paper.blocks import MIDDLE, SLACK, beside, cell, page, space
from sheets.paper.fonts import FontStyle
from sheets.paper.pagination import GAP, PanelColumns
from sheets.paper.panels import Panel, PanelRow, inside, rows
from sheets.paper.pen import Pen, TextStyle
from sheets.paper.prose import prose_lines
from sheets.paper.shapes import INK, WASH, Block, Clipped, Lines, Page, Paint, Point, Rect, Rotated, Shape
from sheets.paper.sizes import PrintArea
from sheets.progress import tracked

_STRIP_STYLE = TextStyle(7.5, FontStyle.BOLD)
_STRIP_TEXT_WIDTH = 3.3
"""The outer part of a strip is this wide and holds its words. In the rest, the grid goes on."""
_PICTURE_PAD = 2
_MOST_LISTED = 20
"""The key lists up to this many hexes of one feature, for players who copy it onto their own mat."""


def tiled_pages(mat: Mat, tiling: Tiling, area: PrintArea) -> Iterator[Page]:
    """Yields the assembly instructions, which are printed on `area`, and then the tiles."""
    first, *more = _assembly_pages(mat, tiling, area)
    yield from (first._replace(bookmark="How the tiles join"), *more)
    yield from (_tile_page(mat, tiling, tile) for tile in tracked(tiling.tiles, "Drawing tile"))


def terrain_rows(pen: Pen, width: float, mat: Mat, is_for_set_up: bool = True) -> Iterator[PanelRow]:
    """Yields the key to an overview's letters and symbols."""
    for letter, feature in keyed(mat.features):
        block = " to ".join(mat.grid.number(corner) for corner in (feature.from_, feature.to) if corner)
        most = 0 if feature.type in SIGNS and len(feature.at) > 1 else _MOST_LISTED
        places = block or (
            ", ".join(map(mat.grid.number, feature.at)) if len(feature.at) <= most else f"{len(feature.at)} hexes"
        )
        where = f"{places}, radius {feature.radius}" if feature.radius else places
        mark = cell(symbol(mat, feature) if has_a_symbol(feature, mat.features) else tag(pen, letter), 6.5)
        about = (
            f"({feature.type}, {where})" if feature.label and feature.type is not Terrain.LABEL else f"({where})",
            SMALL_PRINT._replace(size=7.5),
        )
        first, *rest = prose_lines(
            pen,
            width - mark.width,
            (feature.title, TextStyle(8.5, FontStyle.BOLD)),
            about,
            (" ".join([feature.rule, *_marks_in_words(feature, is_for_set_up)]), TextStyle(8.5)),
        )
        yield from rows(
            [beside([mark, first]), *(beside([space(mark.width), each]) for each in rest)], 0.35, stretch=0.6
        )


def _marks_in_words(feature: Feature, is_for_set_up: bool) -> Iterator[str]:
    if feature.drifts and is_for_set_up:
        yield "Lay its counters here, pointing along the arrow."
    if feature.pulls:
        yield f"The toothed line shows the reach of its pull{', which moves with it' if feature.drifts else ''}."


def _tile_page(mat: Mat, tiling: Tiling, tile: Tile) -> Page:
    pen, seen, strip = mat.pen, tiling.window(tile), tiling.strip
    right = Tile(tile.row, tile.column + 1) if tile.column + 1 < tiling.columns else None
    below = Tile(tile.row + 1, tile.column) if tile.row + 1 < tiling.rows else None
    width, height = seen.width + (strip if right else 0), seen.height + strip

    def instruction(neighbour: Tile | None) -> str:
        if neighbour and tiling.overlap:
            return f"Glue {neighbour} over this strip"
        return f"Cut off this strip; {neighbour} joins here" if neighbour else "Cut off this strip"

    name = pen.label(dotted([f"Tile {tile}", instruction(below)]), _STRIP_STYLE)
    foot = beside([name, ruler(pen)], 6, role="strip words")
    # However little of the mat a tile has, its bottom strip holds its name and ruler.
    shapes: list[Shape] = [Rect(0, seen.height, max(width, foot.width + 4), strip, Paint(WASH))]
    if right:
        shapes.append(Rect(seen.width, 0, strip, seen.height, Paint(WASH)))
        words = pen.label(instruction(right) if seen.height > 55 else str(right), _STRIP_STYLE)._replace(
            role="strip words"
        )
        shapes.append(Rotated(words.at(width, max(0, (seen.height - words.width) / 2)), 90))
    shapes.append(foot.at(2, height - foot.height - 0.1))
    for extra in _overlap_windows(seen, strip - _STRIP_TEXT_WIDTH, right is not None, below is not None):
        shapes.append(Clipped(mat.lines_through(extra).at(extra.left - seen.left, extra.top - seen.top)))
    shapes.append(mat.clipped_to(seen))
    cuts: list[tuple[Point, Point]] = [((0, seen.height), (width, seen.height))]
    if right:
        cuts.append(((seen.width, 0), (seen.width, seen.height)))
    if tile.column > 0:
        cuts.append(((0, 0), (0, height)))
    if tile.row > 0:
        cuts.append(((0, 0), (width, 0)))
    shapes.append(Block(width, height, [Lines(cuts, Paint(stroke=mat.palette.cut_line, width=0.15, dash=1.2))], "cuts"))
    return page(Block(tiling.area.width, tiling.area.height, shapes, f"tile {tile}"), tiling.area, f"Tile {tile}")


def _overlap_windows(seen: Viewport, reach: float, right: bool, below: bool) -> Iterator[Viewport]:
    """Yields the areas where the grid goes on into the strips, which help to line the next tile up."""
    if right:
        yield Viewport(seen.left + seen.width, seen.top, reach, seen.height)
    if below:
        width = seen.width + reach if right else seen.width
        yield Viewport(seen.left, seen.top + seen.height, width, reach)


def _assembly_pages(mat: Mat, tiling: Tiling, area: PrintArea) -> list[Page]:
    """The map takes the room that the words leave, and pictures of the steps take what the map leaves."""
    pen, room = mat.pen, inside(area.width)
    head = title_block(pen, area.width, mat.name, mat.summary())
    hint = f"{counted(tiling.rows, 'row')} of {counted(tiling.columns, 'tile')}"
    steps = titled_paragraphs(pen, room, _steps(tiling))
    key = [*terrain_rows(pen, room, mat), *paragraphs(pen, room, mat.notes or "")]

    def panels(overview: Block, pictures: Block | None = None) -> list[Panel]:
        picture_rows = [PanelRow(pictures, _PICTURE_PAD, stretch=8)] if pictures else []
        return [
            Panel(pen, "Tiles", area.width, [PanelRow(cell(overview, room, MIDDLE), 1, stretch=8)], hint),
            Panel(pen, "Putting it together", area.width, [*picture_rows, *steps]),
            *([Panel(pen, "On this map", area.width, key)] if key else []),
        ]

    free = area.height - head.height - footer(pen, area.width, [mat.credit]).height - 2 * GAP
    free -= PanelColumns.of(panels(space())).height + 0.1
    has_joints = len(tiling.tiles) > 1
    for_map = free - LEAST_HEIGHT - 2 * _PICTURE_PAD if has_joints else free
    overview = _tile_map(mat, tiling, room, max(for_map, area.height * 0.5))
    left = free - overview.height - 2 * _PICTURE_PAD
    pictures = joining_pictures(pen, room, left, tiling) if has_joints and left > LEAST_HEIGHT - SLACK else None
    bands = [PanelColumns.of([panel]) for panel in panels(overview, pictures)]
    return flow_pages(pen, area, mat.name, head, [bands], [mat.credit])


def _tile_map(mat: Mat, tiling: Tiling, room: float, most_height: float) -> Block:
    pen, overview = mat.pen, MapOverview(mat, room, most_height)
    for tile in tiling.tiles:
        left, top, width, height = (length * overview.scale for length in tiling.window(tile))
        overview.shapes.append(Rect(left + 0.15, top + 0.15, width - 0.3, height - 0.3, Paint(stroke=INK, width=0.3)))
    # In a crowd of tiles, some names are enough to count from.
    crowded = min(tiling.area[2:]) * overview.scale < 9
    for tile in tiling.tiles:
        if not crowded or (tile.row % 5 == 0 and tile.column % 5 == 0):
            left, top, _, _ = (length * overview.scale for length in tiling.window(tile))
            overview.put_tag(tag(pen, str(tile), solid=True), (left + 3.6, top + 2.8))
    overview.label_features()
    return overview.drawn(finest_grid=4.5)


def _steps(tiling: Tiling) -> Iterator[tuple[str, str]]:
    yield "Print", "At actual size, on one side of the paper. The ruler on each tile must measure 50 mm."
    if len(tiling.tiles) == 1:
        yield "Trim", "Cut off the grey strip."
        return
    yield "Trim", "Wherever a tile has a dashed line along its left or top edge, cut the margin off on that line."
    if tiling.overlap:
        joint = "lay its cut edges on their dashed lines, so that the hexes line up, and glue it to their grey strips."
        yield (
            "Glue",
            f"Start at A1 and work along each row. Each tile goes over those to its left and above: {joint}",
        )
        yield "Finish", "Cut off the grey strip along the bottom. Every word that is not part of the mat is then gone."
    else:
        yield "Tape", "Cut off the grey strips too. Lay the tiles edge to edge as shown, and tape them from behind."
