"""Packs a battle's map, tokens and sheets into a zip. Secrets go where they go in a kit."""

import json
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from itertools import chain
from zipfile import ZipFile, ZipInfo

from sheets.catalog import registry
from sheets.kit.cover import Cover
from sheets.kit.export.maps import PixelGrid, map_picture
from sheets.kit.export.settings_page import MAP, ROLL20_MAP, settings_document
from sheets.kit.export.tokens import token_pictures
from sheets.kit.fleet_sheets import check_ship_limit, craft_pages, sheet_pages
from sheets.kit.kit import rule_pages, secret_counters, secret_sheets
from sheets.kit.mats import battle_mat, plain_mat
from sheets.kit.print_settings import PrintSettings, locate_missing_glyph
from sheets.kit.tables_and_counters import counters_for
from sheets.layout.counters.face import Counter
from sheets.layout.mat.mat import Mat
from sheets.lengths import INCH
from sheets.names import file_stem
from sheets.paper.pdf import pdf
from sheets.paper.png import as_png, images
from sheets.paper.shapes import Page
from sheets.progress import tracked
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import Scenario

Files = Iterator[tuple[str, bytes]]
_SHEET_DPI = 150
_DRAWN_HEX = 16
"""The map is drawn with hexes of this size and then enlarged, which makes its numbers large enough for a screen."""


def export_zip(settings: PrintSettings, battle: Battle, pixels: int | None = None, is_round: bool = True) -> bytes:
    """It holds all that the battle's viewer knows. `pixels` is the size of a hex across its flats."""
    scenario, settings = battle.scenario, settings._replace(color=True)
    check_ship_limit(sum(not piece.design.IS_CRAFT for piece in battle.pieces))
    with locate_missing_glyph(scenario):
        mat = _mat(settings, scenario)
        grids = _grids(mat, pixels) if mat else {}  # first, since one may be too large
        counters = counters_for(battle.pieces, scenario)
        maps = {name: map_picture(mat, grid) for name, grid in tracked(list(grids.items()), "Drawing map") if mat}
        sizes = {name: len(data) for name, data in maps.items()}
        files = {"grid-settings.pdf": pdf(settings_document(settings, battle, counters, grids, sizes)), **maps}
        if grids:
            grid = grids[MAP].as_json() | {"roll20": grids[ROLL20_MAP].as_json()}
            files["grid.json"] = json.dumps(grid, indent=2).encode()
        cover = Cover.of_kit(settings, battle, battle_mat(settings, scenario, None)).pages([])
        sheets = _sheets(
            Briefing=cover,
            Sheet=sheet_pages(settings, battle.pieces),
            Cards=craft_pages(settings, battle.designs),
            Rules=rule_pages(settings, battle),
        )
        return _zipped(chain(files.items(), _tokens(settings, counters, is_round), sheets))


def secrets_zip(settings: PrintSettings, battle: Battle, is_round: bool = True) -> bytes:
    """It holds what one side, or the referee, needs beside the public zip."""
    scenario, settings = battle.scenario, settings._replace(color=True)
    with locate_missing_glyph(scenario):
        cover = Cover.of_secrets(settings, battle, battle_mat(settings, scenario, None)).pages([])
        sheets = _sheets(
            Briefing=cover, Sheet=(page for section in secret_sheets(settings, battle) for page in section.pages)
        )
        files = chain(_tokens(settings, secret_counters(battle), is_round), sheets)
        return _zipped((f"secret-{name}", data) for name, data in files)


def _mat(settings: PrintSettings, scenario: Scenario) -> Mat | None:
    """A battle that the app can play has a size even with no map."""
    if scenario.map or not registry.GAMES[scenario.game].map_play:
        return battle_mat(settings, scenario, _DRAWN_HEX)
    return plain_mat(settings, registry.map_play(scenario.game).grid_of(scenario), _DRAWN_HEX)


def _grids(mat: Mat, pixels: int | None) -> dict[str, PixelGrid]:
    regular = PixelGrid.regular(mat.grid, pixels)
    return {MAP: regular, ROLL20_MAP: regular.for_roll20()}


def _tokens(settings: PrintSettings, counters: Sequence[Counter], is_round: bool) -> Files:
    taken: set[str] = set()
    for folder, name, data in token_pictures(settings.pen, counters, is_round):
        stem = file_stem(name)
        names = (f"{folder}/{stem}{f'-{number}' if number > 1 else ''}.png" for number in range(1, len(taken) + 2))
        taken.add(path := next(each for each in names if each not in taken))
        yield path, data


def _sheets(**parts: Iterable[Page]) -> Files:
    """A page is named by its bookmark, or else by its part."""
    pages = [
        (page.bookmark.partition(",")[0].replace("’", "") or part, page)
        for part, each in parts.items()
        for page in each
    ]
    pictures = images([page.paper for _, page in pages], _SHEET_DPI / INCH)
    for number, ((title, _), picture) in enumerate(zip(tracked(pages, "Drawing sheet"), pictures, strict=True), 1):
        yield f"sheets/{number:02}-{file_stem(title)}.png", as_png(picture, _SHEET_DPI)


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """It has no dates, so the same battle gives the same file."""
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files:
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content)
    return data.getvalue()
