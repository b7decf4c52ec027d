"""Reads one of a scenario's events."""

from contextlib import suppress
from typing import Annotated, ClassVar

from pydantic import Field

from sheets import limits
from sheets.files.entry import FileEntry
from sheets.files.fields import Name, SideName, whole
from sheets.hexes.grid import Hex
from sheets.scenario.goals import Trigger
from sheets.scenario.objective import MOST_POINTS, Ships, Turn

SHIP_KEYS = ("damaged", "wrecked", "captured", "by", "arrive", "jump")


class StatedEvent(FileEntry):
    """An event happens once. When something comes about, forces arrive, ships jump or a side scores."""

    NOUN = "an event"
    MISPLACED: ClassVar = {
        "when": "Write what sets it off as a key of the event itself, like {wrecked: Scout, arrive: Pegasus}.",
        "then": "Write what happens as a key of the event itself, like {wrecked: Scout, arrive: Pegasus}.",
        "destroyed": "Write 'wrecked' for a ship that is destroyed.",
        "hurt": "Write 'damaged' for a ship that is hurt.",
        "zone": "Write 'entered' for a zone that sets it off, or 'to' for one that ships jump to.",
        "escape": "Write 'jump' for ships that get away.",
        "score": "Write 'points', and the 'side' that scores them.",
        "text": "An event is put into words for you. You can give it a 'name'.",
    }

    name: Name | None = Field(None, description="A heading for it on the briefing.")
    turn: Turn | None = Field(None, description="It happens in Game Effects of this turn.")
    damaged: Ships = Field((), description="It happens once these ships have lost hull in this battle.")
    wrecked: Ships = Field((), description="It happens once one of these ships or squadrons is wrecked.")
    captured: Ships = Field((), description="It happens once one of these ships is captured.")
    entered: Name | None = Field(None, description="It happens once one of the ships under 'by' is in this zone.")
    by: Ships = Field((), description="The ships or squadrons that set it off by entering the zone.")
    special: Name | None = Field(None, description="With 'wrecked': it is enough to destroy this special.")
    count: Annotated[int, whole(1, limits.SHIP_BOXES)] | None = Field(
        None, description="How many of the ships, or how much damage, it takes. By default, 1."
    )
    arrive: Ships = Field((), description="The forces that then arrive. Until then they are out of the battle.")
    jump: Ships = Field((), description="The ships or squadrons that then jump. Without 'to', they escape.")
    to: Name | None = Field(None, description="The zone or hex that they jump to.")
    needs: Name | None = Field(None, description="A special that must still work for a ship to jump.")
    side: SideName | None = Field(None, description="The side that then scores.")
    points: Annotated[int, whole(1, MOST_POINTS)] | None = Field(None, description="What that side scores.")

    @property
    def triggers(self) -> list[Trigger]:
        return [trigger for trigger in Trigger if getattr(self, trigger)]

    @property
    def trigger(self) -> Trigger:
        return self.triggers[0]

    @property
    def ships_key(self) -> str:
        """This key names the ships that set it off."""
        return "by" if self.trigger in (Trigger.ENTERED, Trigger.TURN) else self.trigger.value

    @property
    def ships(self) -> tuple[str, ...]:
        names: tuple[str, ...] = getattr(self, self.ships_key)
        return names

    @property
    def to_hex(self) -> Hex | None:
        with suppress(ValueError):
            return Hex.parse(self.to or "")
        return None
