"""Plays a question, and gives its roll or its odds as plain data."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from sheets.actions.action import Action, Aftermath, Odds, Question, Result
from sheets.actions.inputs import Asked
from sheets.dice.sources import OutOfDice
from sheets.dice.table import Step, Table
from sheets.names import shell_word


class Roll(NamedTuple):
    """It has a result, or else dice that it still needs."""

    question: Question
    steps: Sequence[Step]
    result: Result | None = None
    aftermath: Aftermath | None = None
    needs: OutOfDice | None = None


def played(question: Question, table: Table) -> Roll:
    try:
        result = question.roll(table)
    except OutOfDice as needs:
        return Roll(question, table.steps, needs=needs)
    return Roll(question, table.steps, result, question.aftermath(result, table.steps))


def swept(action: Action, asked: Asked) -> dict[int, Odds]:
    assert action.sweep
    return {value: action.pose(asked.but(action.sweep.over, value)).odds() for value in action.sweep.values(asked)}


def roll_json(roll: Roll, seed: int | None) -> dict[str, Any]:
    steps = [
        {
            "purpose": step.purpose,
            "dice": [
                {"die": str(each.die), "face": each.face, "did": each.did or "added", "before": each.before}
                for each in step.dice
            ],
            "bonus": step.bonus,
            "outcome": step.outcome,
        }
        for step in roll.steps
    ]
    follow_ups = roll.aftermath.follow_ups if roll.aftermath else ()
    return {
        "result": roll.result,
        "needs": str(roll.needs.needs) if roll.needs else None,
        "needed_for": roll.needs.purpose if roll.needs else None,
        "seed": seed,
        "steps": steps,
        "summary": roll.aftermath.summary if roll.aftermath else None,
        "next": [command_for(each.action, each.inputs) for each in follow_ups],
        "notes": list(roll.question.notes),
    }


def odds_json(odds: Odds) -> dict[str, dict[str, str]]:
    def key(outcome: object) -> str:
        return str(outcome).lower() if isinstance(outcome, bool) else str(outcome)

    return {
        name: {key(outcome): str(Fraction(table.weights[outcome], table.total)) for outcome in sorted(table.weights)}
        for name, table in odds.items()
    }


def command_for(action: str, inputs: Mapping[str, object]) -> str:
    words = ["sheets roll", action]
    for name, value in inputs.items():
        if value is not None and value is not False and value != "":
            words += [f"--{name}"] if value is True else [f"--{name}", shell_word(str(value))]
    return " ".join(words)
