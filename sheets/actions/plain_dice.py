"""Rolls dice that belong to no rule, like 4d9, d12+d4 or 2d8+3."""

from sheets.actions.action import Action, PreparedAction, Result, RollSummary
from sheets.actions.forms import FormLayout, FormPrompt
from sheets.actions.inputs import single
from sheets.actions.steps import RollStep, added_up, step_for
from sheets.dice.dice import Dice
from sheets.dice.distribution import total_of
from sheets.dice.roller import DiceRoller, RolledDice


@step_for.register
def _plain(event: RolledDice) -> RollStep:
    return added_up("dice", event, "")


def plain_dice(dice: Dice) -> Action:
    def roll(roller: DiceRoller) -> Result:
        rolled = roller.roll(dice, "dice")
        roller.record(rolled)
        return {"total": rolled.total}

    prepared = PreparedAction(
        str(dice), roll, lambda: {"total": total_of(dice)}, lambda result, _: RollSummary(f"Total: {result['total']}")
    )
    return Action(str(dice), "Add up plain dice.", "", (), lambda _: prepared)


_DICE = single("throw", "The dice to roll, like 2d12 or d8+d6+1.", Dice.parse, "DICE")
ANY_DICE = Action(
    "dice",
    "Roll any dice, and add them up.",
    "",
    [_DICE],
    lambda arguments: plain_dice(arguments.need(_DICE)).prepare(arguments),
)
"""This action is for a front end that cannot take dice as an action's name."""
ANY_DICE_FORM = FormLayout("Plain dice", [FormPrompt(_DICE, "Dice", ("1d6", "2d6", "1d10", "1d12", "2d12"))])
