"""Names what dice are rolled for."""

from enum import StrEnum


class Purpose(StrEnum):
    INITIATIVE = "initiative"
    ARRIVAL = "arrival"
    TO_HIT = "to hit"
    TO_HIT_REROLL = "re-roll to hit"
    DAMAGE = "damage"
    DAMAGE_REROLL = "damage re-roll"
    CIWS = "CIWS"
    FLAK = "flak"
    BLAST = "blast"
    ATTACK = "attack"
    RETURN_FIRE = "return fire"
    SPECIAL_CRITICAL = "special critical"
    CRITICAL = "critical"
    FLIGHT_OPERATIONS = "flight operations"
    BRIDGE = "bridge"
    REACTOR = "reactor"
    FIRES = "fires"
    BOARDERS = "boarders"
    DEFENDERS = "defenders"
    INFILTRATION = "infiltration"
    FIREWALL = "firewall"
