from enum import StrEnum

from sheets.games.battlefleet.rules import numbers
from sheets.rulebook import Rulebook

RULES = Rulebook("battlefleet", "Colonial Battlefleet", numbers, each_turn="Each Game Effects phase")


def rule_key(rule: StrEnum) -> str:
    """Gives the key in `RULES` of a special or a weapon rule."""
    return rule.replace(" ", "-")


def special_title(special: str) -> str:
    """A game's rule has the name that the rulebook gives it. A house rule keeps its name as it was written."""
    return RULES.name(rule_key(special)) if isinstance(special, StrEnum) else special
