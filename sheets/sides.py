"""Names the sides that have a mark and troops of their own."""

import re
from enum import Enum

from sheets.names import fold


class Side(Enum):
    COLONIAL = "colonial"
    CYLON = "cylon"
    OTHER = "other"

    @classmethod
    def named(cls, name: str | None) -> "Side":
        return next((side for side in cls if side.value == first_word(name or "")), cls.OTHER)


def first_word(side: str) -> str:
    """Gives the word that tells a side: 'The Cylons' and 'Cylon Empire' both give cylon."""
    return re.sub(r"^the_|s?(?:[\W_].*)?$", "", fold(side))
