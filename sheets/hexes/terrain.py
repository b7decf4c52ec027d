"""Names the kinds of feature that a map can have."""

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
