"""From the names on a command line to sheets or counters. A name may stand for ships or for a scenario."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from sheets.aids.counters.pages import Stock, within_counter_limit
from sheets.catalog.arguments import files_for, read
from sheets.catalog.loader import Loader
from sheets.catalog.name_lookup import SearchScope
from sheets.errors import UsageError
from sheets.files.named_entry import NamedEntry
from sheets.games.battle import Battle
from sheets.games.design import Design
from sheets.games.pieces import pieces_of
from sheets.games.scenario import Scenario, side_title
from sheets.games.secrets import NOT_A_SCENARIO, secret_designs, viewer_named
from sheets.kit.aids import counters_for, fitted, pages_of_counters
from sheets.kit.fleet import craft_pages, fleet_document, on_their_own, sheet_pages, title_of, within_ship_limit
from sheets.kit.press import Press, lettering, within_page_limit
from sheets.names import quoted
from sheets.paper.shapes import Document, Page

_ALL_HIDDEN = "All of these ships are hidden. Add --for SIDE for one side's, or --for referee for all."


class Selection(NamedTuple):
    """The ships that the names on a command line stand for."""

    ships: Sequence[Design] | Battle
    scenarios: Sequence[Scenario] = ()
    """All that their files hold."""

    @property
    def hex_size(self) -> float | None:
        """Of the mat that they are played on, if that is known."""
        if isinstance(self.ships, Battle):
            return self.ships.scenario.map.hex if self.ships.scenario.map else None
        return min(filter(None, (design.CONVENTIONS.hex_size for design in self.ships)), default=None)


def select(names: Sequence[str], loader: Loader, side: str | None) -> Selection:
    """A file that starts with a scenario stands for it. A folder stands for its ships, but not for the secret ones."""
    paths = (path for name in names for path in files_for(name))
    within_ship_limit(sum(map(loader.ships_in, paths)))  # before the work of checking them
    found = read(names, loader, SearchScope((Design, Scenario)))
    scenarios: list[Scenario] = []
    designs: list[Design] = []
    for name, files in zip(names, found, strict=True):
        entries = [entry for file in files for entry in file]
        own = [design for file in files for design in on_their_own(file)]
        battles = [entry for entry in entries if isinstance(entry, Scenario)]
        if battles and (not own or (len(files) == 1 and entries[0] is battles[0])):
            if len(names) > 1 or len(files) > 1:
                raise UsageError("Name one scenario by itself, so that its labels stay unique and match its sheets.")
            return _battle(battles[0], side)
        if not own:
            raise UsageError(f"{quoted(name)} is a map. Print it with 'sheets mat'.")
        secret = secret_designs(entries, lambda _: side_title(side) if side else None)
        designs += [design for design in own if design.place() not in secret]
        scenarios += battles
    if side is not None and not scenarios:
        raise UsageError(NOT_A_SCENARIO)
    if names and not designs:
        raise UsageError(_ALL_HIDDEN)
    within_ship_limit(len(designs))
    return Selection(designs, scenarios)


def _battle(scenario: Scenario, side: str | None) -> Selection:
    battle = Battle.of(scenario, viewer_named(scenario, side))
    if not battle.pieces:
        raise UsageError(_ALL_HIDDEN)
    return Selection(battle, [scenario])


def sheets_document(
    press: Press, ships: Sequence[Design] | Battle, copies: int, damage: int, blank: str | None
) -> Document:
    if not isinstance(ships, Battle):
        return fleet_document(press, ships, copies, damage, blank)
    if damage or blank:
        raise UsageError("A scenario sets its own ships and their damage, so it takes neither --damage nor --blank.")
    with lettering(ships.scenario):
        pages = [*sheet_pages(press, ships.pieces), *craft_pages(press, ships.designs)]
    within_page_limit(len(pages) * copies)
    return Document(ships.scenario.name, pages * copies)


def counters_document(
    press: Press, stock: Stock, ships: Sequence[Design] | Battle, count: int, fit_hexes: bool
) -> Document:
    if isinstance(ships, Battle):
        scenario = ships.scenario
        counters = counters_for(ships.pieces, scenario)
        within_counter_limit(len(counters) * count)
        stock = fitted(stock, scenario.map.hex if scenario.map and fit_hexes else None)
        pages = pages_of_counters(press, stock, scenario.game, counters * count)
        return Document(f"Counters for {scenario.name}", _lettered(pages, [scenario]))
    within_counter_limit(count * sum(1 + sum(number for _, number in design.squadrons()) for design in ships))
    sheets = []
    for game in dict.fromkeys(design.GAME for design in ships):
        pieces = pieces_of([design for design in ships if game == design.GAME for _ in range(count)])
        sized = fitted(stock, pieces[0].design.CONVENTIONS.hex_size if fit_hexes else None)
        sheets.append(pages_of_counters(press, sized, game, counters_for(pieces, None)))
    return Document(f"Counters for {title_of([design.name for design in ships])}", _lettered(chain(*sheets), ships))


def _lettered(pages: Iterator[Page], entries: Sequence[NamedEntry]) -> Iterator[Page]:
    with lettering(*entries):
        yield from pages
