"""Names the ways in which the veteran can fight. A plan is a few of its settings, for the ships and the squadrons."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from sheets.games.battlefleet.engine.setup import Setup


class ShipPlan(StrEnum):
    BEST_RANGE = "best-range"
    CLOSE_IN = "close-in"
    STAND_OFF = "stand-off"
    HOLD_GROUND = "hold-ground"
    OBJECTIVE = "objective"


class SquadronPlan(StrEnum):
    FREE = ""
    STRIKE = "strike"
    GUARD = "guard"


class Plan(NamedTuple):
    ships: ShipPlan = ShipPlan.BEST_RANGE
    squadrons: SquadronPlan = SquadronPlan.FREE

    @property
    def name(self) -> str:
        return "+".join(filter(None, self))


USUAL_PLAN = Plan()
PLANS = {plan.name: plan for plan in (Plan(*each) for each in product(ShipPlan, SquadronPlan))}
ADVICE: dict[str, str] = {
    ShipPlan.BEST_RANGE: "fight at the range that suits their weapons",
    ShipPlan.CLOSE_IN: "close in on the enemy",
    ShipPlan.STAND_OFF: "stand off at long range",
    ShipPlan.HOLD_GROUND: "hold their ground",
    ShipPlan.OBJECTIVE: "go straight for the objective",
    SquadronPlan.STRIKE: "send their fighters at the enemy’s ships",
    SquadronPlan.GUARD: "keep their fighters on guard",
}
"""Each follows words like 'The Cylons should'."""


def plan_parts(setup: Setup, team: str) -> Iterator[list[str]]:
    """Yields the choices for the ships, and then for any squadrons, that can make a difference to this team."""
    units = [unit for unit in setup.units if setup.team_of[unit.side] == team]
    can_move = any(unit.type.stats.is_capital and not unit.is_immobile for unit in units)
    has_a_place = any(objective.zone or objective.edge for objective in setup.objectives)
    ships = [each for each in ShipPlan if has_a_place or each is not ShipPlan.OBJECTIVE]
    yield [each.value for each in (ships if can_move else ships[:1])]
    if any(not unit.type.stats.is_capital for unit in units):
        yield [each.value for each in SquadronPlan]
