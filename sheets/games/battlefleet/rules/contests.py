"""Settles the rolls of one side against the other: initiative, boarding and infiltration."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from sheets.dice.dice import Dice, Die
from sheets.dice.roller import DiceRoller, RolledDice
from sheets.games.battlefleet.rules import numbers
from sheets.games.battlefleet.rules.damage import casualties_to_capture
from sheets.games.battlefleet.rules.purposes import Purpose

SIDES = ("Colonial", "Cylon")


class BoardingResult(NamedTuple):
    casualties: int
    boarders: int
    captured: bool


class InitiativeRolled(NamedTuple):
    rolled: RolledDice
    sides: tuple[str, ...]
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


def initiative_roll(roller: DiceRoller, sides: Sequence[str] = SIDES) -> tuple[tuple[str, ...], ...]:
    """Groups the sides by the die that they rolled, the highest first."""
    one_die = Dice((numbers.INITIATIVE_DIE,))
    faces = tuple([roller.roll(one_die, f"{side} {Purpose.INITIATIVE}").total for side in sides])
    groups = tuple(
        tuple(side for side, own in zip(sides, faces, strict=True) if own == face)
        for face in sorted(set(faces), reverse=True)
    )
    winner = None if groups[0][1:] else groups[0][0]
    roller.record(InitiativeRolled(RolledDice(Dice(one_die.each * len(sides)), faces), tuple(sides), winner))
    return groups


def initiative(roller: DiceRoller, sides: Sequence[str] = SIDES) -> list[str]:
    """Ranks the sides, the winner first. Those that tie roll again among themselves."""
    ranked: list[str] = []
    groups = [tuple(sides)]
    while groups:
        first = groups.pop(0)
        if len(first) > 1:
            groups[:0] = initiative_roll(roller, first)
        else:
            ranked += first
    return ranked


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
    attack = infiltration_roll(roller, others)
    rollers = [roller.for_("target", number) for number in range(1, targets + 1)] if targets > 1 else [roller]
    return sum(firewall_fails(each, attack.total) for each in rollers)


def infiltration_roll(roller: DiceRoller, others: int) -> RolledDice:
    attack = roller.roll(infiltration_dice(others), Purpose.INFILTRATION)
    roller.record(InfiltrationRolled(attack))
    return attack


def firewall_fails(roller: DiceRoller, attack: int) -> bool:
    firewall = roller.roll(numbers.FIREWALL_DICE, Purpose.FIREWALL)
    is_shut_down = shuts_down(attack, firewall.total)
    roller.record(FirewallRolled(firewall, is_shut_down))
    return is_shut_down
