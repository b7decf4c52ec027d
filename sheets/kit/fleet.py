"""The record sheets and cards of a list of ships, as one document."""

from collections.abc import Sequence

from sheets import limits
from sheets.aids.cards import Card, card_pages
from sheets.catalog import registry
from sheets.errors import UsageError
from sheets.games.design import Design
from sheets.kit.press import Press, lettering, within_page_limit
from sheets.names import counted, listed
from sheets.paper.shapes import Document, Page

_NAMES_IN_TITLE = 3


def to_print(designs: Sequence[Design]) -> list[Design]:
    """Of one file's designs: a craft that another carries is on that one's sheet already."""
    on_sheets = [design for design in designs if registry.printer(design.GAME).gets_sheet(design)]
    carried = {id(craft) for design in on_sheets for craft in design.all_carried()}
    return [design for design in designs if id(design) not in carried]


def fleet_document(
    press: Press, designs: Sequence[Design], copies: int = 1, damage: int = 0, blank: bool = False
) -> Document:
    if (ships := (len(designs) + blank) * copies) > limits.JOB_SHIPS:
        raise UsageError(f"That is {ships:,} ships: the limit is {limits.JOB_SHIPS:,} in one job.")
    pages: list[Page] = []
    cards: list[Card] = []
    credits: dict[str, None] = {}
    for design in designs:
        printer, pen = registry.printer(design.GAME), press.pen_for(design.side)
        with lettering(design):
            if printer.gets_sheet(design):
                pages += printer.sheet(pen, press.area, design, damage) * copies
            else:
                cards += printer.cards(pen, design) * copies
                credits[printer.credit] = None
        within_page_limit(len(pages))
    if damage and not pages:
        raise UsageError("--damage marks a ship's hull, and nothing here has one.")
    pages += card_pages(press.pen, press.area, cards, list(credits))
    if blank:
        pages += registry.printer(registry.DEFAULT_GAME).blank_sheet(press.pen, press.area) * copies
    within_page_limit(len(pages))
    return Document(_title([design.name for design in designs]), pages)


def _title(names: Sequence[str]) -> str:
    if len(names) > _NAMES_IN_TITLE:
        return f"{names[0]} and {counted(len(names) - 1, 'other')}"
    return listed(names, "and") if names else "Blank record sheet"
