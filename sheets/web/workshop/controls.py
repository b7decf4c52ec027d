"""Defines the parts of a form. Each stands for one key of a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from sheets.actions.form_field import FieldKind, FormField


class Preset(NamedTuple):
    """This is a sort of line that can be added, such as a launcher."""

    label: str
    values: Mapping[str, str | list[str]]
    known_by: str = ""
    """A line in a file is of this sort if it has this key."""
    hides: Sequence[str] = ()
    """The form leaves out these controls, unless they have a value."""


@dataclass
class Control(FormField):
    """Its name is the key, and its options are what the file may say."""

    numbered: Mapping[str, str] = field(default_factory=dict)
    """These options take a number, like nuclear payload."""
    word_for_all: str = ""
    """This word stands for all the options, like turret."""
    controls: Sequence["Control"] = ()
    """Each of its lines has these. Beside options, they are for house rules."""
    presets: Mapping[str, Preset] = field(default_factory=dict)
    is_folded: bool = False
    goes_with: str = ""
    """It is offered only once this other control of its line has a value."""

    def filled(self, prefix: str, values: MultiDict[str, str]) -> "Control":
        """What the file says stays on offer, even if it is none of the options."""
        name, placeholder = prefix + self.name, "–" if self.kind is FieldKind.MENU else ""
        chosen = list(filter(None, values.getlist(name)))
        options = {each: self.options.get(each, each) for each in (*self.options, *chosen)}
        return replace(
            self, name=name, value=values.get(name, ""), chosen=chosen, options=options, placeholder=placeholder
        )


class EntryForm(NamedTuple):
    """This is the part of a form that edits one entry of the draft."""

    entry: int
    controls: Sequence[Control]
    prefix: str = ""


def name_and_text() -> list[Control]:
    return [Control("name", "Name"), Control("text", "What it does", FieldKind.PROSE)]
