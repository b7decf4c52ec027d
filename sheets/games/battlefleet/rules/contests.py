"""Rolls of one side against the other: initiative, boarding and infiltration."""

from itertools import count
from typing import NamedTuple

from sheets.dice.dice import Dice, Die
from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.rules import numbers
from sheets.names import counted

SIDES = ("colonial", "cylon")


class Boarding(NamedTuple):
    casualties: int
    boarders: int
    captured: bool


def initiative_roll(roller: DiceRoller) -> str | None:
    """The higher die wins. A tie is None."""
    rolled = [roller.roll(Dice((numbers.INITIATIVE_DIE,)), f"{side.title()} initiative")[0] for side in SIDES]
    winner = None if rolled[0].face == rolled[1].face else SIDES[rolled[1].face > rolled[0].face]
    marked = [each._replace(did=side.title()) for each, side in zip(rolled, SIDES, strict=True)]
    roller.tell("initiative", marked, f"the {winner.title()}s win" if winner else "a tie, so roll again")
    return winner


def initiative(roller: DiceRoller) -> str:
    while not (winner := initiative_roll(roller)):
        continue
    return winner


def clash(boarder: int, defender: int) -> tuple[int, bool]:
    """The casualties that one boarder causes, and whether it lives."""
    return max(0, boarder - defender), boarder >= defender


def boarding(
    roller: DiceRoller, attacker: Die, defender: Die, hull: int, boarders: int, casualties: int, rounds: int | None
) -> Boarding:
    """Dice meet in the order rolled. It ends with the capture or the last boarder, or after the rounds if given."""
    for number in count(1) if rounds is None else range(1, rounds + 1):
        if casualties > hull or not boarders:
            break
        this_round = roller if rounds == 1 else roller.for_(f"round {number}")
        attack = this_round.roll(Dice((attacker,) * boarders), "boarders")
        this_round.tell("boarders", [each._replace(did="attacks") for each in attack], "")
        defense = this_round.roll(Dice((defender,) * boarders), "defenders")
        clashes = [clash(ours.face, theirs.face) for ours, theirs in zip(attack, defense, strict=True)]
        caused, boarders = map(sum, zip(*clashes, strict=True))
        casualties += caused
        verbs = ["loses to" if lost else "ties" if lives else "kills" for lost, lives in clashes]
        dids = [f"{verb} the {boarder.face}" for verb, boarder in zip(verbs, attack, strict=True)]
        marked = [each._replace(did=did) for each, did in zip(defense, dids, strict=True)]
        this_round.tell(
            "defenders", marked, f"{counted(caused, 'casualty', 'casualties')}, {counted(boarders, 'boarder')} left"
        )
    return Boarding(casualties, boarders, casualties > hull)


def infiltration_dice(others: int) -> Dice:
    return Dice(numbers.INFILTRATION_DICE.each, others * numbers.INFILTRATION_BONUS)


def shuts_down(attack: int, firewall: int) -> bool:
    return attack > firewall


def infiltration(roller: DiceRoller, others: int, targets: int) -> int:
    """One Cylon roll serves against every target. Gives how many are shut down."""
    dice = infiltration_dice(others)
    attack, rolled = roller.total(dice, "infiltration")
    roller.tell("infiltration", rolled, str(attack), dice.bonus)
    shut_down = 0
    for number in range(1, targets + 1):
        purpose = f"target {number} firewall" if targets > 1 else "firewall"
        firewall, rolled = roller.total(numbers.FIREWALL_DICE, purpose)
        shut_down += (beaten := shuts_down(attack, firewall))
        roller.tell(purpose, rolled, f"{firewall} is beaten: shut down" if beaten else f"{firewall} holds")
    return shut_down
