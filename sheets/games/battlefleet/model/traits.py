"""Reads the special rules of weapons and of ships, and house rules."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo, WithJsonSchema

from sheets import limits
from sheets.errors import FileLocation
from sheets.files.entry import FileEntry
from sheets.files.fields import Name, Prose, chosen, name_of, whole_number
from sheets.files.tree import DictNode, Node, TextNode
from sheets.games.battlefleet.rules.stats import Special
from sheets.names import fold, quoted


class WeaponRule(StrEnum):
    CIWS = "ciws"
    FLAK_MODE = "flak mode"
    NUCLEAR_DETONATION = "nuclear detonation"
    REACTIVE_FIRE = "reactive fire"
    REROLL_DAMAGE = "re-roll damage"
    REROLL_TO_HIT = "re-roll to hit"


_OTHER_WEAPON_NAMES = {
    "close-in weapons system": WeaponRule.CIWS,
    "close-in weapon system": WeaponRule.CIWS,
    "reactive": WeaponRule.REACTIVE_FIRE,
}
OTHER_SPECIAL_NAMES = {
    "boarding parties": Special.BOARDING_PARTY,
    "cylon computer infiltration attack": Special.CCIA,
    "cylon computer infiltration": Special.CCIA,
    "networked": Special.NETWORKED,
    "networked computers": Special.NETWORKED,
}
_BELONGS_UNDER = (
    {fold(rule): "a weapon's rules" for rule in WeaponRule}
    | {fold(rule): "the ship's specials" for rule in Special}
    | {"lumbering": "turn, with a speed such as 'Max 4'"}
)


class GameRule(NamedTuple):
    rule: WeaponRule | Special
    place: FileLocation
    number: int = 0
    """This is the x of Nuclear Payload (x)."""

    def __str__(self) -> str:
        return f"{self.rule} ({self.number})" if self.number else self.rule.value


class HouseRule(FileEntry):
    """A house rule is a rule of your own. It is printed, but the dice commands do not apply it."""

    NOUN = "a house rule"
    rule: ClassVar[None] = None

    name: Name
    text: Prose = Field(description="The rule, printed as you write it.")


Trait = GameRule | HouseRule


def find(traits: Iterable[Trait], rule: WeaponRule | Special) -> GameRule | None:
    return next((trait for trait in traits if trait.rule is rule and isinstance(trait, GameRule)), None)


def special_key(trait: Trait) -> str:
    """Gives the name that the rules know a special by."""
    return trait.name if isinstance(trait, HouseRule) else trait.rule


def _refuse_misplaced(name: str, own: type[StrEnum]) -> None:
    if fold(name) in _BELONGS_UNDER and fold(name) not in map(fold, own):
        raise ValueError(f"{quoted(name)} belongs under {_BELONGS_UNDER[fold(name)]}.")


def _weapon_rule(node: Node, info: ValidationInfo) -> Trait:
    if isinstance(node, DictNode):
        return HouseRule.model_validate(node, context=info.context)
    _refuse_misplaced(name_of(node), WeaponRule)
    return GameRule(chosen(node, WeaponRule, "rule", _OTHER_WEAPON_NAMES), node.place)


def _special(node: Node, info: ValidationInfo) -> Trait:
    if isinstance(node, DictNode):
        if list(node) != ["nuclear_payload"]:
            return HouseRule.model_validate(node, context=info.context)
        node = TextNode(f"nuclear payload {node.text('nuclear_payload') or ''}", node.place)
    numbered = re.fullmatch(r"(.+?)\s*\(?\s*x?([0-9]+)\s*\)?", name_of(node))
    name = numbered[1] if numbered else name_of(node)
    _refuse_misplaced(name, Special)
    rule = chosen(name, Special, "special", OTHER_SPECIAL_NAMES)
    if rule is Special.NUCLEAR_PAYLOAD and not numbered:
        raise ValueError("Say how many torpedoes it carries, like 'nuclear payload (3)'.")
    if rule is not Special.NUCLEAR_PAYLOAD and numbered:
        raise ValueError(f"{quoted(rule)} takes no number.")
    return GameRule(rule, node.place, whole_number(numbered[2], 1, limits.SHIP_BOXES) if numbered else 0)


def _shape(rules: Iterable[str]) -> WithJsonSchema:
    text = {"type": "string"}
    house_rule = {"type": "object", "properties": {"name": text, "text": text}, "required": ["name", "text"]}
    return WithJsonSchema({"anyOf": [{"type": "string", "examples": list(rules)}, house_rule]})


_WRITTEN = PlainSerializer(lambda trait: trait.model_dump() if isinstance(trait, HouseRule) else str(trait))
WeaponTrait = Annotated[Trait, PlainValidator(_weapon_rule), _WRITTEN, _shape(WeaponRule)]
ShipTrait = Annotated[
    Trait,
    PlainValidator(_special),
    _WRITTEN,
    _shape(f"{each} (2)" if each is Special.NUCLEAR_PAYLOAD else each for each in Special),
]
