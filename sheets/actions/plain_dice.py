"""Dice that belong to no rule: 4d9, d12+d4, 2d8+3."""

from sheets.actions.action import Action, Aftermath, Question, Result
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
