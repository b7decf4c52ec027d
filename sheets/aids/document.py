"""Pages that are not record sheets: a title, panels that flow, and a footer."""

import re
from collections.abc import Iterable, Sequence

from sheets.aids.furniture import footer, running_head
from sheets.paper import flow
from sheets.paper.blocks import beside, page, space, stack
from sheets.paper.flow import GAP, Band
from sheets.paper.fonts import Face
from sheets.paper.panels import Panel, Row, rows
from sheets.paper.pen import Pen, Type
from sheets.paper.prose import prose_lines
from sheets.paper.shapes import DARK, Block, Page
from sheets.paper.sizes import Area

BODY = Type(8.5)
LEAD = Type(8.5, Face.BOLD)


def title_block(pen: Pen, width: float, title: str, subtitle: str, size: float = 20) -> Block:
    name = pen.lines(width, (title, pen.fitted(title, Type(size, Face.BLACK), width, 18)))
    return stack([*name, *pen.lines(width, (subtitle, Type(9, color=DARK)))], role="header")


def paragraphs(pen: Pen, width: float, text: str, style: Type = BODY) -> list[Row]:
    """Lines run together unless they are items of a list. An empty line starts a new paragraph."""
    parts = filter(str.strip, re.split(r"\n[ \t\r]*\n", text))
    return [row for part in parts for row in rows(prose_lines(pen, width, (part, style), keep_breaks=False), give=0.8)]


def led(
    pen: Pen, width: float, entries: Iterable[tuple[str, str]], size: float = BODY.size, pad: float = 0.5
) -> list[Row]:
    """Paragraphs that each start with a bold phrase."""
    styles = LEAD._replace(size=size), BODY._replace(size=size)
    spans = [zip((lead_in(lead), text), styles, strict=True) for lead, text in entries]
    return [row for each in spans for row in rows(prose_lines(pen, width, *each), pad, give=0.8)]


def _filled(bands: Sequence[Band], width: float, height: float) -> Block:
    """Only a large gap is worth lines for notes."""
    return flow.drawn(bands, width, height, with_notes=flow.height_of(bands) < height * 0.72)


def lead_in(phrase: str) -> str:
    return phrase if phrase.endswith(tuple(".!?:")) else f"{phrase}."


def flowed(
    pen: Pen,
    area: Area,
    name: str,
    head: Block,
    parts: Sequence[Sequence[Band]],
    credits: Sequence[str | None],
    with_notes: bool = True,
    bookmark: str = "",
    keep_whole: float = flow.KEEP_WHOLE,
) -> list[Page]:
    """Each part starts on a new page."""
    foot, later = footer(pen, area.width, credits), running_head(pen, area.width, name)
    rooms = [area.height - top.height - foot.height - 2 * GAP for top in (head, later)]
    pages: list[Page] = []
    for bands in parts:
        for on_page in flow.paginated(bands, *rooms[bool(pages) :], keep_whole=keep_whole):
            room = rooms[bool(pages)]
            height = room if with_notes else min(room, flow.height_of(on_page) + sum(band.give for band in on_page))
            body = stack([_filled(on_page, area.width, height), space(height=room - height)])
            pages.append(page(stack([later if pages else head, body, foot], GAP), area, "" if pages else bookmark))
    return pages


def roster_pages(pen: Pen, area: Area, title: str, about: str, panels: Sequence[Panel], credit: str) -> list[Page]:
    """Several records to a page. One breaks only if it would fill most of a page."""
    if not panels:
        return []
    head, bands = title_block(pen, area.width, title, about), [Band.of([panel]) for panel in panels]
    return flowed(pen, area, title, head, [bands], [credit], keep_whole=area.height * 0.6, bookmark=title)


def in_two_columns(area: Area, head: Block, foot: Block, panels: Sequence[Panel]) -> list[Page]:
    """Panels of half the width, down one column and then the next. Only the first page has the heading."""
    width, room = panels[0].width, area.height - foot.height - GAP
    rooms = [room - head.height - GAP] * 2 + [room]
    columns = flow.paginated([Band.of([panel]) for panel in panels], *rooms, keep_whole=rooms[0])
    columns += [[]] * (len(columns) % 2)
    pages = []
    for first in range(0, len(columns), 2):
        height = rooms[min(first, 2)]
        body = beside([_filled(column, width, height) for column in columns[first : first + 2]], GAP)
        pages.append(page(stack([*[head] * (first == 0), body, foot], GAP), area))
    return pages
