"""Names the sides, two of which have a mark and troops of their own."""

import re
from difflib import get_close_matches
from enum import Enum
from functools import lru_cache

from sheets.names import fold, quoted

NO_SIDE = "Neutral"
_PLURAL_SIDES = ("Colonial", "Cylon")


class Side(Enum):
    COLONIAL = "colonial"
    CYLON = "cylon"
    OTHER = "other"

    @classmethod
    def named(cls, name: str | None) -> "Side":
        word = first_word(name or "")
        return next((side for side in cls if side.value == word), cls.OTHER)


@lru_cache(256)
def first_word(side: str) -> str:
    """Gives the word that tells a side: 'The Cylons' and 'Cylon Empire' both give cylon."""
    return re.sub(r"^the_|s?(?:[\W_].*)?$", "", fold(side))


def side_title(name: str | None) -> str:
    """Gives one spelling for each side. Cylon Rebels bear the Cylon mark, but are a side of their own."""
    return _known_title(name or "") or name or NO_SIDE


@lru_cache(256)
def _known_title(name: str) -> str | None:
    known = Side.named(name)
    is_just_that = re.fullmatch(rf"(the_)?{known.value}s?\W*", fold(name))
    return known.value.capitalize() if is_just_that else None


def side_key(name: str | None) -> str:
    """Gives the form in which sides are compared."""
    return fold(side_title(name))


def the_side(title: str) -> str:
    """Gives words for a sentence, like 'the Cylons' or 'the Pirate side'."""
    if title in _PLURAL_SIDES:
        return f"the {title}s"
    if re.search(" side [0-9]+$", title):
        return title
    return f"the {re.sub('(?i)^the | side$', '', title)} side"


def side_does(title: str, verb: str) -> str:
    """Gives words like 'the Cylons win' or 'the Pirate side wins'."""
    return f"{the_side(title)} {verb}{'' if title in _PLURAL_SIDES else 's'}"


def side_has(title: str) -> str:
    return f"{the_side(title)} {'have' if title in _PLURAL_SIDES else 'has'}"


def refuse_near_miss(name: str) -> str:
    """Refuses a typing mistake in a known side's name, which would quietly change its troops and its mark."""
    known = [Side.COLONIAL.value, Side.CYLON.value]
    if first_word(name) not in known and (close := get_close_matches(first_word(name), known, cutoff=0.8)):
        raise ValueError(
            f"Unknown side {quoted(name)}. Did you mean '{close[0]}'? A side of your own needs a name less like it."
        )
    return name
