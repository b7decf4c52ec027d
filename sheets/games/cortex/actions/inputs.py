"""Declares the options of the Cortex actions."""

from typing import NamedTuple

from sheets import limits
from sheets.actions.inputs import Input, derived_input, flag, number, one_of, ship, single, suppliers_in, whole
from sheets.dice.dice import Dice, starts_like_dice
from sheets.games.cortex.rules.attack import Damage, read_armor
from sheets.games.cortex.rules.dice_steps import read_dice
from sheets.games.cortex.rules.numbers import DIFFICULTIES, OTHER_SCALE_NAMES, Attribute, Scale

from_ships = suppliers_in(f"{__package__}.ships")

_MOST_STEPS = 6 * limits.ROLL_DICE
_MOST_WOUNDS = 99_999


class NamedDice(NamedTuple):
    """These dice carry the name that they have on a sheet."""

    dice: Dice
    name: str = ""
    steps_lost: int = 0
    attribute: Attribute | None = None
    """This tells which attribute the dice are, unless they are a skill or were typed."""


def _dice_or_name(text: str, with_bonus: bool = False) -> Dice | str:
    return text if text[:1].isalpha() and not starts_like_dice(text) else read_dice(text, with_bonus)


def _difficulty(text: str) -> int:
    return one_of(text, DIFFICULTIES) if text[:1].isalpha() else whole(text, 0, 999)


def _scale(name: str, help: str) -> Input[Scale]:
    scales = {scale.value: scale for scale in Scale}
    return single(
        name, help, lambda text: OTHER_SCALE_NAMES.get(text.lower()) or one_of(text, scales), "SCALE", list(scales)
    )


ATTRIBUTE = single("attribute", "Its dice, like d12+d4, or its name on the sheet.", _dice_or_name, "DICE")
SKILL = single("skill", "Its dice, or its name on the sheet.", _dice_or_name, "DICE")
STEPS = number("steps", "Steps up for the attribute, or down if negative.", -_MOST_STEPS, _MOST_STEPS)
SKILL_STEPS = number("skill-steps", "The same for the skill.", -_MOST_STEPS, _MOST_STEPS)
PLOT_POINTS = number("plot-points", "Spent before the roll.", 0, _MOST_STEPS)
DIFFICULTY = single("difficulty", "A number, or a name such as hard.", _difficulty, "N", list(DIFFICULTIES))
AGAINST = single(
    "against",
    "The opponent's dice, like d8+d4 or d8+d4+3. A named target may dodge or use point-defense.",
    lambda text: _dice_or_name(text, with_bonus=True),
    "DICE",
)
DAMAGE = single("damage", "The weapon's dice, like d10W, d6S or d8B.", Damage.parse, "DICE")
POINT_DEFENSE = flag("point-defense", "At a massed unit: no weapon die, and the whole margin is Wounds.")
SCALE = _scale("scale", "The weapon's: personal, vehicle or (by default) spacecraft.")
TARGET_SCALE = _scale("target-scale", "The target's. By default, spacecraft.")
ARMOR = single("armor", "The target's, like 5W,5S.", read_armor, "W,S")
LIFE = number("life", "The ship's Life Points.", 1, limits.SHIP_BOXES)
WOUNDS = number("wounds", "All that it has taken.", 0, _MOST_WOUNDS)
TARGET_WOUNDS = number("target-wounds", "All that the opponent has taken.", 0, _MOST_WOUNDS)
ENDURANCE = single("endurance", "Vitality plus Willpower, like d8+d10.", read_dice, "DICE")
FROM = ship("from", "The ship, unit or crew that acts.")
AT = ship("at", "The ship, unit or crew that it acts against.")
CREW = ship("crew", "A crew card, whose skill replaces the ship's.")
WEAPON = single("weapon", "Its name, or its number on the sheet.", str, "NAME")

ACTOR = (ATTRIBUTE, SKILL, STEPS, SKILL_STEPS, PLOT_POINTS)
NAMED = (FROM, CREW, WOUNDS, AT, TARGET_WOUNDS)

RATINGS: Input[tuple[NamedDice, NamedDice]] = derived_input("ratings")
"""This holds the actor's attribute and skill."""
OPPONENT: Input[tuple[NamedDice, NamedDice]] = derived_input("opponent")
TARGET_LIFE: Input[int] = derived_input("target-life")
TARGET_IS_UNIT: Input[bool] = derived_input("target-is-unit")
