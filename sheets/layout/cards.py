"""Lays out cards that fit sleeves, and pages of them to cut apart."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sheets.layout.header_footer import footer
from sheets.paper.blocks import MIDDLE, SLACK, cell, page
from sheets.paper.pagination import PanelColumns, paginated
from sheets.paper.panels import TITLE, Panel
from sheets.paper.pen import Pen
from sheets.paper.shapes import INK, TONE, Block, Lines, Page, Paint, Shape
from sheets.paper.sizes import PrintArea

CARD_WIDTH, CARD_HEIGHT = 63.5, 88.9
_BORDER = 2.8
FACE_WIDTH, FACE_HEIGHT = CARD_WIDTH - 2 * _BORDER, CARD_HEIGHT - 2 * _BORDER
_CUT_MARK = 4.0
_WIDEST_TAB = 30


class Card(NamedTuple):
    name: str
    face: Block


def cards_of(name: str, panel: Panel) -> list[Card]:
    """Turns a panel of `FACE_WIDTH` into a card, or into several if it is too long for one."""
    faces = [band.columns[0].panels[0] for (band,) in paginated([PanelColumns.of([panel])], FACE_HEIGHT)]
    if name != panel.title:
        faces[1:] = [replace(face, title=panel.pen.shortened(name.upper(), TITLE, _WIDEST_TAB)) for face in faces[1:]]
    return [
        Card(name, cell(face.drawn(FACE_HEIGHT), CARD_WIDTH, MIDDLE, CARD_HEIGHT)._replace(role="card"))
        for face in faces
    ]


def _across_and_down(area: PrintArea, foot: Block) -> tuple[int, int]:
    return int((area.width + SLACK) / CARD_WIDTH), int((area.height - foot.height - 2 * _CUT_MARK - 1) / CARD_HEIGHT)


def card_pages(pen: Pen, area: PrintArea, cards: Sequence[Card], credit: Sequence[str]) -> list[Page]:
    foot = footer(pen, area.width, credit)
    across, down = _across_and_down(area, foot)
    left = (area.width - across * CARD_WIDTH) / 2
    pages = []
    for start in range(0, len(cards), across * down):
        batch = cards[start : start + across * down]
        shapes: list[Shape] = [
            card.face.at(left + index % across * CARD_WIDTH, _CUT_MARK + index // across * CARD_HEIGHT)
            for index, card in enumerate(batch)
        ]
        shapes += _cut_lines(left, min(across, len(batch)), -(-len(batch) // across))
        shapes.append(foot.at(0, area.height - foot.height))
        pages.append(
            page(Block(area.width, area.height, shapes), area, ", ".join(dict.fromkeys(c.name for c in batch)))
        )
    return pages


def _cut_lines(left: float, across: int, down: int) -> list[Shape]:
    """Draws a hairline for scissors along each cut, and marks beyond its ends for a knife and ruler."""
    xs = [left + column * CARD_WIDTH for column in range(across + 1)]
    ys = [_CUT_MARK + row * CARD_HEIGHT for row in range(down + 1)]
    reach = min(_CUT_MARK, left)
    hairlines = [((x, ys[0]), (x, ys[-1])) for x in xs] + [((xs[0], y), (xs[-1], y)) for y in ys]
    ticks = [((x, end), (x, end + way * _CUT_MARK)) for x in xs for end, way in ((ys[0], -1), (ys[-1], 1))]
    ticks += [((end, y), (end + way * reach, y)) for y in ys for end, way in ((xs[0], -1), (xs[-1], 1))]
    return [Lines(hairlines, Paint(stroke=TONE, width=0.1)), Lines(ticks, Paint(stroke=INK, width=0.15))]
