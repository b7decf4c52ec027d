"""A game's `guide` module uses these types to lay out its actions as forms on a phone."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sheets.actions.inputs import Arguments, Input


class WeaponChoice(NamedTuple):
    """This is one line of a ship's weapons that a form can offer."""

    values: Sequence[str]
    """These are what the input takes, such as each gun's number on the sheet."""
    name: str
    about: str


class FormPrompt(NamedTuple):
    """This says how a form asks for one input."""

    input: Input[Any]
    label: str = ""
    picks: Iterable[object] = ()
    """These are the usual values, shown as buttons. A mapping gives each a label."""
    default: str = ""
    only_picks: bool = False
    can_act: Callable[[Any], object] = bool
    """For an input that names a ship, this tells whether a `ShipInPlay` can take the part."""
    weapons: Callable[[Arguments], Sequence[WeaponChoice]] | None = None
    """For an input that names weapons, this gives those that suit the ships which are picked."""
    is_folded: bool = False
    """A folded prompt is hidden under "Numbers and options", like every input that has no prompt."""
    opposite: Input[bool] | None = None
    """For a flag that a ship can supply, this flag takes it away. The two share one checkbox."""


class FormLayout(NamedTuple):
    title: str
    prompts: Sequence[FormPrompt] = ()
    ship_values: Mapping[Input[str], Sequence[Input[Any]]] = {}
    """For each input that names a ship, these inputs describe it. Like its damage, they stay with that ship."""
    same_values: Mapping[Input[Any], Input[Any]] = {}
    """These inputs for a target mean the same as one for an attacker, and so follow a ship that changes roles."""
    action_values: Collection[Input[Any]] = ()
    """These ship values, such as the weapon, hold for this action alone. The rest follow the ship to other forms."""


class GuidePhase(NamedTuple):
    name: str
    rules: Sequence[str]
    actions: Sequence[str] = ()
    plots: Sequence[str] = ()
    mentions: str = ""
    """A battle's own rule belongs here if it holds one of these words."""
    pieces: str = ""
    """These words name what acts in this phase. A rule that is only about other phases' pieces does not belong."""
    other_names: Sequence[str] = ()


def is_a(*kinds: type) -> Callable[[Any], bool]:
    """Gives a `can_act` that takes any design of these kinds."""
    return lambda ship: isinstance(ship.design, kinds)
