"""Lays out the page that says how to load the pictures into each program."""

from collections.abc import Mapping, Sequence

from sheets.kit.export.maps import ROLL20_UNIT, TEXTURE_SIDE, PixelGrid
from sheets.kit.export.tokens import TOKEN_PIXELS
from sheets.kit.print_settings import PrintSettings
from sheets.kit.report import report_pages
from sheets.layout.counters.face import Counter
from sheets.layout.text_pages import paragraphs, titled_paragraphs
from sheets.paper.panels import Panel, inside
from sheets.paper.shapes import Document
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import Scenario
from sheets.scenario.secrets import addressee

MAP, ROLL20_MAP = "map.png", "map-roll20.png"
_ROLL20_BYTES = 10_000_000
_NOT_TRIED = "We have not loaded these pictures into any virtual tabletop."
_SOURCES = (
    "The settings come from each program’s own documentation, except where this page says otherwise. "
    "If the grid does not line up, turn the program’s grid off: the map has its own, with hex numbers."
)
Entries = list[tuple[str, str]]


def settings_document(
    settings: PrintSettings,
    battle: Battle,
    counters: Sequence[Counter],
    grids: Mapping[str, PixelGrid],
    sizes: Mapping[str, int],
) -> Document:
    """`grids` and `sizes` are those of the maps, by their files' names. A battle may have no map."""
    pen, area, scenario = settings.pen, settings.area, battle.scenario
    sections = {"In this zip": [_map(scenario, grids, sizes), *_contents(counters), *_secrets(battle, counters)]}
    if grids:
        sections |= {
            "Owlbear Rodeo": _owlbear(grids[MAP]),
            "Foundry Virtual Tabletop": _foundry(grids[MAP]),
            "Roll20": _roll20(grids[MAP], grids[ROLL20_MAP], sizes[ROLL20_MAP]),
            "Tabletop Simulator": _tabletop_simulator(grids[MAP]),
        }
    caution = f"{_NOT_TRIED} {_SOURCES}" if grids else _NOT_TRIED
    panels = [Panel(pen, "Before you start", area.width, paragraphs(pen, inside(area.width), caution))]
    panels += [
        Panel(pen, title, area.width, titled_paragraphs(pen, inside(area.width), entries))
        for title, entries in sections.items()
    ]
    pages = report_pages(settings, scenario, battle.viewer, ["Pictures for a virtual tabletop"], panels)
    return Document(f"{scenario.name}: grid settings", pages)


def _megabytes(size: int) -> str:
    return f"{max(0.1, size / 10**6):.1f}\xa0MB"


def _map(scenario: Scenario, grids: Mapping[str, PixelGrid], sizes: Mapping[str, int]) -> tuple[str, str]:
    if not (pixels := grids.get(MAP)):
        if scenario.conventions.zones:
            return "Map", "This game needs none. Lay the tokens on the range bands, which are among the sheets."
        return "Map", "This battle has none of its own, so use any hex map."
    return MAP, (
        f"{'It has' if scenario.map else 'The battle names no map, so this is empty space, of'} {pixels.grid}, "
        f"in {pixels.width} by {pixels.height} pixels ({_megabytes(sizes[MAP])}), with no margin. "
        f"A hex is {pixels.steps[1]} pixels from its flat top to its flat bottom, and the even columns lie half a hex "
        "lower. The file grid.json has these numbers for other programs."
    )


def _contents(counters: Sequence[Counter]) -> Entries:
    tokens = [f"Each is {TOKEN_PIXELS} pixels wide. Copy a marker as often as you need."]
    if any(counter.front.pointer for counter in counters):
        tokens.append("Make a token one hex wide. Its bow points up, so turn it to its facing.")
    if any(counter.length > 1 for counter in counters):
        tokens.append("A ship of two hexes turns about its middle, so move it afterwards to keep its bow in place.")
    if any(counter.is_terrain for counter in counters):
        tokens.append("Put a copy of a drifting terrain’s token on each hex of its outline, pointing along the arrow.")
    return [
        ("tokens", " ".join([*tokens, "The folder “backs” has the counters’ other sides."])),
        (
            "sheets",
            "These are the briefing, the record sheets and the rules. Put them beside the map, and draw on them.",
        ),
    ]


def _secrets(battle: Battle, counters: Sequence[Counter]) -> Entries:
    if not battle.scenario.has_secrets:
        return []
    text = (
        f"This zip has those of {addressee(battle.viewer)}. Do not give it to the other players."
        if battle.viewer
        else "This zip has none. Each side and the referee has a small zip of its own. Hand it over unopened."
    )
    if any(counter.is_disguised for counter in counters):
        text += " A disguised ship uses the same token as its decoys. Swap that for its own when it is found."
    return [("Secrets", text)]


def _owlbear(pixels: PixelGrid) -> Entries:
    return [
        ("Map", f"Import {MAP} as a Map, and set the scene’s grid type to Hex Horizontal."),
        (
            "Grid",
            f"A cell is {pixels.steps[1]} pixels tall. If you are asked for columns and rows, give "
            f"{pixels.grid.columns} and {pixels.grid.rows}. Then check hex 0101 and the far corner with the "
            "alignment rulers.",
        ),
        ("Tokens", "Import them as Characters, and the sheets as Props. We found no stated limit on a picture’s size."),
    ]


def _foundry(pixels: PixelGrid) -> Entries:
    return [
        (
            "Scene",
            f"Use {MAP} as the background, with a width of {pixels.width} and a height of {pixels.height}, and a "
            "padding of 0.",
        ),
        ("Grid", f"Choose Hexagonal Columns, Even, with a grid size of {pixels.steps[1]} pixels and no offset."),
        (
            "Tokens",
            "Give each a size of 1 by 1, or 1 by 2 for a long ship. Foundry expects a picture to point down, but "
            "these point up. So with a rotation of 0 a ship faces the top of the map, and with 90 it faces right.",
        ),
        (
            "Version 13 and later",
            "Turn off Automatic Token Rotation in the core settings, or a ship will swing round whenever you drag it.",
        ),
    ]


def _roll20(regular: PixelGrid, pixels: PixelGrid, size: int) -> Entries:
    columns, rows = pixels.roll20_units
    fits = "is within" if size <= _ROLL20_BYTES else "is over"
    advice = "" if size <= _ROLL20_BYTES else " Make it smaller in a picture editor, and keep its proportions."
    width, height = (round(each * ROLL20_UNIT / regular.steps[1]) for each in (regular.width, regular.height))
    return [
        ("Page", f"Make it {columns} by {rows} units, with the grid type Hex (H) and a cell height of 1."),
        (
            "Map",
            f"Roll20’s classic hexes are not regular, so use {ROLL20_MAP}, which is stretched to match. Put it on "
            f"the map layer in the top left corner, and set its dimensions to {columns} by {rows} units. At "
            f"{_megabytes(size)}, it {fits} the free account’s limit of 10\xa0MB for a file.{advice}",
        ),
        ("Tokens", "Put them on the token layer, at about one unit wide."),
        (
            "Jumpgate",
            f"Roll20’s newer engine has regular hexes of 70 pixels. There, use {MAP} at {width} by {height} pixels. "
            "The exact spacing of both grids comes from players’ scripts, since Roll20 gives only rounded figures.",
        ),
    ]


def _tabletop_simulator(pixels: PixelGrid) -> Entries:
    fits = "is within" if max(pixels.width, pixels.height) <= TEXTURE_SIDE else "is over"
    return [
        (
            "Map",
            f"Make a Custom Board from {MAP}. It {fits} the {TEXTURE_SIDE} by {TEXTURE_SIDE} pixels that are advised.",
        ),
        (
            "Grid",
            "The map has its own, so you need none. For tokens to snap, open Options, Grid, choose the hex type "
            "with flat tops and snapping to the centre, and set Grid Size and Offset by eye, since they depend on "
            "the board’s scale.",
        ),
        (
            "Tokens",
            "Make each a Custom Token, which takes the shape of its picture. A Custom Tile can have its back too.",
        ),
    ]
