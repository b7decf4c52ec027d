"""Finds room for more ships in a scenario."""

from collections.abc import Iterable

from sheets.hexes.grid import Hex
from sheets.hexmap import HexMap
from sheets.scenario.force import Force

_NEAR = 3


def blocked_hexes(forces: Iterable[Force], hexmap: HexMap | None) -> set[Hex]:
    """Gives those that are taken, or are not safe."""
    harmful = (feature for feature in (hexmap.features if hexmap else ()) if feature.destroys or feature.damage)
    return {each for force in forces for each in force.covers} | {each for feature in harmful for each in feature.hexes}


def free_hexes_near(at: Hex, forces: Iterable[Force], hexmap: HexMap | None) -> list[Hex]:
    """Gives safe ones, the best first. The very nearest come last, since they are for a ship's own squadrons."""
    taken = blocked_hexes(forces, hexmap)
    free = (each for each in at.within(_NEAR) if each.is_on(hexmap.grid if hexmap else None) and each not in taken)
    return sorted(free, key=lambda each: (at.distance(each) < 2, at.distance(each), each))
