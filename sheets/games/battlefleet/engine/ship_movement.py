"""Moves capital ships."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheets.dice.dice import Dice
from sheets.dice.roller import DiceRoller
from sheets.fate import Fate
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.board import Hexes
from sheets.games.battlefleet.engine.damage import TAKE_DAMAGE, lose_hull, opponent_of, take_criticals, wreck
from sheets.games.battlefleet.engine.escaping import leave_the_map
from sheets.games.battlefleet.engine.hiding import reveal
from sheets.games.battlefleet.engine.impacts import run_over_missiles
from sheets.games.battlefleet.engine.losses import remove
from sheets.games.battlefleet.engine.orders import IllegalOrder, MoveShip, Order, Place
from sheets.games.battlefleet.engine.placing import is_blocked_by_hidden, places_near
from sheets.games.battlefleet.engine.state import Choice, Decision, State
from sheets.games.battlefleet.engine.units import Hit, Source, Unit
from sheets.games.battlefleet.rules.movement import courses, ends
from sheets.games.battlefleet.rules.shot import Gun, roll_damage
from sheets.hexes.facings import is_point, steps
from sheets.hexes.grid import Hex


def ships_to_move(state: State, team: str) -> list[str]:
    ships = (ship for ship in state.ships.values() if ship.team == team and ship.moved_in != state.turn)
    return [ship.label for ship in ships if not ship.setup.is_immobile and not ship.is_wreck]


def courses_of(ship: Unit) -> tuple[tuple[int, int], ...]:
    """A ship that is shut down holds its heading and velocity, even if it is lumbering."""
    if ship.condition.is_shut_down and not ship.condition.bridge_damaged:
        return ((ship.facing, ship.velocity),)
    return courses(ship.facing, ship.velocity, ship.stats.engines, ship.condition.bridge_damaged)


def legal_moves(state: State, label: str) -> Iterator[Order]:
    """A way along a line is listed only if it goes through something that the usual way does not."""
    ship = state.units[label]
    busy = {salvo.at for salvo in state.salvos.values()}.union(state.board.hits)
    for facing, velocity in courses_of(ship):
        lines = [at for hexes in steps(ship.at, facing, velocity)[:-1] if hexes[1:] for at in hexes if at in busy]
        for end in ends(ship.at, facing, velocity):
            yield (usual := MoveShip(label, end, facing, velocity))
            yield from (replace(usual, via=(at,)) for at in lines if at not in path_of(state, ship, usual))


def move_ship(state: State, order: MoveShip, roller: DiceRoller) -> bool:
    ship, board = state.units[order.unit], state.board
    course = order.facing, order.velocity
    if course not in courses_of(ship) or order.at not in ends(ship.at, *course):
        raise IllegalOrder(_rule_for_moving(ship))
    path = path_of(state, ship, order)
    is_lost = bool(path) and (path[-1] not in board.hexes or path[-1] in board.destroys_ships)
    facing = order.facing if is_lost else _stop_short(state, ship, path, order.facing, roller)
    start, end = ship.at, path[-1] if path else ship.at
    ship.velocity, ship.moved_in = order.velocity if is_lost else len(path), state.turn
    roller.record(events.ShipMoved(ship.label, start, end, facing, ship.velocity, ship.velocity < order.velocity))
    _follow(state, ship, path, facing, is_lost, roller)
    return True


def pull_ship(state: State, ship: Unit, at: Hex, roller: DiceRoller) -> None:
    path = [at] if at in state.board.hexes and at not in state.board.barred_to(ship.side, ship.at) else []
    is_lost = bool(path) and at in state.board.destroys_ships
    if not is_lost:
        _stop_short(state, ship, path, ship.facing, roller)
    if path:
        roller.record(events.Pulled(ship.label, ship.at, at))
        _follow(state, ship, path, ship.facing, is_lost, roller)


def _follow(state: State, ship: Unit, path: Sequence[Hex], facing: int, is_lost: bool, roller: DiceRoller) -> None:
    start, end = ship.at, path[-1] if path else ship.at
    state.vacate(ship)
    if _may_meet_something(state, ship, path):
        state.do_next(TAKE_DAMAGE)
        _meet_missiles_and_terrain(state, ship, path, facing, roller)
    if ship.is_wreck:
        remove(state, ship, Fate.WRECKED, roller)
    elif is_lost:
        state.do_next(TAKE_DAMAGE)
        _lose(state, ship, [start, *path], facing, roller)
    else:
        _end_move(state, ship, end, facing, roller)


def _rule_for_moving(ship: Unit) -> str:
    if ship.condition.bridge_damaged or ship.condition.is_shut_down:
        return "bridge" if ship.condition.bridge_damaged else "ccia"
    return "lumbering" if ship.stats.engines.is_lumbering else "velocity"


def path_of(state: State, ship: Unit, order: MoveShip) -> list[Hex]:
    """Lists the hexes that the bow enters. It stops before a barred hex, and in one that takes the ship away."""
    board, path = state.board, []
    barred = board.barred_to(ship.side, ship.at)
    for hexes in steps(ship.at, order.facing, order.velocity):
        at = hexes[0] if len(hexes) == 1 else _hex_at_a_line(state, hexes, order, barred)
        if at in barred:
            break
        path.append(at)
        if at not in board.hexes or at in board.destroys_ships:
            break
    return path


def end_of(state: State, ship: Unit, order: MoveShip) -> Hex:
    return [ship.at, *path_of(state, ship, order)][-1]


def _hex_at_a_line(state: State, hexes: Sequence[Hex], order: MoveShip, barred: Hexes) -> Hex:
    """It is the one that the order names, or else the safer one."""
    if order.at in hexes:
        return order.at
    board, (left, right) = state.board, hexes
    if left in order.via or right in order.via:
        return left if left in order.via else right
    missiles = [salvo.at for salvo in state.salvos.values()]
    left_danger, right_danger = [
        (at not in board.hexes or at in board.destroys_ships, at in barred, at in board.hits, at in missiles)
        for at in hexes
    ]
    return right if right_danger < left_danger else left


def _stop_short(state: State, ship: Unit, path: list[Hex], facing: int, roller: DiceRoller) -> int:
    """Shortens the path until it ends clear of other ships. Gives the facing: the old one, if it cannot turn."""
    while True:
        covered = ship.would_cover(path[-1] if path else ship.at, facing)
        others = [other for other in map(state.ship_at, covered) if other and other is not ship]
        if not others:
            return facing
        for other in (each for each in others if each.team != ship.team):
            reveal(state, other, roller)
        if not path:
            return ship.facing
        path.pop()


def hexes_entered(ship: Unit, path: Sequence[Hex], facing: int) -> list[Sequence[Hex]]:
    """Lists them for its turn on the spot, and then for each step.

    A long ship also enters the hexes that its stern swings into, and both hexes beside each line.
    """
    if ship.stats.hexes == 1:
        return [(), *((at,) for at in path)]
    bows = enumerate([ship.at, *path])
    return [
        (at,) if is_point(facing) and step % 2 and step < len(path) else ship.would_cover(at, facing)
        for step, at in bows
    ]


def _may_meet_something(state: State, ship: Unit, path: Sequence[Hex]) -> bool:
    reach = len(path) + ship.stats.hexes
    is_near_missiles = any(ship.at.distance(each.at) <= reach for each in state.salvos.values())
    return is_near_missiles or any(at in state.board.hits for at in path)


def _meet_missiles_and_terrain(state: State, ship: Unit, path: Sequence[Hex], facing: int, roller: DiceRoller) -> None:
    """Each strikes the ship where it meets it. Criticals wait for the end of the move."""
    for step, (at, entered) in enumerate(zip([ship.at, *path], hexes_entered(ship, path, facing), strict=True)):
        if at not in state.board.hexes or ship.is_wreck:
            return
        ship.stand_at(at, facing)
        run_over_missiles(state, ship, entered, roller)
        hit_by_terrain(ship, state.board.hits.get(at, ()) if step else (), roller)
        if ship.hits:
            lose_hull(state, ship, roller)


def hit_by_terrain(ship: Unit, hits: Sequence[Dice], roller: DiceRoller) -> None:
    for dice in hits:
        roller.record(events.TerrainHit(ship.label, ship.at))
        ship.hits += (Hit(Source.TERRAIN, None, *roll_damage(roller, Gun(dice), ship.stats.armor)),)


def _end_move(state: State, ship: Unit, at: Hex, facing: int, roller: DiceRoller) -> None:
    others = map(state.occupant.get, ship.would_cover(at, facing))
    in_the_way = [other for other in others if other]
    state.put(ship, at, facing)
    for squadron in in_the_way:
        reveal(state, squadron, roller)
    if in_the_way:
        state.do_next(Decision(Choice.DISPLACE, opponent_of(state, ship.team), [each.label for each in in_the_way]))


def _lose(state: State, ship: Unit, way: Sequence[Hex], facing: int, roller: DiceRoller) -> None:
    """What struck it on the way can still blow it up before it gets off the map."""
    if way[-1] in state.board.destroys_ships:
        ship.stand_at(way[-1], facing)
        wreck(state, ship, Source.TERRAIN, roller)
    else:
        ship.stand_at(way[-2], facing)
        take_criticals(state, ship, ship.hits, None, roller)
        ship.hits = ()
    if ship.is_wreck:
        remove(state, ship, Fate.WRECKED, roller)
    else:
        leave_the_map(state, ship, way[-1], roller)


def legal_pushes(state: State, label: str) -> list[Place]:
    squadron = state.units[label]
    return places_near(state, squadron, squadron.at.neighbours())


def push_aside(state: State, order: Place, roller: DiceRoller) -> bool:
    squadron, decision = state.units[order.unit], state.decision
    assert decision
    if order not in legal_pushes(state.view(decision.team), order.unit):
        raise IllegalOrder("sharing-hexes")
    if is_blocked_by_hidden(state, squadron, order.at, order.facing, roller):
        return False
    state.put(squadron, order.at)
    roller.record(events.Displaced(squadron.label, order.at))
    return True
