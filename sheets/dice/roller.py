"""Hands a rule its dice from a source, and keeps the events that the rule records."""

from typing import NamedTuple, Protocol

from sheets.dice.dice import Dice


class DiceSource(Protocol):
    def roll(self, dice: Dice, purpose: str) -> list[int]:
        """Gives a face for each die, in order."""


class RolledDice(NamedTuple):
    dice: Dice
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.faces) + self.dice.bonus


class RolledFor(NamedTuple):
    """Tells one of several guns, missiles or rounds from the others, like gun 3."""

    kind: str
    name: int | str


class LogEntry(NamedTuple):
    owners: tuple[RolledFor, ...]
    event: object
    """An event is of one of its game's event types, which hold every die and no words."""


class DiceRoller:
    def __init__(
        self, source: DiceSource, log: list[LogEntry] | None = None, owners: tuple[RolledFor, ...] = ()
    ) -> None:
        self.source, self._owners = source, owners
        self.log = [] if log is None else log

    def for_(self, kind: str, name: int | str) -> "DiceRoller":
        """Gives a roller with the same source and log, whose dice and events belong to this owner."""
        return DiceRoller(self.source, self.log, (*self._owners, RolledFor(kind, name)))

    def roll(self, dice: Dice, purpose: str) -> RolledDice:
        if self._owners:
            purpose = with_owners(self._owners, purpose)
        return RolledDice(dice, tuple(self.source.roll(dice, purpose)))

    def record(self, event: object) -> None:
        self.log.append(LogEntry(self._owners, event))


def with_owners(owners: tuple[RolledFor, ...], purpose: str) -> str:
    """Puts the owners before the purpose, as in 'gun 3 damage'."""
    return " ".join([*(f"{kind} {name}" for kind, name in owners), purpose])
