"""Lays out the balance of a battle as a page with charts."""

from collections.abc import Iterator
from itertools import groupby

from sheets.balance.verdict import Balance, percent
from sheets.fate import Fate
from sheets.kit.print_settings import PrintSettings, locate_missing_glyph
from sheets.kit.report import report_pages
from sheets.layout.bars import bar, histogram, percent_scale, share_bar
from sheets.layout.chart import Chart, ChartColumn, Content
from sheets.layout.header_footer import SMALL_PRINT
from sheets.layout.text_pages import LEAD, paragraphs
from sheets.names import counted
from sheets.paper.blocks import END, beside, space, wrapped
from sheets.paper.fonts import FontStyle
from sheets.paper.pagination import GAP, PanelColumns
from sheets.paper.panels import Panel, PanelRow, StretchArea, inside, rows
from sheets.paper.pen import Pen, TextStyle
from sheets.paper.shapes import GREY, INK, RULE, TONE, WHITE, Document
from sheets.sides import the_side

_VERDICT = TextStyle(14, FontStyle.BOLD)
_SIZE = 8.5
_FILLS = {Fate.SURVIVED: INK, Fate.ESCAPED: GREY, Fate.CAPTURED: RULE, Fate.LEFT: TONE, Fate.WRECKED: WHITE}


def balance_document(settings: PrintSettings, balance: Balance) -> Document:
    scenario = balance.battle.scenario
    battles = counted(balance.battles, "battle")
    about = ["Is this battle fair?", f"{battles} by computer captains", f"seed {balance.seed}"]
    with locate_missing_glyph(scenario):
        pages = report_pages(settings, scenario, None, about, _panels(settings, balance))
    return Document(f"{scenario.name}: balance", pages)


def _panels(settings: PrintSettings, balance: Balance) -> Iterator[Panel | PanelColumns]:
    pen, width = settings.pen, settings.area.width
    if balance.left_out_note:
        yield Panel(pen, "Left out", width, paragraphs(pen, inside(width), balance.left_out_note))
    yield _verdict(settings, width, balance)
    if balance.advice:
        yield Panel(pen, "Plans", width, paragraphs(pen, inside(width), "\n\n".join(balance.advice)))
    yield _ships(pen, width, balance)
    half = (width - GAP) / 2
    yield PanelColumns.of([_length(pen, half, balance)], [_damage(settings, half, balance)])
    how = (
        f"{balance.who_played} People play differently, so take this as a guide, and not as a promise.\n\n"
        "With many more battles, a side’s share would very likely settle somewhere inside its 95% interval."
    )
    yield Panel(pen, "How to read this", width, paragraphs(pen, inside(width), how))


def _verdict(settings: PrintSettings, width: float, balance: Balance) -> Panel:
    pen, room = settings.pen, inside(width)
    figures = [
        ChartColumn(title, share, END) for title, share in (("Wins", 0.5), ("Share", 0.5), ("95% interval", 0.9))
    ]
    chart = Chart(pen, room, _SIZE + 1, [ChartColumn("Side", 1.2, face=FontStyle.BOLD), ChartColumn("", 4.4), *figures])
    plot, body = chart.widths[1] - 2, rows(pen.lines(room, (balance.verdict, _VERDICT)), 1.2, stretch=3)
    body.append(PanelRow(chart.head, 0, stretch=0))
    for each in balance.shares:
        drawn = share_bar(
            plot, each.share, (each.low, each.high), balance.fair_range, settings.pen_for(each.team).colors
        )
        wins, interval = percent(each.wins / balance.battles), f"{each.low:.0%} to {each.high:.0%}"
        body.append(PanelRow(chart.line([each.team, drawn, wins, percent(each.share), interval]), 0, stretch=0))
    scale = percent_scale(pen, plot, [0, *balance.fair_range, 1])
    draws = chart.line([[("Draws", TextStyle(_SIZE + 1))], scale, percent(balance.draws / balance.battles), "", ""])
    body.append(PanelRow(draws, 0.2, stretch=0))
    return Panel(pen, "Verdict", width, body, "A share includes an even part of the draws. The shaded band is fair.")


def _ships(pen: Pen, width: float, balance: Balance) -> Panel:
    room = inside(width)
    columns = [
        ChartColumn("Ship", 1.7, face=FontStyle.BOLD),
        ChartColumn("Side"),
        ChartColumn("", 4),
        ChartColumn("Survives", 0.7, END),
    ]
    chart = Chart(pen, room, _SIZE, columns)
    lines: Iterator[list[Content]] = (
        [
            ship.name,
            ship.side,
            bar(chart.widths[2] - 2, [(ship.chances[fate], fill) for fate, fill in _FILLS.items()], 3.4),
            percent(ship.survives),
        ]
        for ship in balance.ships
    )
    seen = [fate for fate in _FILLS if any(ship.chances[fate] for ship in balance.ships)]
    key = [
        beside([bar(4, [(1, _FILLS[fate])], 2.6), pen.label(fate.capitalize(), SMALL_PRINT._replace(size=7.5))], 1)
        for fate in seen
    ]
    body = [*chart.rows(lines, 0.6, 3), *rows([space(height=0.6), *wrapped(key, room, 4)])]
    return Panel(pen, "What becomes of each ship", width, body, head=chart.head)


def _length(pen: Pen, width: float, balance: Balance) -> Panel:
    room, last = inside(width), balance.battle.scenario.turns or max(balance.turns)
    columns = StretchArea(52, 50, lambda height: histogram(pen, room, height - 0.5, balance.turns, last))
    body = paragraphs(pen, room, balance.length)
    return Panel(pen, "Length", width, body, "The turn in which battles end", stretch_area=columns)


def _damage(settings: PrintSettings, width: float, balance: Balance) -> Panel:
    pen, room = settings.pen, inside(width)
    chart = Chart(pen, room, _SIZE, [ChartColumn("", 2.6), ChartColumn("", 3), ChartColumn("", 0.8, END)])
    most = max((hull for _, _, hull in balance.damage), default=0)
    body = paragraphs(pen, room, "No ship was damaged in any battle.") if not most else []
    for team, sources in groupby((each for each in balance.damage if each[2] >= 0.05), lambda each: each[0]):
        tone = settings.pen_for(team).colors.tone
        body += rows(pen.lines(room, (f"Dealt by {the_side(team)}" if team else "Other damage", LEAD)), 0.5, stretch=2)
        for _, source, hull in sources:
            drawn = bar(chart.widths[1] - 1, [(hull / most, tone)], is_framed=False)
            body.append(PanelRow(chart.line([source.capitalize(), drawn, f"{hull:.1f}"]), 0.3, stretch=2))
    return Panel(pen, "Damage", width, body, "Hull boxes in an average battle")
