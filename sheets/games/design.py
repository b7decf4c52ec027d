"""What every game's ships have in common, and how a game declares its own."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar

from pydantic import AfterValidator, Field

from sheets import limits
from sheets.files.entry import Checks, FileEntry
from sheets.files.fields import Name, whole
from sheets.files.lists import ListOf, at_most
from sheets.files.named_entry import NamedEntry
from sheets.files.picture import Picture
from sheets.games.condition import AnyCondition, OnlyDamage, StatedCondition
from sheets.hexes.facings import CompassRose
from sheets.hexes.grid import Hex
from sheets.names import quoted
from sheets.sides import Side, first_word


def _side(name: str) -> str:
    """A slip in a known side's name would quietly change its troops and its mark."""
    known = [Side.COLONIAL.value, Side.CYLON.value]
    if first_word(name) not in known and (close := get_close_matches(first_word(name), known, cutoff=0.8)):
        raise ValueError(
            f"Unknown side {quoted(name)}. Did you mean '{close[0]}'? A side of your own must differ more."
        )
    return name


SideName = Annotated[Name, AfterValidator(_side)]


class GameConventions(NamedTuple):
    """A game's words and habits, for the code that all games share."""

    track: str
    """What earlier damage is marked on, after a number."""
    strength: str = ""
    """What `Design.strength` counts."""
    damage: str = "damage"
    turn: str = "turn"
    speed: str = "speed"
    carried: tuple[str, str] = ("craft", "craft")
    """One and several of `Design.squadrons`."""
    rose: CompassRose = CompassRose.CLOCK
    zones: tuple[str, ...] = ()
    """The places on its board, if it needs no hexes."""
    hex_size: float | None = None
    """Of its usual mat, if that is too small for the usual counters."""
    needs: str = ""
    """The rulebook that it builds on."""
    unused: tuple[str, ...] = ()
    """Keys of scenarios and forces that mean nothing in it."""


class Design(NamedEntry):
    """A ship or craft as built. Its condition is a separate value."""

    GAME: ClassVar[str]
    NOUN = "a ship"
    CONVENTIONS: ClassVar[GameConventions]
    STATED_CONDITION: ClassVar[type[StatedCondition] | None] = None
    """These are the keys with which a scenario says what it has lost."""
    SORT: ClassVar[tuple[str, str]] = ("ship", "ships")
    SHARES_HEXES: ClassVar[bool] = False
    LINES: ClassVar[Mapping[str, type[FileEntry]]] = {}
    """Its lists whose items a spreadsheet gives a row each."""
    LEAST_PAGES: ClassVar[int] = 0
    IS_CRAFT: ClassVar[bool] = False
    """Such designs come many alike, and are known by callsigns."""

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

    @property
    def strength(self) -> int:
        """For the totals of a force."""
        return 0

    def cannot_take(self, damage: int) -> str | None:
        """Why not, if so."""
        if damage <= self.most_damage:
            return None
        return f"has {self.most_damage or 'no'} {self.CONVENTIONS.track}, so it cannot have taken {damage} damage."

    def covers(self, at: Hex, facing: int | None) -> set[Hex]:
        return {at}

    def squadrons(self) -> Sequence[tuple["Design", int]]:
        return ()

    def condition(self, damage: int = 0, stated: StatedCondition | None = None) -> AnyCondition:
        return OnlyDamage(damage)

    def squadron_condition(self, condition: AnyCondition, line: int, index: int) -> AnyCondition | None:
        """Gives the condition of one of its `squadrons`, or None if that one is lost."""
        return self.squadrons()[line][0].condition()

    def squadrons_left(self, condition: AnyCondition) -> list[tuple["Design", int]]:
        return [
            (craft, sum(self.squadron_condition(condition, line, index) is not None for index in range(number)))
            for line, (craft, number) in enumerate(self.squadrons())
        ]

    def as_written(self, only_given: bool = False) -> dict[str, Any]:
        return {"game": self.GAME} | super().as_written(only_given)


class RefitList(NamedTuple):
    """How a refit finds its way in one of a design's lists."""

    named_by: str
    counted_by: tuple[str, ...] = ()


class GameDesigns(NamedTuple):
    """A game's `designs.DESIGNS`."""

    kinds: tuple[type[Design], ...]
    """The first is the default."""
    checks: Checks
    parts: Mapping[str, RefitList]
    groups: Mapping[str, Mapping[str, str]] = {}
    """Keys that hold keys, which an heir changes one by one. Each has the usual name for every known inner key."""
    headings: Mapping[str, str] = {}
    """What else players call its keys in spreadsheets."""


W = TypeVar("W")
Weapons = Annotated[ListOf[W], at_most(limits.SHIP_WEAPONS, "weapons")]
