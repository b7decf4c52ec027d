"""Tells in a few words how a unit stands."""

from sheets.games.battlefleet.engine.units import Location, Unit
from sheets.names import counted
from sheets.scenario.in_play.live_sheet import Health


def health_of(unit: Unit) -> Health:
    now, fate = unit.condition, unit.ship.fate
    start = unit.setup.start
    is_late = start.turn > 1 or start.roll or start.events
    to_arrive = ["yet to arrive" if is_late else "to be placed"] if unit.location is Location.TO_ARRIVE else []
    if not unit.is_capital:
        told = ["lost"] if fate.is_lost else [fate.value] if fate.is_out else to_arrive
        return Health(int(not fate.is_lost), 1, told, fate)
    troubles = {
        "captured": now.captor,
        "shut down": now.is_shut_down,
        "boarded": now.boarders,
        counted(now.casualties, "casualty", "casualties"): now.casualties,
        "reactor damaged": now.reactor_damaged,
        "bridge out": now.bridge_damaged,
        "flight operations out": now.flight_damaged,
        counted(now.fires, "fire"): now.fires,
        f"{counted(len(now.weapons_destroyed), 'weapon')} lost": now.weapons_destroyed,
    }
    told = [fate.value] if fate.is_out else [each for each, holds in troubles.items() if holds]
    return Health(unit.hull_left, unit.stats.hull, [*to_arrive, *told], fate)
