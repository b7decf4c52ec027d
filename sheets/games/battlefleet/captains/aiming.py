"""Finds where to launch missiles, and how squadrons get to where they are going."""

from collections.abc import Collection, Iterable, Iterator
from math import inf

from sheets.games.battlefleet.captains.bearings import facing_that_reaches, hour_toward
from sheets.games.battlefleet.engine.board import squadron_reach
from sheets.games.battlefleet.engine.launching import can_launch_into, most_to_launch
from sheets.games.battlefleet.engine.missile_movement import flight
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.missile_launch import MissileLaunch
from sheets.games.battlefleet.rules.movement import runs_into_own_ship
from sheets.hexes.grid import Hex


def launch_hexes(view: State, unit: Unit, launch: MissileLaunch, hexes: Iterable[Hex]) -> Iterator[Hex]:
    """Picks those that it can launch into without losing the missiles at once."""
    safe = (at for at in hexes if can_launch_into(view, at) and at not in view.board.destroys_missiles)
    if unit.can.launches_all_round:  # then every hex is served alike
        return safe if most_to_launch(view, unit, launch, unit.at) else iter(())
    return (at for at in safe if most_to_launch(view, unit, launch, at))


def direct_hits(view: State, unit: Unit, launch: MissileLaunch, target: Unit) -> Iterator[tuple[Hex, int]]:
    """Yields each hex and facing from which a new missile strikes the target where it now is."""
    for at in launch_hexes(view, unit, launch, sorted(unit.position.around(), key=target.at.distance)):
        for facing in (facing_that_reaches(at, each) for each in target.covers):
            is_clear = facing and not runs_into_own_ship(at, facing, unit.covers)
            if facing and is_clear and flight(view, unit.team, at, facing, target.covers).strikes is target:
                yield at, facing
                break


def launches_toward(view: State, unit: Unit, launch: MissileLaunch, aim: Hex) -> Iterator[tuple[Hex, int]]:
    """Yields each hex and facing from which a new missile flies toward the aim, with nothing of its own in the way."""
    for at in launch_hexes(view, unit, launch, sorted(unit.position.around(), key=aim.distance)):
        facing = hour_toward(at, aim)
        if not runs_into_own_ship(at, facing, unit.covers):
            ending = flight(view, unit.team, at, facing)
            is_short = ending.lost_to or (ending.strikes and ending.strikes.team == unit.team)
            if not is_short or at.distance(aim) < at.distance(ending.at):
                yield at, facing


def free_hex_among(view: State, squadron: Unit, hexes: Iterable[Hex], taken: Collection[Hex]) -> Hex | None:
    """Gives the first that the squadron can fly to and attack from."""
    board, speed = view.board, squadron.stats.engines.speed
    for at in hexes:
        is_free = at not in taken and view.occupant.get(at, squadron) is squadron and at not in board.shelters
        if is_free and board.squadron_can_fly(squadron.side, squadron.at, at, speed):
            return at
    return None


def hex_toward(view: State, squadron: Unit, aim: Hex, taken: Collection[Hex], keep_off: int = 0) -> Hex:
    """Gives a free hex as far along the way to the aim as the squadron can fly, but no nearer than `keep_off`."""
    start, speed = squadron.at, squadron.stats.engines.speed
    distance = start.distance(aim)
    if distance <= keep_off:
        return start
    along = start.toward(aim, min(speed, distance - keep_off))
    if at := free_hex_among(view, squadron, (along, *sorted(along.neighbours(), key=aim.distance)), taken):
        return at
    reach = squadron_reach(view.board, squadron.side, start, speed)
    best, best_gap, least_gap = start, inf, max(0, distance - speed - keep_off)
    for at in (at for at in reach if at not in taken and view.occupant.get(at, squadron) is squadron):
        if (gap := abs(at.distance(aim) - keep_off)) < best_gap:
            best, best_gap = at, gap
            if gap == least_gap:
                break
    return best
