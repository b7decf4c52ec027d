"""Moves missiles and torpedoes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.engine.events import Cause, MissilesMoved
from sheets.games.battlefleet.engine.losses import lose_missiles
from sheets.games.battlefleet.engine.orders import IllegalOrder, MoveMissiles, Order
from sheets.games.battlefleet.engine.state import State, is_seen_by
from sheets.games.battlefleet.engine.units import Salvo, Unit
from sheets.games.battlefleet.rules.movement import missile_facings
from sheets.games.battlefleet.rules.numbers import MISSILE_MOVE
from sheets.hexes.facings import steps
from sheets.hexes.grid import Hex


class Flight(NamedTuple):
    """This is where one move ends. A missile that neither strikes nor is lost flies on."""

    at: Hex
    strikes: Unit | None = None
    lost_to: Cause | None = None


def salvos_to_move(state: State, team: str) -> list[str]:
    return [label for label, salvo in state.salvos.items() if salvo.team == team]


def facings_of(salvo: Salvo) -> Sequence[int]:
    """A torpedo may turn on its first move only."""
    return missile_facings(salvo.facing, salvo.type.stats.is_torpedo and salvo.moves > 0)


def hexes_in_reach(salvo: Salvo) -> frozenset[Hex]:
    return _hexes_in_reach(salvo.at, tuple(facings_of(salvo)))


@lru_cache(maxsize=4096)
def _hexes_in_reach(start: Hex, facings: tuple[int, ...]) -> frozenset[Hex]:
    return frozenset(at for facing in facings for hexes in steps(start, facing, MISSILE_MOVE) for at in hexes)


def flight(state: State, team: str, start: Hex, facing: int, via: Sequence[Hex] = ()) -> Flight:
    """A missile strikes the first capital ship whose hex it enters, friend or foe."""
    on_the_map, deadly, occupant = state.board.hexes, state.board.destroys_missiles, state.occupant
    for hexes in steps(start, facing, MISSILE_MOVE):
        at = hexes[0]
        is_a_choice = len(hexes) > 1 and at not in via
        if is_a_choice and (hexes[1] in via or _obstacle(state, team, at) > _obstacle(state, team, hexes[1])):
            at = hexes[1]
        if at not in on_the_map:
            return Flight(at, lost_to=Cause.EDGE)
        if at in deadly:
            return Flight(at, lost_to=Cause.TERRAIN)
        if at in occupant and occupant[at].is_capital:
            return Flight(at, occupant[at])
    return Flight(at)


def _obstacle(state: State, team: str, at: Hex) -> int:
    """Ranks a hex from empty to holding a friend, as far as the team can see."""
    ship = state.occupant.get(at)
    if ship and ship.is_capital and is_seen_by(ship, team):
        return 3 if ship.team == team else 1
    return 2 if at not in state.board.hexes or at in state.board.destroys_missiles else 0


def is_just_launched_by(salvo: Salvo, ship: Unit | None) -> bool:
    """This holds even if the ship has been captured since."""
    return not salvo.moves and ship is not None and ship.label == salvo.launcher


def legal_missile_moves(state: State, label: str) -> Iterator[Order]:
    """Of the ways along a line, this lists one for each different ending."""
    salvo = state.salvos[label]
    for facing in facings_of(salvo):
        lines = [each for hexes in steps(salvo.at, facing, MISSILE_MOVE) if hexes[1:] for each in hexes]
        endings = set()
        for via in [(), *((each,) for each in lines)]:
            ending = flight(state, salvo.team, salvo.at, facing, via)
            if ending.at not in endings and not is_forbidden(salvo, facing, via, ending):
                endings.add(ending.at)
                yield MoveMissiles(label, facing, via)


def is_forbidden(salvo: Salvo, facing: int, via: Sequence[Hex], ending: Flight) -> bool:
    """A new missile may not be steered into its own ship. It may always fly straight on."""
    return is_just_launched_by(salvo, ending.strikes) and (facing != salvo.facing or bool(via))


def move_missiles(state: State, order: MoveMissiles, roller: DiceRoller) -> bool:
    salvo = state.salvos[order.unit]
    count = salvo.count if order.count is None else order.count
    if order.facing not in facings_of(salvo) or not 1 <= count <= salvo.count:
        raise IllegalOrder("torpedo" if salvo.type.stats.is_torpedo else "missile")
    ending = flight(state, salvo.team, salvo.at, order.facing, order.via)
    if is_forbidden(salvo, order.facing, order.via, ending):
        raise IllegalOrder("launching")
    is_whole = count == salvo.count
    if not is_whole:
        salvo.count -= count
        salvo = replace(salvo, number=salvo.number + salvo.count, count=count)
        state.salvos[salvo.label] = salvo
    roller.record(MissilesMoved(salvo.label, count, salvo.at, ending.at, order.facing))
    salvo.at, salvo.facing, salvo.moves = ending.at, order.facing, salvo.moves + 1
    if ending.strikes:
        salvo.strikes = ending.strikes.label
    elif ending.lost_to or salvo.moves == state.setup.missile_life:
        lose_missiles(state, salvo, count, ending.lost_to or Cause.FUEL, roller)
    return is_whole
