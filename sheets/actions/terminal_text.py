"""Puts rolls and odds into words, for someone standing at a table."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from sheets.actions.action import FollowUp, Odds, PreparedAction
from sheets.actions.answers import RollResult, command_for
from sheets.actions.odds_summary import OddsTable, is_numeric, summarize_odds
from sheets.actions.steps import RollStep, ShownDie
from sheets.actions.wrapping import WIDTH, wrapped
from sheets.dice.dice import Dice
from sheets.dice.distribution import Distribution, decimal, percent
from sheets.names import sentence

_BAR = 28
_MOST_ROWS = 30
_UNBROKEN_WORDS = 7
"""This many words of a step's outcome are kept on one line."""


def heading(prepared: PreparedAction) -> Iterator[str]:
    yield from wrapped(prepared.title)
    for note in prepared.notes:
        yield from wrapped(f"Note: {note}")


def step_lines(step: RollStep) -> list[str]:
    if not step.dice:
        return wrapped(f"{sentence(step.purpose)}: {step.outcome}", "    ", "  ")
    added = not any(each.did for each in step.dice)
    faces = (" + " if added else ", ").join(map(_die, step.dice))
    faces += f" {'+' if step.bonus > 0 else '-'} {abs(step.bonus)}" if step.bonus else ""
    outcome = " " + f"-> {step.outcome}".replace(" ", "\xa0", _UNBROKEN_WORDS) if step.outcome else ""
    return wrapped(
        f"{sentence(step.purpose)}, {Dice(tuple(each.die for each in step.dice), step.bonus)}: {faces}{outcome}",
        "    ",
        "  ",
    )


def _die(rolled: ShownDie) -> str:
    face = f"{rolled.face}" if rolled.before is None else f"{rolled.face} (was {rolled.before})"
    return f"{face} {rolled.did}".strip().replace(" ", "\xa0")


def ending(roll: RollResult, seed: int | None) -> Iterator[str]:
    if roll.needs:
        yield from wrapped(f"Now throw {roll.needs.needs} ({roll.needs.purpose}), and add the faces to --dice.")
    if roll.summary:
        yield from wrapped(roll.summary.text)
        yield from follow_up_lines(roll.summary.follow_ups)
    if seed is not None and roll.steps:
        yield f"(--seed {seed} repeats this roll)"


def follow_up_lines(follow_ups: Sequence[FollowUp]) -> Iterator[str]:
    for each in follow_ups:
        command = command_for(each.action, each.inputs)  # never wrapped, so that it can be copied
        fits = len(each.when) + len(command) + 2 <= WIDTH
        yield from [f"{each.when}: {command}"] if fits else [f"{each.when}:", f"  {command}"]


def odds_lines(prepared: PreparedAction, block: str) -> Iterator[str]:
    chances, certain, tables = summarize_odds(prepared, _MOST_ROWS)
    if chances or certain:
        yield ""
    wide = max((len(label) for label, _ in chances), default=0)
    for label, chance in chances:
        yield f"{label:{wide}} {percent(chance, 1):>7}  {_bar(chance, block, min(_BAR, WIDTH - wide - 10))}".rstrip()
    yield from (f"{label}: always {number}" for label, number in certain)
    for table in tables:
        yield from ("", *_table_lines(table, block))


def sweep_lines(over: str, sweep: Mapping[int, Odds], block: str) -> Iterator[str]:
    """Yields a row for each value, with a chance for each yes or no, a mean for each number, and one bar."""
    figures = {value: {key: _figure(table) for key, table in odds.items()} for value, odds in sweep.items()}
    first = next(iter(sweep.values()))
    means = [key for key, table in first.items() if is_numeric(table)]
    barred = max(means, key=lambda key: max(row[key] for row in figures.values()))
    longest = max(row[barred] for row in figures.values()) or 1
    widths = {key: max(7, len(key) + 2) for key in first}
    room = WIDTH - 7 - sum(widths.values())
    yield ""
    yield " " * 5 + "".join(f"{'mean' if key in means else 'chance':>{wide}}" for key, wide in widths.items())
    yield f"{sentence(over):>5}" + "".join(f"{key:>{wide}}" for key, wide in widths.items())
    for value, row in figures.items():
        cells = (f"{decimal(row[key]) if key in means else percent(row[key]):>{wide}}" for key, wide in widths.items())
        yield f"{value:5}{''.join(cells)}  {_bar(row[barred] / longest, block, room)}".rstrip()


def _figure(table: Distribution[Any]) -> Fraction:
    return table.mean() if is_numeric(table) else table.chance()


def _bar(share: Fraction, block: str, length: int = _BAR) -> str:
    return block * int(share * length + Fraction(1, 2))


def _table_lines(table: OddsTable, block: str) -> Iterator[str]:
    wide = max(len(table.label), *(len(line.name) for line in table.lines))
    yield f"{table.label:>{wide}}  exactly  at least"
    for name, exactly, at_least, share in table.lines:
        bar = _bar(share, block, min(_BAR, WIDTH - wide - 21))
        yield f"{name:>{wide}}  {percent(exactly, 1):>7}  {percent(at_least, 1):>8}  {bar}".rstrip()
    yield f"{'mean':>{wide}}  {decimal(table.mean, 2):>7}"
