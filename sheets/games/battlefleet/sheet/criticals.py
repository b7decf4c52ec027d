"""The critical table, with each result's box and what to roll for it afterwards."""

from functools import lru_cache

from sheets.aids.sheet_style import NOTE, SheetStyle
from sheets.aids.tick_boxes import BOX_GAP, CAPTION, box, bubble, die_face
from sheets.games.battlefleet.rules.criticals import Critical, reactor_explodes_to
from sheets.games.battlefleet.rules.numbers import REPAIRED_ON
from sheets.games.battlefleet.rules.texts import RULES
from sheets.paper.blocks import END, beside, cell, space, stack
from sheets.paper.panels import Panel, PanelRow, inside
from sheets.paper.pen import Pen
from sheets.paper.shapes import DARK, GREY, Block

_FIRES = 6
_DIE = 4.6
_GAP = 2.4
_LASTING = (Critical.FLIGHT_OPERATIONS, Critical.BRIDGE, Critical.REACTOR)


@lru_cache(128)
def criticals_panel(style: SheetStyle, width: float, absent: tuple[Critical, ...], lumbering: bool) -> Panel:
    """`absent` are the results that this ship has nothing to lose to."""
    pen, room = style.pen, inside(width)
    effects_width = max(39.0, room * 0.41)
    left_width = room - _DIE - effects_width - 2 * _GAP

    def row(critical: Critical) -> Block:
        applies = critical not in absent
        marks = _marks(style, critical) if applies else space()
        wording = "absent" if not applies else "lumbering" if critical is Critical.BRIDGE and lumbering else "brief"
        name, body = (each if applies else each._replace(color=GREY) for each in (style.name, style.body))
        words_width = left_width - marks.width - 1
        spans = (RULES.name(critical.rule), name), (RULES.say(critical.rule, wording), body)
        words = stack(pen.paragraph(words_width, span) for span in spans)
        effects = _effects(style, critical, effects_width) if applies else space(effects_width)
        return beside([die_face(critical, _DIE), beside([words, marks], 1), effects], _GAP)

    heading = pen.label("IN GAME EFFECTS", CAPTION._replace(color=DARK))
    head = cell(cell(heading, effects_width), room, END)
    body = [PanelRow(row(critical), style.pad, shaded=critical % 2 == 1, stretch=2.2) for critical in Critical]
    return Panel(pen, RULES.name("criticals"), width, body, RULES.say("criticals"), head)


def _marks(style: SheetStyle, critical: Critical) -> Block:
    if critical is Critical.FIRE:
        return beside([bubble(style.pen, 3.5, "fire")] * _FIRES, BOX_GAP)
    return box(style.pen, style.tick, f"critical {critical.rule}") if critical in _LASTING else space()


def _effects(style: SheetStyle, critical: Critical, width: float) -> Block:
    pen = style.pen
    words = pen.paragraph(width, (RULES.say(critical.rule, "effects"), style.body))
    if critical is not Critical.REACTOR:
        return words
    return stack(
        [words, reactor_track(pen, 3.5, 7), pen.paragraph(width, (RULES.say("reactor", "track"), NOTE))],
        0.2 + style.pad / 3,
    )


def reactor_track(pen: Pen, height: float, width: float) -> Block:
    """The faces that explode it, roll by roll."""
    faces = dict.fromkeys(reactor_explodes_to(earlier) for earlier in range(REPAIRED_ON))
    return beside(
        [box(pen, height, "reactor roll", f"1–{face}" if face > 1 else "1", width=width) for face in faces], 0.6
    )
