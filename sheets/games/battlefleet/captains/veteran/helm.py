"""Chooses each ship's move.

Every course gets a quick score for the fire that it gives and takes, and for where it leads. Its dangers take longer
to work out and can only lower that, so they are worked out for the best courses only, until none can do better.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sheets.games.battlefleet.captains.bearings import (
    BEARINGS,
    FAR,
    enemy_ships,
    expected_at,
    nearest,
    off_the_bow,
    sight,
    sight_of,
)
from sheets.games.battlefleet.captains.estimates import ANY_FACING, firepower, missile_power
from sheets.games.battlefleet.captains.stakes import Stakes, Stance, is_time_short, stakes_for
from sheets.games.battlefleet.captains.veteran.dangers import Dangers
from sheets.games.battlefleet.captains.veteran.leanings import leaning, own_stance
from sheets.games.battlefleet.captains.veteran.plans import ShipPlan
from sheets.games.battlefleet.captains.veteran.progress import progress_of
from sheets.games.battlefleet.captains.veteran.ranges import PATIENT_TURNS, WantedRange, share_of_fire, wanted_range
from sheets.games.battlefleet.engine.orders import MoveShip, Order
from sheets.games.battlefleet.engine.ship_movement import courses_of
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.movement import ends
from sheets.hexes.grid import Hex, Offset

_ENEMIES_WEIGHED = 3
_PER_HALF_CLICK_AWAY = 0.04
_TURNS_AHEAD = 2
_LATER = 0.8
_NO_COSTS = [0.0] * (FAR + 1)
_OFF_THE_BOW = [off_the_bow(bearing, 0) for bearing in range(BEARINGS)]


class Course(NamedTuple):
    facing: int
    velocity: int
    across: int
    down: int


def move_ships(view: State, decision: Decision, plan: ShipPlan) -> list[Order]:
    """One ship moves at a time, so that the next knows where it stopped."""
    ship = view.units[decision.waiting[0]]
    courses, stakes = _courses(courses_of(ship)), stakes_for(view, ship.team)
    enemies = nearest(enemy_ships(view, ship.team), ship.at, _ENEMIES_WEIGHED)
    main_enemy = max(
        enemies,
        key=lambda each: stakes.weight(each) * leaning(view, ship, each) / (8 + ship.at.distance(each.at)),
        default=None,
    )
    abilities, is_patient = tuple([each.can for each in enemies]), view.turn <= PATIENT_TURNS
    share, life = share_of_fire(view, ship), view.setup.missile_life
    stance = own_stance(view, ship, stakes.stance(view, ship))
    if stance is Stance.ATTACK and is_time_short(view) and plan in (ShipPlan.STAND_OFF, ShipPlan.HOLD_GROUND):
        plan = ShipPlan.BEST_RANGE  # to wait any longer would be to lose
    wanted = enemies and wanted_range(ship.can, abilities, life, share, stance, is_patient, plan)
    if wanted:
        scores, incoming = _fight_scores(view, ship, courses, enemies, main_enemy, wanted, share)
    else:
        scores, incoming = [0.0] * len(courses), [0.0] * len(courses)
    if progress := progress_of(view, ship, plan, main_enemy, wanted.best if wanted else 0):
        stops = zip(scores, _ends_of(ship.at, courses_of(ship)), courses, strict=True)
        scores = [
            progress.fighting * score - progress.cost(at, course.facing, course.velocity) for score, at, course in stops
        ]
    dangers = Dangers(view, ship, stakes.weight(ship), progress.fighting**2 if progress else 1)
    best, best_score = None, float("-inf")
    for index in sorted(range(len(courses)), key=scores.__getitem__, reverse=True):
        score = scores[index]
        if score <= best_score:
            break
        facing, velocity, across, down = courses[index]
        order = MoveShip(ship.label, ship.at.moved(Offset(across, down)), facing, velocity)
        score -= dangers.cost_of(order, incoming[index], enough=score - best_score)
        if score > best_score and main_enemy:
            score -= _overshoot(view, ship, order, main_enemy, stakes)
        if score > best_score:
            best, best_score = order, score
    assert best
    return [best]


@lru_cache(maxsize=512)
def _courses(possible: tuple[tuple[int, int], ...]) -> list[Course]:
    origin = Hex(1, 1)
    return [Course(*course, *origin.way_to(end)) for course in possible for end in ends(origin, *course)]


def _fight_scores(
    view: State,
    ship: Unit,
    courses: Sequence[Course],
    enemies: Sequence[Unit],
    main_enemy: Unit | None,
    wanted: WantedRange,
    share: float,
) -> tuple[list[float], list[float]]:
    """Gives each course's score, and the damage that it would draw."""
    count, life, stakes = len(courses), view.setup.missile_life, stakes_for(view, ship.team)
    best_fire, incoming, standing = [0.0] * count, [0.0] * count, [0.0] * count
    risk = wanted.caution * share * stakes.weight(ship)
    for enemy in enemies:
        will_move = enemy.moved_in != view.turn and not enemy.setup.is_immobile
        can_steer = will_move and not enemy.condition.bridge_damaged and not enemy.condition.is_shut_down
        there = expected_at(view, enemy) if will_move else enemy.at
        own_guns = firepower(ship.can, enemy.stats.armor, 0, can_steer)
        its_guns = firepower(enemy.can, ship.stats.armor, _clicks(enemy) if can_steer else 0)
        own_missiles, its_missiles = missile_power(ship.can, enemy.can, life), missile_power(enemy.can, ship.can, life)
        gain = max(0.0, stakes.to_damage(enemy)) * leaning(view, ship, enemy)
        is_open = _open_courses(view, ship, courses, there)
        to_best_range = wanted.costs if enemy is main_enemy else _NO_COSTS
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
    scores = [dealt - risk * taken + place for dealt, taken, place in zip(best_fire, incoming, standing, strict=True)]
    return scores, incoming


def _overshoot(view: State, ship: Unit, order: MoveShip, enemy: Unit, stakes: Stakes) -> float:
    """A ship that is too fast to stop cannot spin round. This is the fire that it will lose by that in later turns."""
    engines, lost = ship.stats.engines, 0.0
    if engines.turn is None or order.velocity <= engines.speed:
        return 0
    at, velocity, has_moved = order.at, order.velocity - engines.speed, enemy.moved_in == view.turn
    at_best = firepower(ship.can, enemy.stats.armor, ANY_FACING)[0]
    for later in range(1, _TURNS_AHEAD + 1):
        at = ends(at, order.facing, velocity)[0]
        distance, bearing = sight_of(at, expected_at(view, enemy, later + (0 if has_moved else 1)))
        turning = firepower(ship.can, enemy.stats.armor, min(ANY_FACING, later * engines.turn))
        distance = min(distance, FAR)
        lost += at_best[distance] - turning[(bearing - 2 * order.facing) % BEARINGS][distance]
        velocity -= engines.speed
        if velocity <= 0:
            break
    return _LATER * lost * max(0.0, stakes.to_damage(enemy))


def _clicks(ship: Unit) -> int:
    engines = ship.stats.engines
    return ANY_FACING if engines.turn is None or ship.velocity <= engines.speed else min(engines.turn, ANY_FACING)


def _open_courses(view: State, ship: Unit, courses: Sequence[Course], there: Hex) -> list[bool] | None:
    """Tells for each course whether the two could fire on each other. It gives None if no terrain could stop that."""
    board = view.board
    if not board.shelters and not board.blocks_fire:
        return None
    if there in board.shelters:
        return [False] * len(courses)
    stops = _ends_of(ship.at, courses_of(ship))
    open_stops = set(stops) - board.shelters
    if board.blocks_fire:
        open_stops = {at for at in open_stops if at.distance(there) <= FAR and board.has_line_of_fire([at], [there])}
    return [at in open_stops for at in stops]


@lru_cache(maxsize=64)
def _ends_of(start: Hex, possible: tuple[tuple[int, int], ...]) -> list[Hex]:
    return [start.moved(Offset(across, down)) for _, _, across, down in _courses(possible)]
