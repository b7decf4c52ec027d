"""Defines what every game's ships have in common, and how a game declares its own."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar

from pydantic import Field

from sheets import limits
from sheets.files.entry import Checks, FileEntry
from sheets.files.fields import Name, SideName, whole
from sheets.files.lists import ListOf, at_most
from sheets.files.named_entry import NamedEntry
from sheets.files.picture import Picture
from sheets.hexes.facings import CompassRose
from sheets.hexes.grid import Hex
from sheets.scenario.condition import AnyCondition, OnlyDamage, StatedCondition
from sheets.scenario.losses import Loss
from sheets.scenario.points import Points, PointsPart

PLAYED_KEYS = ("objectives", "events", "starting_points", "respawn")
"""These keys of scenarios and forces are only for a game whose battles the program can play."""


class GameConventions(NamedTuple):
    """These are a game's terms and defaults, for the code that all games share."""

    track: str
    """This names what damage is marked on, like "hull". It follows a number."""
    strength: str = ""
    """This names what `Design.strength` counts."""
    damage: str = "damage"
    turn: str = "turn"
    speed: str = "speed"
    carried: tuple[str, str] = ("craft", "craft")
    """This is the word for `Design.squadrons`, in the singular and the plural."""
    rose: CompassRose = CompassRose.CLOCK
    zones: tuple[str, ...] = ()
    """These are the places on the game's board, if it needs no hexes."""
    hex_size: float | None = None
    """This is the hex size of the game's usual mat, if that is too small for the usual counters."""
    needs: str = ""
    """This names the published rulebook that the game builds on."""
    unused: tuple[str, ...] = ()
    """These keys of scenarios and forces mean nothing in the game."""
    between_battles: str = ""
    """This says what a campaign puts right for nothing."""


class Design(NamedEntry):
    """A design is a ship or craft as built. Its condition is a separate value."""

    GAME: ClassVar[str]
    NOUN = "a ship"
    CONVENTIONS: ClassVar[GameConventions]
    STATED_CONDITION: ClassVar[type[StatedCondition] | None] = None
    """These are the keys with which a scenario says what it has lost."""
    SORT: ClassVar[tuple[str, str]] = ("ship", "ships")
    SHARES_HEXES: ClassVar[bool] = False
    LINES: ClassVar[Mapping[str, type[FileEntry]]] = {}
    """In a spreadsheet, each item of these lists has a row of its own."""
    LEAST_PAGES: ClassVar[int] = 0
    IS_CRAFT: ClassVar[bool] = False
    """Craft come in numbers, and are known by callsigns."""

    class_: Name | None = Field(None, alias="class", description="The ship's class, printed under its name.")
    side: SideName | None = Field(
        None, description="The side that it fights for: colonial, cylon, or a side of your own."
    )
    points: Annotated[int, whole(0, 999_999)] | None = Field(
        None, description="Its cost. In Battlefleet, this takes the place of our formula."
    )
    picture: Picture | None = Field(
        None, description="An image file, like atlantia.png. It is looked for in this file's folder."
    )

    @property
    def length(self) -> int:
        """Gives the length in hexes."""
        return 1

    @property
    def most_damage(self) -> int:
        return 0

    @property
    def strength(self) -> int:
        """Gives what the design adds to its side's total on the briefing."""
        return 0

    def worth(self, condition: AnyCondition | None = None) -> Points | None:
        """The points in its file win over any formula, whatever its condition."""
        if self.points is not None:
            return Points(self.points)
        return None if self.why_unpriced() else self.formula_points(condition or self.condition())

    def formula_points(self, condition: AnyCondition) -> Points | None:
        """With `why_unpriced` this is only a guess, for where some figure is needed. It is never given as points."""
        return None

    def why_unpriced(self) -> str | None:
        """Names the value that puts the design beyond its game's formula, in a sentence."""
        return None

    def points_parts(self, condition: AnyCondition) -> Sequence[PointsPart]:
        """Explains `formula_points`."""
        return ()

    def strength_left(self, condition: AnyCondition) -> int:
        return self.strength - condition.damage

    def cannot_take(self, damage: int) -> str | None:
        """Gives the reason why the design cannot have taken this much damage, or None if it can."""
        if damage <= self.most_damage:
            return None
        return f"has {self.most_damage or 'no'} {self.CONVENTIONS.track}, so it cannot have taken {damage} damage."

    def standing(self, condition: AnyCondition) -> str | None:
        """Tells what its damage amounts to, such as being crippled, if that changes how it fights."""
        return None

    def crewed_by(self, side: str) -> Self:
        """Gives the design as a prize of this side."""
        return self

    def is_wrecked(self, condition: AnyCondition) -> bool:
        return False

    def losses(self, condition: AnyCondition) -> list[Loss]:
        """Lists all that it can lose for longer than one battle. A craft's losses are its carrier's."""
        return (
            list(self.STATED_CONDITION.losses(self, condition)) if self.STATED_CONDITION and not self.IS_CRAFT else []
        )

    def covers(self, at: Hex, facing: int | None) -> set[Hex]:
        return {at}

    def special_names(self) -> Sequence[str]:
        return ()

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
    """This tells a refit which keys name and count the items of one of a design's lists."""

    named_by: str
    counted_by: tuple[str, ...] = ()


class GameDesigns(NamedTuple):
    kinds: tuple[type[Design], ...]
    """The first kind is the default."""
    checks: Checks
    parts: Mapping[str, RefitList]
    groups: Mapping[str, Mapping[str, str]] = {}
    """These keys hold keys, which `extends` changes one by one. Each maps its known inner keys to their usual names."""
    headings: Mapping[str, str] = {}
    """This maps other spreadsheet headings to the keys that they mean."""


W = TypeVar("W")
Weapons = Annotated[ListOf[W], at_most(limits.SHIP_WEAPONS, "weapons")]
