"""Puts the record sheets and cards of a list of ships into one document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from sheets import limits
from sheets.catalog import registry
from sheets.errors import UsageError
from sheets.files.named_entry import NamedEntry
from sheets.kit.print_settings import PrintSettings, check_page_limit, locate_missing_glyph
from sheets.layout.cards import Card, card_pages
from sheets.names import counted, listed, quoted
from sheets.paper.shapes import Document, Page
from sheets.progress import tracked
from sheets.scenario.battle import ShipInPlay, in_play
from sheets.scenario.design import Design
from sheets.scenario.pieces import Piece, pieces_of

_NAMES_IN_TITLE = 3


def designs_to_print(entries: Sequence[NamedEntry]) -> list[Design]:
    """Picks which of a file's designs to print. A craft that one of its ships carries comes with that ship instead."""
    designs = [entry for entry in entries if isinstance(entry, Design)]
    ships = [design for design in designs if not design.IS_CRAFT]
    carried = {id(craft) for ship in ships for craft in ship.all_used()}
    return [design for design in designs if id(design) not in carried]


def check_ship_limit(ships: int) -> None:
    if ships > (most := limits.effective_limit(limits.JOB_SHIPS)):
        raise UsageError(f"That is {ships:,} ships: the limit is {most:,} in one job.")


def sheet_pages(settings: PrintSettings, pieces: Sequence[Piece]) -> Iterator[Page]:
    """Yields each piece's own pages, then those that they share."""
    yield from chain.from_iterable(own_pages(settings, pieces))
    yield from roster_pages(settings, pieces)


def own_pages(settings: PrintSettings, pieces: Sequence[Piece]) -> Iterator[list[Page]]:
    copies_left = Counter(id(piece.as_built) for piece in pieces)
    expected = sum(piece.design.LEAST_PAGES for piece in pieces)
    for piece in tracked(pieces, "Laying out ship"):
        design = piece.design
        check_page_limit(expected)
        with locate_missing_glyph(design):
            own = registry.printer(design.GAME).sheet(settings.pen_for(design.side), settings.area, piece)
        yield own
        # The first of a design tells how long all its copies will be.
        expected += (len(own) - design.LEAST_PAGES) * copies_left.pop(id(piece.as_built), 0)


def roster_pages(settings: PrintSettings, pieces: Sequence[Piece]) -> Iterator[Page]:
    for game in dict.fromkeys(piece.design.GAME for piece in pieces):
        together = [piece for piece in pieces if game == piece.design.GAME]
        with locate_missing_glyph(*(piece.design for piece in together)):
            yield from registry.printer(game).rosters(settings.pen_for, settings.area, together)


def craft_pages(
    settings: PrintSettings, designs: Sequence[Design], copies: int = 1, more: Sequence[Card] = (), credit: str = ""
) -> list[Page]:
    """The `credit` is for the `more` cards, which follow those of the designs."""
    cards: list[Card] = []
    credits: dict[str, None] = {}
    for design in designs:
        printer = registry.printer(design.GAME)
        with locate_missing_glyph(design):
            if own := printer.cards(settings.pen_for(design.side), design):
                cards += own * copies
                credits[printer.credit] = None
    cards += more
    credits |= {credit: None} if more else {}
    return card_pages(settings.pen, settings.area, cards, list(credits))


def fleet_document(
    settings: PrintSettings,
    ships: Sequence[Design | ShipInPlay],
    copies: int = 1,
    damage: int = 0,
    blank: str | None = None,
) -> Document:
    """Makes the document for these ships. `blank` names a game whose empty sheet to add."""
    designs = [ship.design for ship in in_play(ships)]
    check_ship_limit((len(designs) + (1 if blank else 0)) * copies)
    marked = [design for design in designs if design.most_damage or design.strength] or designs
    if refusals := [f"{quoted(design.name)} {reason}" for design in marked if (reason := design.cannot_take(damage))]:
        raise UsageError(refusals[0])
    if damage and not designs:
        raise UsageError("--damage needs a ship to mark. Name one, like 'sheets print galactica --damage 5'.")
    conditions = [
        ship.design.condition(min(damage, ship.design.most_damage)) if damage and not ship.battle else ship.condition
        for ship in in_play(ships)
    ]
    pieces = pieces_of([ship for ship in zip(designs, conditions, strict=True) for _ in range(copies)])
    empty = registry.printer(blank).blank_sheet(settings.pen, settings.area) * copies if blank else []
    pages = chain(sheet_pages(settings, pieces), craft_pages(settings, designs, copies), empty)
    return Document(title_of([design.name for design in designs]), within_limit(pages))


def within_limit(pages: Iterator[Page]) -> Iterator[Page]:
    for number, page in enumerate(pages, 1):
        check_page_limit(number)
        yield page


def title_of(names: Sequence[str]) -> str:
    if len(names) > _NAMES_IN_TITLE:
        return f"{names[0]} and {counted(len(names) - 1, 'other')}"
    return listed(names, "and") if names else "Blank record sheet"
