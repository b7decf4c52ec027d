"""Turns ships that are named into the numbers that actions take, and refuses what the rules forbid them."""

from sheets.actions.inputs import WHO, Arguments, Input, ShipValues
from sheets.errors import UsageError
from sheets.games.sfb.actions import inputs as ask
from sheets.games.sfb.model.craft import Craft
from sheets.games.sfb.model.ships import Ship
from sheets.games.sfb.model.values import Track
from sheets.names import quoted


def _ship(arguments: Arguments, which: Input[str], no_craft: str) -> Ship | None:
    found: Ship | Craft | None = arguments.ship(which, Ship | Craft, Ship.NOUN)
    if isinstance(found, Craft):
        raise UsageError(f"{quoted(found.name)} is {found.NOUN}: {no_craft}.")
    return found


def _only(arguments: Arguments, which: Input[str], no_craft: str) -> Ship:
    """Where this is the one option that names a ship."""
    ship = _ship(arguments, which, no_craft)
    assert ship
    return ship


def _armed(arguments: Arguments, which: Input[str]) -> ShipValues:
    ship = _ship(arguments, which, "only a capital ship has an energy cannon")
    if ship and not ship.cannon and not arguments.get(ask.TYPE):
        raise UsageError(f"{quoted(ship.name)} has no energy cannon.")
    if ship and arguments.value(ask.ENERGY, 0) > (most := ship.power + ship.boxes("battery")):
        raise UsageError(f"{ask.ENERGY}: {quoted(ship.name)} has only {most}, with its batteries.")
    return {WHO: ship.name, ask.TYPE: ship.cannon} if ship else {}


def for_cannon(arguments: Arguments) -> ShipValues:
    supplied = _armed(arguments, ask.FROM)
    if target := _ship(arguments, ask.AT, "a cannon fires only at capital ships (rule: energy cannon)"):
        supplied |= {WHO: " at ".join(filter(None, [supplied.get(WHO), target.name])), ask.ARMOR: target.armor}
    return supplied


def for_line_of_fire(arguments: Arguments) -> ShipValues:
    return _armed(arguments, ask.SHIP)


def for_scan(arguments: Arguments) -> ShipValues:
    ship = _only(arguments, ask.FROM, "it has no sensor track")
    return {WHO: ship.name, ask.SENSOR: next(iter(ship.tracks.get(Track.SENSOR, ())), None)}


def for_tunnel(arguments: Arguments) -> ShipValues:
    why = "only battlestars and baseships open tunnels (rule: warp tunnels)"
    if not (ship := _only(arguments, ask.SHIP, why)).tunnel:
        raise UsageError(f"{quoted(ship.name)} has no tunnel: {why}.")
    return {WHO: ship.name, ask.WARP: ship.boxes("warp"), ask.TUNNEL: ship.tunnel}


def for_bank(arguments: Arguments) -> ShipValues:
    if not (ship := _only(arguments, ask.SHIP, "it has no armor")).is_asteroid:
        raise UsageError(
            f"{quoted(ship.name)} has one pool of armor, which takes fire from every side (rule: armor pool)."
        )
    return {WHO: ship.name, ask.ARMOR: ship.armor}
