"""Says whose dice are to be thrown next."""

from collections.abc import Sequence

from sheets.dice.roller import LogEntry
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.log.summary import TOLD_EVENTS
from sheets.games.battlefleet.play.on_map.command import Command
from sheets.games.battlefleet.rules.purposes import Purpose

_OF_THE_TARGET = (Purpose.FLAK, Purpose.RETURN_FIRE)


def thrower(state: State, command: Command, log: Sequence[LogEntry], purpose: str) -> str | None:
    """A side throws for its own shots and missiles. Anyone may throw the computer's dice, and all the others."""
    match next((event for _, event in reversed(log) if isinstance(event, TOLD_EVENTS)), None):
        case events.Attacked(_, label) | events.MissileStruck(_, label) if purpose.endswith(_OF_THE_TARGET):
            pass
        case events.GunFired(label) | events.FlakFired(label) | events.Attacked(label):
            pass
        case events.MissileStruck(missile):
            team = next((salvo.team for salvo in state.salvos.values() if missile in salvo.labels), None)
            return team if team and not command.captain_of(team, "") else None
        case _:
            return None
    unit = state.units.get(label)
    return unit.team if unit and not command.captain_of(unit.team, unit.sheet_label) else None
