"""Holds all that is fixed before a battle starts, as plain values."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from sheets.dice.dice import Dice, Die
from sheets.games.battlefleet.engine.board import NOWHERE, Board, Hexes
from sheets.games.battlefleet.rules.condition import UNHURT, Condition
from sheets.games.battlefleet.rules.stats import OrdnanceStats, ShipStats, Special
from sheets.hexes.grid import Edge, Grid, Hex
from sheets.scenario.goals import Goal, Reward, Trigger


@dataclass(frozen=True, eq=False)
class UnitType:
    """Units of one design share this, and so share what has been worked out about it."""

    name: str
    stats: ShipStats


@dataclass(frozen=True, eq=False)
class MissileType:
    letters: str
    """Each missile's label is these letters and a number."""
    stats: OrdnanceStats


class Start(NamedTuple):
    """This says where and when a force enters."""

    area: tuple[Hex, ...] = ()
    facing: int | None = None
    velocity: int = 0
    turn: int = 1
    roll: tuple[Dice, int] | None = None
    """From its turn on, it arrives when these dice reach this number."""
    events: tuple[int, ...] = ()
    """It waits for any one of the scenario's events with these indexes."""


class UnitSetup(NamedTuple):
    label: str
    name: str
    type: UnitType
    side: str
    team: str
    condition: Condition = UNHURT
    start: Start = Start()
    carrier: str | None = None
    starts_launched: bool = False
    respawns: bool = False
    is_immobile: bool = False
    is_hidden: bool = False
    player: str | None = None


class MissileSetup(NamedTuple):
    """This is a missile that a scenario puts on the map."""

    type: MissileType
    side: str
    start: Start


class Objective(NamedTuple):
    goal: Goal
    team: str
    points: Mapping[str, int]
    """This maps the label of each ship that it is about to what that ship is worth. With a result, all are worth 0."""
    result: Reward | None = None
    needed: int = 0
    """The result needs this many ships, or this much damage."""
    turn: int | None = None
    zone: Hexes = NOWHERE
    edge: Edge | None = None
    after: tuple[str, ...] = ()
    needs: str | None = None
    zone_name: str = ""
    special: str | None = None
    """It is about this special, in place of the whole ship."""
    player: str | None = None
    is_secret: bool = False
    """Only its player and the referee know of it, so no captain may act on it."""


class ScenarioEvent(NamedTuple):
    trigger: Trigger
    turn: int | None = None
    ships: tuple[str, ...] = ()
    """These set it off, once so many of them are `needed`, or so much damage."""
    needed: int = 1
    zone: Hexes = NOWHERE
    special: str | None = None
    arriving: tuple[str, ...] = ()
    jumping: tuple[str, ...] = ()
    to: tuple[Hex, ...] = ()
    needs: str | None = None
    team: str | None = None
    """This team scores the points."""
    points: int = 0
    name: str = ""


@dataclass(frozen=True, eq=False)
class Setup:
    board: Board
    """This has only the terrain that stays where it is."""
    team_of: Mapping[str, str]
    """A team is a side with the allies that it commands. It has that side's name."""
    units: tuple[UnitSetup, ...]
    missile_types: Mapping[OrdnanceStats, MissileType]
    missiles: tuple[MissileSetup, ...]
    objectives: tuple[Objective, ...]
    starting_points: Mapping[str, int]
    sets_up_first: str | None
    turns: int | None
    missile_life: int | None
    has_map: bool = True
    """Without one, nothing has a hex, and the players say what is in range."""
    events: tuple[ScenarioEvent, ...] = ()
    drifting: tuple[tuple[int, Board], ...] = ()
    """Each has an hour, and the terrain that drifts that way, where it starts."""
    player_objectives: tuple[Objective, ...] = ()
    """These decide nothing. Their indexes follow those of the sides' objectives."""
    zones_to_hold: frozenset[Hexes] = frozenset()
    """Any objective may be to hold one of these, as far as everyone knows."""

    def board_in(self, turn: int) -> Board:
        return _joined(self.board, self.drifted_to(turn)) if self.drifting else self.board

    def drifted_to(self, turn: int) -> Board:
        return _drifted(self.board.grid, self.drifting, max(0, turn - 1))

    @cached_property
    def teams(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.team_of.values()))

    @cached_property
    def all_objectives(self) -> tuple[Objective, ...]:
        return self.objectives + self.player_objectives

    @cached_property
    def hangars(self) -> Mapping[str, list[str]]:
        """Maps each carrier's label to its squadrons' labels."""
        hangars: dict[str, list[str]] = {}
        for unit in self.units:
            if unit.carrier:
                hangars.setdefault(unit.carrier, []).append(unit.label)
        return hangars

    def troops_of(self, team: str) -> Die | None:
        """Gives the troops that crew a prize which the team took without boarders: those of its first ship."""
        return next((unit.type.stats.troop_die for unit in self.units if unit.team == team), None)

    @cached_property
    def needs_fighter_phases(self) -> bool:
        """In a battle with no squadron and no infiltration, nothing can happen in them."""
        return any(not unit.type.stats.is_capital or Special.CCIA in unit.type.stats.specials for unit in self.units)


@lru_cache(maxsize=64)
def _drifted(grid: Grid, drifting: tuple[tuple[int, Board], ...], hexes: int) -> Board:
    return reduce(or_, (board.drifted(hour, hexes) for hour, board in drifting), Board(grid))


_joined: Callable[[Board, Board], Board] = lru_cache(maxsize=64)(or_)
"""Each turn has one board, so that what the captains work out about it serves every battle."""


@lru_cache(maxsize=32)
def without_units(setup: Setup, labels: frozenset[str]) -> Setup:
    """Gives the set-up as it is known to a team from which these units are hidden."""

    def known(some: Iterable[str]) -> tuple[str, ...]:
        return tuple(label for label in some if label not in labels)

    def as_known(objectives: Iterable[Objective]) -> tuple[Objective, ...]:
        return tuple(
            each._replace(points={label: each.points[label] for label in known(each.points)}, after=known(each.after))
            for each in objectives
        )

    events = tuple(
        each._replace(ships=known(each.ships), arriving=known(each.arriving), jumping=known(each.jumping))
        for each in setup.events
    )
    units = tuple(unit for unit in setup.units if unit.label not in labels)
    objectives, of_players = as_known(setup.objectives), as_known(setup.player_objectives)
    return replace(setup, units=units, objectives=objectives, events=events, player_objectives=of_players)


@lru_cache(maxsize=32)
def with_secrets_told(setup: Setup) -> Setup:
    """Gives the set-up for a computer that takes the players' places, and so may act on their secret objectives."""
    if not any(each.is_secret for each in setup.player_objectives):
        return setup
    return replace(setup, player_objectives=tuple(each._replace(is_secret=False) for each in setup.player_objectives))
