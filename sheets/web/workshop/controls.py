"""Defines the parts of a form. Each stands for one key of a file."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple


class ControlKind(StrEnum):
    TEXT = auto()
    NUMBER = auto()
    PROSE = auto()
    FLAG = auto()
    CHOICE = auto()
    HIDDEN = auto()
    HEXES = auto()
    PAIRS = auto()
    """These are typed like 'Viper: 2, Raptor: 1'."""
    WORDS = auto()
    """Any of its options can be ticked. If it has `controls`, those are for house rules."""
    LINES = auto()
    """This is a list of entries, such as weapons, each with the `controls`."""


class Preset(NamedTuple):
    """This is a sort of line that can be added, such as a launcher."""

    label: str
    values: Mapping[str, str | list[str]]
    known_by: str = ""
    """A line in a file is of this sort if it has this key."""
    hides: Sequence[str] = ()
    """The form leaves out these controls, unless they have a value."""


class Control(NamedTuple):
    key: str
    label: str
    kind: ControlKind = ControlKind.TEXT
    help: str = ""
    options: Mapping[str, str] = {}
    """This maps what the file says to what the player reads."""
    numbered: Mapping[str, str] = {}
    """These options take a number, like nuclear payload."""
    word_for_all: str = ""
    """This word stands for all the options, like turret."""
    controls: Sequence["Control"] = ()
    presets: Mapping[str, Preset] = {}
    is_folded: bool = False


class EntryForm(NamedTuple):
    """This is the part of a form that edits one entry of the draft."""

    entry: int
    controls: Sequence[Control]
    prefix: str = ""


def name_and_text(name_help: str = "") -> list[Control]:
    return [Control("name", "Name", help=name_help), Control("text", "What it does", ControlKind.PROSE)]
