"""Lets ships get away in the ways that the scenario's objectives allow."""

from collections.abc import Callable

from sheets.dice.roller import DiceRoller
from sheets.fate import Fate
from sheets.games.battlefleet.engine.losses import remove
from sheets.games.battlefleet.engine.orders import Escape
from sheets.games.battlefleet.engine.scoring import is_held_back, is_in_play_for, ships_of
from sheets.games.battlefleet.engine.setup import Objective
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.hexes.grid import Hex
from sheets.scenario.goals import Goal


def can_jump(ship: Unit, needs: str | None = None) -> bool:
    return not ship.condition.is_shut_down and needs not in ship.condition.specials_destroyed


def may_escape(state: State, ship: Unit, objective: Objective) -> bool:
    """Tells whether all but the place and the time are right."""
    if objective.goal is not Goal.ESCAPE or ship.label not in objective.points or ship.team != objective.team:
        return False
    if objective.needs in ship.condition.specials_destroyed or not (objective.edge or can_jump(ship)):
        return False
    awaited = (each for each in ships_of(state, objective.after) if not is_held_back(state, each))
    return not any(is_in_play_for(each, each.setup.team) for each in awaited)


def _ways_out(state: State, ship: Unit, suits: Callable[[Objective], object]) -> list[int]:
    objectives = enumerate(state.setup.objectives)
    return [index for index, each in objectives if suits(each) and may_escape(state, ship, each)]


def _escape(state: State, ship: Unit, ways: list[int], roller: DiceRoller) -> None:
    for index in ways:
        state.met[index] = (*state.met.get(index, ()), ship.label)
    remove(state, ship, Fate.ESCAPED, roller)


def jump_away(state: State, ship: Unit, roller: DiceRoller) -> None:
    """An event has sent it off, which counts for each objective that it is otherwise ready for."""
    _escape(state, ship, _ways_out(state, ship, lambda _: True), roller)


def _zones_it_may_jump_from(state: State, ship: Unit) -> list[int]:
    if ship.is_wreck:
        return []
    return _ways_out(state, ship, lambda objective: ship.at in objective.zone)


def ships_that_may_jump(state: State, team: str) -> list[str]:
    own = (unit for unit in state.on_the_map() if unit.team == team and not unit.setup.carrier)
    return [unit.label for unit in own if _zones_it_may_jump_from(state, unit)]


def jump(state: State, order: Escape, roller: DiceRoller) -> bool:
    """A ship that had to wait for this one may follow it at once."""
    ship, decision = state.units[order.unit], state.decision
    assert decision
    before = ships_that_may_jump(state, ship.team)
    _escape(state, ship, _zones_it_may_jump_from(state, ship), roller)
    decision.waiting.extend(label for label in ships_that_may_jump(state, ship.team) if label not in before)
    return True


def exits_across(state: State, ship: Unit, beyond: Hex) -> list[int]:
    """Gives the objectives that the ship meets if it leaves the map for this hex."""
    return _ways_out(
        state, ship, lambda objective: objective.edge and state.board.grid.is_beyond(objective.edge, beyond)
    )


def leave_the_map(state: State, ship: Unit, beyond: Hex, roller: DiceRoller) -> None:
    if ways := exits_across(state, ship, beyond):
        _escape(state, ship, ways, roller)
    else:
        remove(state, ship, Fate.LEFT, roller)


def jump_at_end_of_turn(state: State, roller: DiceRoller) -> None:
    """A ship that had to wait for another may follow it at once."""
    has_jumped = any(objective.turn == state.turn for objective in state.setup.objectives)
    while has_jumped:
        has_jumped = False
        for ship in list(state.on_the_map()):
            if ways := _ways_out(state, ship, lambda objective: objective.turn == state.turn):
                _escape(state, ship, ways, roller)
                has_jumped = True
