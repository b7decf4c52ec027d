"""Reads weapon lines, and the loads that may be carried in their place."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field

from sheets.files.entry import FileEntry
from sheets.files.fields import Flag, Name, Prose, whole
from sheets.files.lists import ListOf
from sheets.games.cortex.model.values import RangeName, ScaleName, WeaponDamage
from sheets.games.cortex.rules.attack import DamageRating
from sheets.games.cortex.rules.numbers import RangeBand, Scale
from sheets.names import fold

MOST_LOADS = len(ascii_lowercase)


def _is_point_defense(values: dict[str, Any]) -> bool:
    name = fold(str(values["name"]))
    return "point_defen" in name or "pds" in name.split("_")


class AlternativeWeapon(FileEntry):
    """This weapon may be carried in place of another."""

    NOUN = "a weapon"
    MISPLACED: ClassVar = {"rules": "A weapon's house rule is its 'text'."}

    name: Name
    count: Annotated[int, whole(1, 9_999)] | None = Field(None, description="How many guns or missiles.")
    damage: WeaponDamage = Field(description="Like d10W. W is Wounds, S is Stun and B is Basic.")
    range: RangeName | None = None
    scale: ScaleName | None = Field(None, description="The default is the scale of its ship or unit.")
    point_defense: Flag = Field(
        default_factory=_is_point_defense,
        description="Whether it is point defense. The default is yes if its name says so.",
    )
    text: Prose | None = Field(None, description="A house rule, printed as it is.")


class Weapon(AlternativeWeapon):
    """A line of weapons attacks once, however many guns it has."""

    or_: ListOf[AlternativeWeapon] = Field(
        (), alias="or", description="Other weapons that may be carried in place of this one."
    )


class WeaponLine(NamedTuple):
    """This is a weapon as it is listed on a sheet."""

    number: str
    """Either-or loads are 2a and 2b."""
    name: str
    damage: DamageRating
    scale: Scale
    range: RangeBand | None = None
    guns: int | None = None
    point_defense: bool = False
    text: str | None = None

    @property
    def is_a_choice(self) -> bool:
        return not self.number.isdigit()


def weapon_lines_of(weapons: Sequence[Weapon], scale: Scale, first: int = 1) -> Iterator[WeaponLine]:
    for number, weapon in enumerate(weapons, first):
        for letter, load in zip(ascii_lowercase, (weapon, *weapon.or_), strict=False):
            label = f"{number}{letter}" if weapon.or_ else str(number)
            yield WeaponLine(
                label,
                load.name,
                load.damage,
                load.scale or scale,
                load.range,
                load.count,
                load.point_defense,
                load.text,
            )
