"""The record that a rule keeps of its dice, so that a roll can be explained."""

from typing import NamedTuple

from sheets.dice.dice import Die


class Rolled(NamedTuple):
    die: Die
    face: int
    did: str = ""
    before: int | None = None
    """What the die showed before it was re-rolled."""


class Step(NamedTuple):
    purpose: str
    dice: tuple[Rolled, ...]
    outcome: str
