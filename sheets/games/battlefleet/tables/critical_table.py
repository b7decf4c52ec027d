"""The critical table, large enough to read across a table, and a card for each result."""

from sheets.aids.cards import FACE_WIDTH, Card, cards_of
from sheets.aids.marks import die_face
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.games.battlefleet.rules.texts import RULES
from sheets.games.battlefleet.sheet.criticals import reactor_track
from sheets.games.battlefleet.tables.reference import rule_spans
from sheets.paper.blocks import MIDDLE, beside, cell, stack
from sheets.paper.fonts import Face
from sheets.paper.panels import Panel, Row, inside
from sheets.paper.pen import Pen, Span, Type
from sheets.paper.shapes import DARK

_DIE = 21.0
_GAP = 5.0


def critical_table(pen: Pen, width: float, scale: float) -> Panel:
    room = inside(width) - _DIE - _GAP - 2

    def row(critical: Critical) -> Row:
        words = [
            pen.paragraph(room, (RULES.say(critical.rule, "title"), Type(24 * scale, Face.BLACK))),
            pen.paragraph(room, *rule_spans(critical.rule, 14.5 * scale)[:1]),
            *(pen.paragraph(room, *spans) for spans in _afterwards(critical, 11.5 * scale)),
        ]
        content = beside([cell(die_face(critical, _DIE), _DIE + 2, 1), stack(words, 0.4)], _GAP)
        return Row(content, 1, shaded=critical % 2 == 1, give=20)

    return Panel(pen, "Result", width, list(map(row, Critical)), RULES.say("criticals"))


def critical_cards(pen: Pen) -> list[Card]:
    width, cards = inside(FACE_WIDTH), []
    for critical in Critical:
        title = RULES.say(critical.rule, "title")
        name = pen.paragraph(width - 15.5, (title, Type(12.5, Face.BLACK)))
        size = 7.5 if critical is Critical.REACTOR else 10
        body = [Row(beside([die_face(critical, 13), name], 2.5), 1, give=5)]
        body.append(Row(pen.paragraph(width, *rule_spans(critical.rule, size + 1)[:1]), 0.8, give=5))
        for spans in _afterwards(critical, size):
            body.append(Row(pen.paragraph(width, *spans), 0.8, shaded=True, give=4))
        if critical is Critical.REACTOR:
            track = stack([pen.label("Explodes on", Type(7.5, Face.BOLD)), reactor_track(pen, 5, 9.6)], 0.4, MIDDLE)
            body.append(Row(cell(track, width, MIDDLE)))
        cards += cards_of(title, Panel(pen, "Critical", FACE_WIDTH, body, "Lay it on the ship’s sheet."))
    return cards


def _afterwards(critical: Critical, size: float) -> list[list[Span]]:
    if "each-turn" not in RULES.rules[critical.rule]:
        return []
    lead = "In game effects:", Type(size, Face.BOLD)
    return [
        [lead, (RULES.say(critical.rule, "each-turn"), Type(size, color=DARK)), *rule_spans(critical.rule, size)[1:]]
    ]
