"""Reads battlestars, baseships and asteroid ships."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from sheets.files.fields import Flag, whole
from sheets.files.lists import CommaListOf
from sheets.files.named_entry import NamedEntry
from sheets.games.sfb.model.condition import SfbShipCondition
from sheets.games.sfb.model.craft import Aboard
from sheets.games.sfb.model.values import (
    CONVENTIONS,
    Armor,
    CannonType,
    MoveCost,
    Systems,
    Tracks,
    TunnelType,
    TurnMode,
)
from sheets.games.sfb.model.weapons import Weapon
from sheets.games.sfb.rules.condition import UNHURT, Condition
from sheets.games.sfb.rules.numbers import WarpTunnelKind
from sheets.games.sfb.rules.ship import ShipState
from sheets.names import counted, fold
from sheets.scenario.condition import AnyCondition, StatedCondition
from sheets.scenario.design import Design, Weapons

MOST_PEOPLE = 200
"""A ship has at most this many crew units, and as many boarding parties."""
_TUNNEL_OF_CLASS = {
    "battlestar": WarpTunnelKind.OVERDRIVE,
    "baseship": WarpTunnelKind.CORRIDOR,
    "basestar": WarpTunnelKind.CORRIDOR,
}


def _tunnel_of_its_class(values: dict[str, Any]) -> WarpTunnelKind | None:
    called = fold(str(values["class_"] or values["name"])).replace("_", "")
    return next((tunnel for name, tunnel in _TUNNEL_OF_CLASS.items() if name in called), None)


class Ship(Design):
    """This is a ship with a display of boxes."""

    GAME = "sfb"
    CONVENTIONS = CONVENTIONS
    KIND = "ship"
    NOUN = "an SFB ship"
    SHARES_HEXES = True
    LINES: ClassVar = {"weapons": Weapon}
    LEAST_PAGES = 2
    STATED_CONDITION = SfbShipCondition
    MISPLACED: ClassVar = {
        "shields": "These ships have no shields. Give them 'armor'.",
        "hull": "Hull boxes belong under 'systems', like {hull: 16}.",
        "bpv": "Write its BPV as 'points'.",
    }

    armor: Armor = Field(
        description="Armor boxes: one number, or six for an asteroid ship's banks, clockwise from the bow."
    )
    systems: Systems = Field(description="The boxes of each system, like {bridge: 2, hull: 16, warp: 20}.")
    weapons: Weapons[Weapon] = ()
    cannon: CannonType = Field(None, description="pegasus, baseship or none.")
    tunnel: TunnelType = Field(
        default_factory=_tunnel_of_its_class,
        description="overdrive, corridor or none. A battlestar or a baseship has its own by default.",
    )
    x_ship: Flag = Field(
        default_factory=lambda values: bool(_tunnel_of_its_class(values)),
        description="Whether it is an X-ship. Battlestars and baseships are by default.",
    )
    move_cost: MoveCost | None = Field(None, description="The energy that it costs to move one hex.")
    turn_mode: TurnMode | None = None
    crew: Annotated[int, whole(0, MOST_PEOPLE)] | None = Field(None, description="How many crew units it has.")
    boarding_parties: Annotated[int, whole(0, MOST_PEOPLE)] | None = Field(
        None, description="How many boarding parties it has."
    )
    craft: CommaListOf[Aboard] = Field((), description="The craft that it carries, like [12 Vipers, 2 shuttles].")
    tracks: Tracks = Field({}, description="sensor, scanner and damage control: a list of numbers each.")

    def boxes(self, system: str) -> int:
        return self.systems.get(system, 0)

    @property
    def power(self) -> int:
        return self.state().power

    @property
    def is_asteroid(self) -> bool:
        return self.state().is_asteroid

    @property
    def most_damage(self) -> int:
        """A force's `damage` marks only a pool of armor. Its condition names the banks and systems that were struck."""
        return 0 if self.is_asteroid else self.armor[0]

    @property
    def strength(self) -> int:
        return sum(self.armor) + sum(self.systems.values()) + sum(weapon.count for weapon in self.weapons)

    def squadrons(self) -> Sequence[tuple[Design, int]]:
        return [(carried.name, carried.count) for carried in self.craft]

    def cannot_take(self, damage: int) -> str | None:
        reason = super().cannot_take(damage)
        if reason and self.is_asteroid:
            return f"{reason} In a scenario, write 'condition: {{bank_damage: [{damage}, 0, 0, 0, 0, 0]}}'."
        return reason

    def condition(self, damage: int = 0, stated: StatedCondition | None = None) -> Condition:
        return stated.applied_to(self, damage) if isinstance(stated, SfbShipCondition) else Condition(damage)

    def state(self, condition: AnyCondition = UNHURT) -> ShipState:
        assert isinstance(condition, Condition)
        return ShipState(self.armor, self.systems, self.tracks, condition)

    def strength_left(self, condition: AnyCondition) -> int:
        return self.strength - self.state(condition).condition.boxes_lost

    def squadron_condition(self, condition: AnyCondition, line: int, index: int) -> AnyCondition | None:
        """The last craft of a line are the lost ones."""
        left = self.craft[line].count - self.state(condition).condition.lost_from_craft(line)
        return self.craft[line].name.condition() if index < left else None

    def uses(self) -> Iterable[NamedEntry]:
        return [carried.name for carried in self.craft]

    def as_written(self, only_given: bool = False) -> dict[str, Any]:
        is_worth_saying = not self.tunnel and (not only_given or "tunnel" in self.model_fields_set)
        return super().as_written(only_given) | ({"tunnel": "none"} if is_worth_saying else {})

    def summary(self) -> str:
        armor = f"{counted(len(self.armor), 'bank')} of armor" if self.is_asteroid else f"armor {self.armor[0]}"
        return f"{armor}, power {self.power}"
