"""Tables and counters as pages."""

from collections.abc import Iterator, Sequence
from itertools import islice

from sheets import limits
from sheets.aids.cards import card_pages
from sheets.aids.counters.face import Counter
from sheets.aids.counters.pages import Backs, Stock, counter_pages, size_for_hexes, within_counter_limit
from sheets.catalog import registry
from sheets.games.pieces import Piece
from sheets.games.scenario import Scenario
from sheets.kit.press import Press
from sheets.paper.shapes import Document, Page


def tables_document(press: Press, game: str, as_cards: bool) -> Document:
    printer, pen = registry.printer(game), press.pen_for("colonial")
    if as_cards:
        credits = [printer.CREDIT, "† marks our ruling"]
        return Document("Rules cards", card_pages(pen, press.area, printer.table_cards(pen), credits))
    return Document(
        "Tables and rules reference", [*printer.tables(pen, press.area, None), *printer.referee_pages(pen, press.area)]
    )


def counters_for(pieces: Sequence[Piece], scenario: Scenario | None) -> list[Counter]:
    if not pieces:
        return []
    printer = registry.printer(pieces[0].design.GAME)
    counters = list(islice(printer.counters(pieces, scenario), limits.effective_limit(limits.JOB_COUNTERS) + 1))
    within_counter_limit(len(counters))
    return counters


def fitted(stock: Stock, hex_size: float | None) -> Stock:
    return stock._replace(cut=stock.cut._replace(size=size_for_hexes(hex_size, stock.cut.round))) if hex_size else stock


def with_backs_for(counters: Sequence[Counter], stock: Stock) -> Stock:
    """A disguise is useless without what it hides."""
    needed = stock.backs is Backs.NONE and any(counter.is_disguised for counter in counters)
    return stock._replace(backs=Backs.FOLD) if needed else stock


def pages_of_counters(press: Press, stock: Stock, game: str, counters: Sequence[Counter]) -> Iterator[Page]:
    printer, stock = registry.printer(game), with_backs_for(counters, stock)
    legend = printer.counter_legend(stock.backs is not Backs.NONE)
    return counter_pages(press.pen, press.area, stock, counters, legend, printer.CREDIT)
