"""The critical damage table, and what its results do in later turns."""

from enum import IntEnum
from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.rules.numbers import (
    CRITICAL_DIE,
    FIRE_OUT_FROM,
    FIRE_SPREADS_ON,
    REACTOR_EXPLODES_TO,
    REPAIRED_ON,
)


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


def reactor_explodes_to(earlier_rolls: int) -> int:
    """The highest face that explodes a damaged reactor. Each earlier roll takes off 1, but a 6 still repairs."""
    return min(REACTOR_EXPLODES_TO + earlier_rolls, REPAIRED_ON - 1)


_ONE_DIE = Dice((CRITICAL_DIE,))


class Systems(NamedTuple):
    """What a ship has to lose. None is more than enough."""

    hangar: bool = True
    specials: int | None = None
    weapons: int | None = None


class Condition(NamedTuple):
    """What is wrong with a ship. True is damaged."""

    flight: bool = False
    bridge: bool = False
    reactor: bool = False
    fires: int = 0
    specials_lost: int = 0
    weapons_lost: int = 0
    explodes: bool = False


def suffered(ship: Condition, systems: Systems, face: int) -> tuple[Critical, Condition]:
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


def criticals(roller: DiceRoller, ship: Condition, systems: Systems, count: int) -> Condition:
    """An explosion ends the rolling."""
    for _ in range(count):
        if ship.explodes:
            break
        (die,) = roller.roll(_ONE_DIE, "critical")
        result, ship = suffered(ship, systems, die.face)
        did = "applies" if result == die.face else f"cannot apply, so take {result:d}"
        roller.tell(
            "critical", [die._replace(did=did)], "the ship explodes" if ship.explodes else result.rule.replace("-", " ")
        )
    return ship


def repairs(roller: DiceRoller, ship: Condition, reactor_rolls: int) -> Condition:
    """Flight operations, the bridge, then the reactor."""

    def stays_damaged(system: str) -> bool:
        (die,) = roller.roll(_ONE_DIE, system)
        repaired = die.face == REPAIRED_ON
        roller.tell(
            system, [die._replace(did="succeeded" if repaired else "failed")], "repaired" if repaired else "still out"
        )
        return not repaired

    ship = ship._replace(flight=ship.flight and stays_damaged("flight operations"))
    ship = ship._replace(bridge=ship.bridge and stays_damaged("bridge"))
    if not ship.reactor:
        return ship
    (die,) = roller.roll(_ONE_DIE, "reactor")
    limit = reactor_explodes_to(reactor_rolls)
    ship = ship._replace(reactor=die.face != REPAIRED_ON, explodes=die.face <= limit)
    outcome = "the ship explodes" if ship.explodes else "it holds" if ship.reactor else "repaired"
    did = "succeeded" if not ship.reactor else f"is {'not ' * ship.explodes}over {limit}"
    roller.tell("reactor", [die._replace(did=did)], outcome)
    return ship


def fire_change(face: int) -> int:
    return 1 if face == FIRE_SPREADS_ON else -1 if face >= FIRE_OUT_FROM else 0


def effects(roller: DiceRoller, ship: Condition, systems: Systems, reactor_rolls: int) -> Condition:
    """One Game Effects phase. What breaks now is first rolled for next turn."""
    ship = repairs(roller, ship, reactor_rolls)
    if ship.explodes or not ship.fires:
        return ship
    rolled = roller.roll(Dice((CRITICAL_DIE,) * ship.fires), "fires")
    changes = [fire_change(each.face) for each in rolled]
    ship = ship._replace(fires=ship.fires + sum(changes))
    marked = [
        each._replace(did=("burns on", "spreads", "goes out")[change])
        for each, change in zip(rolled, changes, strict=True)
    ]
    roller.tell("fires", marked, f"{ship.fires or 'none'} burning")
    return criticals(roller, ship, systems, changes.count(1))
