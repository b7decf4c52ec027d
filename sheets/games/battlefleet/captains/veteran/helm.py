"""Chooses each ship's move.

Every course gets a quick score for the fire that it gives and takes, and for where it leads. Its dangers take longer
to work out and can only lower that, so they are worked out for the best courses only, until none can do better.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sheets.games.battlefleet.battle.abilities import Abilities
from sheets.games.battlefleet.battle.escaping import may_escape
from sheets.games.battlefleet.battle.orders import MoveShip, Order
from sheets.games.battlefleet.battle.ship_movement import courses_of
from sheets.games.battlefleet.battle.state import Decision, State
from sheets.games.battlefleet.battle.units import Unit
from sheets.games.battlefleet.captains.bearings import (
    BEARINGS,
    FAR,
    enemy_ships,
    expected_at,
    middle_of,
    nearest,
    off_the_bow,
    sight,
    steps_to,
)
from sheets.games.battlefleet.captains.estimates import ByRange, firepower, missile_power
from sheets.games.battlefleet.captains.stakes import Stakes, destination_of, stakes_for
from sheets.games.battlefleet.captains.veteran.dangers import Dangers
from sheets.games.battlefleet.rules.movement import ends
from sheets.games.battlefleet.rules.numbers import INFILTRATION_RANGE
from sheets.games.goals import Goal
from sheets.hexes.grid import Hex, Offset

_ENEMIES_WEIGHED = 3
_CAUTION = 0.7
"""Damage taken counts for less than damage dealt, so that two veterans do not both hang back."""
_PER_HEX_FROM_BEST_RANGE = 0.25
_PER_HALF_CLICK_AWAY = 0.04
_PER_HEX_TO_GO = 4.0
_PER_HEX_WHILE_WAITING = 0.35
_CRUISING = 3
_FARTHEST_BEST_RANGE = 18
_ANY_FACING = 6
_NO_FIRE = [0.0] * (FAR + 1)
_OFF_THE_BOW = [off_the_bow(bearing, 0) for bearing in range(BEARINGS)]


class Course(NamedTuple):
    facing: int
    velocity: int
    across: int
    down: int


def move_ships(view: State, decision: Decision) -> list[Order]:
    """One ship moves at a time, so that the next knows where it stopped."""
    ship = view.units[decision.waiting[0]]
    courses, stakes = _courses(courses_of(ship)), stakes_for(view, ship.team)
    enemies = nearest(enemy_ships(view, ship.team), ship.at, _ENEMIES_WEIGHED)
    scores, incoming = _fight_scores(view, ship, courses, enemies, stakes)
    _add_progress(view, ship, courses, scores, has_enemies=bool(enemies))
    dangers, best, best_score = Dangers(view, ship, stakes.weight(ship)), None, 0.0
    for index in sorted(range(len(courses)), key=scores.__getitem__, reverse=True):
        if best and scores[index] <= best_score:
            break
        facing, velocity, across, down = courses[index]
        order = MoveShip(ship.label, ship.at.moved(Offset(across, down)), facing, velocity)
        score = scores[index] - dangers.cost_of(order, incoming[index])
        if not best or score > best_score:
            best, best_score = order, score
    assert best
    return [best]


@lru_cache(maxsize=512)
def _courses(possible: tuple[tuple[int, int], ...]) -> list[Course]:
    origin = Hex(1, 1)
    return [Course(*course, *origin.way_to(end)) for course in possible for end in ends(origin, *course)]


def _fight_scores(
    view: State, ship: Unit, courses: Sequence[Course], enemies: Sequence[Unit], stakes: Stakes
) -> tuple[list[float], list[float]]:
    """Gives each course's score, and the damage that it would draw."""
    count = len(courses)
    best_fire, incoming, standing = [0.0] * count, [0.0] * count, [0.0] * count
    main_enemy = max(enemies, key=lambda each: stakes.weight(each) / (8 + ship.at.distance(each.at)), default=None)
    life, risk = view.setup.missile_life, _CAUTION * stakes.weight(ship)
    for enemy in enemies:
        will_move = enemy.moved_in != view.turn and not enemy.setup.is_immobile
        can_steer = will_move and not enemy.condition.bridge_damaged and not enemy.is_shut_down
        there = expected_at(view, enemy) if will_move else enemy.at
        own_guns = firepower(ship.can, enemy.stats.armor, 0, can_steer)
        its_guns = firepower(enemy.can, ship.stats.armor, _clicks(enemy) if can_steer else 0)
        own_missiles, its_missiles = missile_power(ship.can, enemy.can, life), missile_power(enemy.can, ship.can, life)
        gain = max(0.0, stakes.to_damage(enemy))
        is_open = _open_courses(view, ship, courses, there)
        to_best_range = _range_costs(ship.can, enemy.can, life) if enemy is main_enemy else _NO_FIRE
        per_half_click = _PER_HALF_CLICK_AWAY if enemy is main_enemy else 0
        (east, south), its_turn = ship.at.way_to(there), BEARINGS // 2 - 2 * enemy.facing
        for index, (facing, _, across, down) in enumerate(courses):
            distance, bearing = sight(east - across, south - down)
            own_bearing = (bearing - 2 * facing) % BEARINGS
            if distance > FAR:
                standing[index] -= to_best_range[FAR] * distance / FAR + per_half_click * _OFF_THE_BOW[own_bearing]
                continue
            standing[index] -= to_best_range[distance] + per_half_click * _OFF_THE_BOW[own_bearing]
            if is_open is None or is_open[index]:
                fire = gain * (own_guns[own_bearing][distance] + own_missiles[distance])
                if fire > best_fire[index]:
                    best_fire[index] = fire
                incoming[index] += its_guns[(bearing + its_turn) % BEARINGS][distance] + its_missiles[distance]
    risk /= max(1.0, _own_ships(view, ship.team) ** 0.5)  # the enemy's fire is shared among them
    return [
        dealt - risk * taken + place for dealt, taken, place in zip(best_fire, incoming, standing, strict=True)
    ], incoming


def _own_ships(view: State, team: str) -> int:
    return min(_ENEMIES_WEIGHED, sum(1 for ship in view.ships.values() if ship.team == team))


def _clicks(ship: Unit) -> int:
    engines = ship.stats.engines
    return _ANY_FACING if engines.turn is None or ship.velocity <= engines.speed else min(engines.turn, _ANY_FACING)


def _open_courses(view: State, ship: Unit, courses: Sequence[Course], there: Hex) -> list[bool] | None:
    """Tells for each course whether the two could fire on each other. It gives None if no terrain could stop that."""
    board = view.board
    if not board.shelters and not board.blocks_fire:
        return None
    if there in board.shelters:
        return [False] * len(courses)
    stops = _ends_of(ship.at, courses_of(ship))
    is_open = {at: at not in board.shelters and board.has_line_of_fire([at], [there]) for at in set(stops)}
    return [is_open[at] for at in stops]


@lru_cache(maxsize=64)
def _ends_of(start: Hex, possible: tuple[tuple[int, int], ...]) -> list[Hex]:
    return [start.moved(Offset(across, down)) for _, _, across, down in _courses(possible)]


@lru_cache(maxsize=512)
def _range_costs(own: Abilities, enemy: Abilities, life: int | None) -> ByRange:
    """A ship makes for the range at which it gains most in an exchange of fire. One that cannot fight keeps away."""
    dealt, taken = _at_best(own, enemy, life), _at_best(enemy, own, life)
    ranges = [each for each in range(2, _FARTHEST_BEST_RANGE + 1) if dealt[each] > 0.2 * max(dealt)]
    best = max(ranges, key=lambda each: dealt[each] - _CAUTION * taken[each], default=_FARTHEST_BEST_RANGE)
    if own.infiltrates and enemy.is_networked and not ranges:
        best = INFILTRATION_RANGE
    return [_PER_HEX_FROM_BEST_RANGE * abs(distance - best) for distance in range(FAR + 1)]


def _at_best(attacker: Abilities, target: Abilities, life: int | None) -> list[float]:
    guns = firepower(attacker, target.ship.stats.armor, _ANY_FACING)[0]
    return [gun + missile for gun, missile in zip(guns, missile_power(attacker, target, life), strict=True)]


def _add_progress(view: State, ship: Unit, courses: Sequence[Course], scores: list[float], has_enemies: bool) -> None:
    """A ship with somewhere to be heads there. With no enemy in sight, any other makes for the middle of the map."""
    destination = destination_of(view, ship)
    if not destination and has_enemies:
        return
    stops = _ends_of(ship.at, courses_of(ship))
    if not destination:
        for index, at in enumerate(stops):
            scores[index] -= _PER_HEX_WHILE_WAITING * at.distance(middle_of(view.board))
        return
    objective, hexes = destination
    to_go = steps_to(view.board, hexes, ship.side)
    engines, here = ship.stats.engines, to_go.get(ship.at, 0)
    moves_left = (objective.turn or view.setup.turns or FAR) - view.turn
    is_late = here >= (moves_left - 2) * (engines.speed if engines.is_lumbering else _CRUISING)
    may_go = objective.goal is Goal.ESCAPE and may_escape(view, ship, objective)
    per_hex = _PER_HEX_TO_GO if may_go or is_late else _PER_HEX_WHILE_WAITING
    for index, (at, course) in enumerate(zip(stops, courses, strict=True)):
        if objective.edge and view.board.grid.is_beyond(objective.edge, at):
            scores[index] += 2 * per_hex
            continue
        left = to_go.get(at, here + FAR)
        overshoot = 0 if engines.is_lumbering or (may_go and not left) else course.velocity - engines.speed - left
        scores[index] -= per_hex * (left + (2 if left else 0) + max(0, overshoot))
