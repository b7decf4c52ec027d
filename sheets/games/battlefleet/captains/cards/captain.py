"""Answers each of a battle's decisions by the cards."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from sheets.games.battlefleet.captains import routine
from sheets.games.battlefleet.captains.bearings import middle_of
from sheets.games.battlefleet.captains.cards import fire, squadrons
from sheets.games.battlefleet.captains.cards.ship_moves import move_ship
from sheets.games.battlefleet.captains.cards.tables import Difficulty
from sheets.games.battlefleet.captains.cards.targets import bearing, in_order, nearest_first
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.orders import Infiltrate, Order, Pass, Place
from sheets.games.battlefleet.engine.placing import area_for, facings_for, fits
from sheets.games.battlefleet.engine.state import Choice, Decision, State


def cards_captain(
    view: State, decision: Decision, chance: Random, difficulty: Difficulty = Difficulty.NORMAL
) -> Sequence[Order]:
    if decision.choice is Choice.MOVE_SHIPS:
        return [move_ship(view, in_order(view, decision)[0], difficulty.roll(chance))]
    if decision.choice is Choice.MOVE_SQUADRONS:
        return [*squadrons.move_squadrons(view, decision, difficulty.roll(chance)), Pass()]
    return _ANSWERS[decision.choice](view, decision)


def _place(view: State, decision: Decision) -> list[Order]:
    """A unit starts as near to the middle of the map as it may, and a ship faces that way."""
    unit, middle = in_order(view, decision)[0], middle_of(view.board)
    facings = facings_for(view, unit)
    for at in nearest_first(area_for(view, unit), middle):
        facing = bearing(at, middle) if facings[1:] and at != middle else facings[-1]
        if fits(view, unit, at, facing):
            return [Place(unit.label, at, facing)]
    return legal_orders(view, unit.label)[:1]


def _push_aside(view: State, decision: Decision) -> list[Order]:
    orders = legal_orders(view, in_order(view, decision)[0].label)
    return [min((each for each in orders if isinstance(each, Place)), key=lambda order: order.at, default=orders[0])]


def _first_on_the_sheet(view: State, decision: Decision) -> list[Order]:
    return legal_orders(view, decision.waiting[0])[:1]


_ANSWERS: Mapping[Choice, Callable[[State, Decision], Sequence[Order]]] = {
    **routine.ANSWERS,
    Choice.PLACE: _place,
    Choice.DISPLACE: _push_aside,
    Choice.FIRE: fire.declare_fire,
    Choice.MOVE_MISSILES: fire.move_missiles,
    Choice.LAUNCH_SQUADRONS: squadrons.launch_squadrons,
    Choice.INFILTRATE: lambda view, decision: [Infiltrate(label) for label in decision.waiting],
    Choice.LAUNCH_TORPEDOES: fire.launch_torpedoes,
    Choice.ATTACK: squadrons.attack,
    Choice.DESTROY_WEAPON: _first_on_the_sheet,
    Choice.DESTROY_SPECIAL: _first_on_the_sheet,
}
