"""Reads each kind of value in a Cortex file."""

import re
from difflib import get_close_matches
from typing import Annotated, Any, NamedTuple

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo, WithJsonSchema

from sheets import limits
from sheets.dice.dice import Dice
from sheets.files.entry import FileEntry
from sheets.files.fields import AS_TEXT, Name, Prose, choice, chosen, name_of, parsed, text_of
from sheets.files.lists import group, without_bullet
from sheets.files.tree import DictNode, ListNode, Node, TextNode, as_items
from sheets.games.cortex.model.skill_list import read_skills
from sheets.games.cortex.rules.attack import DamageRating, WoundsAndStun, read_armor
from sheets.games.cortex.rules.dice_steps import dice_at, read_dice, step_of, written
from sheets.games.cortex.rules.numbers import (
    ECM,
    GUNNERY,
    OTHER_SCALE_NAMES,
    PILOT,
    TACTICS,
    Attribute,
    RangeBand,
    Scale,
)
from sheets.names import fold, quoted

MOST_DICE = 4
"""One value may have this many dice, which is far beyond any stat block."""
ABBREVIATIONS = dict(zip(("agl", "str", "vit", "ale", "int", "wil"), Attribute, strict=True)) | {
    "agi": Attribute.AGILITY
}
_OTHER_RANGE_NAMES = {f"{band} range": band for band in RangeBand} | {
    "short": RangeBand.SHORT_DRADIS,
    "long": RangeBand.LONG_DRADIS,
}
_SCALE_NAMES = OTHER_SCALE_NAMES | {
    f"{name} scale": OTHER_SCALE_NAMES.get(name) or Scale(name) for name in (*Scale, *OTHER_SCALE_NAMES)
}


_BATTLE_SKILLS = [
    fold(part) for skill in (GUNNERY, PILOT, TACTICS, ECM, "mechanical engineering") for part in skill.split("/")
]


def _within_dice_limit(dice: Dice) -> Dice:
    if len(dice) > MOST_DICE:
        raise ValueError(f"That is {len(dice)} dice: the limit is {MOST_DICE} in one value.")
    return dice


def read_step(value: Node | str) -> Dice:
    text = text_of(value, "a die such as d8")
    if text.isdigit():
        raise ValueError(f"Expected a die, but found {quoted(text)}. Did you mean 'd{text}'?")
    return dice_at(step_of(_within_dice_limit(read_dice(text))))


def _damage(text: str) -> DamageRating:
    damage = DamageRating.parse(text)
    return damage._replace(dice=_within_dice_limit(damage.dice))


def _armor(value: Node) -> WoundsAndStun:
    return read_armor(", ".join(text_of(each, "armor such as 3W, 3S") for each in as_items(value)))


def _skill_name(typed: TextNode) -> str:
    """Refuses a near miss for a skill that actions look for, since the typing mistake would quietly cost its die."""
    name = "/".join(part.strip() for part in name_of(typed).split("/"))
    for part in skill_key(name).split("/"):
        if part not in _BATTLE_SKILLS and (close := get_close_matches(part, _BATTLE_SKILLS, n=1, cutoff=0.85)):
            raise ValueError(f"Unknown skill {quoted(typed)}. Did you mean '{close[0].replace('_', ' ')}'?")
    return name


def _with_specialties(node: Node) -> Node:
    """Skills that are typed as text become one item each, so Pilot d6 | Shuttle d8 gives Pilot/Shuttle too."""
    texts = [each for each in as_items(node) if isinstance(each, TextNode)]
    if not texts or len(texts) < len(as_items(node)) or sum(map(len, texts)) > limits.TEXT_LETTERS:
        return node
    lines = (without_bullet(line) for text in texts for line in text.splitlines())
    skills, not_understood = read_skills((TextNode(line, node.place), indent) for line, indent in lines if line)
    return (
        node
        if not_understood
        else ListNode((TextNode(f"{name} {dice}", node.place) for name, dice in skills), node.place)
    )


def skill_key(name: str) -> str:
    return re.sub(r"^tech_", "technical_", re.sub("_?/_?", "/", fold(name)))


def skill_title(name: str) -> str:
    """Capitalizes each word, and keeps the capitals in a word like ECM."""
    return re.sub(r"(?<![^\s/])\w", lambda letter: letter[0].upper(), name.replace("_", " "))


class Trait(FileEntry):
    """A trait is an asset or a complication. It is printed, and never interpreted."""

    NOUN = "a trait"

    name: Name
    text: Prose | None = Field(None, description="What the trait does, printed as you write it.")


def _trait(node: Node, info: ValidationInfo) -> Trait:
    if not isinstance(node, DictNode):
        node = DictNode.of(node.place, name=TextNode(name_of(node), node.place))
    return Trait.model_validate(node, context=info.context)


def _each_written(ratings: dict[Any, Dice]) -> dict[str, str]:
    return {str(name): written(dice) for name, dice in ratings.items()}


_WRITTEN = PlainSerializer(written, return_type=str)
_GROUP = PlainSerializer(_each_written)
Step = Annotated[Dice, parsed(read_step, "a die such as d8"), _WRITTEN]
AnyDice = Annotated[Dice, parsed(lambda text: _within_dice_limit(read_dice(text)), "dice such as d4+d10"), _WRITTEN]
WeaponDamage = Annotated[DamageRating, parsed(_damage, "damage such as d10W"), AS_TEXT]
Armor = Annotated[WoundsAndStun, PlainValidator(_armor, json_schema_input_type=str | list[str]), AS_TEXT]
ScaleName = Annotated[Scale, choice(Scale, "scale", _SCALE_NAMES), AS_TEXT]
RangeName = Annotated[RangeBand, choice(RangeBand, "range", _OTHER_RANGE_NAMES), AS_TEXT]
Attributes = Annotated[
    dict[Attribute, Dice],
    group(
        lambda typed: chosen(typed, Attribute, "attribute", ABBREVIATIONS),
        read_step,
        "{agility: d6}",
        dict[Attribute, str],
    ),
    _GROUP,
]
Skills = Annotated[
    dict[str, Dice],
    group(_skill_name, read_step, "{pilot: d4}", dict[str, str], _with_specialties),
    _GROUP,
]
Details = Annotated[
    dict[str, str], group(name_of, name_of, "{crew: 270}", dict[str, str | float]), PlainSerializer(dict)
]
AnyTrait = Annotated[
    Trait,
    PlainValidator(_trait),
    PlainSerializer(lambda trait: trait.model_dump() if trait.text else trait.name),
    WithJsonSchema(
        {"type": ["string", "object"], "properties": {"name": {"type": "string"}, "text": {"type": "string"}}}
    ),
]


class CarriedCraft(NamedTuple):
    number: int | None
    name: str

    def __str__(self) -> str:
        return self.name if self.number is None else f"{self.number} {self.name}"
