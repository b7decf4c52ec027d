"""Checks that a design's values make sense together."""

from sheets import limits
from sheets.errors import Problem
from sheets.files.entry import Checks, Problems
from sheets.games.cortex.model.massed_units import Unit
from sheets.games.cortex.model.ships import Ship
from sheets.games.cortex.model.weapons import MOST_LOADS, AlternativeWeapon, Weapon
from sheets.games.cortex.rules.dice_steps import step_of
from sheets.games.cortex.rules.numbers import Attribute
from sheets.names import listed, quoted


def has_every_attribute(ship: Ship) -> Problems:
    if missing := [each for each in Attribute if each not in ship.attributes]:
        yield Problem(
            ship.place("attributes"),
            f"A ship needs all six attributes. Add {listed(missing, 'and')}. Write d0 for one that it lacks.",
        )
    elif not ship.life:
        yield Problem(ship.place("attributes"), "With no Strength or Vitality, the ship needs a value for life.")


def not_too_many_loads(weapon: Weapon) -> Problems:
    if len(weapon.or_) >= MOST_LOADS:
        yield Problem(weapon.place("or"), f"That is too many loads to choose from: the limit is {MOST_LOADS}.")


def not_too_many_weapons(owner: Ship | Unit) -> Problems:
    if (count := sum(1 + len(weapon.or_) for weapon in owner.weapons)) > limits.SHIP_WEAPONS:
        yield Problem(
            owner.place("weapons"), f"That is {count:,} lines of weapons: the limit is {limits.SHIP_WEAPONS}."
        )


def has_craft_or_echelon(unit: Unit) -> Problems:
    if bool(unit.craft) == bool(unit.echelon):
        advice = "Give either 'craft', the number of its fighters, or a ground 'echelon' such as platoon."
        yield Problem(unit.place("echelon"), f"{quoted(unit.name)}: {advice}")
    elif unit.echelon and (missing := [key for key in ("life", "damage") if key not in unit.model_fields_set]):
        yield Problem(
            unit.place(), f"{quoted(unit.name)} is a ground unit, so it needs a value for {listed(missing, 'and')}."
        )
    elif unit.life > limits.SHIP_BOXES:
        yield Problem(
            unit.place("craft"), f"That unit needs {unit.life:,} Wound boxes: the limit is {limits.SHIP_BOXES:,}."
        )


def damage_can_drop(unit: Unit) -> Problems:
    holders: list[Unit | AlternativeWeapon] = [
        unit,
        *(load for weapon in unit.weapons for load in (weapon, *weapon.or_)),
    ]
    for holder in holders:
        try:
            step_of(holder.damage.dice)
        except ValueError as error:
            yield Problem(holder.place("damage"), f"damage: A unit's dice drop at half strength, but {error}")


CHECKS: Checks = {
    Weapon: [not_too_many_loads],
    Ship: [has_every_attribute, not_too_many_weapons],
    Unit: [has_craft_or_echelon, damage_can_drop, not_too_many_weapons],
}
