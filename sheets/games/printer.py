"""What a game supplies so that its ships can be printed."""

from collections.abc import Callable
from typing import NamedTuple

from sheets.aids.cards import Card
from sheets.games.design import Design
from sheets.paper.pen import Pen
from sheets.paper.shapes import Page
from sheets.paper.sizes import Area


class Printer(NamedTuple):
    """A game's `printer.PRINTER`."""

    credit: str
    gets_sheet: Callable[[Design], bool]
    """Any other design gets cards."""
    sheet: Callable[[Pen, Area, Design, int], list[Page]]
    """With this much damage marked."""
    cards: Callable[[Pen, Design], list[Card]]
    blank_sheet: Callable[[Pen, Area], list[Page]]
