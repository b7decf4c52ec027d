"""An action is declared once. The command line, and any other front end, is built from the declaration."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from operator import attrgetter
from typing import Any, NamedTuple

from sheets import limits
from sheets.actions.inputs import Arguments, Input, ShipValueSupplier
from sheets.dice.distribution import Distribution
from sheets.dice.roller import DiceRoller
from sheets.errors import UsageError

Result = Mapping[str, Any]
Odds = Mapping[str, Distribution[Any]]


class FollowUp(NamedTuple):
    when: str
    action: str
    inputs: Mapping[str, object]
    """Those that are None or False are left out. True is a flag."""


class RollSummary(NamedTuple):
    text: str
    """What happened, and what to mark."""
    follow_ups: Sequence[FollowUp] = ()


class PreparedAction(NamedTuple):
    """An action with all its numbers known."""

    title: str
    roll: Callable[[DiceRoller], Result]
    odds: Callable[[], Odds]
    """One table for each key of the result."""
    summarize: Callable[[Result, Sequence[object]], RollSummary]
    """It is given the result and the events that led to it."""
    notes: Sequence[str] = ()
    more_odds: Callable[[], Mapping[str, Fraction]] = dict
    """Chances that are no part of the result."""
    labels: Mapping[str, str] = {}
    """For keys that do not explain themselves."""
    is_harmless: bool = False
    """Whether it is an attack that cannot hurt, whatever the dice."""


class Sweep(NamedTuple):
    over: Input[int]
    values: Callable[[Arguments], Sequence[int]]


class Action(NamedTuple):
    name: str
    about: str
    example: str
    inputs: Sequence[Input[Any]]
    prepare: Callable[[Arguments], PreparedAction]
    from_ships: ShipValueSupplier | None = None
    sweep: Sweep | None = None

    def resolved(self, arguments: Arguments) -> Arguments:
        return arguments.with_ships(self.from_ships)


def check_limit(amount: int, limit: int, what: str) -> None:
    if amount > (most := limits.effective_limit(limit)):
        raise UsageError(f"That is {amount:,} {what}: the limit is {most:,}.")


def by_key(results: Distribution[Any]) -> Odds:
    """A table for each field of results that are named tuples."""
    fields = next(iter(results.weights))._fields
    return {field: results.map(attrgetter(field)) for field in fields}
