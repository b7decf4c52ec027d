"""Holds what a seat has changed of its orders, before it carries them out."""

from dataclasses import dataclass, field
from typing import Any

CHANGE = "change"
"""A selection with this key changes the draft. Its other keys say what to show afterwards."""


@dataclass(frozen=True)
class Draft:
    has_suggestions: bool = True
    decision: str = ""
    """The changes below are for this decision alone."""
    orders: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """These are the player's own for each piece, in their saved form. The latest change comes last."""
    held_guns: dict[str, list[int]] = field(default_factory=dict)
    """The player has switched these off, so they do not follow a change of target."""

    def for_decision(self, decision: str) -> "Draft":
        return self if decision == self.decision else Draft(self.has_suggestions, decision)
