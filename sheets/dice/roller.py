"""Where a rule is played: it takes dice from a source, and keeps the steps that explain them."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from sheets.dice.dice import Dice, Die


class DiceSource(Protocol):
    def roll(self, dice: Dice, purpose: str) -> list[int]:
        """A face for each die, in order. The dice's bonus is the rule's business."""


class RolledDie(NamedTuple):
    die: Die
    face: int
    did: str = ""
    """Dice that did nothing by themselves were added up."""
    before: int | None = None
    """What the die showed before it was re-rolled."""


class RollStep(NamedTuple):
    purpose: str
    dice: tuple[RolledDie, ...]
    outcome: str
    bonus: int = 0
    """Added to the dice's total."""


class DiceRoller:
    def __init__(self, source: DiceSource, steps: list[RollStep] | None = None, whose: str = "") -> None:
        self.source, self._whose = source, whose
        self.steps = [] if steps is None else steps

    def for_(self, whose: str) -> "DiceRoller":
        """The same table, for the dice of one gun, missile or squadron among several."""
        return DiceRoller(self.source, self.steps, self._named(whose))

    def roll(self, dice: Dice, purpose: str) -> list[RolledDie]:
        return list(map(RolledDie, dice.each, self.source.roll(dice, self._named(purpose))))

    def total(self, dice: Dice, purpose: str) -> tuple[int, list[RolledDie]]:
        rolled = self.roll(dice, purpose)
        return sum(each.face for each in rolled) + dice.bonus, rolled

    def tell(self, purpose: str, dice: Iterable[RolledDie], outcome: str, bonus: int = 0) -> None:
        self.steps.append(RollStep(self._named(purpose), tuple(dice), outcome, bonus))

    def _named(self, purpose: str) -> str:
        return f"{self._whose} {purpose}".strip()
