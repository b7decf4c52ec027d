"""The record sheets and cards of a list of ships, as one document."""

from collections.abc import Sequence

from sheets import limits
from sheets.aids.cards import Card, card_pages
from sheets.catalog import registry
from sheets.errors import UsageError
from sheets.files.named import Named
from sheets.games.design import Design
from sheets.games.pieces import Piece, pieces_of
from sheets.kit.press import Press, lettering, within_page_limit
from sheets.names import counted, listed
from sheets.paper.shapes import Document, Page
from sheets.progress import tracked

_NAMES_IN_TITLE = 3


def on_their_own(entries: Sequence[Named]) -> list[Design]:
    """Of one file's designs: a craft that a ship there carries comes with that ship."""
    designs = [entry for entry in entries if isinstance(entry, Design)]
    ships = [design for design in designs if registry.printer(design.GAME).gets_sheet(design)]
    carried = {id(craft) for ship in ships for craft in ship.all_used()}
    return [design for design in designs if id(design) not in carried]


def within_ship_limit(ships: int) -> None:
    if ships > limits.JOB_SHIPS:
        raise UsageError(f"That is {ships:,} ships: the limit is {limits.JOB_SHIPS:,} in one job.")


def sheet_pages(press: Press, pieces: Sequence[Piece]) -> list[Page]:
    pages: list[Page] = []
    for piece in tracked(pieces, "Laying out ship"):
        design, printer = piece.design, registry.printer(piece.design.GAME)
        if printer.gets_sheet(design):
            with lettering(design):
                pages += printer.sheet(press.pen_for(design.side), press.area, piece)
            within_page_limit(len(pages))
    return pages


def craft_pages(press: Press, designs: Sequence[Design], copies: int = 1) -> list[Page]:
    cards: list[Card] = []
    credits: dict[str, None] = {}
    for design in designs:
        if not (printer := registry.printer(design.GAME)).gets_sheet(design):
            with lettering(design):
                cards += printer.cards(press.pen_for(design.side), design) * copies
            credits[printer.CREDIT] = None
    return card_pages(press.pen, press.area, cards, list(credits))


def fleet_document(
    press: Press, designs: Sequence[Design], copies: int = 1, damage: int = 0, blank: bool = False
) -> Document:
    within_ship_limit((len(designs) + blank) * copies)
    every_copy = [design for design in designs for _ in range(copies)]
    pages = sheet_pages(press, pieces_of(every_copy, damage))
    if damage and not pages:
        raise UsageError("--damage marks a ship's hull, and nothing here has one.")
    pages += craft_pages(press, designs, copies)
    if blank:
        pages += registry.printer(registry.DEFAULT_GAME).blank_sheet(press.pen, press.area) * copies
    within_page_limit(len(pages))
    return Document(title_of([design.name for design in designs]), pages)


def title_of(names: Sequence[str]) -> str:
    if len(names) > _NAMES_IN_TITLE:
        return f"{names[0]} and {counted(len(names) - 1, 'other')}"
    return listed(names, "and") if names else "Blank record sheet"
