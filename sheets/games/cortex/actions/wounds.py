"""Finds the condition of a ship or unit that an action names, and what is worth telling about it."""

from collections.abc import Iterator

from sheets.actions.inputs import Arguments, Input
from sheets.errors import UsageError
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.model.crew import Crew
from sheets.games.cortex.model.massed_units import Unit
from sheets.games.cortex.model.ships import Ship
from sheets.games.cortex.rules.condition import UNHURT, Condition
from sheets.games.cortex.rules.damage_report import DamageBand, band_of
from sheets.games.cortex.rules.numbers import SYSTEMS, Attribute
from sheets.names import counted, quoted


def condition_of(arguments: Arguments, which: Input[str], wounds: Input[int]) -> Condition:
    """Gives the condition that its scenario states. Wounds that were typed replace the scenario's."""
    ship = arguments.ship_in_play(which)
    stated: Condition = ship.condition if ship else UNHURT
    return stated._replace(damage=arguments.value(wounds, stated.damage))


def check_can_fight(party: Ship | Unit | Crew, condition: Condition, wounds: Input[int]) -> None:
    if condition.damage and isinstance(party, Crew):
        raise UsageError(f"{wounds} is for a ship or a unit. For a wounded character, use {ask.STEPS}.")
    if party.is_out(condition.damage):
        rule = "half strength" if isinstance(party, Unit) else "double life points"
        taken = counted(condition.damage, "Wound")
        raise UsageError(f"With {taken}, {quoted(party.name)} is out of the fight (rule: {rule}).")


def damage_notes(ship: Ship, condition: Condition, rolled: Attribute | None, is_acting: bool) -> Iterator[str]:
    """Tells how damage changes the attribute that the ship rolls."""
    band = band_of(ship.life, condition.damage)
    if band.is_crippled:
        yield f"{ship.name} is {band}, so every attribute is {band.steps_lost} steps down."
    if rolled and (steps := condition.steps_lost_by(rolled)):
        lost = counted(steps, "more step" if band.is_crippled else "step")
        yield f"Damage to its {SYSTEMS[rolled]} costs {ship.name} {lost} of {rolled.title()}."
    if rolled in condition.systems_failed:
        yield f"{ship.name} has no working {SYSTEMS[rolled]}. The game master decides if it can still do this."
    if is_acting and band is not DamageBand.COSMETIC and not condition.steps_lost:
        yield f"If the log of {ship.name} shows lost steps for this attribute, give them like {ask.STEPS} -1."
    if is_acting and band is DamageBand.DYING:
        yield "It can act only if it passed its last Endurance test (rule: cortex dying)."
