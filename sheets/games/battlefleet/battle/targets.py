"""Decides what can be attacked."""

from collections.abc import Iterator

from sheets.games.battlefleet.battle.state import State
from sheets.games.battlefleet.battle.units import Salvo, Unit


def target_labelled(state: State, label: str) -> Unit | Salvo | None:
    return state.ships.get(label) or state.squadrons.get(label) or state.salvos.get(label)


def is_open_to_attack(state: State, attacker: Unit, target: Unit | Salvo) -> bool:
    """A side may shoot its own missiles down, but it never fires on its own ships and squadrons."""
    if isinstance(target, Unit) and (target.team == attacker.team or target.is_hidden or target.is_wreck):
        return False
    return target.at not in state.board.shelters


def targets_next_to(state: State, attacker: Unit) -> Iterator[Unit | Salvo]:
    hexes = (*attacker.covers, *attacker.position.around())
    units = {unit.label: unit for unit in map(state.occupant.get, hexes) if unit}
    near: list[Unit | Salvo] = [*units.values(), *(salvo for salvo in state.salvos.values() if salvo.at in hexes)]
    return (each for each in near if is_open_to_attack(state, attacker, each))
