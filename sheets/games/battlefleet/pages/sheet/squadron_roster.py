"""Draws a player's page for the squadrons that are forces of their own, and so are on no carrier's sheet."""

from collections import defaultdict
from collections.abc import Sequence

from sheets.games.battlefleet.model.ships import Fighter
from sheets.games.battlefleet.pages.sheet.craft_card import card_notes, stat_tiles, weapon_odds
from sheets.games.battlefleet.pages.sheet.hangar import torpedo_marks
from sheets.games.battlefleet.pages.sheet.wording import CREDIT
from sheets.games.battlefleet.pages.silhouette_choice import outline_of
from sheets.games.battlefleet.rules.texts import RULES
from sheets.layout.rules_reference import OURS, setting_of
from sheets.layout.shared_pages import roster_pages
from sheets.layout.text_pages import BODY, LEAD, titled_paragraphs
from sheets.layout.tick_boxes import FAINT, box
from sheets.names import listed, sentence
from sheets.paper.blocks import stack, wrapped
from sheets.paper.panels import Panel, PanelRow, inside, rows
from sheets.paper.pen import Pen
from sheets.paper.shapes import Page
from sheets.paper.sizes import PrintArea
from sheets.scenario.pieces import Piece
from sheets.scenario.printer import PenFor
from sheets.scenario.sheet_header import roster_header

_BOX = 6.5
_FIGHTER_RULES = {"Flying a squadron": ["fighter", "fighter-movement", "fighter-shooting", "fighter-fire", "defense"]}


def rosters(pen_for: PenFor, area: PrintArea, pieces: Sequence[Piece]) -> list[Page]:
    """A squadron that names no player has only its card."""
    forces: dict[int, list[Piece]] = defaultdict(list)
    players: dict[str, None] = {}
    for piece in pieces:
        if isinstance(piece.design, Fighter) and piece.force and piece.force.player:
            forces[id(piece.force)].append(piece)
            players[piece.force.player] = None
    if not forces:
        return []
    pen = pen_for(None)
    panels = [_force_panel(pen_for(each[0].design.side), area.width, each) for each in forces.values()]
    panels += setting_of(pen, RULES, _FIGHTER_RULES)(area.width, BODY.size)
    about = f"Played by {listed(players, 'and')}"
    return roster_pages(pen, area, "Squadrons", about, panels, f"{CREDIT}  ·  {OURS}")


def _force_panel(pen: Pen, width: float, pieces: Sequence[Piece]) -> Panel:
    first, room = pieces[0], inside(width)
    craft = first.design
    assert isinstance(craft, Fighter)
    built = first.as_built.name if first.as_built.name != craft.name else None
    header = roster_header(pen, room, craft, outline_of(first.as_built), [built], stat_tiles(craft))
    body = [PanelRow(header, 0.4)]
    if first.placement:
        body += rows(pen.lines(room, ("Set-up.", LEAD), (f"{sentence(', '.join(first.placement))}.", BODY)))
    wide = max(2 * _BOX, pen.width(pieces[-1].tag, FAINT) + 1.2)
    marks = []
    for piece in pieces:
        own = box(pen, _BOX, "squadron", piece.tag, width=wide)
        marks += wrapped([own, *torpedo_marks(craft.state(piece.condition))], room, 0.8)
    body += [PanelRow(line, 0.8) for line in wrapped(marks, room, 4)]
    odds = [stack(weapon_odds(pen, weapon)) for weapon in craft.weapons]
    body += [PanelRow(line, 0.8, shaded=True) for line in wrapped(odds, room, 8)]
    body += titled_paragraphs(pen, room, dict.fromkeys(card_notes(craft)))
    return Panel(pen, "Squadrons" if pieces[1:] else "Squadron", width, body, "Cross off what is shot down or spent.")
