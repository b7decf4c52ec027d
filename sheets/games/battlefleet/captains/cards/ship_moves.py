"""Moves a ship by the cards: to its goal, away from the enemy, or as the table says."""

from collections.abc import Callable

from sheets.games.battlefleet.captains.bearings import enemy_ships, hour_toward, room_ahead, steps_to
from sheets.games.battlefleet.captains.cards.tables import RUNNING_VELOCITY, TERRAIN_TURNS, Heading, course_for
from sheets.games.battlefleet.captains.cards.targets import nearest_first, runs, toward_the_enemy
from sheets.games.battlefleet.captains.stakes import destination_of
from sheets.games.battlefleet.engine.board import Hexes
from sheets.games.battlefleet.engine.escaping import exits_across
from sheets.games.battlefleet.engine.orders import MoveShip
from sheets.games.battlefleet.engine.ship_movement import courses_of, end_of
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.movement import ends
from sheets.games.battlefleet.rules.position import range_between
from sheets.hexes.facings import ahead, clicks_between, turned
from sheets.hexes.grid import Edge, Hex

_FACING_OF = {Edge.NORTH: 12, Edge.EAST: 3, Edge.SOUTH: 6, Edge.WEST: 9}

_Ranking = Callable[[MoveShip], tuple[int, ...]]
"""The move with the lowest rank is the one that the cards want most."""


def move_ship(view: State, ship: Unit, die: int) -> MoveShip:
    if destination := destination_of(view, ship):
        rank = _to_its_goal(view, ship, destination[1], destination[0].edge)
    else:
        rank = _running(view, ship) if runs(view, ship) else _by_the_table(view, ship, die)
    moves = [MoveShip(ship.label, at, *course) for course in courses_of(ship) for at in ends(ship.at, *course)]
    safe = (move for move in sorted(moves, key=rank) if _is_safe(view, ship, move))
    return next(safe, None) or max(moves, key=lambda move: _safety(view, ship, move))


def _by_the_table(view: State, ship: Unit, die: int) -> _Ranking:
    """The heading comes before the velocity, but a ship does not stop just to turn further than its Turn."""
    aim = toward_the_enemy(view, ship)
    target, toward = view.ship_at(aim), hour_toward(ship.at, aim)
    heading, velocity = course_for(range_between(ship.covers, target.covers if target else [aim]), die)
    broadside = min(turned(toward, 3), turned(toward, -3), key=lambda hour: _clicks(ship.facing, hour))
    wanted = {Heading.TOWARD: toward, Heading.AWAY: turned(toward, 6), Heading.BROADSIDE: broadside}[heading]
    least = min((_clicks(facing, wanted) for facing, moved in courses_of(ship) if moved), default=0)

    def rank(move: MoveShip) -> tuple[int, ...]:
        off = _clicks(move.facing, wanted)
        return max(off, least), abs(move.velocity - velocity), move.velocity, off, move.at.distance(aim)

    return rank


def _running(view: State, ship: Unit) -> _Ranking:
    enemies = [at for each in enemy_ships(view, ship.team) for at in each.covers]
    away = turned(hour_toward(ship.at, toward_the_enemy(view, ship)), 6)

    def rank(move: MoveShip) -> tuple[int, ...]:
        distance = min(map(end_of(view, ship, move).distance, enemies), default=0)
        return max(move.velocity, RUNNING_VELOCITY), -distance, move.velocity, _clicks(move.facing, away)

    return rank


def _to_its_goal(view: State, ship: Unit, goal: Hexes, edge: Edge | None) -> _Ranking:
    """Of the moves that end as near, it takes the one that points along the way on."""
    steps, too_far = steps_to(view.board, goal, ship.side), len(view.board.hexes)
    toward = _FACING_OF[edge] if edge else hour_toward(ship.at, nearest_first(goal, ship.at)[0])
    if not edge and ship.at in goal:
        toward = hour_toward(ship.at, toward_the_enemy(view, ship))

    def rank(move: MoveShip) -> tuple[int, ...]:
        end = end_of(view, ship, move)
        to_go = steps.get(end, too_far) if end in view.board.hexes else -1
        onward = min(steps.get(at, too_far) for at in ahead(end, move.facing)) if to_go > 0 else 0
        return max(move.velocity, RUNNING_VELOCITY), to_go, onward, move.velocity, _clicks(move.facing, toward)

    return rank


def _clicks(one: int, other: int) -> int:
    return abs(clicks_between(one, other))


def _is_safe(view: State, ship: Unit, move: MoveShip) -> bool:
    end = end_of(view, ship, move)
    if end not in view.board.hexes:
        return bool(exits_across(view, ship, end))
    is_free = all(view.ship_at(at) in (None, ship) for at in ship.would_cover(end, move.facing))
    return is_free and turns_clear_of_terrain(view, end) > TERRAIN_TURNS and _room_to_spare(view, ship, move) >= 0


def _safety(view: State, ship: Unit, move: MoveShip) -> tuple[int, int]:
    """With no safe move, it puts off the danger and makes for the most room."""
    end = end_of(view, ship, move)
    return turns_clear_of_terrain(view, end) if end in view.board.hexes else 0, _room_to_spare(view, ship, move)


def _room_to_spare(view: State, ship: Unit, move: MoveShip) -> int:
    """Counts the hexes that would be left ahead if it made this move and then braked as hard as it could."""
    room, engines = room_ahead(view.board, ship.at, move.facing), ship.stats.engines
    is_leaving = any(exits_across(view, ship, at) for at in ends(ship.at, move.facing, room + 1))
    if engines.is_lumbering or is_leaving:
        return room - move.velocity
    return room - sum(range(move.velocity, 0, -max(1, engines.speed)))


def turns_clear_of_terrain(view: State, at: Hex) -> int:
    """Counts this turn and the next few, until terrain would destroy a ship that stayed in the hex."""
    if at in view.board.destroys_ships:
        return 0
    for turns in range(1, TERRAIN_TURNS + 1) if view.setup.drifting or view.board.pulls else ():
        board, passed = view.setup.board_in(view.turn + turns), [at]
        for pull in board.pulls:
            passed.append(at := pull.hex_after(at))
        if not board.destroys_ships.isdisjoint(passed):
            return turns
    return TERRAIN_TURNS + 1
