"""Lays out the paper opponent's cards in two columns, on one page if they fit."""

from collections.abc import Sequence

from sheets.catalog import registry
from sheets.errors import UsageError
from sheets.kit.print_settings import PrintSettings
from sheets.layout.header_footer import footer
from sheets.layout.shared_pages import CUT_GAP, cut_line
from sheets.paper.blocks import START, beside, page, stack
from sheets.paper.pagination import GAP, PanelColumns, paginated
from sheets.paper.panels import Panel
from sheets.paper.pen import Pen
from sheets.paper.shapes import Block, Page, Rotated
from sheets.scenario.battle import Battle

_SIZES = (13, 12, 11, 10, 9, 8)
_LEAST_SHARE = 0.7
"""Short cards grow until they take this much of the page's height."""

_Column = Sequence[Panel]


def solo_pages(settings: PrintSettings, battle: Battle, team: str) -> list[Page]:
    """The cards have the largest type that fits them on a page. If none does, each has a column or more to itself."""
    if not battle.knows(team):
        raise UsageError("That side is a secret, so its cards go only in a kit that is for it, or for the referee.")
    pen, area, game = settings.pen_for(team), settings.area, battle.scenario.game
    foot = footer(pen, area.width, [registry.printer(game).credit, "the paper opponent is ours"])
    room, width = area.height - foot.height - GAP, (area.width - CUT_GAP) / 2
    cards_in = registry.solo_cards(game).for_team(pen, width, battle, team)

    def page_of(columns: Sequence[_Column]) -> Page:
        height = max(_LEAST_SHARE * room, *map(_height, columns))
        cards = beside([_drawn(pen, column, height) for column in columns if column], CUT_GAP, START)
        down = Rotated(cut_line(pen, height, word="").at(width + CUT_GAP, 0), 90)
        return page(stack([Block(area.width, room, [cards, down]), foot], GAP), area)

    for cards in map(cards_in, _SIZES):
        if max(map(_height, columns := _halves(cards))) <= room:
            return [page_of(columns)]
    parts = [part.columns[0].panels for card in cards for (part,) in paginated([PanelColumns.of([card])], room)]
    return [page_of(parts[first : first + 2]) for first in range(0, len(parts), 2)]


def _halves(cards: _Column) -> Sequence[_Column]:
    splits = ((cards[:count], cards[count:]) for count in range(len(cards), 0, -1))
    return min(splits, key=lambda columns: max(map(_height, columns)))


def _height(column: _Column) -> float:
    return sum(card.height + CUT_GAP for card in column) - CUT_GAP


def _drawn(pen: Pen, column: _Column, height: float) -> Block:
    spare = (height - _height(column)) / len(column)
    parts = [part for card in column for part in (cut_line(pen, card.width), card.drawn(card.height + spare))]
    return stack(parts[1:])
