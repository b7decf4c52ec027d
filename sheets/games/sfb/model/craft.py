"""Fighters and shuttles, and how many of them a ship carries."""

import re
from typing import Annotated, ClassVar

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo, WithJsonSchema

from sheets import limits
from sheets.files.entry import Entry, reading_of
from sheets.files.fields import Name, name_of, whole
from sheets.files.named import BY_NAME
from sheets.files.tree import Keys, Node, Text
from sheets.games.design import Design
from sheets.games.sfb.model.values import CUSTOMS
from sheets.games.sfb.rules.numbers import IMPULSES

Speed = Annotated[int, whole(0, IMPULSES)]


class Craft(Design):
    """A fighter or a shuttle."""

    GAME = "sfb"
    CUSTOMS = CUSTOMS
    KIND = "craft"
    NOUN = "a small craft"
    SORT = ("craft", "craft")
    SHARES_HEXES = True
    IS_CRAFT = True
    MISPLACED: ClassVar = {"bpv": "Write its BPV as 'points'.", "armor": "A small craft has only its 'damage' boxes."}

    speed: Speed
    turbo: Speed | None = Field(None, description="Its speed with turbos.")
    weapons: Name = Field("None", description="Printed as it is.")
    damage: Annotated[int, whole(1, 30)] = Field(description="Points that destroy it.")
    dfr: Name | None = Field(None, description="Its dogfight rating, printed as it is.")
    year: Name | None = Field(None, description="When it serves, printed as it is.")

    def summary(self) -> str:
        return f"speed {self.speed}, damage {self.damage}"


def _craft(name: Text, info: ValidationInfo) -> Entry:
    """Six Raiders are six of the Raider."""
    name_of(name)
    try:
        return reading_of(info).find(name, [Craft])
    except ValueError:
        if not name.lower().endswith("s"):
            raise
        return reading_of(info).find(Text(name[:-1], name.place), [Craft])


class Flight(Entry):
    """The craft of one kind aboard."""

    NOUN = "a ship's craft"

    name: Annotated[Craft, PlainValidator(_craft, json_schema_input_type=str), BY_NAME]
    count: Annotated[int, whole(1, limits.SHIP_BOXES)] = 1


def _flight(node: Node, info: ValidationInfo) -> Flight:
    if not isinstance(node, Keys):
        numbered = re.fullmatch(r"(?:([0-9]+) (?:[x×] )?)?(.+)", name_of(node))
        assert numbered
        node = Keys.of(node.place, name=Text(numbered[2], node.place), count=Text(numbered[1] or "1", node.place))
    return Flight.model_validate(node, context=info.context)


Aboard = Annotated[
    Flight,
    PlainValidator(_flight),
    PlainSerializer(lambda flight: f"{flight.count} {flight.name.name}", return_type=str),
    WithJsonSchema({"type": ["string", "object"], "examples": ["6 Raiders"]}),
]
