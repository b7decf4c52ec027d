"""The options of the Cortex actions, and the dice that they come to."""

import re
from typing import NamedTuple

from sheets import limits
from sheets.actions.action import within
from sheets.actions.inputs import Asked, Input, flag, number, one_of, ship, single, suppliers_in, unasked, whole
from sheets.dice.dice import Dice
from sheets.errors import UsageError
from sheets.games.cortex.rules.attack import Damage, read_armor
from sheets.games.cortex.rules.numbers import DIFFICULTIES, OTHER_SCALE_NAMES, Scale
from sheets.games.cortex.rules.steps import NO_DICE, read_dice, stepped, together, written
from sheets.games.cortex.rules.tests import Actor
from sheets.names import counted, quoted

from_ships = suppliers_in(f"{__package__}.ships")

_MOST_STEPS = 6 * limits.ROLL_DICE
_MOST_WOUNDS = 99_999


class Rating(NamedTuple):
    """Dice from a sheet."""

    dice: Dice
    name: str = ""
    steps_lost: int = 0


def _dice_or_name(text: str, with_bonus: bool = False) -> Dice | str:
    return text if re.match(r"(?!d\s*[0-9])[^\W\d]", text, re.IGNORECASE) else read_dice(text, with_bonus)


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

RATINGS: Input[tuple[Rating, Rating]] = unasked("ratings")
"""The attribute and the skill."""
OPPONENT: Input[tuple[Rating, Rating]] = unasked("opponent")
NOTES: Input[list[str]] = unasked("notes")
TARGET_LIFE: Input[int] = unasked("target-life")
TARGET_IS_UNIT: Input[bool] = unasked("target-is-unit")


def _typed(asked: Asked, which: Input[Dice | str], owner: Input[str]) -> Dice:
    if isinstance(typed := asked.need(which), str):
        raise UsageError(
            f"{which}: {quoted(typed)} is not dice. Write them like d12+d4, or say whose it is with {owner}."
        )
    return typed


def _ratings(asked: Asked) -> tuple[Rating, Rating]:
    for wounds, owner in ((WOUNDS, FROM), (TARGET_WOUNDS, AT)):
        if asked.get(wounds) is not None and not asked.get(owner):
            other = f" The target's are {TARGET_WOUNDS}." * bool(asked.get(AT))
            raise UsageError(f"{wounds} is for a ship or unit named by {owner}. Plain dice take {STEPS}.{other}")
    if named := asked.get(RATINGS):
        return named
    skill = NO_DICE if asked.get(SKILL) is None else _typed(asked, SKILL, FROM)
    return Rating(_typed(asked, ATTRIBUTE, FROM)), Rating(skill)


def _after_steps(asked: Asked, rating: Rating, steps: Input[int]) -> Dice:
    try:
        return stepped(rating.dice, asked.value(steps, 0) - rating.steps_lost)
    except ValueError as error:
        raise UsageError(f"These dice cannot be stepped: {error}") from None


def actor(asked: Asked) -> tuple[Actor, str]:
    """With what it rolls, in words."""
    ratings = _ratings(asked)
    attribute, skill = (_after_steps(asked, *each) for each in zip(ratings, (STEPS, SKILL_STEPS), strict=True))
    acting = Actor(attribute, skill, asked.value(PLOT_POINTS, 0))
    within(len(together(acting.own_dice, acting.plot_dice)), limits.ROLL_DICE, "dice in one roll")
    plot_points = [counted(acting.plot_points, "plot point")] * bool(acting.plot_points)
    return acting, " + ".join([*_described(ratings, acting), *plot_points])


def opponent(asked: Asked) -> tuple[Actor, str]:
    ratings = asked.get(OPPONENT) or (Rating(_typed(asked, AGAINST, AT)), Rating(NO_DICE))
    opposing = Actor(stepped(ratings[0].dice, -ratings[0].steps_lost), ratings[1].dice)
    return opposing, " + ".join(_described(ratings, opposing))


def _described(ratings: tuple[Rating, Rating], rolling: Actor) -> list[str]:
    named = zip(ratings, (rolling.attribute, rolling.skill), strict=True)
    return [f"{rating.name}\xa0{written(dice)}".strip() for rating, dice in named if dice or rating is ratings[0]]


def difficulty_named(difficulty: int) -> str:
    names = {number: name.title() for name, number in DIFFICULTIES.items()}
    return f"{names[difficulty]}\xa0({difficulty})" if difficulty in names else f"difficulty\xa0{difficulty}"
