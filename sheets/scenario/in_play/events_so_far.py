"""Lists the events that a viewer knows of, and tells which of them have happened."""

from typing import NamedTuple, Protocol, runtime_checkable

from sheets.scenario.battle import Battle
from sheets.scenario.in_play.protocol import BattleInPlay
from sheets.scenario.known_events import KnownEvent, known_events


@runtime_checkable
class PlaysEvents(Protocol):
    def turns_of_events(self) -> dict[int, int]:
        """Gives the turn in which each event was set off, by its index. Those that have not been are left out."""


class EventSoFar(NamedTuple):
    known: KnownEvent
    turn: int | None
    """It was set off in this turn."""
    is_under_way: bool
    """Its ships have yet to arrive or jump."""


def events_so_far(battle: Battle, in_play: BattleInPlay) -> list[EventSoFar]:
    if not isinstance(in_play, PlaysEvents):
        return []
    turns = {id(battle.scenario.events[index]): turn for index, turn in in_play.turns_of_events().items()}

    def so_far(known: KnownEvent) -> EventSoFar:
        turn, moves_later = turns.get(id(known.event)), not known.event.turn and bool(known.arriving or known.jumping)
        return EventSoFar(known, turn, moves_later and turn == in_play.turn and not in_play.is_over)

    return list(map(so_far, known_events(battle)))
