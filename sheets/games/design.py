"""What every game's ships have in common, and how a game declares its own."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import AfterValidator, Field

from sheets.aids.sides import Side, first_word
from sheets.files.entry import Checks
from sheets.files.fields import Name, Picture, whole
from sheets.files.named import Named
from sheets.hexes.grid import Hex
from sheets.names import quoted


def _side(name: str) -> str:
    """A slip in a known side's name would quietly change its troops and its mark."""
    known = [Side.COLONIAL.value, Side.CYLON.value]
    if first_word(name) not in known and (close := get_close_matches(first_word(name), known, cutoff=0.8)):
        raise ValueError(
            f"Unknown side {quoted(name)}. Did you mean '{close[0]}'? A side of your own must differ more."
        )
    return name


SideName = Annotated[Name, AfterValidator(_side)]


class Design(Named):
    """A ship or craft as built. The damage that it has taken is a separate value."""

    GAME: ClassVar[str]
    NOUN = "a ship"
    SHARES_HEXES: ClassVar[bool] = False

    class_: Name | None = Field(None, alias="class", description="Printed under the name.")
    side: SideName | None = Field(None, description="colonial, cylon, or a side of your own.")
    points: Annotated[int, whole(0, 999_999)] | None = Field(None, description="Its cost, if your group uses points.")
    picture: Picture | None = Field(None, description="An image file, starting from this file's folder.")

    @property
    def length(self) -> int:
        """In hexes."""
        return 1

    @property
    def most_damage(self) -> int:
        return 0

    def covers(self, at: Hex, facing: int | None) -> set[Hex]:
        return {at}

    def squadrons(self) -> Sequence[tuple["Design", int]]:
        return ()

    def as_written(self) -> dict[str, Any]:
        return {"game": self.GAME} | super().as_written()


class Parts(NamedTuple):
    """How a refit finds its way in one of a design's lists."""

    named_by: str
    counted_by: tuple[str, ...] = ()


class Designs(NamedTuple):
    """A game's `designs.DESIGNS`."""

    kinds: tuple[type[Design], ...]
    """The first is the default."""
    checks: Checks
    parts: Mapping[str, Parts]
