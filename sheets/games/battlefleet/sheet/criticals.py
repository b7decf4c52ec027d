"""Draws the critical table, with each result's box and what to roll for it afterwards."""

from functools import lru_cache

from sheets.aids.counters.icons import FLAME
from sheets.aids.sheet_density import NOTE, SheetDensity
from sheets.aids.silhouettes import placed
from sheets.aids.tick_boxes import BOX_GAP, CAPTION, box, bubble, die_face, to_trace, to_trace_first
from sheets.games.battlefleet.rules.criticals import Critical, CriticalState, reactor_explodes_to
from sheets.games.battlefleet.rules.numbers import REPAIRED_ON
from sheets.games.battlefleet.rules.texts import RULES
from sheets.paper.blocks import END, beside, cell, space, stack
from sheets.paper.panels import Panel, PanelRow, inside, rows
from sheets.paper.pen import Pen
from sheets.paper.shapes import DARK, GREY, TONE, Block, Paint, polygon

_HOW_TO_TRACE = "Trace the grey ticks and flames in pencil. Once erased, they no longer count."
_FIRES_ACROSS, _SPARE_FIRES = 6, 2
_FIRE_SIZE = 3.5
_DIE = 4.6
_GAP = 2.4


@lru_cache(128)
def criticals_panel(
    style: SheetDensity, width: float, absent: tuple[Critical, ...], lumbering: bool, state: CriticalState
) -> Panel:
    """`absent` lists the results that cannot apply to this ship."""
    pen, room = style.pen, inside(width)
    effects_width = max(39.0, room * 0.41)
    left_width = room - _DIE - effects_width - 2 * _GAP

    def row(critical: Critical) -> Block:
        applies = critical not in absent
        marks = _marks(style, critical, state) if applies else space()
        wording = "absent" if not applies else "lumbering" if critical is Critical.BRIDGE and lumbering else "brief"
        name, body = (each if applies else each._replace(color=GREY) for each in (style.name, style.body))
        words_width = left_width - marks.width - 1
        spans = (RULES.name(critical.rule), name), (RULES.say(critical.rule, wording), body)
        words = stack(pen.paragraph(words_width, span) for span in spans)
        effects = _effects(style, critical, effects_width, state.reactor_rolls) if applies else space(effects_width)
        return beside([die_face(critical, _DIE), beside([words, marks], 1), effects], _GAP)

    heading = pen.label("IN GAME EFFECTS", CAPTION._replace(color=DARK))
    head = cell(cell(heading, effects_width), room, END)
    body = [PanelRow(row(critical), style.pad, shaded=critical % 2 == 1, stretch=2.2) for critical in Critical]
    if state.flight or state.bridge or state.reactor or state.fires:
        body += rows(pen.lines(room, (_HOW_TO_TRACE, NOTE)), 0.2)
    return Panel(pen, RULES.name("criticals"), width, body, RULES.say("criticals"), head)


def _marks(style: SheetDensity, critical: Critical, state: CriticalState) -> Block:
    if critical is Critical.FIRE:
        return _fire_circles(style.pen, state.fires)
    lasting = {Critical.FLIGHT_OPERATIONS: state.flight, Critical.BRIDGE: state.bridge, Critical.REACTOR: state.reactor}
    if critical not in lasting:
        return space()
    return to_trace(box(style.pen, style.tick, f"critical {critical.rule}"), lasting[critical])


def _fire_circles(pen: Pen, burning: int) -> Block:
    """A burning fire gets a flame, because a cross would say that it is out."""
    empty = bubble(pen, _FIRE_SIZE, "fire")
    outline = placed(FLAME, (_FIRE_SIZE / 2, _FIRE_SIZE / 2), _FIRE_SIZE * 0.78)
    flame = Block(_FIRE_SIZE, _FIRE_SIZE, [polygon(outline, Paint(TONE, GREY, 0.15))], "flame")
    alight = empty._replace(shapes=[*empty.shapes, flame])
    lines = [
        beside([alight if index < burning else empty for index in range(start, start + _FIRES_ACROSS)], BOX_GAP)
        for start in range(0, burning + _SPARE_FIRES, _FIRES_ACROSS)
    ]
    return stack(lines, BOX_GAP)


def _effects(style: SheetDensity, critical: Critical, width: float, reactor_rolls: int) -> Block:
    pen = style.pen
    words = pen.paragraph(width, (RULES.say(critical.rule, "effects"), style.body))
    if critical is not Critical.REACTOR:
        return words
    return stack(
        [words, reactor_track(pen, 3.5, 7, reactor_rolls), pen.paragraph(width, (RULES.say("reactor", "track"), NOTE))],
        0.2 + style.pad / 3,
    )


def reactor_track(pen: Pen, height: float, width: float, rolls_made: int = 0) -> Block:
    """Draws a box for each roll of a damaged reactor, with the faces that explode it."""
    faces = dict.fromkeys(reactor_explodes_to(earlier) for earlier in range(REPAIRED_ON))
    boxes = [box(pen, height, "reactor roll", f"1–{face}" if face > 1 else "1", width=width) for face in faces]
    return beside(to_trace_first(boxes, min(rolls_made, len(boxes) - 1)), 0.6)  # the last serves for all later rolls
