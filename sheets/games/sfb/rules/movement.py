"""These rules cover impulses and warp tunnels."""

from sheets.games.sfb.rules.numbers import IMPULSES, TUNNEL_DISTANCE, UPKEEP_PERCENT
from sheets.hexes.facings import steps
from sheets.hexes.grid import Hex


def impulses_moved(speed: int) -> list[int]:
    return [each for each in range(1, IMPULSES + 1) if each * speed // IMPULSES > (each - 1) * speed // IMPULSES]


def tunnel_mouth(ship: Hex, facing: int) -> Hex:
    return steps(ship, facing, TUNNEL_DISTANCE)[-1][0]


def tunnel_upkeep(warp_boxes: int) -> int:
    """A turn's upkeep is a share of the warp boxes that the ship was built with, rounded up."""
    return -(-warp_boxes * UPKEEP_PERCENT // 100)
