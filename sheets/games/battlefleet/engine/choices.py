"""Ties each kind of decision and of automatic step to the code that plays it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.engine import (
    damage,
    escaping,
    fighter_fire,
    fighter_movement,
    game_effects,
    hangars,
    impacts,
    infiltration,
    launching,
    missile_movement,
    orders,
    phases,
    placing,
    scenario_events,
    ship_fire,
    ship_movement,
    terrain,
)
from sheets.games.battlefleet.engine.state import Choice, State, Work


class ChoiceRules(NamedTuple):
    rule: str
    """An order of the wrong kind, or for the wrong unit, is refused with this rule."""
    legal: Callable[[State, str], Iterable[orders.Order]]
    """This lists one waiting unit's orders, apart from passing."""
    carry_out: Mapping[type[orders.Order], Callable[[State, Any, DiceRoller], bool]]
    """Each refuses an illegal order before it changes anything, and tells whether the unit is done."""
    may_pass: bool = False


def _just(order: type[orders.Order]) -> Callable[[State, str], Iterable[orders.Order]]:
    return lambda state, label: [order(label)]


CHOICES = {
    Choice.PLACE: ChoiceRules("set-up", placing.legal_places, {orders.Place: placing.place}),
    Choice.ORDER_EFFECTS: ChoiceRules(
        "game-effects", game_effects.legal_effects, {orders.RollEffect: game_effects.choose_effect}, may_pass=True
    ),
    Choice.ESCAPE: ChoiceRules("game-effects", _just(orders.Escape), {orders.Escape: escaping.jump}, may_pass=True),
    Choice.MOVE_SHIPS: ChoiceRules(
        "ship-movement", ship_movement.legal_moves, {orders.MoveShip: ship_movement.move_ship}
    ),
    Choice.DISPLACE: ChoiceRules("sharing-hexes", ship_movement.legal_pushes, {orders.Place: ship_movement.push_aside}),
    Choice.FIRE: ChoiceRules(
        "ship-shooting",
        ship_fire.legal_fire,
        {
            orders.Fire: ship_fire.declare_fire,
            orders.FireFlak: ship_fire.declare_flak,
            orders.Launch: launching.launch_missiles,
        },
        may_pass=True,
    ),
    Choice.MOVE_MISSILES: ChoiceRules(
        "missile-movement", missile_movement.legal_missile_moves, {orders.MoveMissiles: missile_movement.move_missiles}
    ),
    Choice.LAUNCH_SQUADRONS: ChoiceRules(
        "fighter-launch", hangars.legal_launch_hexes, {orders.Place: hangars.launch_squadron}, may_pass=True
    ),
    Choice.MOVE_SQUADRONS: ChoiceRules(
        "fighter-movement",
        fighter_movement.legal_squadron_moves,
        {
            orders.MoveSquadron: fighter_movement.move_squadron,
            orders.BoardShip: fighter_movement.board_ship,
            orders.Dock: hangars.dock,
        },
        may_pass=True,
    ),
    Choice.INFILTRATE: ChoiceRules(
        "ccia", _just(orders.Infiltrate), {orders.Infiltrate: infiltration.take_part}, may_pass=True
    ),
    Choice.LAUNCH_TORPEDOES: ChoiceRules(
        "fighter-fire", launching.legal_launches, {orders.Launch: launching.launch_missiles}, may_pass=True
    ),
    Choice.ATTACK: ChoiceRules(
        "fighter-fire", fighter_fire.legal_attacks, {orders.Attack: fighter_fire.attack}, may_pass=True
    ),
    Choice.FIRE_BACK: ChoiceRules(
        "dogfight", _just(orders.FireBack), {orders.FireBack: fighter_fire.fire_back}, may_pass=True
    ),
    Choice.DESTROY_WEAPON: ChoiceRules(
        "weapon-system", damage.weapons_to_destroy, {orders.DestroyWeapon: damage.destroy_weapon}
    ),
    Choice.DESTROY_SPECIAL: ChoiceRules(
        "special-system", damage.specials_to_destroy, {orders.DestroySpecial: damage.destroy_special}
    ),
}

WHO_CHOOSES: Mapping[Choice, Callable[[State, str], list[str]]] = {
    Choice.ESCAPE: escaping.ships_that_may_jump,
    Choice.MOVE_SHIPS: ship_movement.ships_to_move,
    Choice.FIRE: ship_fire.ships_that_can_fire,
    Choice.MOVE_MISSILES: missile_movement.salvos_to_move,
    Choice.LAUNCH_SQUADRONS: hangars.squadrons_to_launch,
    Choice.MOVE_SQUADRONS: fighter_movement.squadrons_to_move,
    Choice.INFILTRATE: infiltration.infiltrators,
    Choice.LAUNCH_TORPEDOES: launching.squadrons_with_torpedoes,
    Choice.ATTACK: fighter_fire.squadrons_that_can_attack,
}

WORK: Mapping[Work, Callable[[State, str, DiceRoller], None]] = {
    Work.ARRIVALS: placing.arrivals,
    Work.LAUNCHED_AT_START: placing.launched_at_start,
    Work.LIST_EFFECTS: game_effects.list_effects,
    Work.NEXT_EFFECT: game_effects.next_effect,
    Work.DRIFT: terrain.drift,
    Work.PULL: terrain.pull,
    Work.EVENTS: scenario_events.play_events,
    Work.INITIATIVE: phases.roll_initiative,
    Work.ROLL_FIRE: ship_fire.roll_fire,
    Work.IMPACTS: impacts.roll_impacts,
    Work.ROLL_INFILTRATION: infiltration.roll_infiltration,
    Work.ROLL_ATTACK: fighter_fire.roll_attack,
    Work.TAKE_DAMAGE: damage.take_damage,
}
