"""Holds how a battle has ended, and why."""

from enum import StrEnum, auto
from typing import NamedTuple


class EndedBy(StrEnum):
    OBJECTIVE = auto()
    NO_SHIPS = auto()
    """At most one team has capital ships left."""
    LAST_TURN = auto()
    GIVING_UP = auto()
    AGREEMENT = auto()


class Achievement(NamedTuple):
    """This is an objective that has decided the battle, by its place in the set-up's list."""

    objective: int
    ships: tuple[str, ...]
    left_the_map: tuple[str, ...] = ()


class Reason(NamedTuple):
    """It is kept as things stood at the end, since players may still correct the sheets afterwards."""

    ended_by: EndedBy
    turn: int
    scores: dict[str, int]
    achievements: tuple[Achievement, ...] = ()
    teams_out: tuple[str, ...] = ()
    """These have given up, or have no capital ship left."""


class Outcome(NamedTuple):
    winner: str | None
    reason: Reason | None = None
    """Battles that were saved by earlier versions have none."""
