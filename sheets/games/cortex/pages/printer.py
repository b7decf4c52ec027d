from collections.abc import Iterator, Sequence

from sheets.dice.dice import Dice
from sheets.games.cortex.model.crew import Crew
from sheets.games.cortex.model.ships import Ship
from sheets.games.cortex.pages.counters import LEGEND, counters
from sheets.games.cortex.pages.scene_cards import scene_cards
from sheets.games.cortex.pages.sheet.crew_card import crew_cards
from sheets.games.cortex.pages.sheet.record import blank_sheet, record_sheet
from sheets.games.cortex.pages.sheet.roster import rosters
from sheets.games.cortex.pages.tables.pages import FIGURES, raptor_card, table_cards, tables
from sheets.games.cortex.rules.dice_steps import combine_dice, dice_at
from sheets.games.cortex.rules.numbers import ECM
from sheets.games.cortex.rules.texts import CREDIT
from sheets.layout.cards import Card
from sheets.paper.pen import Pen
from sheets.scenario.design import Design
from sheets.scenario.printer import Printer


def cards(pen: Pen, design: Design) -> list[Card]:
    if isinstance(design, Crew):
        return crew_cards(pen, design)
    return raptor_card(pen) if isinstance(design, Ship) and design.skill_for(ECM) else []


def dice(designs: Sequence[Design]) -> Iterator[Dice]:
    """Steps can turn any rating into any die, for an attribute and a skill at once."""
    return (combine_dice(dice_at(step), dice_at(step)) for step in range(1, 7))


PRINTER = Printer(
    credit=CREDIT,
    figures=FIGURES,
    sheet=record_sheet,
    blank_sheet=blank_sheet,
    tables=tables,
    table_cards=table_cards,
    counters=counters,
    counter_legend=LEGEND,
    dice=dice,
    cards=cards,
    scene_cards=scene_cards,
    rosters=rosters,
)
