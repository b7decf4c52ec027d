"""Holds the map as the rules know it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from sheets.dice.dice import Dice
from sheets.hexes.facings import steps
from sheets.hexes.grid import Grid, Hex
from sheets.hexes.paths import hexes_between, steps_from

Hexes = frozenset[Hex]
NOWHERE: Hexes = frozenset()
_SETS_OF_HEXES = ("destroys_ships", "destroys_squadrons", "destroys_missiles", "blocks_fire", "shelters")


@dataclass(frozen=True, eq=False)
class Pull:
    hexes: Hexes
    reach: int

    @cached_property
    def distances(self) -> Mapping[Hex, int]:
        return steps_from(self.hexes, lambda _: True, self.reach)

    def hex_after(self, at: Hex) -> Hex:
        """Of two hexes that are nearer, a ship is pulled into the upper one."""
        nearer = (each for each in at.neighbours() if self.distances.get(each, self.reach) < self.distances.get(at, 0))
        return min(nearer, key=lambda each: each.centre()[::-1], default=at)


@dataclass(frozen=True, eq=False)
class Board:
    grid: Grid
    destroys_ships: Hexes = NOWHERE
    destroys_squadrons: Hexes = NOWHERE
    destroys_missiles: Hexes = NOWHERE
    hits: Mapping[Hex, tuple[Dice, ...]] = field(default_factory=dict)
    """A capital ship takes these hits when its bow enters the hex."""
    blocks_fire: Hexes = NOWHERE
    shelters: Hexes = NOWHERE
    bars: Mapping[str, Hexes] = field(default_factory=dict)
    """Each of these sides may not enter its hexes."""
    pulls: tuple[Pull, ...] = ()

    def drifted(self, hour: int, count: int) -> "Board":
        """Gives its terrain that many hexes further on. What leaves the map is gone."""

        def to(at: Hex) -> Hex:
            return steps(at, hour, count)[-1][0] if count else at

        def moved(hexes: Iterable[Hex]) -> Hexes:
            return self.hexes.intersection(map(to, hexes))

        return Board(
            self.grid,
            **{name: moved(getattr(self, name)) for name in _SETS_OF_HEXES},
            hits={to(at): dice for at, dice in self.hits.items() if to(at) in self.hexes},
            bars={side: moved(hexes) for side, hexes in self.bars.items()},
            pulls=tuple(Pull(moved(each.hexes), each.reach) for each in self.pulls),
        )

    def __or__(self, other: "Board") -> "Board":
        return Board(
            self.grid,
            **{name: getattr(self, name) | getattr(other, name) for name in _SETS_OF_HEXES},
            hits={at: (*self.hits.get(at, ()), *other.hits.get(at, ())) for at in (*self.hits, *other.hits)},
            bars={side: self.barred_to(side) | other.barred_to(side) for side in (*self.bars, *other.bars)},
            pulls=self.pulls + other.pulls,
        )

    @cached_property
    def hexes(self) -> Hexes:
        columns, rows = self.grid
        return frozenset(Hex(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1))

    def barred_to(self, side: str, start: Hex | None = None) -> Hexes:
        """What is already inside may move about, so that it can get out."""
        barred = self.bars.get(side, NOWHERE)
        return NOWHERE if start in barred else barred

    def has_line_of_fire(self, shooter: Collection[Hex], target: Collection[Hex]) -> bool:
        """One clear line between any of their hexes is enough. A line along an edge needs just one side clear."""
        return not self.blocks_fire or any(
            not any(map(self.blocks_fire.issuperset, hexes_between(own, far))) for own in shooter for far in target
        )

    def squadron_can_fly(self, side: str, start: Hex, end: Hex, speed: int) -> bool:
        """A squadron finds its own way round the hexes that would destroy it, and those that bar its side."""
        distance = start.distance(end)
        if distance > speed or end not in self.hexes:
            return False
        clearance = _clearance(self, side)
        if not clearance or clearance[start] + clearance[end] > distance:  # nothing can lie on a shortest way
            return True
        return end in squadron_reach(self, side, start, speed)


@lru_cache(maxsize=256)
def squadron_reach(board: Board, side: str, start: Hex, speed: int) -> Mapping[Hex, int]:
    barred, deadly, on_the_map = board.barred_to(side, start), board.destroys_squadrons, board.hexes
    return steps_from([start], lambda each: each in on_the_map and each not in barred and each not in deadly, speed)


@lru_cache(maxsize=16)
def _clearance(board: Board, side: str) -> Mapping[Hex, int]:
    """Gives each hex's distance from the nearest that a squadron must avoid. It is empty if there is none."""
    return steps_from(board.destroys_squadrons | board.barred_to(side), board.hexes.__contains__)
