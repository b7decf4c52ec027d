"""How a game presents its actions to someone who taps instead of typing. A game's `guide` module holds these."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sheets.actions.inputs import Input


class FormPrompt(NamedTuple):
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
    has_no_others: bool = False
    """Than its picks."""


class FormLayout(NamedTuple):
    title: str
    prompts: Sequence[FormPrompt] = ()
    ship_values: Mapping[Input[str], Sequence[Input[Any]]] = {}
    """For each input that names a ship, those that describe it. Like its damage, they stay with that ship."""
    same_values: Mapping[Input[Any], Input[Any]] = {}
    """Inputs for a target that mean the same as one for an attacker, and so follow a ship that changes roles."""


class GuidePhase(NamedTuple):
    name: str
    rules: Sequence[str]
    actions: Sequence[str] = ()
    plots: Sequence[str] = ()
