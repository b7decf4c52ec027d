"""Names the phases of a turn."""

from enum import IntEnum


class Phase(IntEnum):
    GAME_EFFECTS = 1
    INITIATIVE = 2
    SHIP_MOVEMENT = 3
    SHIP_SHOOTING = 4
    MISSILE_MOVEMENT = 5
    FIGHTER_LAUNCH = 6
    FIGHTER_MOVEMENT = 7
    FIGHTER_SHOOTING = 8

    @property
    def rule(self) -> str:
        return self.name.lower().replace("_", "-")


PHASES = tuple(phase.rule for phase in Phase)
