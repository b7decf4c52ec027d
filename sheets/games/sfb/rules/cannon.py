"""These rules cover the Pegasus Cannon and the baseship's Energy Cannon."""

from typing import NamedTuple

from sheets.games.sfb.rules.numbers import CANNON_FACTORS, CANNON_RANGES, CANNON_WAIT, IMPULSES, CannonKind
from sheets.hexes.facings import steps
from sheets.hexes.grid import Hex


class CannonResult(NamedTuple):
    in_range: bool
    damage: int


def factors(cannon: CannonKind) -> dict[range, int]:
    return dict(zip(CANNON_RANGES, CANNON_FACTORS[cannon], strict=False))


def reach(cannon: CannonKind) -> int:
    return list(factors(cannon))[-1][-1]


def factor_at(cannon: CannonKind, distance: int) -> int:
    return next((factor for ranges, factor in factors(cannon).items() if distance in ranges), 0)


def fire_cannon(cannon: CannonKind, distance: int, energy: int) -> CannonResult:
    return CannonResult(distance <= reach(cannon), energy * factor_at(cannon, distance))


def ready_again(fired_on: int) -> int:
    """Gives the impulse of the next turn on which the cannon is ready, since it fires only once a turn."""
    return max(1, fired_on + CANNON_WAIT - IMPULSES)


def line_of_fire(ship: Hex, facing: int, cannon: CannonKind) -> list[Hex]:
    """Lists the hexes that the cannon can hit, starting with the ship's own."""
    return [ship, *(ahead for (ahead,) in steps(ship, facing, reach(cannon)))]
