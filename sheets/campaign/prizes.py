"""Finds a captured ship a place to start among its captors."""

from collections.abc import Iterable, Iterator, Sequence

from sheets.hexes.grid import Hex
from sheets.names import fold
from sheets.scenario.force import Force
from sheets.scenario.free_hexes import blocked_hexes, free_hexes_near
from sheets.scenario.scenario import Scenario

_AS_THE_LEADER = ("facing", "arrives", "arrival_roll", "hidden", "zone", "edge", "player")


def with_prize(forces: Sequence[Force], prize: Force, leader: Force, written: Scenario) -> list[Force]:
    """It starts beside its side's first ship, or where that would have been, as near as there is room.

    Its place takes no account of a ship that is hidden from it, so such a ship makes way.
    """
    start = {key: getattr(leader, key) for key in _AS_THE_LEADER}
    prize = prize.model_copy(update=start | {"at": None, "velocity": None})
    seen = [force for force in forces if written.lets_see(leader.secret_of, force.secret_of)]
    in_the_way = [*seen, *written.forces_seen_by(leader.secret_of)]
    if leader.at:
        near, blocked = free_hexes_near(leader.at, in_the_way, written.map), blocked_hexes(in_the_way, written.map)
        prize = _in_first_free(near, prize, blocked, written) or _near([leader.at], prize, in_the_way, written)
    elif zone := _full_zone(prize, seen, written):
        prize = _near(zone, prize, in_the_way, written)
    placed = [*forces, prize]
    for index, force in enumerate(forces):
        if force.at and force.covers & prize.covers and not force.ship.SHARES_HEXES:
            placed[index] = _near([force.at], force, placed, written)
    return placed


def _full_zone(prize: Force, forces: Iterable[Force], written: Scenario) -> set[Hex]:
    """Gives the hexes of its zone, if that has no room for it."""
    if not prize.zone or prize.ship.SHARES_HEXES:
        return set()
    with_it = (each for each in (*forces, prize) if fold(each.zone or "") == fold(prize.zone))
    needed = sum(each.count * each.ship.length for each in with_it if (each.arrives or 1) == (prize.arrives or 1))
    hexes = {at for zone in written.zone_named(prize.zone) for at in zone.hexes}
    return hexes if needed > len(hexes) else set()


def _near(taken: Iterable[Hex], force: Force, others: Sequence[Force], written: Scenario) -> Force:
    """If the whole map is full, the force keeps its place, and its player finds it room."""
    taken = set(taken)
    blocked = blocked_hexes(others, written.map) | taken
    return _in_first_free(_outwards(taken, written), force, blocked, written) or force


def _in_first_free(hexes: Iterable[Hex], force: Force, blocked: set[Hex], written: Scenario) -> Force | None:
    grid, facing = written.map.grid if written.map else None, force.facing or (12 if force.ship.length > 1 else None)
    for at in hexes:
        if all(each.is_on(grid) and each not in blocked for each in force.ship.covers(at, facing)):
            return force.model_copy(update={"at": at, "facing": facing, "zone": None})
    return None


def _outwards(start: set[Hex], written: Scenario) -> Iterator[Hex]:
    grid, seen, ring = written.map.grid if written.map else None, set(start), start
    while ring := {near for at in ring for near in at.neighbours() if near.is_on(grid)} - seen:
        seen |= ring
        yield from sorted(ring)
