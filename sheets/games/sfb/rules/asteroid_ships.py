"""An asteroid ship has banks of armor, and can hide until a scan finds it."""

from fractions import Fraction
from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.dice.distribution import total_of
from sheets.dice.roller import DiceRoller, RolledDice
from sheets.games.sfb.rules import numbers
from sheets.hexes.facings import in_cone, turned
from sheets.hexes.grid import Hex

SCAN = "scan"


class ScanRolled(NamedTuple):
    rolled: RolledDice
    is_found: bool


def bank_facing(ship_facing: int, bank: int) -> int:
    """Bank 1 faces the way that the ship does, and the rest follow clockwise."""
    return turned(ship_facing, 2 * (bank - 1))


def banks_struck(ship: Hex, facing: int, shooter: Hex) -> list[int]:
    """Fire strikes the bank that faces the shooter. A line through a corner meets two."""
    return [bank for bank in range(1, numbers.BANKS + 1) if in_cone(ship.way_to(shooter), bank_facing(facing, bank))]


def can_scan(sensor: int) -> bool:
    return sensor > numbers.BLIND_SENSOR


def search_roll(recent_combat: bool) -> tuple[Dice, tuple[int, ...]]:
    """Gives the dice of a scan, and the totals that find the ship."""
    return (numbers.RECENT_DICE, numbers.RECENT_TOTALS) if recent_combat else (numbers.QUIET_DICE, numbers.QUIET_TOTALS)


def scan(roller: DiceRoller, sensor: int, recent_combat: bool, turns: int) -> bool:
    dice, finds = search_roll(recent_combat)
    for turn in range(1, turns + 1) if can_scan(sensor) else ():
        this_turn = roller.for_("turn", turn) if turns > 1 else roller
        rolled = this_turn.roll(dice, SCAN)
        is_found = rolled.total in finds
        this_turn.record(ScanRolled(rolled, is_found))
        if is_found:
            return True
    return False


def detection_chance(sensor: int, recent_combat: bool, turns: int) -> Fraction:
    dice, finds = search_roll(recent_combat)
    return 1 - total_of(dice).chance(lambda total: total not in finds) ** turns if can_scan(sensor) else Fraction(0)
