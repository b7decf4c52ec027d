"""How a game presents its actions to someone who taps instead of typing. A game's `guide` module holds these."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from sheets.actions.inputs import Input


class Prompt(NamedTuple):
    """An input that is asked up front. All the others wait behind a fold."""

    input: Input[Any]
    label: str = ""
    picks: Iterable[object] = ()
    """The usual values, as buttons. A mapping gives each a label."""
    default: str = ""
    kinds: Sequence[str] = ()
    """Of the designs that it may name."""
    having: Callable[[Any], object] = bool
    """What such a design must have."""
    weapon_of: Input[str] | None = None
    is_of_a_ship: bool = False
    """Like its damage, which must not pass to the next ship that is picked."""
    has_no_others: bool = False
    """Than its picks."""


class Form(NamedTuple):
    title: str
    prompts: Sequence[Prompt] = ()


class Phase(NamedTuple):
    name: str
    rules: Sequence[str]
    actions: Sequence[str] = ()
    plots: Sequence[str] = ()
