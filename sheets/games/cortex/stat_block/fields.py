"""Finds the headings of a stat block, and the values that stand after a label."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from sheets.games.cortex.model.values import ABBREVIATIONS
from sheets.games.cortex.rules.dice_steps import DICE
from sheets.games.cortex.rules.numbers import Attribute

_HEADINGS = {
    **dict.fromkeys(("dimensions", "attributes", "secondary attributes", "derived attributes", "stats"), ""),
    **dict.fromkeys(("traits", "assets", "complications"), "traits"),
    **dict.fromkeys(("armament", "armaments", "weapons", "weaponry"), "weapons"),
    **dict.fromkeys(("auxiliary craft", "auxiliary vehicles", "craft", "vehicles", "air wing"), "craft"),
    "skills": "skills",
}
_HEADING = re.compile(r"([A-Za-z][A-Za-z ]{3,24}?) *(?:\(([^()]{1,40})\))? *(?:[:=]|$|[–-] |(?<=  ))")
_ATTRIBUTES = {**{each.value: each for each in Attribute}, **ABBREVIATIONS}
_PARTICULARS = (
    "name|class|type|side|length|beam|width|draught|draft|height|diameter|decks|crew|passengers|cargo|tonnage|mass"
)
_ARMOR = r"(?:[0-9]{1,4} ?(?:wounds?|stun|w|s)\b|(?:wounds?|stun):? [0-9]{1,4})"
_VALUES = {
    "|".join(_ATTRIBUTES): DICE,
    "life points|life|lp": "[0-9]{1,9}",
    "initiative|init": DICE,
    "speed": r"[0-9]{1,3}(?: ?[\[(][^\[\]()]{1,20}[\])])?",
    "armor|armour": rf"{_ARMOR}(?:[ ,/]{{0,3}}{_ARMOR})?|none|[0-9]+",
    "scale": "[a-z]+",
}
_LABEL = rf"\b(?:{'|'.join(_VALUES)}|{_PARTICULARS})"
_FIELD = re.compile(
    "|".join(
        [
            *(rf"\b({labels})\b[ :=–-]*\[?({value})\]?" for labels, value in _VALUES.items()),
            # A particular is free text, which runs to a wide gap or the next label.
            rf"\b({_PARTICULARS})(?: ?[:=]| [–-] |  ) *(\S.{{0,199}}?)(?=[,;]? +{_LABEL} ?:|[,;]?  |[,;]?$)",
        ]
    ),
    re.IGNORECASE,
)
_KEYS = {"life points": "life", "lp": "life", "init": "initiative", "armour": "armor", **_ATTRIBUTES}


class Heading(NamedTuple):
    name: str
    list: str
    """This is the key of the list that the heading starts, if any."""
    aside: str | None
    """This is what stands in brackets, as in Dimensions (Estimated)."""
    end: int


class LabelledValue(NamedTuple):
    key: str
    value: str
    start: int
    end: int


def heading_of(line: str) -> Heading | None:
    match = _HEADING.match(line)
    name = _closest_heading(match[1].lower()) if match else None
    return Heading(name, _HEADINGS[name], match[2], match.end()) if match and name else None


@lru_cache(256)
def _closest_heading(typed: str) -> str | None:
    return next(iter(get_close_matches(typed, _HEADINGS, n=1, cutoff=0.85)), None)


def fields_in(line: str, start: int = 0) -> Iterator[LabelledValue]:
    for match in _FIELD.finditer(line, start):
        label, value = filter(None, match.groups())
        yield LabelledValue(_KEYS.get(label.lower(), label.lower()), value, match.start(), match.end())


def is_a_bare_label(line: str) -> bool:
    return bool(re.fullmatch(rf"{_LABEL} ?:?", line, re.IGNORECASE))


def starts_with_a_field(line: str) -> bool:
    return bool(_FIELD.match(line))
