"""Decides what a ship gains from the others of its side."""

from collections.abc import Iterable

from sheets.games.battlefleet.rules.ship import ShipState
from sheets.games.battlefleet.rules.stats import Special, WeaponStats


def network_size(ship: ShipState, others_in_range: Iterable[ShipState]) -> int:
    """Counts the ships that add to its reactive fire. Only a networked ship gains, and only from networked ones."""
    return sum(other.has(Special.NETWORKED) for other in others_in_range) if ship.has(Special.NETWORKED) else 0


def network_helps(weapon: WeaponStats) -> bool:
    """A network adds to reactive fire, but not to a gun in flak mode."""
    return weapon.is_reactive


def has_tactical_net(allies_in_range: Iterable[ShipState]) -> bool:
    """Several nets do not add up."""
    return any(ally.has(Special.TACTICAL_NET) for ally in allies_in_range)
