"""Declares the options of the Cortex actions."""

from typing import NamedTuple

from sheets import limits
from sheets.actions.inputs import Input, derived_input, flag, number, one_of, ship, single, whole
from sheets.dice.dice import Dice, starts_like_dice
from sheets.games.cortex.rules.attack import DamageRating, read_armor
from sheets.games.cortex.rules.dice_steps import read_dice
from sheets.games.cortex.rules.numbers import DIFFICULTIES, OTHER_SCALE_NAMES, Attribute, Scale
from sheets.games.cortex.rules.shifts import SceneDefense, ShiftedRoll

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


ATTRIBUTE = single(
    "attribute", "The attribute to roll: dice like d12+d4, or a name on the sheet like agility.", _dice_or_name, "DICE"
)
SKILL = single("skill", "The skill to roll: dice like d6, or a name on the sheet like pilot.", _dice_or_name, "DICE")
STEPS = number(
    "steps",
    "Steps to raise the attribute's die by. 1 turns a d6 into a d8, and -1 into a d4.",
    -_MOST_STEPS,
    _MOST_STEPS,
)
SKILL_STEPS = number(
    "skill-steps", "Steps to raise the skill's die by. A negative number lowers it.", -_MOST_STEPS, _MOST_STEPS
)
PLOT_POINTS = number("plot-points", "How many plot points are spent before the roll.", 0, _MOST_STEPS)
DIFFICULTY = single(
    "difficulty",
    "The total to meet or beat: a number like 11, or a name like hard.",
    _difficulty,
    "N",
    list(DIFFICULTIES),
)
AGAINST = single(
    "against",
    "The opponent's dice, like d8+d4 or d8+d4+3. For a named target, you can write dodge or point-defense.",
    lambda text: _dice_or_name(text, with_bonus=True),
    "DICE",
)
DAMAGE = single(
    "damage", "The weapon's damage, like d10W. W is Wounds, S is Stun and B is Basic.", DamageRating.parse, "DICE"
)
POINT_DEFENSE = flag(
    "point-defense", "Fire point defense at massed fighters. No weapon die is rolled, and the whole margin is Wounds."
)
SCALE = _scale("scale", "The weapon's scale: personal, vehicle or spacecraft. The default is spacecraft.")
TARGET_SCALE = _scale("target-scale", "The target's scale: personal, vehicle or spacecraft. The default is spacecraft.")
ARMOR = single("armor", "The Wounds and Stun that the target's armor stops, like 5W,5S.", read_armor, "W,S")
LIFE = number("life", "The ship's Life Points.", 1, limits.SHIP_BOXES)
WOUNDS = number("wounds", "The total Wounds that this ship or unit has taken so far.", 0, _MOST_WOUNDS)
TARGET_WOUNDS = number("target-wounds", "The total Wounds that the target had taken before this roll.", 0, _MOST_WOUNDS)
ENDURANCE = single(
    "endurance", "The ship's Endurance dice, which are Vitality plus Willpower, like d8+d10.", read_dice, "DICE"
)
FROM = ship("from", "The ship, unit or crew card that makes the roll.")
AT = ship("at", "The target or opponent: a ship, unit or crew card.")
CREW = ship("crew", "A crew card, like cag, whose skill is rolled in place of the ship's.")
WEAPON = single("weapon", "The weapon to fire: its name, or its number on the sheet.", str, "NAME")

ACTOR = (ATTRIBUTE, SKILL, STEPS, SKILL_STEPS, PLOT_POINTS)
NAMED = (FROM, CREW, WOUNDS, AT, TARGET_WOUNDS)

RATINGS: Input[tuple[NamedDice, NamedDice]] = derived_input("ratings")
"""This holds the actor's attribute and skill."""
OPPONENT: Input[tuple[NamedDice, NamedDice]] = derived_input("opponent")
SHIFTS: Input[list[ShiftedRoll]] = derived_input("shifts")
"""The live sheets supply these, from the scenes that have been played."""
OPPONENT_SHIFTS: Input[list[ShiftedRoll]] = derived_input("opponent's shifts")
SCENE_DEFENSE: Input[SceneDefense] = derived_input("scene's defense")
WEAPON_NUMBER: Input[str] = derived_input("weapon number")
TARGET_LIFE: Input[int] = derived_input("target-life")
TARGET_IS_UNIT: Input[bool] = derived_input("target-is-unit")
