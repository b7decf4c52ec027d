"""Answers each of a battle's decisions by the cards."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from sheets.games.battlefleet.captains import routine
from sheets.games.battlefleet.captains.bearings import hour_toward, middle_of
from sheets.games.battlefleet.captains.cards import fire, squadrons
from sheets.games.battlefleet.captains.cards.ship_moves import move_ship, turns_clear_of_terrain
from sheets.games.battlefleet.captains.cards.tables import Difficulty
from sheets.games.battlefleet.captains.cards.targets import in_order, nearest_first, toward_the_enemy
from sheets.games.battlefleet.captains.stakes import stakes_for
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.orders import DestroySpecial, Infiltrate, Order, Place
from sheets.games.battlefleet.engine.placing import area_for, facings_for, fits
from sheets.games.battlefleet.engine.state import Choice, Decision, State


def cards_captain(
    view: State, decision: Decision, chance: Random, difficulty: Difficulty = Difficulty.NORMAL
) -> Sequence[Order]:
    if decision.choice is Choice.MOVE_SHIPS:
        return [move_ship(view, in_order(view, decision)[0], difficulty.roll(chance))]
    return _ANSWERS[decision.choice](view, decision)


def _place(view: State, decision: Decision) -> list[Order]:
    """A unit starts as near to the middle of the map as it safely may, and a ship faces that way."""
    unit, middle = in_order(view, decision)[0], middle_of(view.board)
    facings = facings_for(view, unit)
    aim = toward_the_enemy(view, view.units[unit.setup.carrier]) if unit.setup.carrier else middle
    for at in sorted(nearest_first(area_for(view, unit), aim), key=lambda at: -turns_clear_of_terrain(view, at)):
        facing = hour_toward(at, middle) if facings[1:] and at != middle else facings[-1]
        if fits(view, unit, at, facing):
            return [Place(unit.label, at, facing)]
    return legal_orders(view, unit.label)[:1]


def _first_allowed(view: State, decision: Decision) -> list[Order]:
    return legal_orders(view, decision.waiting[0])[:1]


def _destroy_special(view: State, decision: Decision) -> list[Order]:
    ship = view.units[decision.waiting[0]]
    wanted = stakes_for(view, decision.team).special_to_destroy(ship)
    if wanted and wanted in ship.ship.specials_left:
        return [DestroySpecial(ship.label, wanted)]
    return _first_allowed(view, decision)


_ANSWERS: Mapping[Choice, Callable[[State, Decision], Sequence[Order]]] = {
    **routine.ANSWERS,
    Choice.PLACE: _place,
    Choice.DISPLACE: _first_allowed,
    Choice.FIRE: fire.declare_fire,
    Choice.MOVE_MISSILES: fire.move_missiles,
    Choice.LAUNCH_SQUADRONS: squadrons.launch_squadrons,
    Choice.MOVE_SQUADRONS: squadrons.move_squadrons,
    Choice.INFILTRATE: lambda view, decision: [Infiltrate(label) for label in decision.waiting],
    Choice.LAUNCH_TORPEDOES: fire.launch_torpedoes,
    Choice.ATTACK: squadrons.attack,
    Choice.DESTROY_WEAPON: _first_allowed,
    Choice.DESTROY_SPECIAL: _destroy_special,
}
