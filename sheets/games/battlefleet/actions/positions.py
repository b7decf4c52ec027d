"""Reads where a plot's ship and its target are."""

from collections.abc import Iterable

from sheets.actions.inputs import Arguments, titled
from sheets.errors import UsageError
from sheets.games.battlefleet.actions import inputs as ask
from sheets.games.battlefleet.rules.position import Position
from sheets.hexes.grid import Hex
from sheets.names import listed

TARGET_INPUTS = (ask.TARGET_HEX, ask.TARGET_FACING, ask.TARGET_SHIP)


def hex_numbers(arguments: Arguments, hexes: Iterable[Hex]) -> list[str]:
    """Gives the sorted numbers of those hexes that are on the map."""
    return [str(each) for each in sorted(set(hexes)) if each.is_on(arguments.get(ask.GRID))]


def ship_position(arguments: Arguments) -> Position:
    return Position(arguments.need(ask.AT_HEX), arguments.need(ask.FACING), arguments.value(ask.HEXES, 1))


def target_hexes(arguments: Arguments) -> set[Hex]:
    """A target that is given a facing, and no ship to tell its size, is a two-hex ship."""
    bow = arguments.need(ask.TARGET_HEX)
    hexes = arguments.value(ask.TARGET_HEXES, 2 if arguments.get(ask.TARGET_FACING) else 1)
    return set(Position(bow, arguments.need(ask.TARGET_FACING), hexes).covers()) if hexes > 1 else {bow}


def ship_and_target(arguments: Arguments) -> tuple[Position, set[Hex]]:
    ship, target = ship_position(arguments), target_hexes(arguments)
    if shared := target.intersection(ship.covers()):
        covered = listed(hex_numbers(arguments, ship.covers()), "and")
        raise UsageError(f"--target: {min(shared)} is inside the ship, which covers {covered}.")
    return ship, target


def position_title(arguments: Arguments, ship: Position) -> str:
    return titled(arguments, f"at {ship.bow}, facing\xa0{ship.facing}")
