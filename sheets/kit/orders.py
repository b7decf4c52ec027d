"""From the names on a command line to sheets or counters. A name may stand for ships or for a scenario."""

from collections.abc import Iterator, Sequence
from itertools import chain

from sheets.aids.counters.pages import Stock, within_counter_limit
from sheets.catalog.arguments import files_for, read
from sheets.catalog.library import Library
from sheets.errors import UsageError
from sheets.files.named import Named
from sheets.games.design import Design
from sheets.games.pieces import pieces_of
from sheets.games.scenario import Scenario
from sheets.kit.aids import counters_for, fitted, pages_of_counters
from sheets.kit.battle import Battle
from sheets.kit.fleet import craft_pages, fleet_document, on_their_own, sheet_pages, title_of, within_ship_limit
from sheets.kit.press import Press, lettering, within_page_limit
from sheets.names import quoted
from sheets.paper.shapes import Document, Page


def sheets_document(
    press: Press, names: Sequence[str], library: Library, copies: int, damage: int, blank: str | None
) -> Document:
    order = _ordered(names, library)
    if not isinstance(order, Scenario):
        return fleet_document(press, order, copies, damage, blank)
    if damage or blank:
        raise UsageError("A scenario sets its own ships and their damage, so it takes neither --damage nor --blank.")
    battle = Battle.of(order)
    with lettering(order):
        pages = [*sheet_pages(press, battle.pieces), *craft_pages(press, battle.designs)]
    within_page_limit(len(pages) * copies)
    return Document(order.name, pages * copies)


def counters_document(
    press: Press, stock: Stock, names: Sequence[str], library: Library, count: int, fit_hexes: bool
) -> Document:
    return counters_of(press, stock, _ordered(names, library), count, fit_hexes)


def counters_of(
    press: Press, stock: Stock, order: Sequence[Design] | Scenario, count: int, fit_hexes: bool
) -> Document:
    if isinstance(order, Scenario):
        counters = counters_for(Battle.of(order).pieces, order)
        within_counter_limit(len(counters) * count)
        stock = fitted(stock, order.map.hex if order.map and fit_hexes else None)
        pages = pages_of_counters(press, stock, order.game, counters * count)
        return Document(f"Counters for {order.name}", _lettered(pages, [order]))
    within_counter_limit(count * sum(1 + sum(number for _, number in design.squadrons()) for design in order))
    sheets = []
    for game in dict.fromkeys(design.GAME for design in order):
        pieces = pieces_of([design for design in order if game == design.GAME for _ in range(count)])
        sized = fitted(stock, pieces[0].design.CUSTOMS.hex_size if fit_hexes else None)
        sheets.append(pages_of_counters(press, sized, game, counters_for(pieces, None)))
    return Document(f"Counters for {title_of([design.name for design in order])}", _lettered(chain(*sheets), order))


def _lettered(pages: Iterator[Page], entries: Sequence[Named]) -> Iterator[Page]:
    with lettering(*entries):
        yield from pages


def _ordered(names: Sequence[str], library: Library) -> list[Design] | Scenario:
    """A file that starts with a scenario stands for it. A folder stands for its ships."""
    within_ship_limit(sum(map(library.ships_in, files_for(names, Library()))))  # before the work of checking them
    designs: list[Design] = []
    for name, files in zip(names, read(names, library), strict=True):
        own = [design for file in files for design in on_their_own(file)]
        scenarios = [entry for file in files for entry in file if isinstance(entry, Scenario)]
        if scenarios and (not own or (len(files) == 1 and files[0][0] is scenarios[0])):
            if len(names) > 1 or len(files) > 1:
                raise UsageError("Name one scenario by itself, so that its labels stay unique and match its sheets.")
            return scenarios[0]
        if not own:
            raise UsageError(f"{quoted(name)} is a map. Print it with 'sheets mat'.")
        designs += own
    within_ship_limit(len(designs))
    return designs
