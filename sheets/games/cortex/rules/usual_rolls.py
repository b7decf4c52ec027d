"""Each kind of roll calls for one attribute and one skill, unless the game master names others."""

from typing import NamedTuple

from sheets.games.cortex.rules import numbers
from sheets.games.cortex.rules.numbers import Attribute, Scale


class UsualRoll(NamedTuple):
    attribute: Attribute
    skill: str | None


PERCEPTION = UsualRoll(Attribute.ALERTNESS, numbers.PERCEPTION)
TACTICS = UsualRoll(Attribute.ALERTNESS, numbers.TACTICS)
GUNNERY = UsualRoll(Attribute.ALERTNESS, numbers.GUNNERY)
FLYING = UsualRoll(Attribute.AGILITY, numbers.PILOT)
JAMMING = UsualRoll(Attribute.ALERTNESS, numbers.ECM)
DEFENSES = {"dodge": FLYING, "point-defense": GUNNERY}


def difficulty_to_hit(ship_scale: Scale) -> int | None:
    """A capital ship is too large to dodge. A smaller craft rolls against the attack, and so gives None."""
    return numbers.CAPITAL_SHIP_DIFFICULTY if ship_scale is Scale.SPACECRAFT else None
