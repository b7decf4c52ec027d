"""Holds all that is fixed before a battle starts, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from sheets.dice.dice import Dice, Die
from sheets.games.battlefleet.engine.board import NOWHERE, Board, Hexes
from sheets.games.battlefleet.rules.condition import UNHURT, Condition
from sheets.games.battlefleet.rules.stats import OrdnanceStats, ShipStats, Special
from sheets.hexes.grid import Edge, Hex
from sheets.scenario.goals import Goal, Reward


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


@dataclass(frozen=True, eq=False)
class Setup:
    board: Board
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

    @cached_property
    def teams(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.team_of.values()))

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


@lru_cache(maxsize=32)
def without_units(setup: Setup, labels: frozenset[str]) -> Setup:
    """Gives the set-up as it is known to a team from which these units are hidden."""
    objectives = tuple(
        each._replace(
            points={label: points for label, points in each.points.items() if label not in labels},
            after=tuple(label for label in each.after if label not in labels),
        )
        for each in setup.objectives
    )
    return replace(setup, units=tuple(unit for unit in setup.units if unit.label not in labels), objectives=objectives)
