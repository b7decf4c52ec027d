"""The veteran scores its choices with the exact odds. It knows ships only by their numbers, never by name."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from sheets.games.battlefleet.captains import routine
from sheets.games.battlefleet.captains.veteran import (
    criticals,
    gunnery,
    helm,
    missiles,
    placing,
    squadron_fire,
    squadron_moves,
)
from sheets.games.battlefleet.captains.veteran.plans import USUAL_PLAN, Plan
from sheets.games.battlefleet.engine.orders import Order
from sheets.games.battlefleet.engine.state import Choice, Decision, State

_ANSWERS: Mapping[Choice, Callable[[State, Decision], Sequence[Order]]] = {
    **routine.ANSWERS,
    Choice.PLACE: placing.place,
    Choice.DISPLACE: placing.push_aside,
    Choice.FIRE: gunnery.declare_fire,
    Choice.MOVE_MISSILES: missiles.steer_missiles,
    Choice.INFILTRATE: squadron_fire.infiltrate,
    Choice.LAUNCH_TORPEDOES: missiles.launch_torpedoes,
    Choice.DESTROY_WEAPON: criticals.destroy_weapon,
    Choice.DESTROY_SPECIAL: criticals.destroy_special,
}


def veteran_captain(view: State, decision: Decision, chance: Random, plan: Plan = USUAL_PLAN) -> Sequence[Order]:
    if decision.choice is Choice.MOVE_SHIPS:
        return helm.move_ships(view, decision, plan.ships)
    if decision.choice is Choice.LAUNCH_SQUADRONS:
        return placing.launch_squadrons(view, decision, plan.ships)
    if decision.choice is Choice.MOVE_SQUADRONS:
        return squadron_moves.move_squadrons(view, decision, plan.squadrons)
    if decision.choice is Choice.ATTACK:
        return squadron_fire.attack(view, decision, plan.squadrons)
    return _ANSWERS[decision.choice](view, decision)
