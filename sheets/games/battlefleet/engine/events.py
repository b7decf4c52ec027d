"""Defines what happens in a battle. The dice that belong to an event are in the rules' own events, which follow it."""

from dataclasses import dataclass
from enum import StrEnum

from sheets.dice.roller import RolledDice
from sheets.games.battlefleet.engine.outcome import Outcome, Reason
from sheets.games.battlefleet.engine.units import Source, Status
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.games.battlefleet.rules.purposes import Purpose
from sheets.games.battlefleet.rules.turn import Phase
from sheets.hexes.grid import Hex


class Cause(StrEnum):
    """This is why something was lost."""

    FIRE = "fire"
    TERRAIN = "terrain"
    EDGE = "edge"
    FUEL = "fuel"


@dataclass(slots=True)
class PhaseStarted:
    turn: int
    phase: Phase


@dataclass(slots=True)
class BattleEnded:
    winner: str | None
    scores: dict[str, int]
    """This is empty if the scenario gives no points."""
    reason: Reason | None = None

    @classmethod
    def of(cls, outcome: Outcome) -> "BattleEnded":
        assert outcome.reason
        return cls(outcome.winner, outcome.reason.scores, outcome.reason)


@dataclass(slots=True)
class SetUpOrderRolled:
    first: str


@dataclass(slots=True)
class Corrected:
    unit: str


@dataclass(slots=True)
class UnitEvent:
    unit: str


@dataclass(slots=True)
class Noted(UnitEvent):
    """The players have done something outside the rules. It may be about no unit."""

    text: str


@dataclass(slots=True)
class ArrivalRolled(UnitEvent):
    rolled: RolledDice
    arrives: bool


@dataclass(slots=True)
class Placed(UnitEvent):
    at: Hex
    facing: int


@dataclass(slots=True)
class Revealed(UnitEvent):
    at: Hex


@dataclass(slots=True)
class EffectRolled(UnitEvent):
    effect: Purpose


@dataclass(slots=True)
class ShipMoved(UnitEvent):
    start: Hex
    at: Hex
    facing: int
    velocity: int
    stopped_short: bool


@dataclass(slots=True)
class Displaced(UnitEvent):
    at: Hex


@dataclass(slots=True)
class Pulled(UnitEvent):
    start: Hex
    at: Hex


@dataclass(slots=True)
class Overrun(UnitEvent):
    """Terrain has drifted onto this squadron."""


@dataclass(slots=True)
class Scored:
    team: str
    points: int
    name: str = ""


@dataclass(slots=True)
class CalledIn(UnitEvent):
    """An event lets it arrive from the next turn on."""


@dataclass(slots=True)
class JumpDue(UnitEvent):
    pass


@dataclass(slots=True)
class JumpMissed(UnitEvent):
    pass


@dataclass(slots=True)
class Jumped(UnitEvent):
    start: Hex


@dataclass(slots=True)
class TerrainHit(UnitEvent):
    at: Hex


@dataclass(slots=True)
class GunFired(UnitEvent):
    weapon: int
    target: str


@dataclass(slots=True)
class FlakFired(UnitEvent):
    weapon: int
    at: Hex


@dataclass(slots=True)
class MissilesLaunched(UnitEvent):
    salvo: str
    missile: str
    count: int
    at: Hex
    facing: int


@dataclass(slots=True)
class MissilesMoved(UnitEvent):
    count: int
    start: Hex
    at: Hex
    facing: int


@dataclass(slots=True)
class MissileStruck(UnitEvent):
    target: str


@dataclass(slots=True)
class MissilesLost(UnitEvent):
    count: int
    cause: Cause
    left: int


@dataclass(slots=True)
class BlastHit(UnitEvent):
    source: Source


@dataclass(slots=True)
class BlastDue(UnitEvent):
    """There is no map, so the players must say what is near this ship."""

    source: Source


@dataclass(slots=True)
class SquadronLaunched(UnitEvent):
    at: Hex


@dataclass(slots=True)
class SquadronMoved(UnitEvent):
    start: Hex
    at: Hex


@dataclass(slots=True)
class Docked(UnitEvent):
    pass


@dataclass(slots=True)
class Boarded(UnitEvent):
    target: str


@dataclass(slots=True)
class Attacked(UnitEvent):
    target: str


@dataclass(slots=True)
class InfiltrationTried:
    team: str
    units: tuple[str, ...]


@dataclass(slots=True)
class Infiltrated(UnitEvent):
    attack: int
    """This is the attackers' total against this ship, with their bonus."""


@dataclass(slots=True)
class Restarted(UnitEvent):
    pass


@dataclass(slots=True)
class Damaged(UnitEvent):
    hull: int
    source: Source
    team: str | None
    hull_left: int


@dataclass(slots=True)
class CriticalsTaken(UnitEvent):
    scored_outright: tuple[Critical, ...]
    """These are the results of special critical rolls. The rolls on the table follow."""


@dataclass(slots=True)
class WeaponDestroyed(UnitEvent):
    weapon: int


@dataclass(slots=True)
class SpecialDestroyed(UnitEvent):
    special: str


@dataclass(slots=True)
class Exploded(UnitEvent):
    pass


@dataclass(slots=True)
class Captured(UnitEvent):
    team: str


@dataclass(slots=True)
class Removed(UnitEvent):
    """The unit is off the map. A squadron that is aboard again has respawned."""

    status: Status
    at: Hex
