"""Declares a ship's fire, and launches and moves missiles, by the cards."""

from collections.abc import Iterator

from sheets.games.battlefleet.captains.aiming import launch_hexes
from sheets.games.battlefleet.captains.bearings import enemy_ships, hour_toward, middle_of
from sheets.games.battlefleet.captains.cards import tables
from sheets.games.battlefleet.captains.cards.targets import (
    by_priority,
    critical_against,
    in_order,
    nearest_first,
    ships_to_attack,
)
from sheets.games.battlefleet.engine.launching import most_to_launch
from sheets.games.battlefleet.engine.missile_movement import facings_of, flight, is_just_launched_by
from sheets.games.battlefleet.engine.orders import Fire, Launch, MoveMissiles, Order, Pass
from sheets.games.battlefleet.engine.ship_fire import weapons_against, weapons_that_reach
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.targets import targets_next_to
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.missile_launch import MissileLaunch
from sheets.games.battlefleet.rules.movement import runs_into_own_ship
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE
from sheets.games.battlefleet.rules.position import range_between
from sheets.hexes.facings import HOURS, turned
from sheets.hexes.grid import Hex


def declare_fire(view: State, decision: Decision) -> list[Order]:
    """Each gun fires at the first target that it can reach."""
    ship = in_order(view, decision)[0]
    used = set(ship.weapons_used)
    near = (each for each in targets_next_to(view, ship) if isinstance(each, Unit) and not each.is_capital)
    orders: list[Order] = []
    for target in (*ships_to_attack(view, ship), *by_priority(near, ship.covers)):
        weapons = weapons_against(ship, target)
        if numbers := [each for each in weapons_that_reach(view, ship, weapons, target.covers) if each not in used]:
            used.update(numbers)
            orders.append(Fire(ship.label, tuple(numbers), target.label, critical_against(view, ship.team, target)))
    return [*orders, *_launches(view, ship), Pass(ship.label)]


def launch_torpedoes(view: State, decision: Decision) -> list[Order]:
    squadron = in_order(view, decision)[0]
    return [*_launches(view, squadron), Pass(squadron.label)]


def _launches(view: State, unit: Unit) -> Iterator[Launch]:
    """It launches one kind of torpedo in a turn, nuclear ones first, because the kinds may share their tubes."""
    if not (targets := ships_to_attack(view, unit)):
        return
    target, has_launched_torpedoes = targets[0], False
    torpedo_range = tables.TORPEDO_RANGE if unit.is_capital else tables.BOMBER_RANGE
    for launch in sorted(unit.can.launches, key=lambda each: not each.ordnance.is_payload):
        is_torpedo = launch.ordnance.is_torpedo
        most = torpedo_range if is_torpedo else tables.missile_range(view.setup.missile_life)
        if range_between(unit.covers, target.covers) > most or (is_torpedo and has_launched_torpedoes):
            continue
        if way := next(_ways_to_launch(view, unit, launch, target), None):
            has_launched_torpedoes |= is_torpedo
            yield Launch(unit.label, launch.name, most_to_launch(view, unit, launch, way[0]), *way)


def _ways_to_launch(view: State, unit: Unit, launch: MissileLaunch, target: Unit) -> Iterator[tuple[Hex, int]]:
    """Those that strike the target at once come first."""
    hexes = list(launch_hexes(view, unit, launch, nearest_first(unit.position.around(), target.at)))
    via = [at for ship in enemy_ships(view, unit.team) for at in ship.covers]

    def struck(at: Hex, facing: int) -> Unit | None:
        return unit if runs_into_own_ship(at, facing, unit.covers) else flight(view, unit.team, at, facing, via).strikes

    within_reach = (at for at in hexes if range_between([at], target.covers) <= MISSILE_MOVE)
    yield from ((at, facing) for at in within_reach for facing in HOURS if struck(at, facing) is target)
    for at in hexes:
        ship = struck(at, facing := hour_toward(at, target.at))
        if not ship or ship.team != unit.team:
            yield at, facing


def move_missiles(view: State, decision: Decision) -> list[Order]:
    """A salvo strikes an enemy if it can. Or else it flies toward its target, and spares its friends if it can."""
    salvo = view.salvos[decision.waiting[0]]
    targets = by_priority(enemy_ships(view, salvo.team), salvo.covers)
    open_to_it = {ship.label: ship for ship in targets if not is_just_launched_by(salvo, ship)}
    via = [at for ship in open_to_it.values() for at in ship.covers]
    aim = targets[0].at if targets else middle_of(view.board)
    facings = [facing for clicks in (0, 1, -1) if (facing := turned(salvo.facing, clicks)) in facings_of(salvo)]
    endings = {facing: flight(view, salvo.team, salvo.at, facing, via) for facing in facings}

    def rank(facing: int) -> tuple[int, int]:
        at, struck, lost_to = endings[facing]
        if struck:
            return 0 if struck.label in open_to_it else 3, 0
        return (2, 0) if lost_to else (1, at.distance(aim))

    facing = min(facings, key=rank)
    return [MoveMissiles(salvo.label, facing, (endings[facing].at,) if rank(facing)[0] == 0 else ())]
