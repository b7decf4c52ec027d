"""Describes one ship of a campaign as it now is."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from sheets.scenario.condition import AnyCondition, StatedCondition
from sheets.scenario.design import Design
from sheets.scenario.force import Force
from sheets.scenario.losses import DAMAGE, Loss, as_stated


def lost_by_name(design: Design, condition: AnyCondition) -> dict[str, int]:
    return {loss.name: loss.lost for loss in design.losses(condition) if loss.lost}


def strength_of(design: Design, condition: AnyCondition) -> tuple[int, int]:
    """Gives what it has left, and what it had when new. A game that adds up no strength counts the boxes for damage."""
    if design.strength:
        return max(0, design.strength_left(condition)), design.strength
    return design.most_damage - condition.damage, design.most_damage


@dataclass(frozen=True)
class FleetShip:
    name: str
    team: str
    place: str
    """The scenarios call it by this name. A replacement has the place of the ship that it replaces."""
    first_force: Force
    lost: Mapping[str, int]
    is_known: bool
    """Everyone knows of it, because some battle has it in plain sight or it has been revealed in one."""
    battles: int = 0
    kills: tuple[str, ...] = ()
    captures: tuple[str, ...] = ()
    lost_in: str = ""
    """This is the battle in which it was lost, if it has been."""
    captured_in: str = ""

    @cached_property
    def design(self) -> Design:
        return self.first_force.ship.crewed_by(self.team) if self.captured_in else self.first_force.ship

    @cached_property
    def losses(self) -> list[Loss]:
        """This lists all that it can lose, with how much of each it has lost."""
        return [loss._replace(lost=self.lost.get(loss.name, 0)) for loss in self.design.losses(self.design.condition())]

    @property
    def stated(self) -> tuple[int, StatedCondition | None]:
        """Gives its `damage` and `condition` for a scenario's force."""
        values = as_stated(self.losses)
        damage, kept = values.pop(DAMAGE, 0), {loss.key for loss in self.losses if loss.lost}
        values = {key: _without_zeros(value) for key, value in values.items() if key in kept}
        assert self.design.STATED_CONDITION
        return damage, self.design.STATED_CONDITION.model_construct(**values) if values else None

    @cached_property
    def condition(self) -> AnyCondition:
        return self.design.condition(*self.stated)

    @property
    def strength(self) -> tuple[int, int]:
        left, full = strength_of(self.design, self.condition)
        return 0 if self.lost_in else left, full

    @property
    def points(self) -> int | None:
        points = self.design.worth(self.condition)
        return points.number if points else None

    @property
    def misfit(self) -> str:
        """Names a loss that its design does not allow, in words that lead up to that design."""
        losses = {loss.name: loss for loss in self.losses}
        for name, lost in self.lost.items():
            if name not in losses:
                return f"{name}, which is no longer in"
            if not 0 <= lost <= losses[name].most:
                return f"{losses[name]}, which is too much for"
        return f"{self.losses[0]}, which is too much for" if self.design.is_wrecked(self.condition) else ""

    def repaired(self, loss: str, amount: int) -> "FleetShip":
        lost = {**self.lost, loss: self.lost.get(loss, 0) - amount}
        return replace(self, lost={name: number for name, number in lost.items() if number > 0})


def _without_zeros(value: object) -> object:
    if isinstance(value, dict):
        return {name: number for name, number in value.items() if number}
    return tuple(value) if isinstance(value, list) else value
