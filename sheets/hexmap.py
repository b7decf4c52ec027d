"""Reads a map as players write it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema

from sheets import lengths, limits
from sheets.dice.dice import Dice, as_damage_dice
from sheets.errors import Problem
from sheets.files.entry import Checks, FileEntry
from sheets.files.fields import AS_TEXT, Flag, Name, Prose, SideName, choice, chosen, parsed, text_of, whole
from sheets.files.lists import CommaListOf, ListOf, at_most, comma_list
from sheets.files.named_entry import NamedEntry
from sheets.files.tree import Node
from sheets.hexes.facings import CompassRose, is_point, steps
from sheets.hexes.grid import Grid, Hex
from sheets.hexes.terrain import Mover, Terrain
from sheets.names import counted, fold, listed, sentence
from sheets.sides import side_title, the_side

USUAL_HEX = 1.5 * lengths.INCH
SMALLEST_HEX, LARGEST_HEX = 10, 150
_OTHER_TYPES = {"asteroid": Terrain.ASTEROIDS, "moon": Terrain.PLANET, "water": Terrain.SEA, "city": Terrain.RUINS}
_OTHER_MOVER_NAMES = {
    **dict.fromkeys(("ship", "capital ships"), Mover.SHIPS),
    **dict.fromkeys(("squadron", "fighter", "fighters"), Mover.SQUADRONS),
    **dict.fromkeys(("missile", "torpedo", "torpedoes"), Mover.MISSILES),
}
_MOVER_NOUNS = {Mover.SHIPS: ["capital ship"], Mover.SQUADRONS: ["squadron"], Mover.MISSILES: ["missile", "torpedo"]}


def hex_size(text: str) -> float:
    size = lengths.length(text)
    if not SMALLEST_HEX <= size <= LARGEST_HEX:
        raise ValueError(f"A hex of {lengths.written(size)} will not work. Choose {SMALLEST_HEX} to {LARGEST_HEX} mm.")
    return size


def _movers(value: Node) -> tuple[Mover, ...]:
    items = comma_list(value)
    if any(fold(str(item)) in ("all", "everything", "true", "yes") for item in items):
        return tuple(Mover)
    found = {chosen(item, Mover, "kind of thing", _OTHER_MOVER_NAMES) for item in items}
    return tuple(mover for mover in Mover if mover in found)


HexNumber = Annotated[
    Hex,
    PlainValidator(lambda value: Hex.parse(text_of(value, "a hex such as 0810"))),
    AS_TEXT,
    WithJsonSchema({"type": ["string", "integer"], "examples": ["0810"]}),
]
HexSize = Annotated[
    float,
    PlainValidator(lambda value: hex_size(text_of(value, "a length such as 1.5in")), json_schema_input_type=str),
    PlainSerializer(lengths.written, return_type=str),
]
Movers = Annotated[
    tuple[Mover, ...],
    PlainValidator(_movers, json_schema_input_type=list[Mover] | str),
    PlainSerializer(lambda movers: list(map(str, movers))),
]
HitDice = Annotated[Dice, parsed(lambda text: as_damage_dice(Dice.parse(text)), "dice such as 2d10"), AS_TEXT]
Hexes = Annotated[int, whole(1, limits.MAP_SIDE)]


class Feature(FileEntry):
    """A feature is something on a map. It is scenery unless it has a rule."""

    NOUN = "a feature"
    MISPLACED: ClassVar = {"name": "A feature's name is its 'label'."}

    type: Annotated[Terrain, choice(Terrain, "type", _OTHER_TYPES), AS_TEXT]
    at: CommaListOf[HexNumber] = Field((), description="The hex or hexes that it is in, like 0810.")
    radius: Annotated[int, whole(0, 50)] = Field(0, description="How many hexes it spreads out from each 'at' hex.")
    from_: HexNumber | None = Field(None, alias="from", description="One corner of a block of hexes.")
    to: HexNumber | None = Field(None, description="The corner of the block opposite 'from'.")
    label: Name | None = None
    destroys: Movers = Field((), description="What it destroys on entering: ships, squadrons, missiles, or all.")
    damage: HitDice | None = Field(None, description="The hit that a capital ship takes in each hex, like 2d10.")
    blocks_fire: Flag = Field(False, description="If true, guns cannot fire across it.")
    shelters: Flag = Field(False, description="If true, what is inside can neither attack nor be attacked.")
    bars: CommaListOf[SideName] = Field((), description="The sides that may not enter it.")
    drifts: Annotated[int, whole(2, 12)] | None = Field(
        None, description="The hour toward which it moves one hex each turn: 2, 4, 6, 8, 10 or 12."
    )
    pulls: Hexes | None = Field(None, description="It pulls capital ships within this many hexes one hex each turn.")
    text: Prose | None = Field(None, description="Any other rule. It is printed as you write it, but not played.")

    @property
    def rule(self) -> str:
        """Gives all its rules in words, or nothing for scenery."""
        sentences = []
        if len(self.destroys) == len(Mover):
            sentences.append("Whatever enters it is destroyed.")
        elif self.destroys:
            nouns = listed(noun for mover in self.destroys for noun in _MOVER_NOUNS[mover])
            sentences.append(f"A {nouns} that enters it is destroyed.")
        if self.damage:
            sentences.append(
                f"A capital ship takes a {self.damage} hit each time that its bow enters one of these hexes."
            )
        if self.blocks_fire:
            sentences.append("Guns cannot fire across it.")
        if self.shelters:
            sentences.append("A ship with its bow inside, or a squadron inside, cannot attack or be attacked.")
        if self.bars:
            sides = listed((the_side(side_title(side)) for side in self.bars), "and")
            sentences.append(f"{sentence(sides)} may not enter it, and must stop short.")
        if self.drifts:
            harm = " Whatever it moves onto has entered it." if self.destroys or self.damage else ""
            sentences.append(
                f"In Game Effects of every turn but the first, it drifts one hex toward {self.drifts} o’clock.{harm}"
            )
        if self.pulls:
            sentences.append(
                "In Game Effects of every turn but the first, each capital ship within "
                f"{counted(self.pulls, 'hex', 'hexes')} is pulled one hex nearer, the nearest ship first. "
                "If two hexes are nearer, it goes into the one nearer the top of the map. "
                "A ship keeps its facing and velocity, and stays if another ship is in its way."
            )
        return " ".join([*sentences, *filter(None, [self.text])])

    @property
    def title(self) -> str:
        return self.label or self.type.capitalize()

    @property
    def block(self) -> tuple[range, range]:
        """Gives the columns and rows from one corner to the other."""
        if not (self.from_ and self.to):
            return range(0), range(0)
        columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(self.from_, self.to, strict=True))
        return columns, rows

    @property
    def size(self) -> int:
        """Gives an upper bound on the number of hexes, without listing them."""
        columns, rows = self.block
        return len(columns) * len(rows) + len(self.at) * (3 * self.radius * (self.radius + 1) + 1)

    @cached_property
    def hexes(self) -> frozenset[Hex]:
        """Gives the hexes that the feature covers, some of which may be off the map."""
        columns, rows = self.block
        around = (near for centre in self.at for near in centre.within(self.radius))
        return frozenset([*around, *(Hex(column, row) for column in columns for row in rows)])

    def in_turn(self, turn: int) -> "Feature":
        """Gives the feature where it has drifted to, which may be off the map."""
        if not self.drifts or turn <= 1:
            return self
        hexes = sorted(self.hexes)
        moved = tuple(steps(each, self.drifts, turn - 1)[-1][0] for each in (self.at or hexes))
        feature = self.model_copy(update={"at": moved, "from_": None, "to": None})
        del vars(feature)["hexes"]  # a copy keeps what the original has cached
        return feature


class HexMap(NamedEntry):
    """This describes a hex map."""

    KIND = "map"
    NOUN = "a map"

    columns: Hexes
    rows: Hexes
    hex: HexSize = Field(USUAL_HEX, description="The width of a hex from side to side, like 1.5in or 30mm.")
    rose: Annotated[CompassRose, choice(CompassRose, "rose"), AS_TEXT] = Field(
        CompassRose.CLOCK, description="How the map names its directions. In a scenario, the game decides instead."
    )
    features: Annotated[ListOf[Feature], at_most(limits.MAP_FEATURES, "features")] = ()

    @property
    def grid(self) -> Grid:
        return Grid(self.columns, self.rows)

    def summary(self) -> str:
        return f"{self.grid} of {lengths.written(self.hex)}"


def feature_has_a_place(feature: Feature) -> Iterator[Problem]:
    if bool(feature.from_) != bool(feature.to):
        yield Problem(feature.place(), "A block of hexes needs both 'from' and 'to'.")
    elif not feature.at and not feature.to:
        yield Problem(feature.place(), f"Say where this {feature.type} is, with 'at', or with 'from' and 'to'.")
    elif feature.to and (feature.at or feature.radius):
        yield Problem(feature.place(), "Give either 'at' (with a 'radius' if you like) or 'from' and 'to'.")
    elif feature.to and feature.type in (Terrain.PLANET, Terrain.STATION):
        yield Problem(feature.place("from"), f"A {feature.type} is round. Give it 'at', and a 'radius' if it is large.")


def feature_has_its_label(feature: Feature) -> Iterator[Problem]:
    if feature.type in (Terrain.ZONE, Terrain.LABEL) and not feature.label:
        yield Problem(feature.place(), f"A {feature.type} needs a 'label'.")


def feature_can_drift(feature: Feature) -> Iterator[Problem]:
    if feature.drifts and is_point(feature.drifts):
        yield Problem(feature.place("drifts"), "Terrain drifts through the side of a hex: 2, 4, 6, 8, 10 or 12.")
    elif feature.drifts and feature.type in (Terrain.ZONE, Terrain.LABEL):
        yield Problem(feature.place("drifts"), f"A {feature.type} cannot drift. Remove this.")
    elif feature.drifts and feature.size > limits.DRIFTING_HEXES:
        message = f"Each of its hexes needs a counter, so a feature that drifts may have only {limits.DRIFTING_HEXES}."
        yield Problem(feature.place("drifts"), message)


def features_are_on_the_map(hexmap: HexMap) -> Iterator[Problem]:
    for feature in hexmap.features:
        for key, named in (("at", feature.at), ("from", [feature.from_]), ("to", [feature.to])):
            for where in named:
                if isinstance(where, Hex) and not where.is_on(hexmap.grid):
                    yield Problem(feature.place(key), f"{where} is off the map, which is {hexmap.grid}.")
        is_small = feature.size <= limits.DRIFTING_HEXES
        if feature.drifts and feature.radius and is_small and not all(at.is_on(hexmap.grid) for at in feature.hexes):
            yield Problem(feature.place("radius"), "A feature that drifts must start wholly on the map.")


def features_are_not_too_large(hexmap: HexMap) -> Iterator[Problem]:
    if sum(feature.size for feature in hexmap.features) > limits.MAP_FEATURE_HEXES:
        message = f"The features cover too much: the limit is {limits.MAP_FEATURE_HEXES:,} hexes in all."
        yield Problem(hexmap.place("features"), message)


CHECKS: Checks = {
    Feature: [feature_has_a_place, feature_has_its_label, feature_can_drift],
    HexMap: [features_are_on_the_map, features_are_not_too_large],
}
