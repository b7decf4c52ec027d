"""Dice that belong to no rule: 4d9, d12+d4, 2d8+3."""

from sheets.actions.action import Action, Aftermath, Question, Result
from sheets.actions.guide import Form, Prompt
from sheets.actions.inputs import single
from sheets.dice.dice import Dice
from sheets.dice.distribution import total_of
from sheets.dice.table import Table


def plain_dice(dice: Dice) -> Action:
    def roll(table: Table) -> Result:
        total, rolled = table.total(dice, "dice")
        table.tell("dice", rolled, "", dice.bonus)
        return {"total": total}

    question = Question(
        str(dice), roll, lambda: {"total": total_of(dice)}, lambda result, _: Aftermath(f"Total: {result['total']}")
    )
    return Action(str(dice), "Add up plain dice.", "", (), lambda _: question)


_HANDFUL = single("throw", "Like 2d12 or d8+d6+1.", Dice.parse, "DICE")
ANY_DICE = Action(
    "dice", "Any handful, added up.", "", [_HANDFUL], lambda asked: plain_dice(asked.need(_HANDFUL)).pose(asked)
)
"""For a front end that cannot take dice as an action's name."""
ANY_DICE_FORM = Form("Plain dice", [Prompt(_HANDFUL, "Dice", ("1d6", "2d6", "1d10", "1d12", "2d12"))])
