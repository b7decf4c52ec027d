from enum import Enum

from sheets.names import fold


class Side(Enum):
    COLONIAL = "colonial"
    CYLON = "cylon"
    OTHER = "other"

    @classmethod
    def named(cls, name: str | None) -> "Side":
        first_word = fold(name or "").split("_")[0].removesuffix("s")
        return next((side for side in cls if side.value == first_word), cls.OTHER)
