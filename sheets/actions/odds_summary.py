"""Turns an action's odds into the rows that any front end shows."""

from fractions import Fraction
from itertools import accumulate
from typing import Any, NamedTuple

from sheets.actions.action import PreparedAction
from sheets.dice.distribution import Distribution
from sheets.names import sentence

_FEW_ROWS = 12
_RARE = Fraction(1, 1000)


class OddsRow(NamedTuple):
    name: str
    exactly: Fraction
    at_least: Fraction
    bar: Fraction
    """This is the length of the row's bar, where the likeliest row has 1."""


class OddsTable(NamedTuple):
    label: str
    lines: list[OddsRow]
    mean: Fraction


class OddsSummary(NamedTuple):
    named: list[tuple[str, Fraction]]
    certain: list[tuple[str, int]]
    tables: list[OddsTable]


def summarize_odds(prepared: PreparedAction, most_rows: int) -> OddsSummary:
    odds = {prepared.labels.get(key, _label(key)): table for key, table in prepared.odds().items()}
    numbers = {label: table for label, table in odds.items() if is_numeric(table)}
    named = [row for label, table in odds.items() if label not in numbers for row in _named_chances(label, table)]
    return OddsSummary(
        named + [(_label(key), chance) for key, chance in prepared.more_odds().items()],
        [(label, next(iter(table.weights))) for label, table in numbers.items() if len(table.weights) == 1],
        [_odds_table(label, table, most_rows) for label, table in numbers.items() if len(table.weights) > 1],
    )


def is_numeric(table: Distribution[Any]) -> bool:
    return type(next(iter(table.weights))) is int


def _label(key: str) -> str:
    return sentence(key.replace("_", " "))


def _named_chances(label: str, table: Distribution[Any]) -> list[tuple[str, Fraction]]:
    if isinstance(next(iter(table.weights)), bool):
        return [(label, table.chance())]
    return [(f"{label}: {sentence(outcome)}", chance) for outcome, chance in sorted(table.chances().items())]


def _odds_table(label: str, table: Distribution[int], most_rows: int) -> OddsTable:
    groups = _grouped(table, most_rows)
    weights = [sum(table.weights[each] for each in group) for group in groups]
    at_least = list(accumulate(reversed(weights)))[::-1]
    names = [str(group[0]) if len(group) == 1 else f"{group[0]} to {group[-1]}" for group in groups]
    lines = [
        OddsRow(name, Fraction(weight, table.total), Fraction(rest, table.total), Fraction(weight, max(weights)))
        for name, weight, rest in zip(names, weights, at_least, strict=True)
    ]
    return OddsTable(label, lines, table.mean())


def _grouped(table: Distribution[int], most_rows: int) -> list[list[int]]:
    """Gives each outcome a row. In a long table, each rare end is one row and the rest share rows evenly."""
    outcomes = sorted(table.weights)
    if len(outcomes) <= min(_FEW_ROWS, most_rows // 2):
        return [[each] for each in outcomes]
    rare = table.total * _RARE.numerator // _RARE.denominator
    low, high = (
        sum(weight <= rare for weight in accumulate(table.weights[each] for each in order))
        for order in (outcomes, outcomes[::-1])
    )
    middle = outcomes[low : len(outcomes) - high]
    size = -(-len(middle) // most_rows)
    groups = [
        outcomes[:low],
        *(middle[start : start + size] for start in range(0, len(middle), size)),
        outcomes[len(outcomes) - high :],
    ]
    return [group for group in groups if group]
