from sheets.aids.cards import Card
from sheets.games.battlefleet.model.ships import Capital, Fighter
from sheets.games.battlefleet.model.weapons import Ordnance
from sheets.games.battlefleet.sheet.blank import blank_sheet
from sheets.games.battlefleet.sheet.craft_card import craft_cards
from sheets.games.battlefleet.sheet.record import Record, record_sheet
from sheets.games.battlefleet.sheet.wording import CREDIT
from sheets.games.design import Design
from sheets.games.printer import Printer
from sheets.paper.pen import Pen
from sheets.paper.shapes import Page
from sheets.paper.sizes import Area


def _sheet(pen: Pen, area: Area, ship: Design, damage: int) -> list[Page]:
    assert isinstance(ship, Capital)
    return record_sheet(pen, area, Record(ship, damage))


def _cards(pen: Pen, craft: Design) -> list[Card]:
    assert isinstance(craft, Fighter | Ordnance)
    return craft_cards(pen, craft)


PRINTER = Printer(CREDIT, lambda design: isinstance(design, Capital), _sheet, _cards, blank_sheet)
