"""Finds ways across the hexes."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import dist

from sheets.hexes.grid import Hex, Offset


def steps_from(starts: Iterable[Hex], can_enter: Callable[[Hex], bool], most: int | None = None) -> dict[Hex, int]:
    """Counts the fewest steps to each hex that can be reached. The nearest hexes come first."""
    reached = dict.fromkeys(starts, 0)
    ring, steps = list(reached), 0
    while ring and steps != most:
        steps += 1
        around = (near for each in ring for near in each.neighbours() if near not in reached)
        ring = [near for near in dict.fromkeys(around) if can_enter(near)]
        reached.update(dict.fromkeys(ring, steps))
    return reached


def hexes_between(start: Hex, end: Hex) -> list[tuple[Hex, ...]]:
    """Lists the steps of a straight line, without its ends. Where it runs along an edge, a step has both hexes."""
    return [tuple(map(start.moved, step)) for step in _between(start.way_to(end))]


@lru_cache(maxsize=4096)
def _between(way: Offset) -> tuple[tuple[Offset, ...], ...]:
    start = here = Hex(1, 1)
    end = start.moved(way)
    (x, y), (far_x, far_y), length = start.centre(), end.centre(), start.distance(end)
    steps = []
    for step in range(1, length):
        aim = x + (far_x - x) * step / length, y + (far_y - y) * step / length
        gaps = {near: round(dist(near.centre(), aim), 6) for near in here.neighbours()}
        nearest = [near for near, gap in gaps.items() if gap == min(gaps.values())]
        steps.append(tuple(map(start.way_to, nearest)))
        here = nearest[0]
    return tuple(steps)
