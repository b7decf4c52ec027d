"""What every game's ships have in common, and how a game declares its own."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import AfterValidator, Field, PlainSerializer

from sheets.aids.sides import Side, first_word
from sheets.errors import Place
from sheets.files.entry import Checks, Entry
from sheets.files.fields import Name, Notes, Picture, whole
from sheets.files.tree import Text, nodes_in
from sheets.names import quoted

BY_NAME = PlainSerializer(lambda design: design.name, return_type=str)


def _side(name: str) -> str:
    """A slip in a known side's name would quietly change its troops and its mark."""
    known = [Side.COLONIAL.value, Side.CYLON.value]
    if first_word(name) not in known and (close := get_close_matches(first_word(name), known, cutoff=0.8)):
        raise ValueError(
            f"Unknown side {quoted(name)}. Did you mean '{close[0]}'? A side of your own must differ more."
        )
    return name


class Design(Entry):
    """A ship or craft as built. The damage that it has taken is a separate value."""

    GAME: ClassVar[str]
    KIND: ClassVar[str]

    name: Name = Field(description="Printed at the top of the sheet.")
    class_: Name | None = Field(None, alias="class", description="Printed under the name.")
    side: Annotated[Name, AfterValidator(_side)] | None = Field(
        None, description="colonial, cylon, or a side of your own."
    )
    points: Annotated[int, whole(0, 999_999)] | None = Field(None, description="Its cost, if your group uses points.")
    notes: Notes | None = Field(None, description="Any text, printed as it is.")
    source: Name | None = Field(None, description="Whose design this is. Printed at the foot of the sheet.")
    picture: Picture | None = Field(None, description="An image file, starting from this file's folder.")

    @abstractmethod
    def summary(self) -> str:
        """The main numbers, in a few words."""

    def carries(self) -> Iterable["Design"]:
        return ()

    def all_carried(self) -> list["Design"]:
        """What it carries, and what those carry, once each."""
        found = [each for carried in self.carries() for each in (carried, *carried.all_carried())]
        return list({id(design): design for design in found}.values())

    def place_of(self, letters: str) -> Place:
        """Where these letters were typed, here or in something that it carries."""
        nodes = (node for design in (self, *self.all_carried()) for node in nodes_in(design._node))
        return next((node.place for node in nodes if isinstance(node, Text) and letters in node), self.place())

    def as_written(self) -> dict[str, Any]:
        """With the keys of the files, and with defaults filled in."""
        values = self.model_dump(mode="json", by_alias=True, exclude_none=True)
        last = {key: values.pop(key) for key in ("notes", "source") if key in values}
        return {"game": self.GAME, "kind": self.KIND} | values | last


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
