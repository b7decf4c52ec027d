"""Draws the critical table, large enough to read across a table, and a card for each result."""

from collections.abc import Iterator

from sheets.games.battlefleet.pages.sheet.criticals import reactor_track
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.games.battlefleet.rules.texts import RULES
from sheets.layout.cards import FACE_HEIGHT, FACE_WIDTH, Card, cards_of
from sheets.layout.rules_reference import rule_spans
from sheets.layout.tick_boxes import blank, bubble, die_face
from sheets.paper.blocks import MIDDLE, beside, cell, stack
from sheets.paper.fonts import FontStyle
from sheets.paper.panels import Panel, PanelRow, inside
from sheets.paper.pen import Pen, Span, TextStyle
from sheets.paper.shapes import DARK, Block

_DIE = 21.0
_GAP = 5.0


def critical_table(pen: Pen, width: float, scale: float) -> Panel:
    room = inside(width) - _DIE - _GAP - 2

    def row(critical: Critical) -> PanelRow:
        words = [
            pen.paragraph(room, (RULES.say(critical.rule, "title"), TextStyle(24 * scale, FontStyle.BLACK))),
            pen.paragraph(room, *rule_spans(RULES, critical.rule, 14.5 * scale)[:1]),
            *(pen.paragraph(room, *spans) for spans in _each_turn_text(critical, 11.5 * scale)),
        ]
        content = beside([cell(die_face(critical, _DIE), _DIE + 2, 1), stack(words, 0.4)], _GAP)
        return PanelRow(content, 1, shaded=critical % 2 == 1, stretch=20)

    return Panel(pen, "Result", width, list(map(row, Critical)))


def critical_rows(pen: Pen, width: float, size: float) -> Iterator[PanelRow]:
    """Sets the table as a part of the rules reference."""
    die = size * 0.7
    for critical in Critical:
        title = f"{RULES.say(critical.rule, 'title').rstrip('!')}.", TextStyle(size, FontStyle.BOLD)
        later = [span for spans in _each_turn_text(critical, size) for span in spans]
        words = pen.paragraph(width - die - 2, title, *rule_spans(RULES, critical.rule, size)[:1], *later)
        yield PanelRow(beside([die_face(critical, die), words], 2), 0.4, shaded=critical % 2 == 1, stretch=2)


def critical_cards(pen: Pen) -> list[Card]:
    cards = []
    for critical in Critical:
        faces = (_card_face(pen, critical, scale) for scale in (1, 0.9, 0.8, 0.72))
        cards += cards_of(
            RULES.say(critical.rule, "title"), next(face for face in faces if face.height <= FACE_HEIGHT - 3)
        )
    return cards


def _card_face(pen: Pen, critical: Critical, scale: float) -> Panel:
    width = inside(FACE_WIDTH)

    def centred(*spans: Span) -> Block:
        return pen.paragraph(width, *spans, align=MIDDLE)

    body = [
        PanelRow(cell(die_face(critical, 20 * scale**2), width, MIDDLE), 0.8, stretch=4),
        PanelRow(centred((RULES.say(critical.rule, "title"), TextStyle(15 * scale, FontStyle.BLACK))), 0.5, stretch=3),
        PanelRow(centred(*rule_spans(RULES, critical.rule, 10.5 * scale)[:1]), 0.5, stretch=4),
        *(PanelRow(centred(*spans), 0.8, shaded=True, stretch=4) for spans in _each_turn_text(critical, 10 * scale)),
        *(PanelRow(cell(marks, width, MIDDLE), 0.6, stretch=3) for marks in _card_marks(pen, critical, width)),
    ]
    return Panel(pen, "Critical", FACE_WIDTH, body, "Lay it on the ship’s sheet.")


def _card_marks(pen: Pen, critical: Critical, width: float) -> Iterator[Block]:
    caption = TextStyle(7.5, FontStyle.BOLD)
    if critical is Critical.REACTOR:
        yield stack([pen.label("Explodes on", caption), reactor_track(pen, 5, 9.6)], 0.4, MIDDLE)
    if critical is Critical.FIRE:
        yield beside([pen.label("Fires", caption), *[bubble(pen, 5.5, "fire")] * 6], 1)
    if critical in (Critical.SPECIAL_SYSTEM, Critical.WEAPON_SYSTEM):
        yield stack([pen.label("Lost", caption), blank("lost", width, 12)], 0.4)


def _each_turn_text(critical: Critical, size: float) -> list[list[Span]]:
    if "each-turn" not in RULES.rules[critical.rule]:
        return []
    lead = f"{RULES.each_turn}:", TextStyle(size, FontStyle.BOLD)
    text = RULES.say(critical.rule, "each-turn"), TextStyle(size, color=DARK)
    return [[lead, text, *rule_spans(RULES, critical.rule, size)[1:]]]
