"""Decides what damage dice do to Armor and to Defense."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.games.battlefleet.rules.numbers import PAIR


class Damage(NamedTuple):
    hull: int = 0
    criticals: int = 0


NO_DAMAGE = Damage()


def penetrates(face: int, armor: int) -> bool:
    return face >= armor


def against_armor(faces: Sequence[int], armor: int) -> Damage:
    """A die that reaches the armor deals 1, plus 1 for each point over; each pair of them is a critical."""
    penetrating = [face for face in faces if penetrates(face, armor)]
    if not penetrating:
        return NO_DAMAGE
    return Damage(
        hull=sum(face - armor + 1 for face in penetrating),
        criticals=sum(penetrating.count(face) // PAIR for face in set(penetrating)),
    )


def beats_defense(face: int, defense: int) -> bool:
    """One die that reaches the defense destroys the target."""
    return face >= defense


def destroys(damage: int, hull_left: int) -> bool:
    """A ship is destroyed when no hull box is left."""
    return damage >= hull_left


def casualties_to_capture(hull_left: int) -> int:
    """A ship is captured when its casualties exceed the hull that it has left."""
    return hull_left + 1
