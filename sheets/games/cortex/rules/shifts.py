"""A scene shifts some rolls of the large battle."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class RollKind(StrEnum):
    TEST = "test"
    ATTACK = "attack"
    DEFENSE = "defense"


class ShiftedRoll(NamedTuple):
    kind: RollKind
    steps: int
    source: str
    """This names the scene, in words that can follow 'from'."""


class SceneDefense(NamedTuple):
    """Attacks on a ship must meet a scene's total."""

    total: int
    source: str


def steps_on(kind: RollKind, shifts: Iterable[ShiftedRoll]) -> int:
    """Shifts add up, and they raise or lower the attribute, as the lent step does."""
    return sum(shift.steps for shift in shifts if shift.kind is kind)


def signed_steps(steps: int) -> str:
    return f"{steps:+}\xa0step{'s' if abs(steps) > 1 else ''}".replace("-", "−")
