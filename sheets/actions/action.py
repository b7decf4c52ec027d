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
    """An input that is None or False is left out of the command, and one that is True is a flag."""


class RollSummary(NamedTuple):
    text: str
    """The text says what happened, and what to mark on the sheet."""
    follow_ups: Sequence[FollowUp] = ()


class PreparedAction(NamedTuple):
    """This is an action whose numbers are all known, so it can be rolled or have its odds worked out."""

    title: str
    roll: Callable[[DiceRoller], Result]
    odds: Callable[[], Odds]
    """This gives one table for each key of the result."""
    summarize: Callable[[Result, Sequence[object]], RollSummary]
    """This sums up a roll, given its result and the events that led to it."""
    notes: Sequence[str] = ()
    more_odds: Callable[[], Mapping[str, Fraction]] = dict
    """This gives chances that are not part of the result."""
    labels: Mapping[str, str] = {}
    """These replace the result's keys in the odds, where a key does not explain itself."""
    is_harmless: bool = False
    """This is True for an attack that cannot do damage, whatever the dice."""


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
    """Splits the odds of a named tuple into one distribution for each field."""
    fields = next(iter(results.weights))._fields
    return {field: results.map(attrgetter(field)) for field in fields}
