"""Checks the ships, sides, zones and turns that an objective or an event names."""

from collections.abc import Iterable, Sequence

from sheets.errors import FileLocation, Problem
from sheets.files.entry import Problems
from sheets.names import counted, did_you_mean, fold, listed, quoted
from sheets.scenario.battle import Battle
from sheets.scenario.pieces import Piece
from sheets.scenario.scenario import Scenario
from sheets.scenario.team_objectives import ships_named
from sheets.sides import side_key


def unknown_side(side: str, scenario: Scenario, place: FileLocation) -> Problems:
    if side_key(side) not in scenario.team_of:
        advice = f"{did_you_mean(side, scenario.sides)} Choose from {listed(scenario.sides)}."
        yield Problem(place, f"No force is on the side {quoted(side)}.{advice}")


def unknown_ships(names: Iterable[str], battle: Battle, place: FileLocation) -> Problems:
    for name in (name for name in names if not ships_named(name, battle)):
        carried = (craft for force in battle.scenario.forces for craft, _ in force.ship.squadrons())
        if any(craft.folded_name == fold(name) for craft in carried):
            advice = " A squadron counts only if it is a force of its own, and not in a hangar."
        else:
            advice = ship_advice(name, battle.scenario, "Write its name, design, class or side.")
        yield Problem(place, f"No ship of this battle is called {quoted(name)}.{advice}")


def ship_advice(name: str, scenario: Scenario, otherwise: str) -> str:
    known = dict.fromkeys(force.name or force.ship.name for force in scenario.forces if not force.ship.SHARES_HEXES)
    return did_you_mean(name, [*known, *scenario.sides]) or f" {otherwise}"


def unknown_zone(typed: str, scenario: Scenario, place: FileLocation, more_advice: str = "") -> Problem:
    zones = list(dict.fromkeys(zone.title for zone in scenario.zones()))
    advice = did_you_mean(typed, zones) or (f" Its zones are {listed(map(quoted, zones), 'and')}." if zones else "")
    return Problem(place, f"The map has no zone {quoted(typed)}.{advice}{more_advice}")


def past_the_end(turn: int | None, scenario: Scenario, place: FileLocation) -> Problems:
    if turn and scenario.turns and turn > scenario.turns:
        yield Problem(place, f"The battle ends with turn {scenario.turns}, before turn {turn}.")


def no_squadrons(pieces: Iterable[Piece], what: str, place: FileLocation) -> Problems:
    if squadron := next((piece for piece in pieces if piece.design.IS_CRAFT), None):
        yield Problem(place, f"'{what}' is for capital ships, and {quoted(squadron.design.name)} is a squadron.")


def most_of(pieces: Sequence[Piece], is_damage: bool) -> int:
    return sum(piece.design.most_damage for piece in pieces) if is_damage else len(pieces)


def more_than_there_is(count: int | None, pieces: Sequence[Piece], is_damage: bool, place: FileLocation) -> Problems:
    if count and count > (most := most_of(pieces, is_damage)):
        amount = f"{most} hull" if is_damage else counted(most, "ship")
        yield Problem(place, f"That can never happen, since it names only {amount}.")


def lacking_special(special: str | None, pieces: Iterable[Piece], place: FileLocation) -> Problems:
    for piece in pieces:
        if special and not piece.special_named(special):
            advice = did_you_mean(special, piece.design.special_names())
            yield Problem(place, f"{quoted(piece.design.name)} has no special {quoted(special)}.{advice}")
