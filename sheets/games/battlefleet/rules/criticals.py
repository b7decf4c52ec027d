"""Holds the critical damage table, and what its results do in later turns."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.dice.roller import DiceRoller, RolledDice
from sheets.games.battlefleet.rules.numbers import (
    CRITICAL_DIE,
    FIRE_OUT_FROM,
    FIRE_SPREADS_ON,
    REACTOR_EXPLODES_TO,
    REPAIRED_ON,
)
from sheets.games.battlefleet.rules.purposes import Purpose


class Critical(IntEnum):
    FLIGHT_OPERATIONS = 1
    SPECIAL_SYSTEM = 2
    WEAPON_SYSTEM = 3
    BRIDGE = 4
    FIRE = 5
    REACTOR = 6

    @property
    def rule(self) -> str:
        return self.name.lower().replace("_", "-")


CIWS_CRITICALS = tuple(each for each in Critical if each is not Critical.REACTOR)
"""A CIWS may try for any critical except the reactor."""


def reactor_explodes_to(earlier_rolls: int) -> int:
    """Gives the highest face that explodes a damaged reactor. Each earlier roll adds 1, but a 6 still repairs."""
    return min(REACTOR_EXPLODES_TO + earlier_rolls, REPAIRED_ON - 1)


_ONE_DIE = Dice((CRITICAL_DIE,))


class Systems(NamedTuple):
    """This is what a ship has to lose to criticals. A number that is None is more than enough."""

    hangar: bool = True
    specials: int | None = None
    weapons: int | None = None


class CriticalState(NamedTuple):
    """This is what criticals have done to a ship. A system that is True is damaged."""

    flight: bool = False
    bridge: bool = False
    reactor: bool = False
    fires: int = 0
    specials_lost: int = 0
    """These and the weapons are counted from the ship's `Systems`. The attacker chooses which they are."""
    weapons_lost: int = 0
    explodes: bool = False
    reactor_rolls: int = 0
    """These were made for the present damage to the reactor, and count against the next."""


class CriticalRolled(NamedTuple):
    rolled: RolledDice
    result: Critical
    explodes: bool


class RepairRolled(NamedTuple):
    system: Purpose
    rolled: RolledDice
    is_repaired: bool


class ReactorRolled(NamedTuple):
    rolled: RolledDice
    explodes_to: int
    is_repaired: bool
    explodes: bool


class FiresRolled(NamedTuple):
    rolled: RolledDice
    changes: tuple[int, ...]
    burning: int


class StateChanged(NamedTuple):
    """This ends the events of `criticals` and of `effects`."""

    before: CriticalState
    after: CriticalState


def apply_critical(ship: CriticalState, systems: Systems, face: int) -> tuple[Critical, CriticalState]:
    """A result that cannot apply passes to the next higher. A fire always applies."""
    if face <= Critical.FLIGHT_OPERATIONS and systems.hangar and not ship.flight:
        return Critical.FLIGHT_OPERATIONS, ship._replace(flight=True)
    if face <= Critical.SPECIAL_SYSTEM and ship.specials_lost != systems.specials:
        return Critical.SPECIAL_SYSTEM, ship._replace(specials_lost=ship.specials_lost + 1)
    if face <= Critical.WEAPON_SYSTEM and ship.weapons_lost != systems.weapons:
        return Critical.WEAPON_SYSTEM, ship._replace(weapons_lost=ship.weapons_lost + 1)
    if face <= Critical.BRIDGE and not ship.bridge:
        return Critical.BRIDGE, ship._replace(bridge=True)
    if face <= Critical.FIRE:
        return Critical.FIRE, ship._replace(fires=ship.fires + 1)
    return Critical.REACTOR, ship._replace(reactor=True, explodes=ship.reactor)


def can_apply(critical: Critical, systems: Systems) -> bool:
    """Tells whether an unhurt ship has anything to lose to this result."""
    return apply_critical(CriticalState(), systems, critical)[0] is critical


def after_special_criticals(ship: CriticalState, systems: Systems, scored: Iterable[Critical]) -> CriticalState:
    """What a CIWS scores outright passes on as any other result does."""
    for critical in scored:
        _, ship = apply_critical(ship, systems, critical)
    return ship


def criticals(roller: DiceRoller, ship: CriticalState, systems: Systems, count: int) -> CriticalState:
    after = roll_criticals(roller, ship, systems, count)
    roller.record(StateChanged(ship, after))
    return after


def effects(roller: DiceRoller, ship: CriticalState, systems: Systems) -> CriticalState:
    """This is one Game Effects phase. What breaks now is first rolled for next turn."""
    after = repairs(roller, ship)
    if after.fires and not after.explodes:
        after = roll_fires(roller, after, systems, after.fires)
    roller.record(StateChanged(ship, after))
    return after


def repairs(roller: DiceRoller, ship: CriticalState) -> CriticalState:
    for system in damaged_systems(ship):
        ship = roll_repair(roller, ship, system)
    return ship


def damaged_systems(ship: CriticalState) -> list[Purpose]:
    """They are listed in the usual order of their rolls."""
    systems = {Purpose.FLIGHT_OPERATIONS: ship.flight, Purpose.BRIDGE: ship.bridge, Purpose.REACTOR: ship.reactor}
    return [system for system, is_damaged in systems.items() if is_damaged]


def roll_repair(roller: DiceRoller, ship: CriticalState, system: Purpose) -> CriticalState:
    if system is Purpose.REACTOR:
        return _roll_reactor(roller, ship)
    if not _is_repaired(roller, system):
        return ship
    return ship._replace(bridge=False) if system is Purpose.BRIDGE else ship._replace(flight=False)


def fire_change(face: int) -> int:
    return 1 if face == FIRE_SPREADS_ON else -1 if face >= FIRE_OUT_FROM else 0


def roll_criticals(roller: DiceRoller, ship: CriticalState, systems: Systems, count: int) -> CriticalState:
    """An explosion ends the rolling."""
    for _ in range(count):
        if ship.explodes:
            break
        rolled = roller.roll(_ONE_DIE, Purpose.CRITICAL)
        result, ship = apply_critical(ship, systems, rolled.total)
        roller.record(CriticalRolled(rolled, result, ship.explodes))
    return ship


def _is_repaired(roller: DiceRoller, system: Purpose) -> bool:
    rolled = roller.roll(_ONE_DIE, system)
    is_repaired = rolled.total == REPAIRED_ON
    roller.record(RepairRolled(system, rolled, is_repaired))
    return is_repaired


def _roll_reactor(roller: DiceRoller, ship: CriticalState) -> CriticalState:
    """A repair also clears the count of earlier rolls."""
    rolled, limit = roller.roll(_ONE_DIE, Purpose.REACTOR), reactor_explodes_to(ship.reactor_rolls)
    is_repaired, explodes = rolled.total == REPAIRED_ON, rolled.total <= limit
    roller.record(ReactorRolled(rolled, limit, is_repaired, explodes))
    if is_repaired:
        return ship._replace(reactor=False, reactor_rolls=0)
    return ship._replace(explodes=explodes, reactor_rolls=ship.reactor_rolls + 1)


def roll_fires(roller: DiceRoller, ship: CriticalState, systems: Systems, fires: int) -> CriticalState:
    """Each fire that spreads also causes a critical."""
    rolled = roller.roll(Dice((CRITICAL_DIE,) * fires), Purpose.FIRES)
    changes = tuple(map(fire_change, rolled.faces))
    ship = ship._replace(fires=ship.fires + sum(changes))
    roller.record(FiresRolled(rolled, changes, ship.fires))
    return roll_criticals(roller, ship, systems, changes.count(1))
