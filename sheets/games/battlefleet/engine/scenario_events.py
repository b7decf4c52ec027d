"""Sets off a scenario's events, and makes their ships jump. `placing.py` brings on the forces that they call."""

from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.escaping import can_jump, jump_away
from sheets.games.battlefleet.engine.hiding import reveal
from sheets.games.battlefleet.engine.placing import ask_for_places
from sheets.games.battlefleet.engine.scoring import damage_in_this_battle, has_lost
from sheets.games.battlefleet.engine.setup import ScenarioEvent
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import OFF_THE_MAP, Location, Unit
from sheets.scenario.goals import Trigger


def set_off_events(state: State, roller: DiceRoller) -> None:
    """This follows every phase. An event scores at once, and the rest of it waits for the next Game Effects."""
    for index, event in enumerate(state.setup.events):
        if event.turn or index in state.set_off:
            continue
        amounts = {label: _amount(event, state.units[label]) for label in event.ships}
        if sum(amounts.values()) >= event.needed:
            state.set_off[index], state.needs_judging = state.turn + 1, True
            _announce(state, event, [state.units[label] for label, amount in amounts.items() if amount], roller)


def _amount(event: ScenarioEvent, unit: Unit) -> int:
    if event.trigger is Trigger.DAMAGED:
        return damage_in_this_battle(unit)
    if event.trigger is Trigger.WRECKED:
        return unit.is_wreck or has_lost(unit, event.special)
    if event.trigger is Trigger.CAPTURED:
        return unit.team != unit.setup.team
    is_there = unit.location is Location.ON_THE_MAP and unit.at in event.zone
    return is_there and not unit.is_wreck and unit.team == unit.setup.team


def _announce(state: State, event: ScenarioEvent, causes: list[Unit], roller: DiceRoller) -> None:
    moving = [state.units[label] for label in (*event.arriving, *event.jumping)]
    if event.points or not all(unit.is_hidden for unit in moving):
        for unit in causes:
            reveal(state, unit, roller)
    if event.team:
        roller.record(events.Scored(event.team, event.points, event.name))
    for unit in moving if state.turn != state.setup.turns else ():
        if unit.label in event.arriving and unit.location is Location.TO_ARRIVE:
            roller.record(events.CalledIn(unit.label))
        elif unit.label in event.jumping and unit.location is Location.ON_THE_MAP and not unit.is_wreck:
            roller.record(events.JumpDue(unit.label))


def play_events(state: State, _: str, roller: DiceRoller) -> None:
    """A ship that two events would move follows the first."""
    jumping = []
    for index, event in enumerate(state.setup.events):
        if state.turn_of_event(index) != state.turn:
            continue
        if event.turn and event.team:
            roller.record(events.Scored(event.team, event.points, event.name))
        for unit in (state.units[label] for label in event.jumping):
            if unit.location is not Location.ON_THE_MAP or unit.is_wreck:
                continue
            if unit.team != unit.setup.team or not can_jump(unit, event.needs):
                roller.record(events.JumpMissed(unit.label))
            elif event.to:
                roller.record(events.Jumped(unit.label, unit.at))
                state.take_off(unit, Location.TO_ARRIVE)
                state.jumping[unit.label] = index
                jumping.append(unit)
            else:
                jump_away(state, unit, roller)
    if state.setup.has_map:
        ask_for_places(state, jumping, roller)
        return
    for unit in jumping:
        to = state.setup.events[state.jumping.pop(unit.label)].to
        state.put(unit, to[0] if to[1:] else OFF_THE_MAP)
