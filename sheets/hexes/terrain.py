"""Names the kinds of feature that a map can have, and the kinds of thing that move through them."""

from enum import StrEnum


class Terrain(StrEnum):
    PLANET = "planet"
    STATION = "station"
    ASTEROIDS = "asteroids"
    NEBULA = "nebula"
    SEA = "sea"
    FOREST = "forest"
    MARSH = "marsh"
    DESERT = "desert"
    MOUNTAINS = "mountains"
    RUINS = "ruins"
    ZONE = "zone"
    LABEL = "label"


class Mover(StrEnum):
    """Terrain can treat each of these differently. Torpedoes count as missiles."""

    SHIPS = "ships"
    SQUADRONS = "squadrons"
    MISSILES = "missiles"
