"""Reads one of a scenario's forces."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, ClassVar

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo, WithJsonSchema

from sheets import limits
from sheets.dice.dice import Die
from sheets.files.entry import AlreadyReported, FileEntry, ReadContext, UnreadValueError
from sheets.files.fields import (
    AS_TEXT,
    Flag,
    Name,
    SideName,
    choice,
    name_of,
    reference,
    whole,
    whole_number,
)
from sheets.files.lists import CommaListOf
from sheets.files.named_entry import BY_NAME
from sheets.files.tree import DictNode, Node, described
from sheets.hexes.facings import HOURS, LETTERED
from sheets.hexes.grid import Edge, Hex
from sheets.hexmap import HexMap, HexNumber
from sheets.names import fold, listed, sentence
from sheets.scenario.condition import AnyCondition, StatedCondition
from sheets.scenario.design import Design
from sheets.scenario.objective import EDGE_NAMES, Turn
from sheets.sides import side_key, side_title

ARRIVAL_DIE = Die(6)


def _launched(value: Node) -> dict[str, int]:
    if not isinstance(value, DictNode):
        raise ValueError(f"Expected craft and their numbers, like {{Viper: 2}}, but found {described(value)}.")
    return {name_of(value.typed[key]): whole_number(number, 0, limits.SHIP_BOXES) for key, number in value.items()}


def _condition(value: Node, info: ValidationInfo) -> StatedCondition:
    ship = info.data["ship"]
    if not isinstance(ship, Design):
        raise AlreadyReported
    if not ship.STATED_CONDITION:
        raise ValueError(f"{sentence(ship.NOUN)} cannot have a 'condition'. Remove this.")
    if not isinstance(value, DictNode):
        keys = listed(ship.STATED_CONDITION.keys(), "and")
        raise ValueError(f"Expected keys in {{ }}, but found {described(value)}. A condition has the keys {keys}.")
    return ship.STATED_CONDITION.model_validate(value, context=info.context)


def _condition_keys(force: DictNode, context: ReadContext) -> Iterable[str]:
    """Gives the keys that the condition of a force's ship may have, before the force is read."""
    with suppress(ValueError, AlreadyReported):  # a ship that cannot be found has its own message
        ship = context.find(name, [Design]) if (name := force.text("ship")) and name_of(name) else None
        if isinstance(ship, Design) and ship.STATED_CONDITION:
            return ship.STATED_CONDITION.keys()
    return ()


def _facing(value: Node) -> int:
    return LETTERED.get(str(value).upper()) or whole_number(value, 1, 12)


Facing = Annotated[
    int, PlainValidator(_facing), WithJsonSchema({"enum": [*HOURS, *LETTERED]}), PlainSerializer(int, return_type=int)
]
ConditionKeys = Annotated[
    StatedCondition,
    PlainValidator(_condition, json_schema_input_type=dict),
    PlainSerializer(lambda stated: stated.model_dump(mode="json", exclude_unset=True)),
]
Launched = Annotated[
    dict[str, int], PlainValidator(_launched, json_schema_input_type=dict[str, int]), PlainSerializer(dict)
]


class Force(FileEntry):
    """A force is one ship, or several identical ships."""

    NOUN = "a force"
    MISPLACED: ClassVar = {"copies": "Write 'count' for several ships alike.", "hex": "A ship's hex is its 'at'."}
    WHEN_EMPTY: ClassVar = {"hidden": "true", "immobile": "true"}

    ship: Annotated[Design, reference(Design), BY_NAME] = Field(
        description="The ship, by name or file, like galactica."
    )
    name: Name | None = Field(None, description="A name for the ship in this battle. By default, it keeps its own.")
    side: SideName | None = Field(None, description="The side that it fights for. By default, its usual side.")
    player: Name | None = Field(None, description="Who commands it. The kit gives each player their own pages.")
    count: Annotated[int, whole(1, limits.JOB_SHIPS)] = 1
    at: HexNumber | None = Field(None, description="The hex of its bow.")
    zone: Name | None = Field(None, description="The label of a zone, in which the player picks the hex.")
    edge: Annotated[Edge, choice(Edge, "edge", EDGE_NAMES), AS_TEXT] | None = Field(
        None, description="An edge of the map, along which the player picks the hex: north, east, south or west."
    )
    facing: Facing | None = Field(None, description="An hour of the clock, with 12 up; or A to F in SFB.")
    velocity: Annotated[int, whole(0, 99)] | None = Field(
        None, description="Its starting velocity, if that is not the game's usual one."
    )
    damage: Annotated[int, whole(0, limits.SHIP_BOXES)] = Field(
        0, description="The damage that it took before the battle."
    )
    condition: ConditionKeys | None = Field(
        None, description="Whatever else has happened to it before the battle, like {fires: 2}."
    )
    launched: Launched | None = Field(
        None, description="The squadrons that start the battle already launched, like {Viper: 2}."
    )
    arrives: Turn | None = Field(None, description="The turn in which it enters.")
    arrival_roll: Annotated[int, whole(2, ARRIVAL_DIE.sides)] | None = Field(
        None, description="What a d6 must reach for it to enter. It is rolled in each turn from 'arrives' on."
    )
    immobile: Flag = Field(False, description="If true, it cannot move or turn.")
    respawn: CommaListOf[Name] = Field((), description="The craft in its hangar that have Respawn in this battle.")
    hidden: Flag = Field(False, description="If true, only its own side and the referee see it.")

    @classmethod
    def _explain_unknown_key(cls, node: DictNode, key: str, context: ReadContext) -> tuple[str, str | None]:
        if key in _condition_keys(node, context):
            return (
                f"'{key}' is part of the ship's condition. Put it under 'condition', like condition: {{{key}: ...}}.",
                None,
            )
        return super()._explain_unknown_key(node, key, context)

    @property
    def side_title(self) -> str:
        return side_title(self.side or self.ship.side)

    @property
    def called(self) -> str:
        """Gives words for a sentence, like 'Vigilant' or 'each Freighter'."""
        name = self.name or self.ship.name
        return f"each {name}" if self.count > 1 else name

    @property
    def secret_of(self) -> str | None:
        return self.side_title if self.hidden else None

    def is_played_by(self, player: str) -> bool:
        return fold(self.player or "") == fold(player)

    @property
    def starting_condition(self) -> AnyCondition:
        try:
            return self.ship.condition(self.damage, self.condition)
        except ValueError:  # it names something that the ship lacks, which the force's own check has reported
            raise UnreadValueError from None

    @property
    def launched_by_name(self) -> dict[str, int]:
        return {fold(name): number for name, number in (self.launched or {}).items()}

    @property
    def covers(self) -> set[Hex]:
        return self.ship.covers(self.at, self.facing) if self.at else set()

    def is_of_design(self, name: str) -> bool:
        return fold(name) in (fold(self.typed("ship")), self.ship.folded_name)

    def is_called(self, name: str) -> bool:
        """The name may be its own, its design's or its side's."""
        is_its_side = side_key(self.side_title) == side_key(name)
        return fold(name) == fold(self.name or "") or self.is_of_design(name) or is_its_side

    def placement(self, hexmap: HexMap | None, waits_for_an_event: bool = False) -> list[str]:
        """Says in a few phrases where and when the force starts."""
        conventions = self.ship.CONVENTIONS
        zone = next((each for each in conventions.zones if fold(each) == fold(self.zone or "")), self.zone)
        phrases = [
            self.hidden and "hidden",
            waits_for_an_event and "arrives with an event",
            self.arrives and f"arrives {'from' if self.arrival_roll else 'on'} {conventions.turn}\xa0{self.arrives}",
            self.arrival_roll and f"needs {self.arrival_roll}+ to arrive",
            self.at and f"at\xa0{hexmap.grid.number(self.at) if hexmap else self.at}",
            zone and f"in {zone}",
            self.edge and f"on the {self.edge} edge",
            self.facing and f"facing\xa0{conventions.rose.names[self.facing]}",
            self.immobile and "cannot move",
        ]
        return [phrase for phrase in phrases if isinstance(phrase, str)]
