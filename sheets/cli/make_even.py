"""Runs the search of `balance --even`, and says what it finds."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from sheets import progress
from sheets.actions.wrapping import wrapped
from sheets.balance.changes import Edit
from sheets.balance.make_even import LEAST, MOST, EvenBattle, Search, is_even
from sheets.balance.runs import Workers
from sheets.balance.trials import Trials
from sheets.balance.verdict import Balance, interval
from sheets.cli.terminal import print_to_stderr, say
from sheets.names import sentence
from sheets.scenario.scenario import Scenario
from sheets.sides import side_does

_BAND = f"{LEAST:.0%} and {MOST:.0%}"


def search_for_even_battles(
    balance: Balance, captains: Mapping[str, str], jobs: int, is_quiet: bool
) -> tuple[list[dict[str, Any]], bool]:
    """Says each change as soon as it is found. Gives them for JSON, and whether Ctrl-C stopped the search."""

    def tell(*lines: str) -> None:
        if not is_quiet:
            say("\n".join(lines))

    if is_even(balance.shares[0].share):
        tell("", *wrapped(f"Both shares are already between {_BAND}, so it needs no change.", ""))
        return [], False
    if balance.shares[0].low < 0.5 < balance.shares[0].high:
        tell("", *wrapped("It may be even already. To find out, give more --battles.", ""))
        return [], False
    answers: list[dict[str, Any]] = []
    try:
        with Trials(captains, Workers(jobs)) as trials:
            search = Search(balance, trials)
            found, weaker = search.even_battles(), search.weaker.team
            while even := _next_with_progress(found):
                heading = [] if answers else ["", "Follow any one numbered item, and it is even:"]
                answers.append(_as_json(even, weaker, search.battles))
                tell(*heading, *_lines(len(answers), even, weaker, balance.battle.scenario))
    except KeyboardInterrupt:
        print_to_stderr("Stopped before the search was over.")
        return answers, True
    if not answers:
        advice = "Try a larger one, such as adding or removing a ship, and then search again."
        tell("", *wrapped(f"No small change brings it to between {_BAND}. {advice}", ""))
    return answers, False


def _next_with_progress(found: Iterator[EvenBattle]) -> EvenBattle | None:
    with progress.shown():
        return next(found, None)


def _as_json(even: EvenBattle, weaker: str, battles: int) -> dict[str, Any]:
    (words, edits, _), (low, high) = even.change, interval(even.share, battles)
    return {
        "change": words,
        "write": "\n".join(edit.text for edit in edits),
        "edits": [{"write": edit.text, "in": edit.part or None, "number": edit.number} for edit in edits],
        "side": weaker,
        "share": even.share,
        "low": low,
        "high": high,
    }


def _lines(number: int, even: EvenBattle, weaker: str, scenario: Scenario) -> Iterator[str]:
    result = f"{sentence(side_does(weaker, 'get'))} {even.share:.0%}."
    yield from wrapped(f"{even.change.words} {result}", "   ", f"{number}. ")
    for where, edits in groupby(even.change.edits, lambda edit: _where(edit, scenario)):
        texts = [edit.text for edit in edits]
        if texts[0].startswith("-"):
            yield from (f"   {where}", *(f"     {text}" for text in texts))
        else:
            yield from (f"   {where} {text}" for text in texts)


def _where(edit: Edit, scenario: Scenario) -> str:
    if not edit.part:
        return "In the scenario, write"
    if not edit.number:
        return "Add to the forces:"
    if edit.part == "objectives":
        return f"In objective {edit.number}, write"
    force = scenario.forces[edit.number - 1]
    return f"In force {edit.number} ({force.name or force.ship.name}), write"
