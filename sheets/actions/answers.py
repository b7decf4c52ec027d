"""Rolls a prepared action, and gives its roll or its odds as plain data."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from sheets.actions.action import Action, Odds, PreparedAction, Result, RollSummary
from sheets.actions.inputs import Arguments
from sheets.actions.steps import RollStep, steps_in
from sheets.dice.roller import DiceRoller
from sheets.dice.sources import OutOfDice
from sheets.names import shell_word


class RollResult(NamedTuple):
    """A roll has either a result, or dice that it still needs."""

    question: PreparedAction
    steps: Sequence[RollStep]
    result: Result | None = None
    summary: RollSummary | None = None
    needs: OutOfDice | None = None


def play(question: PreparedAction, roller: DiceRoller) -> RollResult:
    try:
        result = question.roll(roller)
    except OutOfDice as needs:
        return RollResult(question, steps_in(roller.log), needs=needs)
    events = [entry.event for entry in roller.log]
    return RollResult(question, steps_in(roller.log), result, question.summarize(result, events))


def sweep_odds(action: Action, arguments: Arguments) -> dict[int, Odds]:
    assert action.sweep
    return {
        value: action.prepare(arguments.with_value(action.sweep.over, value)).odds()
        for value in action.sweep.values(arguments)
    }


def steps_json(steps: Sequence[RollStep]) -> list[dict[str, Any]]:
    return [
        {
            "purpose": step.purpose,
            "dice": [
                {"die": str(each.die), "face": each.face, "did": each.did or "added", "before": each.before}
                for each in step.dice
            ],
            "bonus": step.bonus,
            "outcome": step.outcome,
        }
        for step in steps
    ]


def roll_json(roll: RollResult, seed: int | None) -> dict[str, Any]:
    follow_ups = roll.summary.follow_ups if roll.summary else ()
    return {
        "result": roll.result,
        "needs": str(roll.needs.needs) if roll.needs else None,
        "needed_for": roll.needs.purpose if roll.needs else None,
        "seed": seed,
        "steps": steps_json(roll.steps),
        "summary": roll.summary.text if roll.summary else None,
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
