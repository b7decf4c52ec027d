"""Places ships and squadrons: at set-up, on launching, and when they are pushed aside."""

from collections.abc import Iterable
from math import dist

from sheets.games.battlefleet.captains.bearings import enemy_ships, hour_toward, middle_hex, middle_of, room_ahead
from sheets.games.battlefleet.captains.stakes import are_good_boarders, destination_of, is_time_short, stakes_for
from sheets.games.battlefleet.captains.veteran.plans import ShipPlan
from sheets.games.battlefleet.engine.engine import legal_orders
from sheets.games.battlefleet.engine.hangars import free_launch_hexes
from sheets.games.battlefleet.engine.orders import Order, Pass, Place
from sheets.games.battlefleet.engine.placing import area_for, facings_for, fits
from sheets.games.battlefleet.engine.state import Decision, State
from sheets.games.battlefleet.engine.targets import ships_open_to
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.rules.position import range_between
from sheets.hexes.grid import Hex

_SPACING = 2
_ROOM_TO_BRAKE = 4
_LOW_HULL, _TURNS_OF_WAITING = 0.3, 6


def place(view: State, decision: Decision) -> list[Order]:
    """A unit starts as near as it can to where it is going, and a ship faces that way and keeps room to move."""
    unit = view.units[decision.waiting[0]]
    aim, (only, *others) = _aim(view, unit), facings_for(view, unit)
    hexes = _nearest_first(area_for(view, unit), aim)
    if unit.label in view.jumping and not unit.can.guns and unit.label in stakes_for(view, unit.team).to_keep:
        hexes.reverse()  # it has jumped to get away
    for is_choosy in (True, False) if unit.is_capital else (False,):
        for at in hexes:
            facing = hour_toward(at, aim) if others else only
            if fits(view, unit, at, facing) and not (is_choosy and _is_cramped(view, at, facing)):
                return [Place(unit.label, at, facing)]
    return legal_orders(view, unit.label)[:1]


def _aim(view: State, unit: Unit) -> Hex:
    if destination := destination_of(view, unit):
        return middle_hex(destination[1])
    return _nearest_enemy(view, view.units[unit.setup.carrier] if unit.setup.carrier else unit)


def _nearest_enemy(view: State, unit: Unit) -> Hex:
    start = unit.at if unit.label in view.ships else middle_of(view.board)
    return min((ship.at for ship in enemy_ships(view, unit.team)), key=start.distance, default=middle_of(view.board))


def _nearest_first(hexes: Iterable[Hex], aim: Hex) -> list[Hex]:
    return sorted(hexes, key=lambda at: dist(at.centre(), aim.centre()))


def _is_cramped(view: State, at: Hex, facing: int) -> bool:
    is_crowded = any(at.distance(ship.at) < _SPACING for ship in view.ships.values())
    board = view.board
    is_in_danger = at in board.hits or any(pull.hex_after(at) in board.destroys_ships for pull in board.pulls)
    return is_crowded or is_in_danger or room_ahead(board, at, facing) < _ROOM_TO_BRAKE


def push_aside(view: State, decision: Decision) -> list[Order]:
    """An enemy's squadron goes away from the chooser's nearest ship, and its own goes toward that ship."""
    squadron, orders = view.units[decision.waiting[0]], legal_orders(view, decision.waiting[0])
    own = [ship.at for ship in view.ships.values() if ship.team == decision.team]
    places = [order for order in orders if isinstance(order, Place)]
    if not own or not places:
        return orders[:1]
    home = min(own, key=squadron.at.distance)
    return [(min if squadron.team == decision.team else max)(places, key=lambda order: order.at.distance(home))]


def launch_squadrons(view: State, decision: Decision, plan: ShipPlan) -> list[Order]:
    """Boarders go first, and then the others in the order of the sheet. Each takes the hex nearest to the enemy."""
    free: dict[str, list[Hex]] = {}
    orders: list[Order] = []
    taken = set()
    for squadron in sorted(map(view.units.__getitem__, decision.waiting), key=lambda each: not each.can.boards):
        carrier = view.ships[squadron.setup.carrier or ""]
        if carrier.label not in free:
            hexes = (at for at in free_launch_hexes(view, carrier) if at not in taken)
            free[carrier.label] = _nearest_first(hexes, _nearest_enemy(view, carrier))
            taken.update(free[carrier.label])
        if free[carrier.label] and _should_launch(view, squadron, carrier, free[carrier.label][0], plan):
            orders.append(Place(squadron.label, free[carrier.label].pop(0)))
    return [*orders, Pass()]


def _should_launch(view: State, squadron: Unit, carrier: Unit, at: Hex, plan: ShipPlan) -> bool:
    """Good boarders wait until they can reach a ship in the turn that they launch, since nothing can stop them then."""
    can = squadron.can
    if not can.boards:
        return bool(can.weapons or can.launches or can.infiltrates)
    ships = [each for each in ships_open_to(view, squadron) if are_good_boarders(squadron, each)]
    is_closing = plan not in (ShipPlan.STAND_OFF, ShipPlan.HOLD_GROUND) and not destination_of(view, carrier)
    if not (ships and is_closing) or carrier.setup.is_immobile:
        return True
    distance = min(range_between([at], ship.covers) for ship in ships)
    is_last_chance = is_time_short(view) or carrier.hull_left <= _LOW_HULL * carrier.stats.hull
    return distance <= squadron.stats.engines.speed or is_last_chance or view.turn > _TURNS_OF_WAITING
