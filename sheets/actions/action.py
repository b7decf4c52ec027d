"""An action is declared once. The command line, and any other front end, is built from the declaration."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from operator import attrgetter
from typing import Any, NamedTuple

from sheets import limits
from sheets.actions.inputs import Asked, Input, Supplier
from sheets.dice.distribution import Distribution
from sheets.dice.table import Step, Table
from sheets.errors import UsageError

Result = Mapping[str, Any]
Odds = Mapping[str, Distribution[Any]]


class FollowUp(NamedTuple):
    when: str
    action: str
    inputs: Mapping[str, object]
    """Those that are None or False are left out. True is a flag."""


class Aftermath(NamedTuple):
    summary: str
    """What happened, and what to mark."""
    follow_ups: Sequence[FollowUp] = ()


class Question(NamedTuple):
    """An action with all its numbers known."""

    title: str
    roll: Callable[[Table], Result]
    odds: Callable[[], Odds]
    """One table for each key of the result."""
    aftermath: Callable[[Result, Sequence[Step]], Aftermath]
    notes: Sequence[str] = ()
    more_odds: Callable[[], Mapping[str, Fraction]] = dict
    """Chances that are no part of the result."""
    labels: Mapping[str, str] = {}
    """For keys that do not explain themselves."""
    is_harmless: bool = False
    """Whether it is an attack that cannot hurt, whatever the dice."""


class Sweep(NamedTuple):
    over: Input[int]
    values: Callable[[Asked], Sequence[int]]


class Action(NamedTuple):
    name: str
    about: str
    example: str
    inputs: Sequence[Input[Any]]
    pose: Callable[[Asked], Question]
    from_ships: Supplier | None = None
    sweep: Sweep | None = None

    def resolved(self, asked: Asked) -> Asked:
        return asked.with_ships(self.from_ships)


def within(amount: int, limit: int, what: str) -> None:
    if amount > (most := limits.effective_limit(limit)):
        raise UsageError(f"That is {amount:,} {what}: the limit is {most:,}.")


def by_key(results: Distribution[Any]) -> Odds:
    """A table for each field of results that are named tuples."""
    fields = next(iter(results.weights))._fields
    return {field: results.map(attrgetter(field)) for field in fields}
