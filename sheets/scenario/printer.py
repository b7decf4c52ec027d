"""Defines what a game supplies so that its ships and aids can be printed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.layout.cards import Card
from sheets.layout.counters.face import Counter
from sheets.layout.rules_reference import Figure
from sheets.paper.panels import Panel
from sheets.paper.pen import Pen
from sheets.paper.shapes import Page
from sheets.paper.sizes import PrintArea
from sheets.scenario.battle import Battle
from sheets.scenario.design import Design
from sheets.scenario.pieces import Piece
from sheets.scenario.scenario import Scenario
from sheets.scenario.scene import StatedScene

PenFor = Callable[[str | None], Pen]
"""Gives a side's pen."""


class TableOptions(NamedTuple):
    designs: Sequence[Design]
    turns: int | None


class Printer(NamedTuple):
    credit: str
    figures: Mapping[str, Sequence[Figure]]
    """These are the charts and diagrams that go with some of the game's rules."""
    sheet: Callable[[Pen, PrintArea, Piece], list[Page]]
    """Gives the piece's record sheet, or no pages if it has none of its own."""
    blank_sheet: Callable[[Pen, PrintArea], list[Page]]
    tables: Callable[[Pen, PrintArea, TableOptions | None], list[Page]]
    """Gives the tables for one battle, or without options for any battle."""
    table_cards: Callable[[Pen], list[Card]]
    counters: Callable[[Sequence[Piece], Scenario | None], Iterable[Counter]]
    """Yields the pieces, what they launch and their markers one at a time, so that a limit can stop it."""
    counter_legend: Sequence[str]
    """These rules explain the fronts of the counters. The rule counter-backs explains their backs."""
    dice: Callable[[Sequence[Design]], Iterable[Dice]]
    """Yields every roll that a battle of these designs may call for."""
    cards: Callable[[Pen, Design], list[Card]] = lambda *_: []
    """Gives the design's cards, or none if it is on a sheet or a roster."""
    scene_cards: Callable[[Pen, Battle, StatedScene], list[Card]] = lambda *_: []
    compact_sheet: Callable[[Pen, float, Piece], Panel | None] = lambda *_: None
    """Gives a small ship's record of this width for a page that it shares, or None if it needs its full sheet."""
    rosters: Callable[[PenFor, PrintArea, Sequence[Piece]], list[Page]] = lambda *_: []
    """Gives the pages that some of these pieces, or their craft, share."""
    track: Callable[[Pen, float, float, Battle], list[Panel]] = lambda *_: []
    """Gives the panels on which markers keep the turn and the score, for this width and height."""
    gauges: Callable[[Pen, PrintArea, float], list[Page]] = lambda *_: []
    """Gives the pages of whatever is cut out and laid on a mat of this hex size to measure with."""
    referee_pages: Callable[[Pen, PrintArea], list[Page]] = lambda *_: []
