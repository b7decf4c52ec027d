"""Declares the options of the conversion's actions and plots."""

from sheets import limits
from sheets.actions.inputs import Input, choice, derived_input, flag, hex_number, number, ship, suppliers_in
from sheets.games.sfb.rules.numbers import IMPULSES, Cannon, Tunnel
from sheets.hexes.facings import LETTERED
from sheets.hexes.grid import Grid

from_ships = suppliers_in(f"{__package__}.ships")

TYPE = choice("type", "Which cannon.", {each.value: each for each in Cannon})
RANGE = number("range", "In hexes.", 0, 999)
ENERGY = number("energy", "All that it discharges. At least 1 point must come from the engines.", 1, 9_999)
IMPULSE = number("impulse", "On which it fires, to learn when it is ready again.", 1, IMPULSES)
SENSOR = number("sensor", "The best number left on the searcher's sensor track.", 0, 99)
RECENT_COMBAT = flag("recent-combat", "The hidden ship has fought lately.")
TURNS = number("turns", "Of searching, until it is found. By default, 1.", 1, limits.ACTION_THINGS)
FROM = ship("from", "The ship that acts.")
AT = ship("at", "The ship that it acts against.")

AT_HEX = hex_number("at", "Where the ship is.")
FROM_HEX = hex_number("from", "Where the fire comes from.")
TARGET_HEX = hex_number("target", "The hex to fire at.")
FACING = choice("facing", "A is up, and the rest follow clockwise.", LETTERED, "A-F")
WARP = number("warp", "The warp boxes that the ship was built with.", 1, limits.SHIP_BOXES)
SPEED = number("speed", "Hexes this turn.", 0, IMPULSES)
SHIP = ship("ship", "Supplies the ship's own values.")

TUNNEL: Input[Tunnel] = derived_input("tunnel")
ARMOR: Input[tuple[int, ...]] = derived_input("armor")
"""This is the armor that is left, in one pool or bank by bank."""
GRID: Input[Grid] = derived_input("grid of the map")
