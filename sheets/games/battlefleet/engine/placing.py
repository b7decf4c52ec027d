"""Brings forces onto the map, at set-up, later, and after a jump."""

from collections.abc import Iterable, Sequence
from math import inf

from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.engine.damage import TAKE_DAMAGE
from sheets.games.battlefleet.engine.events import ArrivalRolled, Placed, SetUpOrderRolled
from sheets.games.battlefleet.engine.hiding import reveal
from sheets.games.battlefleet.engine.impacts import run_over_missiles
from sheets.games.battlefleet.engine.launching import add_salvo
from sheets.games.battlefleet.engine.orders import IllegalOrder, Place
from sheets.games.battlefleet.engine.state import Choice, Decision, State, Step, Work
from sheets.games.battlefleet.engine.units import Location, Unit
from sheets.games.battlefleet.rules.contests import initiative
from sheets.games.battlefleet.rules.purposes import Purpose
from sheets.hexes.facings import HOURS
from sheets.hexes.grid import Hex


def arrivals(state: State, _: str, roller: DiceRoller) -> None:
    """Forces with a hex of their own come first, and the others are placed around them."""
    to_arrive = (unit for unit in state.units.values() if unit.location is Location.TO_ARRIVE)
    due = [unit for unit in to_arrive if arrives_now(state, unit, roller)]
    to_place = []
    for unit in due:
        area, facings = unit.setup.start.area, facings_for(state, unit)
        if len(area) == len(facings) == 1 and _is_empty(state, unit, area[0], facings[0]):
            _put(state, unit, area[0], facings[0], roller)
        else:
            to_place.append(unit)
    for missile in (each for each in state.setup.missiles if each.start.turn == state.turn):
        salvo = add_salvo(state, missile.type, 1, missile.side, missile.start.area[0], missile.start.facing or 12)
        if ship := state.ship_at(salvo.at):
            run_over_missiles(state, ship, [salvo.at], roller)
    if due or state.setup.missiles:
        state.do_next(*_decisions(state, to_place, roller), Step(Work.LAUNCHED_AT_START), TAKE_DAMAGE)


def launched_at_start(state: State, _: str, roller: DiceRoller) -> None:
    carriers = (ship for ship in state.ships.values() if ship.arrived_in == state.turn)
    launched = [each for carrier in carriers for each in state.aboard(carrier) if each.setup.starts_launched]
    teams = reversed(state.initiative or state.setup.teams)
    state.do_next(*(_decision(team, launched) for team in teams))


def arrives_now(state: State, unit: Unit, roller: DiceRoller) -> bool:
    start = unit.setup.start
    if start.events and not any((state.turn_of_event(each) or inf) <= state.turn for each in start.events):
        return False
    if state.turn < start.turn or not start.roll:
        return state.turn >= start.turn
    dice, needed = start.roll
    rolled = roller.roll(dice, Purpose.ARRIVAL)
    roller.record(ArrivalRolled(unit.label, rolled, rolled.total >= needed))
    return rolled.total >= needed


def ask_for_places(state: State, units: Sequence[Unit], roller: DiceRoller) -> None:
    if units:
        state.do_next(*_decisions(state, units, roller), TAKE_DAMAGE)


def _decisions(state: State, units: Sequence[Unit], roller: DiceRoller) -> list[Decision]:
    """The loser of the last initiative places first. At set-up they roll for it, unless the scenario says who does."""
    placing = {unit.team for unit in units}
    teams = [team for team in reversed(state.initiative or state.setup.teams) if team in placing]
    if not state.initiative and state.setup.sets_up_first:
        teams.sort(key=lambda team: team != state.setup.sets_up_first)
    elif not state.initiative and len(teams) > 1:
        seen = {unit.team for unit in units if not unit.is_hidden}
        in_sight = [team for team in state.setup.teams if team in seen]
        rolled = initiative(roller, in_sight)[::-1] if in_sight else []
        if rolled[1:]:
            roller.record(SetUpOrderRolled(rolled[0]))
        teams = rolled + [team for team in teams if team not in rolled]
    return [_decision(team, units) for team in teams]


def _decision(team: str, units: Iterable[Unit]) -> Decision:
    return Decision(Choice.PLACE, team, [unit.label for unit in units if unit.team == team])


def facings_for(state: State, unit: Unit) -> Sequence[int]:
    facing = None if unit.label in state.jumping else unit.setup.start.facing
    return (facing or 12,) if facing or not unit.is_capital else HOURS


def area_for(state: State, unit: Unit) -> Sequence[Hex]:
    if unit.label in state.jumping:
        return state.setup.events[state.jumping[unit.label]].to
    return state.units[unit.setup.carrier].position.around() if unit.setup.carrier else unit.setup.start.area


def _is_empty(state: State, unit: Unit, at: Hex, facing: int) -> bool:
    covered = unit.would_cover(at, facing)
    return all(each in state.board.hexes and state.occupant.get(each, unit) is unit for each in covered)


def fits(state: State, unit: Unit, at: Hex, facing: int) -> bool:
    """Tells whether the unit could be put there, as far as its team can see."""
    board = state.board
    deadly = board.destroys_ships if unit.is_capital else board.destroys_squadrons
    if at in deadly or at in board.barred_to(unit.side, unit.at):
        return False
    covered = unit.would_cover(at, facing)
    return all(each in board.hexes and state.looks_free(each, unit) for each in covered)


def places_near(state: State, unit: Unit, area: Sequence[Hex], facings: Sequence[int] = (12,)) -> list[Place]:
    """Lists the places in the area. If it is full, they are the nearest ones outside it."""
    seen = set(area)
    while area:
        places = [Place(unit.label, at, facing) for at in area for facing in facings if fits(state, unit, at, facing)]
        if places:
            return places
        area = sorted({near for each in area for near in each.neighbours() if near in state.board.hexes} - seen)
        seen.update(area)
    return []


def legal_places(state: State, label: str) -> list[Place]:
    unit = state.units[label]
    return places_near(state, unit, area_for(state, unit), facings_for(state, unit))


def place(state: State, order: Place, roller: DiceRoller) -> bool:
    unit = state.units[order.unit]
    is_usual = order.at in area_for(state, unit) and order.facing in facings_for(state, unit)
    if not (is_usual and fits(state, unit, order.at, order.facing)) and order not in legal_places(state, order.unit):
        raise IllegalOrder("set-up")
    if is_blocked_by_hidden(state, unit, order.at, order.facing, roller):
        return False
    _put(state, unit, order.at, order.facing, roller)
    return True


def is_blocked_by_hidden(state: State, unit: Unit, at: Hex, facing: int, roller: DiceRoller) -> bool:
    """A hidden unit in the chosen hex is found, and the player chooses again."""
    if not state.hidden:
        return False
    in_the_way = [state.occupant.get(each) for each in unit.would_cover(at, facing)]
    found = [other for other in in_the_way if other and other is not unit]
    for other in found:
        reveal(state, other, roller)
    return bool(found)


def _put(state: State, unit: Unit, at: Hex, facing: int, roller: DiceRoller) -> None:
    state.put(unit, at, facing)
    if state.jumping.pop(unit.label, None) is None:
        unit.velocity, unit.arrived_in = unit.setup.start.velocity, state.turn
    roller.record(Placed(unit.label, at, facing))
    if unit.is_capital:
        run_over_missiles(state, unit, unit.covers, roller)
