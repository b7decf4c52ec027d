from collections.abc import Iterator, Sequence

from sheets.dice.dice import Dice
from sheets.files.named_entry import with_all_used
from sheets.games.battlefleet.model.ships import Capital, Ship
from sheets.games.battlefleet.model.weapons import Ordnance
from sheets.games.battlefleet.pages.counters import LEGEND, counters
from sheets.games.battlefleet.pages.sheet.compact import compact_sheet
from sheets.games.battlefleet.pages.sheet.craft_card import craft_cards
from sheets.games.battlefleet.pages.sheet.record import blank_sheet, record_sheet
from sheets.games.battlefleet.pages.sheet.squadron_roster import rosters
from sheets.games.battlefleet.pages.sheet.wording import CREDIT
from sheets.games.battlefleet.pages.tables.gauge import gauges
from sheets.games.battlefleet.pages.tables.pages import table_cards, tables
from sheets.games.battlefleet.pages.tables.reference import FIGURES
from sheets.games.battlefleet.pages.tables.track import track
from sheets.games.battlefleet.rules import numbers
from sheets.games.battlefleet.rules.missile_launch import nukes_of
from sheets.games.battlefleet.rules.stats import Special
from sheets.scenario.design import Design
from sheets.scenario.printer import Printer


def dice(designs: Sequence[Design]) -> Iterator[Dice]:
    yield Dice((numbers.INITIATIVE_DIE,) * 2 + (numbers.CRITICAL_DIE,))
    everything = with_all_used(designs)
    ships = [each for each in everything if isinstance(each, Ship)]
    yield from (each.warhead.damage for each in everything if isinstance(each, Ordnance))
    boarders = any(ship.has(Special.BOARDING_PARTY) for ship in ships)
    for ship in ships:
        yield from (weapon.damage for weapon in ship.weapons if weapon.damage)
        if isinstance(ship, Capital):
            yield from (each for weapon in ship.weapons for each in (weapon.to_hit, weapon.flak) if each)
        if ship.has(Special.BOARDING_PARTY) or (boarders and isinstance(ship, Capital)):
            yield Dice((ship.troop_die,) * numbers.BOARDING_DICE)
        yield from (nuke.warhead.damage for nuke in nukes_of(ship.stats))
        if ship.has(Special.NETWORKED) and any(other.has(Special.CCIA) for other in ships):
            yield from (numbers.INFILTRATION_DICE, numbers.FIREWALL_DICE)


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
    cards=craft_cards,
    compact_sheet=compact_sheet,
    rosters=rosters,
    track=track,
    gauges=gauges,
)
