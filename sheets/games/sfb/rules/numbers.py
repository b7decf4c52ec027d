"""This module holds every number of the rules. The rule texts are templates over these names."""

from enum import StrEnum

from sheets.dice.dice import Dice


class CannonKind(StrEnum):
    PEGASUS = "pegasus"
    BASESHIP = "baseship"


class WarpTunnelKind(StrEnum):
    OVERDRIVE = "overdrive"
    CORRIDOR = "corridor"


class Track(StrEnum):
    SENSOR = "sensor"
    SCANNER = "scanner"
    DAMAGE_CONTROL = "damage control"


IMPULSES = 32

ENGINES = ("warp", "impulse")
PAIRED_SYSTEMS = ("warp", "hangar")
POWER = (*ENGINES, "reactor")
MISSILES_PER_BOX = 2

CANNON_RANGES = (range(2), range(2, 11), range(11, 16), range(16, 21))
CANNON_FACTORS = {CannonKind.PEGASUS: (6, 4, 3, 1), CannonKind.BASESHIP: (3, 2, 1)}
"""Each factor is the damage for one point of energy in one range band. A cannon cannot fire past its last."""
CANNON_NAMES = {CannonKind.PEGASUS: "Pegasus Cannon", CannonKind.BASESHIP: "Energy Cannon"}
CANNON_WAIT = 16
ENGINE_POINTS = 1

TUNNEL_DISTANCE = 5
TUNNEL_COUNTDOWN = 12
UPKEEP_PERCENT = 10

SIZE_CLASS, ASTEROID_SIZE_CLASS = 2, 3
"""The size classes are our ruling, for use with the base game's tables."""

BANKS = 6
ARMOR_REPAIRS = 10
REPAIR_ENERGY = 2

BLIND_SENSOR = 2
"""A scan needs a sensor rating above this."""
QUIET_DICE, QUIET_TOTALS = Dice.of(2, 6), (2, 12)
RECENT_DICE, RECENT_TOTALS = Dice.of(1, 6), (1,)
