"""Names what a side can be asked to do in a battle, what that can decide, and what can set an event off."""

from enum import StrEnum


class Goal(StrEnum):
    WRECK = "wreck"
    CAPTURE = "capture"
    DAMAGE = "damage"
    SURVIVE = "survive"
    ESCAPE = "escape"
    HOLD = "hold"

    @property
    def is_about_enemies(self) -> bool:
        return self in (Goal.WRECK, Goal.CAPTURE, Goal.DAMAGE)


class Reward(StrEnum):
    WIN = "win"
    DRAW = "draw"


class Trigger(StrEnum):
    """This is what sets an event off."""

    TURN = "turn"
    DAMAGED = "damaged"
    WRECKED = "wrecked"
    CAPTURED = "captured"
    ENTERED = "entered"
