"""Works out the dice that each party rolls from the options that were given."""

from sheets import limits
from sheets.actions.action import check_limit
from sheets.actions.inputs import Arguments, Input
from sheets.dice.dice import Dice
from sheets.errors import UsageError
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.actions.inputs import NamedDice
from sheets.games.cortex.rules.dice_steps import NO_DICE, combine_dice, stepped, written
from sheets.games.cortex.rules.numbers import DIFFICULTIES
from sheets.games.cortex.rules.shifts import RollKind, ShiftedRoll, signed_steps, steps_on
from sheets.games.cortex.rules.skill_tests import DicePool
from sheets.names import counted, quoted


def _typed(arguments: Arguments, which: Input[Dice | str], owner: Input[str]) -> Dice:
    if isinstance(typed := arguments.need(which), str):
        raise UsageError(
            f"{which}: {quoted(typed)} is not dice. Write them like d12+d4, or name the ship with {owner}."
        )
    return typed


def _ratings(arguments: Arguments) -> tuple[NamedDice, NamedDice]:
    for wounds, owner in ((ask.WOUNDS, ask.FROM), (ask.TARGET_WOUNDS, ask.AT)):
        if arguments.get(wounds) is not None and not arguments.get(owner):
            other = f" For the target's Wounds, use {ask.TARGET_WOUNDS}." if arguments.get(ask.AT) else ""
            raise UsageError(
                f"{wounds} needs a ship or unit named with {owner}. To lower typed dice, use {ask.STEPS}.{other}"
            )
    if named := arguments.get(ask.RATINGS):
        return named
    skill = NO_DICE if arguments.get(ask.SKILL) is None else _typed(arguments, ask.SKILL, ask.FROM)
    return NamedDice(_typed(arguments, ask.ATTRIBUTE, ask.FROM)), NamedDice(skill)


def _after_steps(arguments: Arguments, rating: NamedDice, steps: Input[int]) -> Dice:
    try:
        return stepped(rating.dice, arguments.value(steps, 0) - rating.steps_lost)
    except ValueError as error:
        raise UsageError(f"These dice cannot be raised or lowered by steps: {error}") from None


def actor(arguments: Arguments, kind: RollKind = RollKind.TEST) -> tuple[DicePool, str]:
    """Gives the actor's dice, and a description of them for the title."""
    shifts = arguments.value(ask.SHIFTS, [])
    ratings = _shifted(_ratings(arguments), steps_on(kind, shifts))
    attribute, skill = (
        _after_steps(arguments, *each) for each in zip(ratings, (ask.STEPS, ask.SKILL_STEPS), strict=True)
    )
    acting = DicePool(attribute, skill, arguments.value(ask.PLOT_POINTS, 0))
    check_limit(len(combine_dice(acting.own_dice, acting.plot_dice)), limits.ROLL_DICE, "dice in one roll")
    plot_points = [counted(acting.plot_points, "plot point")] if acting.plot_points else []
    return acting, " + ".join([*_described(ratings, acting), *plot_points]) + _sources(kind, shifts)


def opponent(arguments: Arguments, kind: RollKind = RollKind.TEST) -> tuple[DicePool, str]:
    """Dice that were typed for the opponent are rolled as they are."""
    if named := arguments.get(ask.OPPONENT):
        shifts = arguments.value(ask.OPPONENT_SHIFTS, [])
        ratings = _shifted(named, steps_on(kind, shifts))
    else:
        shifts, ratings = [], (NamedDice(_typed(arguments, ask.AGAINST, ask.AT)), NamedDice(NO_DICE))
    opposing = DicePool(stepped(ratings[0].dice, -ratings[0].steps_lost), ratings[1].dice)
    return opposing, " + ".join(_described(ratings, opposing)) + _sources(kind, shifts)


def _shifted(ratings: tuple[NamedDice, NamedDice], steps: int) -> tuple[NamedDice, NamedDice]:
    attribute, skill = ratings
    return attribute._replace(steps_lost=attribute.steps_lost - steps), skill


def _sources(kind: RollKind, shifts: list[ShiftedRoll]) -> str:
    said = [f"{signed_steps(each.steps)} from {each.source}" for each in shifts if each.kind is kind]
    return f" ({', '.join(said)})" if said else ""


def _described(ratings: tuple[NamedDice, NamedDice], rolling: DicePool) -> list[str]:
    named = zip(ratings, (rolling.attribute, rolling.skill), strict=True)
    return [f"{rating.name}\xa0{written(dice)}".strip() for rating, dice in named if dice or rating is ratings[0]]


def difficulty_named(difficulty: int) -> str:
    names = {number: name.title() for name, number in DIFFICULTIES.items()}
    return f"{names[difficulty]}\xa0({difficulty})" if difficulty in names else f"difficulty\xa0{difficulty}"
