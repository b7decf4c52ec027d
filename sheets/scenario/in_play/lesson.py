"""Describes a rule that is explained from the position on the screen."""

from typing import NamedTuple


class Lesson(NamedTuple):
    title: str
    rule: str
    text: str
    decision: str
    """This names the kind of decision that has brought it up."""
