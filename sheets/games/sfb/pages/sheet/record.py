"""Lays out a ship's display sheet."""

from collections.abc import Iterator, Sequence

from sheets.games.sfb.model.ships import Ship
from sheets.games.sfb.model.values import written_cost
from sheets.games.sfb.pages.sheet import equipment_panels, supplies
from sheets.games.sfb.pages.sheet.display import armor_panel, display_panel
from sheets.games.sfb.rules.ship import ShipState
from sheets.games.sfb.rules.texts import CREDIT, RULES
from sheets.layout.header_footer import StatTile
from sheets.layout.sheet_density import SheetDensity, styles
from sheets.layout.sheet_layout import Makers, SheetFrame, present, sheet_pages
from sheets.layout.text_pages import titled_paragraphs
from sheets.paper.panels import Panel, inside, notes_panel
from sheets.paper.pen import Pen
from sheets.paper.shapes import Page
from sheets.paper.sizes import PrintArea
from sheets.scenario.pieces import Piece
from sheets.scenario.sheet_header import piece_header

# In order of preference.
_BESIDE = (
    ("armor", "display crew | tracks missiles cannon tunnel x-ship aboard", "notes"),
    ("armor", "display crew x-ship | tracks missiles cannon tunnel aboard", "notes"),
    ("armor", "display crew x-ship aboard | tracks missiles cannon tunnel", "notes"),
    ("armor", "display", "crew x-ship aboard | tracks missiles cannon tunnel", "notes"),
)
_BELOW = (
    ("armor", "display", "asteroid crew | tracks missiles cannon tunnel x-ship aboard", "notes"),
    ("armor", "display", "asteroid crew aboard notes | tracks missiles cannon tunnel x-ship"),
    ("armor", "display", "asteroid crew tracks missiles aboard notes | cannon tunnel x-ship"),
    ("armor", "display", "asteroid crew tunnel x-ship aboard | tracks missiles cannon", "notes"),
)
_MOST_BESIDE = 260
"""A ship with more system boxes and weapons than this gets the whole width of the page."""
_HEIGHT_WITHOUT_PICTURE = 75


def ship_display(pen: Pen, area: PrintArea, piece: Piece) -> list[Page]:
    ship = piece.design
    assert isinstance(ship, Ship)
    top = piece_header(
        pen, area.width, piece, ["X-ship"] if ship.x_ship else [], list(stats_of(ship, ship.state(piece.condition)))
    )
    frame = SheetFrame(
        pen, area, ship.name, top, RULES.phases("turn"), [CREDIT, RULES.say("base-game"), ship.source, "† our ruling"]
    )
    settings = [_panels(style, ship, piece, area.height - _HEIGHT_WITHOUT_PICTURE) for style in styles(pen)]
    is_wide = ship.is_asteroid or ship.strength - sum(ship.armor) > _MOST_BESIDE
    below = _BELOW if ship.cannon or ship.tunnel or ship.x_ship else _BELOW[:1]
    return sheet_pages(frame, settings, below if is_wide else _BESIDE)


def stats_of(ship: Ship, state: ShipState) -> Iterator[StatTile]:
    """The tiles show what the ship has left as the battle starts."""
    armor, batteries = sum(state.armor_left), state.boxes_left("battery")
    if armor < sum(ship.armor):
        yield StatTile("Armor", str(armor), f"left of {sum(ship.armor)}", shaded=True)
    else:
        yield StatTile("Armor", str(armor), "in 6 banks" if ship.is_asteroid else "one pool", shaded=True)
    yield StatTile("Power", str(state.power), f"+{batteries} battery" if batteries else "a turn")
    if ship.move_cost:
        yield StatTile("Move cost", written_cost(ship.move_cost), "a hex")
    if ship.turn_mode:
        yield StatTile("Turn mode", ship.turn_mode, "")


def _from_to(labels: Sequence[str]) -> str:
    return f"{labels[0]} to {labels[-1]}" if len(labels) > 1 else labels[0]


def _aboard(ship: Ship, piece: Piece) -> Iterator[tuple[str, str]]:
    for (craft, left), labels in zip(ship.squadrons_left(piece.condition), piece.squadrons, strict=True):
        sentences = [f"{_from_to(labels[:left])}, on the squadron sheet."] if left else []
        if lost := labels[left:]:
            sentences.append(f"Lost: {_from_to(lost)}.")
        yield f"{left}\xa0×\xa0{craft.name}", " ".join(sentences)
    yield from ((weapon.name, weapon.text) for weapon in ship.weapons if weapon.text)


def _panels(style: SheetDensity, ship: Ship, piece: Piece, tallest: float) -> Makers:
    pen, aboard, cannon, tunnel = style.pen, list(_aboard(ship, piece)), ship.cannon, ship.tunnel
    condition = ship.state(piece.condition).condition
    panels: Makers = {
        "armor": lambda width: armor_panel(style, width, ship.most_damage, condition.damage),
        "display": lambda width: display_panel(style, width, ship, condition, tallest),
        "tracks": lambda width: equipment_panels.tracks_panel(style, width, ship.tracks, condition),
        "missiles": lambda width: supplies.missiles_panel(style, width, ship, condition),
        "crew": lambda width: supplies.crew_panel(style, width, ship),
        "asteroid": lambda width: equipment_panels.asteroid_panel(style, width, condition),
        "x-ship": lambda width: equipment_panels.x_ship_panel(style, width),
        "aboard": lambda width: Panel(
            pen, "Aboard", width, titled_paragraphs(pen, inside(width), aboard, style.note_size, style.pad / 3)
        ),
        "notes": lambda width: notes_panel(pen, width, ship.notes or "", style.body_size),
    }
    if cannon:
        panels["cannon"] = lambda width: equipment_panels.cannon_panel(style, width, cannon)
    if tunnel:
        panels["tunnel"] = lambda width: equipment_panels.tunnel_panel(style, width, tunnel, ship.boxes("warp"))
    optional = {
        "armor": ship.most_damage,
        "tracks": ship.tracks,
        "missiles": ship.boxes("missile"),
        "asteroid": ship.is_asteroid,
        "x-ship": ship.x_ship,
        "aboard": aboard,
        "notes": ship.notes,
    }
    return present(panels, optional)
