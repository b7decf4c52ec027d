"""Names what each handful of dice is rolled for."""

from enum import StrEnum


class Purpose(StrEnum):
    TEST = "test"
    ACTOR = "actor"
    OPPONENT = "opponent"
    ATTACK = "attack"
    DEFENSE = "defense"
    WEAPON = "weapon"
    LEADER_ATTACKS = "leader attacks"
    LEADER_EVADES = "leader evades"
    ENEMY_ATTACKS = "enemy attacks"
    ENEMY_EVADES = "enemy evades"
    JAMMING = "jamming"
    RAIDER = "raider"
    ENDURANCE = "endurance"
    SYSTEMS = "systems"
