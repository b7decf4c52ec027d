"""Gives the rows that stand in for the map: what is hidden, what has arrived, where it is, and what it has done."""

from collections.abc import Iterator, Mapping

from sheets.games.battlefleet.engine.board import Hexes
from sheets.games.battlefleet.engine.corrections import CorrectUnit
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import OFF_THE_MAP, Location, Unit
from sheets.games.battlefleet.play import keys
from sheets.games.battlefleet.play.marks import correction_for, squadrons_on_the_sheet
from sheets.names import listed, ranges
from sheets.scenario.in_play.live_sheet import ARRIVED_ROW, FOUND_ROW, BoxRow

Zones = Mapping[str, Hexes]
"""These are the zones to hold or to enter, by their titles."""


def table_rows(state: State, unit: Unit, zones: Zones) -> Iterator[tuple[BoxRow, bool]]:
    """Each row comes with whether it is marked."""
    for each in {each.label: each for each in (unit, *squadrons_on_the_sheet(state, unit))}.values():
        who = "It" if each is unit else each.label
        if each.location is Location.ON_THE_MAP and (done := _done_this_turn(state, each)):
            title, about = f"{who} has {listed(done, 'and')}", "Clear the box to allow that again."
            yield BoxRow("This turn", f"{keys.ACTED} {each.label}", title, about=about), True
    squadrons = squadrons_on_the_sheet(state, unit) if unit.location is Location.ON_THE_MAP else ()
    for each in (each for each in squadrons if each.setup.respawns and each.location):
        row = BoxRow("Squadrons", f"{keys.ABOARD} {each.label}", "Shot down", 1, "It will launch again.", [each.label])
        yield row, each.location is Location.ABOARD
    for title, hexes in zones.items():
        if _zone_matters(state, unit, hexes):
            words = f"{'Its bow' if unit.is_capital else 'It'} is in {title}"
            yield BoxRow("Place", f"{keys.ZONE} {title}", words), unit.at in hexes
    if unit.setup.is_hidden:
        yield FOUND_ROW, not unit.is_hidden
    start, is_to_arrive = unit.setup.start, unit.location is Location.TO_ARRIVE
    if state.turn and (is_to_arrive or start.roll or start.events or start.turn > state.turn):
        yield ARRIVED_ROW, not is_to_arrive


def _zone_matters(state: State, unit: Unit, zone: Hexes) -> bool:
    if unit.is_capital and zone in state.setup.zones_to_hold:
        return True
    return any(each.zone == zone and unit.label in each.ships for each in state.setup.events)


def _done_this_turn(state: State, unit: Unit) -> list[str]:
    numbers = sorted(unit.weapons_used)
    fired = f"fired {'weapons' if numbers[1:] else 'weapon'} {ranges(numbers)}" if unit.is_capital else "attacked"
    done = {
        fired: numbers,
        "fired back": unit.fired_back_in == state.turn,
        "infiltrated": unit.infiltrated_in == state.turn,
    }
    return [words for words, holds in done.items() if holds and state.turn]


def corrections_for(state: State, label: str, key: str, boxes: int, zones: Zones) -> Iterator[CorrectUnit]:
    """Gives what makes any row of a sheet show so many marks."""
    unit, (kind, _, which) = state.units[label], key.partition(" ")
    if kind == keys.ACTED:
        yield CorrectUnit(which) if boxes else CorrectUnit(which, weapons_used=(), fired_back_in=0, infiltrated_in=0)
    elif kind == keys.ABOARD:
        yield CorrectUnit(which, Location.ABOARD if boxes else Location.ON_THE_MAP)
    elif kind == keys.ZONE:
        others = [hexes for title, hexes in zones.items() if title != which]
        suited = [at for at in (OFF_THE_MAP, *sorted(set().union(*zones.values()))) if (at in zones[which]) == boxes]
        at = min(suited, key=lambda at: sum((at in hexes) != (unit.at in hexes) for hexes in others))
        yield CorrectUnit(label, unit.status, at)
    elif key == FOUND_ROW.key:
        yield CorrectUnit(label, is_hidden=not boxes)
    elif key == ARRIVED_ROW.key:
        for each in (unit, *squadrons_on_the_sheet(state, unit)):
            away = Location.ABOARD if each.setup.carrier else Location.TO_ARRIVE
            yield CorrectUnit(each.label, each.location and (Location.ON_THE_MAP if boxes else away))
    else:
        yield correction_for(state, label, key, boxes)
