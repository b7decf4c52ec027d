"""From what was asked to the dice that each party rolls."""

from sheets import limits
from sheets.actions.action import within
from sheets.actions.inputs import Asked, Input
from sheets.dice.dice import Dice
from sheets.errors import UsageError
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.actions.inputs import Rating
from sheets.games.cortex.rules.numbers import DIFFICULTIES
from sheets.games.cortex.rules.steps import NO_DICE, stepped, together, written
from sheets.games.cortex.rules.tests import Actor
from sheets.names import counted, quoted


def _typed(asked: Asked, which: Input[Dice | str], owner: Input[str]) -> Dice:
    if isinstance(typed := asked.need(which), str):
        raise UsageError(
            f"{which}: {quoted(typed)} is not dice. Write them like d12+d4, or say whose it is with {owner}."
        )
    return typed


def _ratings(asked: Asked) -> tuple[Rating, Rating]:
    for wounds, owner in ((ask.WOUNDS, ask.FROM), (ask.TARGET_WOUNDS, ask.AT)):
        if asked.get(wounds) is not None and not asked.get(owner):
            other = f" The target's are {ask.TARGET_WOUNDS}." * bool(asked.get(ask.AT))
            raise UsageError(f"{wounds} is for a ship or unit named by {owner}. Plain dice take {ask.STEPS}.{other}")
    if named := asked.get(ask.RATINGS):
        return named
    skill = NO_DICE if asked.get(ask.SKILL) is None else _typed(asked, ask.SKILL, ask.FROM)
    return Rating(_typed(asked, ask.ATTRIBUTE, ask.FROM)), Rating(skill)


def _after_steps(asked: Asked, rating: Rating, steps: Input[int]) -> Dice:
    try:
        return stepped(rating.dice, asked.value(steps, 0) - rating.steps_lost)
    except ValueError as error:
        raise UsageError(f"These dice cannot be stepped: {error}") from None


def actor(asked: Asked) -> tuple[Actor, str]:
    """With what it rolls, in words."""
    ratings = _ratings(asked)
    attribute, skill = (_after_steps(asked, *each) for each in zip(ratings, (ask.STEPS, ask.SKILL_STEPS), strict=True))
    acting = Actor(attribute, skill, asked.value(ask.PLOT_POINTS, 0))
    within(len(together(acting.own_dice, acting.plot_dice)), limits.ROLL_DICE, "dice in one roll")
    plot_points = [counted(acting.plot_points, "plot point")] * bool(acting.plot_points)
    return acting, " + ".join([*_described(ratings, acting), *plot_points])


def opponent(asked: Asked) -> tuple[Actor, str]:
    ratings = asked.get(ask.OPPONENT) or (Rating(_typed(asked, ask.AGAINST, ask.AT)), Rating(NO_DICE))
    opposing = Actor(stepped(ratings[0].dice, -ratings[0].steps_lost), ratings[1].dice)
    return opposing, " + ".join(_described(ratings, opposing))


def _described(ratings: tuple[Rating, Rating], rolling: Actor) -> list[str]:
    named = zip(ratings, (rolling.attribute, rolling.skill), strict=True)
    return [f"{rating.name}\xa0{written(dice)}".strip() for rating, dice in named if dice or rating is ratings[0]]


def difficulty_named(difficulty: int) -> str:
    names = {number: name.title() for name, number in DIFFICULTIES.items()}
    return f"{names[difficulty]}\xa0({difficulty})" if difficulty in names else f"difficulty\xa0{difficulty}"
