"""Settles the rolls of one side against the other: initiative, boarding and infiltration."""

from itertools import count
from typing import NamedTuple

from sheets.dice.dice import Dice, Die
from sheets.dice.roller import DiceRoller, RolledDice
from sheets.games.battlefleet.rules import numbers
from sheets.games.battlefleet.rules.damage import casualties_to_capture
from sheets.games.battlefleet.rules.purposes import Purpose

SIDES = ("colonial", "cylon")


class BoardingResult(NamedTuple):
    casualties: int
    boarders: int
    captured: bool


class InitiativeRolled(NamedTuple):
    rolled: RolledDice
    """The roll has a die for each of `SIDES`."""
    winner: str | None


class BoardersRolled(NamedTuple):
    rolled: RolledDice


class DefendersRolled(NamedTuple):
    rolled: RolledDice
    boarders: RolledDice
    clashes: tuple[tuple[int, bool], ...]


class InfiltrationRolled(NamedTuple):
    rolled: RolledDice


class FirewallRolled(NamedTuple):
    rolled: RolledDice
    is_shut_down: bool


def initiative_roll(roller: DiceRoller) -> str | None:
    """The higher die wins, and a tie gives None."""
    die = numbers.INITIATIVE_DIE
    colonial = roller.roll(Dice((die,)), Purpose.COLONIAL_INITIATIVE).total
    cylon = roller.roll(Dice((die,)), Purpose.CYLON_INITIATIVE).total
    winner = None if colonial == cylon else SIDES[cylon > colonial]
    roller.record(InitiativeRolled(RolledDice(Dice((die, die)), (colonial, cylon)), winner))
    return winner


def initiative(roller: DiceRoller) -> str:
    while not (winner := initiative_roll(roller)):
        continue
    return winner


def clash(boarder: int, defender: int) -> tuple[int, bool]:
    """Gives the casualties that one boarder causes, and whether it lives."""
    return max(0, boarder - defender), boarder >= defender


def boarding(
    roller: DiceRoller, attacker: Die, defender: Die, hull: int, boarders: int, casualties: int, rounds: int | None
) -> BoardingResult:
    """Dice meet in the order rolled. The fight ends with the capture, the last boarder, or any limit of rounds."""
    for number in count(1) if rounds is None else range(1, rounds + 1):
        if casualties >= casualties_to_capture(hull) or not boarders:
            break
        this_round = roller if rounds == 1 else roller.for_("round", number)
        attack = this_round.roll(Dice((attacker,) * boarders), Purpose.BOARDERS)
        this_round.record(BoardersRolled(attack))
        defense = this_round.roll(Dice((defender,) * boarders), Purpose.DEFENDERS)
        clashes = tuple(map(clash, attack.faces, defense.faces))
        this_round.record(DefendersRolled(defense, attack, clashes))
        casualties += sum(caused for caused, _ in clashes)
        boarders = sum(lives for _, lives in clashes)
    return BoardingResult(casualties, boarders, casualties >= casualties_to_capture(hull))


def infiltration_dice(others: int) -> Dice:
    return Dice(numbers.INFILTRATION_DICE.each, others * numbers.INFILTRATION_BONUS)


def shuts_down(attack: int, firewall: int) -> bool:
    return attack > firewall


def infiltration(roller: DiceRoller, others: int, targets: int) -> int:
    """Counts the ships that are shut down. One Cylon roll serves against every target."""
    attack = roller.roll(infiltration_dice(others), Purpose.INFILTRATION)
    roller.record(InfiltrationRolled(attack))
    shut_down = 0
    for number in range(1, targets + 1):
        target = roller.for_("target", number) if targets > 1 else roller
        firewall = target.roll(numbers.FIREWALL_DICE, Purpose.FIREWALL)
        is_shut_down = shuts_down(attack.total, firewall.total)
        target.record(FirewallRolled(firewall, is_shut_down))
        shut_down += is_shut_down
    return shut_down
