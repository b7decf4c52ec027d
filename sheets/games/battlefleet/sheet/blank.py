"""An empty record sheet, to fill in by hand."""

from sheets.aids import silhouettes
from sheets.aids.furniture import HEADER_HEIGHT, SMALL_PRINT, Stat, badge, tiles
from sheets.aids.sheet import Frame, Panels, sheet_pages
from sheets.aids.sides import Side
from sheets.games.battlefleet.rules.texts import RULES
from sheets.games.battlefleet.sheet.arcs import arcs_panel
from sheets.games.battlefleet.sheet.criticals import criticals_panel
from sheets.games.battlefleet.sheet.hangar import blank_hangar_panel
from sheets.games.battlefleet.sheet.helm import helm_panel
from sheets.games.battlefleet.sheet.hull import boarding_panel, hull_panel
from sheets.games.battlefleet.sheet.record import phases
from sheets.games.battlefleet.sheet.specials import blank_specials_panel
from sheets.games.battlefleet.sheet.style import Style, styles
from sheets.games.battlefleet.sheet.weapons import blank_weapons_panel
from sheets.games.battlefleet.sheet.wording import CREDIT
from sheets.paper.blocks import START, beside, stack
from sheets.paper.pen import Pen
from sheets.paper.shapes import GREY, Block, Page, line
from sheets.paper.sizes import Area

_HULL = 60
_STATS = {"Armor": "a die needs", "Hull": "boxes", "Speed": "velocity", "Turn": "clicks", "Troops": "die"}
_LAYOUT = ("hull crew | arcs", "weapons", "criticals | specials hangar", "helm")


def blank_sheet(pen: Pen, area: Area) -> list[Page]:
    numbers, art = tiles(pen, [Stat(title, "", unit) for title, unit in _STATS.items()]), badge(pen, Side.OTHER)
    room, tall = area.width - numbers.width - art.width - 6, HEADER_HEIGHT / 2

    def ruled(title: str) -> Block:
        return Block(
            room,
            tall,
            [line((0, tall - 0.2), (room, tall - 0.2), GREY), pen.text(0, tall - 1.2, title, SMALL_PRINT, START)],
        )

    top = beside([art, stack([ruled("Name"), ruled("Class")]), numbers], 3)
    frame = Frame(pen, area, "Blank record sheet", top, phases(), [CREDIT, RULES.say("d9")])
    return sheet_pages(
        frame, [_panels(style, area.width, 6 if style.box > 4 else 4) for style in styles(pen)], [_LAYOUT]
    )


def _panels(style: Style, width: float, weapons: int) -> Panels:
    pen = style.pen
    ships = [(1, silhouettes.WARSHIP), (2, silhouettes.BATTLESTAR)]
    return Panels(
        width,
        {
            "hull": lambda width: hull_panel(
                style, width, _HULL, 0, "First black out boxes from the top left, until the ship’s hull is left."
            ),
            "crew": lambda width: boarding_panel(style, width, _HULL, "troop die"),
            "arcs": lambda width: arcs_panel(pen, width, ships, launches=True),
            "weapons": lambda width: blank_weapons_panel(style, width, weapons),
            "criticals": lambda width: criticals_panel(style, width, absent=(), lumbering=False),
            "specials": lambda width: blank_specials_panel(style, width, 3),
            "hangar": lambda width: blank_hangar_panel(style, width, 2),
            "helm": lambda width: helm_panel(style, width, RULES.say("velocity", speed="Speed", clicks="Turn clicks")),
        },
    )
