"""Lays out tables and counters as pages."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from sheets import limits
from sheets.catalog import registry
from sheets.kit.print_settings import PrintSettings
from sheets.layout.cards import card_pages
from sheets.layout.counters.face import Counter
from sheets.layout.counters.pages import (
    CounterBacks,
    CounterSettings,
    check_counter_limit,
    counter_pages,
    size_for_hexes,
)
from sheets.layout.counters.terrain import TERRAIN_LEGEND, terrain_counters
from sheets.paper.shapes import Document, Page
from sheets.scenario.pieces import Piece
from sheets.scenario.scenario import Scenario


def tables_document(settings: PrintSettings, game: str, as_cards: bool) -> Document:
    printer, pen = registry.printer(game), settings.pen_for("colonial")
    if as_cards:
        credits = [printer.credit, "† marks our ruling"]
        return Document("Rules cards", card_pages(pen, settings.area, printer.table_cards(pen), credits))
    pages = [*printer.tables(pen, settings.area, None), *printer.referee_pages(pen, settings.area)]
    return Document("Tables and rules reference", pages)


def counters_for(pieces: Sequence[Piece], scenario: Scenario | None) -> list[Counter]:
    of_pieces = registry.printer(pieces[0].design.GAME).counters(pieces, scenario) if pieces else ()
    of_terrain = terrain_counters(scenario.map) if scenario and scenario.map else ()
    counters = list(islice(chain(of_pieces, of_terrain), limits.effective_limit(limits.JOB_COUNTERS) + 1))
    check_counter_limit(len(counters))
    return counters


def fitted_to_hexes(counter_settings: CounterSettings, hex_size: float | None) -> CounterSettings:
    if not hex_size:
        return counter_settings
    shape = counter_settings.shape
    return counter_settings._replace(shape=shape._replace(size=size_for_hexes(hex_size, shape.round)))


def with_backs_for(counters: Sequence[Counter], counter_settings: CounterSettings) -> CounterSettings:
    """Turns the backs on if any counter is disguised, since its back shows what it really is."""
    needed = counter_settings.backs is CounterBacks.NONE and any(counter.is_disguised for counter in counters)
    return counter_settings._replace(backs=CounterBacks.FOLD) if needed else counter_settings


def pages_of_counters(
    settings: PrintSettings, counter_settings: CounterSettings, game: str, counters: Sequence[Counter]
) -> Iterator[Page]:
    printer, counter_settings = registry.printer(game), with_backs_for(counters, counter_settings)
    backs = [] if counter_settings.backs is CounterBacks.NONE else ["counter-backs"]
    legend = [*registry.rulebook(game).briefs(*printer.counter_legend, *backs)]
    legend += [TERRAIN_LEGEND] if any(counter.is_terrain for counter in counters) else []
    return counter_pages(settings.pen, settings.area, counter_settings, counters, legend, printer.credit)
