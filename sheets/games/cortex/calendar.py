"""A Colonial year on one page, with a campaign log."""

from collections.abc import Sequence

from sheets.aids.chart import Heading, log_panel
from sheets.aids.document import title_block
from sheets.aids.furniture import dotted, footer
from sheets.games.cortex.rules.dates import stamp, weekday
from sheets.games.cortex.rules.numbers import ENGLISH_WEEKDAYS, GREEK_WEEKDAYS, MONTHS
from sheets.games.cortex.rules.texts import RULES
from sheets.paper import flow
from sheets.paper.blocks import MIDDLE, beside, cell, page, space, stack
from sheets.paper.flow import GAP, Band
from sheets.paper.fonts import Face
from sheets.paper.panels import Panel, Row, inside
from sheets.paper.pen import SMALLEST, Pen, Type
from sheets.paper.shapes import Block, Document
from sheets.paper.sizes import Area

_ACROSS = 4
_WEEKS = 6
_LOG = (Heading("Stamp", 1.1), Heading("Where", 1.8), Heading("What happened", 6))


def calendar(pen: Pen, area: Area, year: int, greek: bool) -> Document:
    title, days = f"Colonial year {year}", GREEK_WEEKDAYS if greek else ENGLISH_WEEKDAYS
    head = title_block(pen, area.width, title, dotted(days), 26)
    foot = footer(pen, area.width, ["Calendar from The Black Campbell blog", RULES.say("calendar", "ours")])
    wide = (area.width - GAP * (_ACROSS - 1)) / _ACROSS
    months = [[_month(pen, wide, year, number, days)] for number in range(1, len(MONTHS) + 1)]
    bands = [Band.of(*months[start : start + _ACROSS]) for start in range(0, len(months), _ACROSS)]
    hint = f"A stamp is year:month:day, so 1 {next(iter(MONTHS))} is {stamp(year, 1, 1)}."
    bands.append(Band.of([log_panel(pen, "Campaign log", area.width, _LOG, 6, hint)]))
    body = flow.drawn(bands, area.width, area.height - head.height - foot.height - 2 * GAP)
    return Document(title, [page(stack([head, body, foot], GAP), area, title)])


def _month(pen: Pen, width: float, year: int, number: int, days: Sequence[str]) -> Panel:
    name, length = list(MONTHS.items())[number - 1]
    first, wide = weekday(year, number, 1), inside(width) / len(days)

    def line(words: Sequence[str], style: Type, role: str = "") -> Block:
        return beside(
            cell(pen.label(each, style) if each else space(), wide, MIDDLE, style.size * 0.45)._replace(
                role=role * bool(each)
            )
            for each in words
        )

    places = [str(day) if 1 <= day <= length else "" for day in range(1 - first, 1 - first + _WEEKS * len(days))]
    weeks = [line(places[start : start + len(days)], Type(9), "day") for start in range(0, len(places), len(days))]
    letters = 3 if wide > 5.2 else 2
    head = line([day[:letters] for day in days], Type(SMALLEST, Face.BOLD))
    return Panel(
        pen,
        name,
        width,
        [Row(week, 0.35, index % 2 == 0, give=0) for index, week in enumerate(weeks)],
        stamp(year, number),
        head,
    )
