"""Reads the condition of a ship or a unit from a scenario."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import Field, PlainSerializer

from sheets import limits
from sheets.errors import Problem
from sheets.files.entry import Problems
from sheets.files.fields import AS_TEXT, choice, chosen, whole, whole_number
from sheets.files.lists import CommaListOf, group
from sheets.games.condition import StatedCondition
from sheets.games.cortex.model.values import ABBREVIATIONS
from sheets.games.cortex.rules.condition import Condition
from sheets.games.cortex.rules.numbers import SYSTEMS, Attribute
from sheets.names import counted, quoted

if TYPE_CHECKING:
    from sheets.games.cortex.model.massed_units import Unit
    from sheets.games.cortex.model.ships import Ship

_MOST_STEPS = 99
_SYSTEM_NAMES = ABBREVIATIONS | {
    name: attribute for attribute, system in SYSTEMS.items() for name in (system, *system.split(" and "))
}
_WOUNDS_ARE_DAMAGE = "Write its Wounds as 'damage', beside the force's 'ship' and not inside its condition."
_NO_SYSTEMS = "A unit has no systems to damage. Its Wounds alone tell when it is at half strength."

StepsBySystem = Annotated[
    dict[Attribute, int],
    group(
        lambda typed: chosen(typed, Attribute, "system", _SYSTEM_NAMES),
        lambda steps: whole_number(steps, 0, _MOST_STEPS),
        "{agility: 1}",
        dict[str, int],
    ),
    PlainSerializer(lambda steps: {str(system): number for system, number in steps.items()}),
]


class CortexCondition(StatedCondition):
    """Ships and units both take Stun."""

    MISPLACED: ClassVar = {"damage": _WOUNDS_ARE_DAMAGE, "wounds": _WOUNDS_ARE_DAMAGE}

    stun: Annotated[int, whole(0, limits.SHIP_BOXES)] = Field(0, description="The Stun that it has not yet cleared.")

    def applied(self, wounds: int) -> Condition:
        return Condition(wounds, self.stun)

    def phrases(self, ship: "Ship | Unit") -> Iterator[str]:
        if self.stun:
            yield f"{self.stun}\xa0Stun"

    def problems(self, ship: "Ship | Unit", damage: int) -> Problems:
        if self.stun > ship.life:
            life = counted(ship.life, "Life Point")
            yield Problem(self.place("stun"), f"{quoted(ship.name)} has {life}, so its Stun is at most {ship.life}.")


class CortexUnitCondition(CortexCondition):
    """This is what a Cortex unit has suffered before the battle, besides its Wounds."""

    MISPLACED: ClassVar = CortexCondition.MISPLACED | {"steps_lost": _NO_SYSTEMS, "systems_failed": _NO_SYSTEMS}


class CortexShipCondition(CortexCondition):
    """This is what a Cortex ship has suffered before the battle, besides its Wounds."""

    steps_lost: StepsBySystem = Field({}, description="The steps that each damaged system has lost, like {agility: 1}.")
    systems_failed: CommaListOf[Annotated[Attribute, choice(Attribute, "system", _SYSTEM_NAMES), AS_TEXT]] = Field(
        (), description="The systems that have stopped working, like [alertness]."
    )

    def applied(self, wounds: int) -> Condition:
        steps = tuple((system, self.steps_lost[system]) for system in Attribute if self.steps_lost.get(system))
        return Condition(wounds, self.stun, steps, frozenset(self.systems_failed))

    def phrases(self, ship: "Ship | Unit") -> Iterator[str]:
        yield from super().phrases(ship)
        for system, steps in self.steps_lost.items():
            if steps:
                yield f"{system.title()} down {counted(steps, 'step')}"
        yield from (f"{SYSTEMS[system]} not working" for system in dict.fromkeys(self.systems_failed))
