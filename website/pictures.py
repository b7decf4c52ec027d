"""Draws the site's pictures: one for each battle, a kit's pages, and the icons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import chain
from math import sqrt

import pypdfium2
from PIL import Image

from sheets.catalog import registry
from sheets.hexes.grid import Grid
from sheets.kit.mats import battle_mat, plain_mat
from sheets.kit.print_settings import PrintSettings
from sheets.layout.mat.scaled_grid import ScaledGrid, Viewport
from sheets.layout.mat.style import MatStyle
from sheets.layout.silhouettes import placed
from sheets.paper.pen import Pen
from sheets.paper.png import as_png, images
from sheets.paper.shapes import WHITE, Block, Paint, Rect, Shape, polygon
from sheets.paper.sizes import PrintArea
from sheets.scenario.battle import Battle
from sheets.scenario.pieces import Piece
from sheets.scenario.scenario import Scenario
from sheets.sides import Side
from website.ready_pdfs import ReadyPdfs

_WIDTH, _HEIGHT, _PIXELS_PER_MM = 320, 128, 1.75
_PAINTS = {Side.CYLON: Paint("#ff9d94"), Side.COLONIAL: Paint("#dcebff")}
_SHIPS, _MOST_SHIPS, _CRAFT_SHARE = ("capital", "ship"), 6, 0.55
_FORMATIONS = {
    1: [(0.5, 0.5)],
    2: [(0.7, 0.3), (0.35, 0.7)],
    3: [(0.75, 0.5), (0.3, 0.24), (0.3, 0.76)],
    4: [(0.78, 0.36), (0.68, 0.78), (0.3, 0.2), (0.22, 0.62)],
    5: [(0.82, 0.5), (0.55, 0.2), (0.55, 0.8), (0.2, 0.34), (0.2, 0.66)],
    6: [(0.82, 0.5), (0.66, 0.18), (0.66, 0.82), (0.32, 0.5), (0.18, 0.18), (0.18, 0.82)],
}
"""These are places in a side's part of the picture, from its rear to its front and from top to bottom."""
_SHOWN_KIT, _SHOWN_SECTIONS = "kits/ragnar-letter.pdf", ("Galactica", "Counters")
_PAGE_PIXELS = 460
_EMBLEM = ("16,6 25,18 25,23 16,13 7,23 7,18", "16,16 20,21 16,26 12,21")
"""This is the companion's icon, on a square of 32."""


def pictures(pdfs: ReadyPdfs) -> dict[str, bytes]:
    battles = pdfs.catalog.battles
    drawn = images([_battle_picture(each) for each in battles.values()], _PIXELS_PER_MM)
    files = {f"pictures/{id}.webp": as_webp(image, 35) for id, image in zip(battles, drawn, strict=True)}
    files |= {f"pictures/page-{number}.webp": as_webp(page, 35) for number, page in enumerate(_kit_pages(pdfs), 1)}
    return files | {f"pictures/icon-{size}.png": _icon(size) for size in (180, 192, 512)}


def as_webp(image: Image.Image, quality: int) -> bytes:
    file = BytesIO()
    image.save(file, "WEBP", quality=quality, method=6)
    return file.getvalue()


def _battle_picture(scenario: Scenario) -> Block:
    """Shows the public fleets, face to face over the battle's own mat."""
    battle = Battle.of(scenario)
    sides = [[piece for piece in battle.pieces if _side_of(piece) is side] for side in (Side.COLONIAL, Side.CYLON)]
    ships = chain(_fleet(sides[0], is_on_the_left=True), _fleet(sides[1], is_on_the_left=False))
    return Block(_WIDTH, _HEIGHT, [_backdrop(scenario), *ships])


def _side_of(piece: Piece) -> Side:
    return Side.CYLON if Side.named(piece.design.side) is Side.CYLON else Side.COLONIAL


def _backdrop(scenario: Scenario) -> Block:
    settings = PrintSettings(PrintArea.on("letter"), Pen(), mat_style=MatStyle.SPACE)
    mat = battle_mat(settings, scenario, 10) or replace(plain_mat(settings, Grid(24, 12), 10), name=scenario.name)
    whole = mat.scaled.whole
    size = 10 * 1.06 * max(_WIDTH / whole.width, _HEIGHT / whole.height)
    mat = replace(mat, scaled=ScaledGrid(mat.grid, size), numbers=False, dots=False, rose=None)
    _, _, width, height = mat.scaled.whole
    return mat.clipped_to(Viewport((width - _WIDTH) / 2, (height - _HEIGHT) / 2, _WIDTH, _HEIGHT))


def _fleet(pieces: Sequence[Piece], is_on_the_left: bool) -> Iterator[Shape]:
    counters = (next(iter(registry.printer(each.design.GAME).counters([each], None)), None) for each in pieces)
    drawn = [(piece, each) for piece, each in zip(pieces, counters, strict=True) if each and each.front.art]
    drawn = drawn[:_MOST_SHIPS]
    largest = max((piece.design.most_damage for piece, _ in drawn if piece.design.KIND in _SHIPS), default=1)
    for (piece, counter), (along, down) in zip(drawn, _FORMATIONS.get(len(drawn), ()), strict=True):
        assert counter.front.art
        share = _CRAFT_SHARE if piece.design.KIND not in _SHIPS else min(1, sqrt(piece.design.most_damage / largest))
        x, length = _WIDTH * (0.05 + 0.43 * along), share * (76 - 5 * len(drawn))
        centre = (x if is_on_the_left else _WIDTH - x, _HEIGHT * down)
        facing = 12 if not counter.front.pointer else 3 if is_on_the_left else 9
        yield polygon(placed(counter.front.art, centre, length, facing), _PAINTS[_side_of(piece)])


def _kit_pages(pdfs: ReadyPdfs) -> Iterator[Image.Image]:
    kit = pypdfium2.PdfDocument(BytesIO(pdfs.files[_SHOWN_KIT]))
    starts = {each.get_title().partition(",")[0]: each.get_dest().get_index() for each in kit.get_toc()}
    for page in (kit[index] for index in (0, *map(starts.__getitem__, _SHOWN_SECTIONS))):
        yield page.render(scale=_PAGE_PIXELS / page.get_width(), grayscale=True).to_pil()


def _icon(pixels: int) -> bytes:
    """It fills its square, since a phone cuts an icon to its own shape."""
    outlines = ([(float(x), float(y)) for x, y in (each.split(",") for each in part.split())] for part in _EMBLEM)
    shapes: list[Shape] = [Rect(0, 0, 32, 32, Paint("#111111")), *(polygon(each, Paint(WHITE)) for each in outlines)]
    (image,) = images([Block(32, 32, shapes)], pixels / 32)
    return as_png(image)
