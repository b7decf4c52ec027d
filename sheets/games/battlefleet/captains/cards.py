"""Plays the order cards: a few fixed rules and one d6, with no odds and no looking ahead.

A unit's target is the nearest enemy of the kind that it wants. Among several as near, it is the one with the least hull
left, and then the first label.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from sheets.games.battlefleet.battle.engine import legal_orders
from sheets.games.battlefleet.battle.escaping import exits_across
from sheets.games.battlefleet.battle.fighter_movement import can_board
from sheets.games.battlefleet.battle.launching import most_to_launch
from sheets.games.battlefleet.battle.missile_movement import flight, legal_missile_moves
from sheets.games.battlefleet.battle.orders import (
    Attack,
    BoardShip,
    Fire,
    Infiltrate,
    Launch,
    MoveMissiles,
    MoveShip,
    MoveSquadron,
    Order,
    Pass,
)
from sheets.games.battlefleet.battle.ship_fire import weapons_that_reach
from sheets.games.battlefleet.battle.ship_movement import courses_of
from sheets.games.battlefleet.battle.state import Choice, Decision, State
from sheets.games.battlefleet.battle.targets import is_open_to_attack, targets_next_to
from sheets.games.battlefleet.battle.units import Unit
from sheets.games.battlefleet.captains import card_tables as cards
from sheets.games.battlefleet.captains import routine
from sheets.games.battlefleet.captains.aiming import direct_hits, free_hex_among, hex_toward, launches_toward
from sheets.games.battlefleet.captains.bearings import enemy_ships, hour_toward, middle_of, room_ahead
from sheets.games.battlefleet.captains.card_tables import Prey, Role, Steer
from sheets.games.battlefleet.captains.stakes import destination_of
from sheets.games.battlefleet.rules.movement import ends
from sheets.games.battlefleet.rules.position import range_between
from sheets.hexes.facings import clicks_between, turned
from sheets.hexes.grid import Hex


def cards_captain(view: State, decision: Decision, chance: Random) -> Sequence[Order]:
    if decision.choice is Choice.MOVE_SHIPS:
        return [_move_ship(view, view.units[decision.waiting[0]], chance.choice(cards.CARD_DIE.faces))]
    if decision.choice is Choice.MOVE_SQUADRONS:
        return [*_move_squadrons(view, decision, chance.choice(cards.CARD_DIE.faces)), Pass()]
    return _ANSWERS[decision.choice](view, decision)


def _by_priority(units: Sequence[Unit], hexes: Sequence[Hex]) -> list[Unit]:
    return sorted(units, key=lambda unit: (range_between(hexes, unit.covers), unit.hull_left, unit.label))


def _targets(view: State, unit: Unit) -> list[Unit]:
    return _by_priority(
        [each for each in enemy_ships(view, unit.team) if is_open_to_attack(view, unit, each)], unit.covers
    )


def role_of(view: State, ship: Unit) -> Role:
    if destination_of(view, ship):
        return Role.RUNNER
    launchers = sum(1 for weapon in ship.stats.weapons if weapon.launches)
    guns = sum(1 for weapon in ship.stats.weapons if weapon.rolls_to_hit)
    return Role.GUNSHIP if guns and guns >= launchers + len(ship.stats.hangar) else Role.CARRIER


def _move_ship(view: State, ship: Unit, die: int) -> MoveShip:
    """It comes as near to the row's facing, and then to its velocity, as the edge rule and its engines allow."""
    aim, distance = _aim_of(view, ship)
    row = next(
        row for row in cards.SHIP_CARDS[role_of(view, ship)] if distance >= row.from_range and die >= row.from_die
    )
    toward = hour_toward(ship.at, aim) if aim != ship.at else ship.facing
    sides = turned(toward, 3), turned(toward, -3)
    wanted = {
        Steer.TOWARD: toward,
        Steer.AWAY: turned(toward, 6),
        Steer.BROADSIDE: min(sides, key=lambda hour: abs(clicks_between(ship.facing, hour))),
    }[row.steer]

    def fault(move: MoveShip) -> tuple[int, ...]:
        off_course = abs(clicks_between(wanted, move.facing))
        return (
            _room_lacking(view, ship, move),
            off_course // 3,
            abs(move.velocity - row.velocity),
            off_course,
            move.at.distance(aim),
        )

    return min(
        (MoveShip(ship.label, end, *course) for course in courses_of(ship) for end in ends(ship.at, *course)), key=fault
    )


def _aim_of(view: State, ship: Unit) -> tuple[Hex, int]:
    if destination := destination_of(view, ship):
        aim = min(sorted(destination[1]), key=ship.at.distance)
        edge = destination[0].edge
        beyond = [at for at in aim.neighbours() if edge and view.board.grid.is_beyond(edge, at)]
        return (beyond[0], ship.at.distance(aim) + 1) if beyond else (aim, ship.at.distance(aim))
    enemies = _by_priority(enemy_ships(view, ship.team), ship.covers)
    aim = enemies[0].at if enemies else middle_of(view.board)
    return aim, range_between(ship.covers, enemies[0].covers if enemies else [aim])


def _room_lacking(view: State, ship: Unit, move: MoveShip) -> int:
    room, board = room_ahead(view.board, ship.at, move.facing), view.board
    if any(exits_across(view, ship, at) for at in ends(ship.at, move.facing, room + 1)):
        return 0
    if move.at not in board.hexes or move.at in board.destroys_ships:
        return cards.EDGE_MARGIN * move.velocity
    is_stopping = ship.stats.engines.is_lumbering or role_of(view, ship) is Role.RUNNER
    return max(0, (1 if is_stopping else cards.EDGE_MARGIN) * move.velocity - room)


def _declare_fire(view: State, decision: Decision) -> list[Order]:
    """Each gun fires at the first target that it can reach, and all launchers at the first target of all."""
    ship = view.units[decision.waiting[0]]
    targets, used = _targets(view, ship), set(ship.weapons_used)
    squadrons = [each for each in targets_next_to(view, ship) if isinstance(each, Unit) and not each.is_capital]
    orders: list[Order] = []
    for target in (*targets, *squadrons):
        weapons = ship.can.direct_fire if target.is_capital else ship.can.ciws
        if numbers := tuple(
            each for each in weapons_that_reach(view, ship, weapons, target.covers) if each not in used
        ):
            used.update(numbers)
            orders.append(Fire(ship.label, numbers, target.label))
    return [*orders, *(_launches(view, ship, targets[0]) if targets else ()), Pass(ship.label)]


def _launches(view: State, unit: Unit, target: Unit) -> Iterator[Launch]:
    distance, has_launched_torpedoes = range_between(unit.covers, target.covers), False
    for launch in sorted(unit.can.launches, key=lambda each: not each.ordnance.is_payload):
        is_torpedo = launch.ordnance.is_torpedo
        most = cards.MISSILE_RANGE if not is_torpedo else cards.TORPEDO_RANGE if unit.is_capital else cards.BOMBER_RANGE
        if distance > most or (is_torpedo and has_launched_torpedoes):
            continue
        way = next(direct_hits(view, unit, launch, target), None) or next(
            launches_toward(view, unit, launch, target.at), None
        )
        if way:
            has_launched_torpedoes |= is_torpedo
            yield Launch(unit.label, launch.ordnance.name, most_to_launch(view, unit, launch, way[0]), *way)


def _move_missiles(view: State, decision: Decision) -> list[Order]:
    """A salvo strikes an enemy if it can, and never a friend if it can help it. Or else it flies toward its target."""
    salvo = view.salvos[decision.waiting[0]]
    targets = _by_priority(enemy_ships(view, salvo.team), salvo.covers)
    aim = targets[0].at if targets else middle_of(view.board)

    def fault(move: Order) -> tuple[int, int]:
        assert isinstance(move, MoveMissiles)
        ending = flight(view, salvo.team, salvo.at, move.facing, move.via)
        if ending.strikes:
            return 3 if ending.strikes.team == salvo.team else 0, 0
        return 2 if ending.lost_to else 1, ending.at.distance(aim)

    return [min(legal_missile_moves(view, salvo.label), key=fault)]


def _move_squadrons(view: State, decision: Decision, die: int) -> Iterator[Order]:
    """Boarders and bombers go for ships. Fighters go for the prey that the die gives."""
    prey = next(row.prey for row in cards.FIGHTER_CARD if die >= row.from_die)
    taken: set[Hex] = set()
    for squadron in map(view.units.__getitem__, decision.waiting):
        ships = _targets(view, squadron)
        craft = [each for each in view.squadrons.values() if is_open_to_attack(view, squadron, each)]
        is_fighter = not (squadron.can.boards or squadron.can.launches)
        targets = (
            _by_priority(craft, squadron.covers)
            if is_fighter and craft and (prey is Prey.SQUADRON or not ships)
            else ships
        )
        if not targets:
            continue
        target = targets[0]
        if target.is_capital and can_board(view, squadron, target):
            yield BoardShip(squadron.label, target.label)
            continue
        keep_off = cards.BOMBER_RANGE - 1 if squadron.can.launches else 1
        around = sorted(target.position.around(), key=squadron.at.distance) if keep_off == 1 else []
        at = free_hex_among(view, squadron, around, taken) or hex_toward(view, squadron, target.at, taken, keep_off)
        taken.add(at)
        yield MoveSquadron(squadron.label, at)


def _launch_torpedoes(view: State, decision: Decision) -> list[Order]:
    squadron = view.units[decision.waiting[0]]
    targets = _targets(view, squadron)
    return [*(_launches(view, squadron, targets[0]) if targets else ()), Pass(squadron.label)]


def _attack(view: State, decision: Decision) -> list[Order]:
    """A squadron attacks an enemy squadron next to it, or else a ship."""
    squadron = view.units[decision.waiting[0]]
    targets = _by_priority(
        [each for each in targets_next_to(view, squadron) if isinstance(each, Unit)], squadron.covers
    )
    return [Attack(squadron.label, targets[0].label) if targets else Pass(squadron.label)]


def _first_on_the_sheet(view: State, decision: Decision) -> list[Order]:
    return legal_orders(view, decision.waiting[0])[:1]


_ANSWERS: Mapping[Choice, Callable[[State, Decision], Sequence[Order]]] = {
    **routine.ANSWERS,
    Choice.FIRE: _declare_fire,
    Choice.MOVE_MISSILES: _move_missiles,
    Choice.INFILTRATE: lambda view, decision: [Infiltrate(label) for label in decision.waiting],
    Choice.LAUNCH_TORPEDOES: _launch_torpedoes,
    Choice.ATTACK: _attack,
    Choice.DESTROY_WEAPON: _first_on_the_sheet,
    Choice.DESTROY_SPECIAL: _first_on_the_sheet,
}
