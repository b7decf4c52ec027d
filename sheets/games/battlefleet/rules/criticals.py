"""The critical damage table."""

from enum import IntEnum

from sheets.games.battlefleet.rules.numbers import REACTOR_EXPLODES_TO, REPAIRED_ON


class Critical(IntEnum):
    FLIGHT_OPERATIONS = 1
    SPECIAL_SYSTEM = 2
    WEAPON_SYSTEM = 3
    BRIDGE = 4
    FIRE = 5
    REACTOR = 6

    @property
    def rule(self) -> str:
        return self.name.lower().replace("_", "-")


def reactor_explodes_to(earlier_rolls: int) -> int:
    """The highest face that explodes a damaged reactor. Each earlier roll takes off 1, but a 6 still repairs."""
    return min(REACTOR_EXPLODES_TO + earlier_rolls, REPAIRED_ON - 1)
