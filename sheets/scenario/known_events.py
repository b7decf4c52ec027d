"""Finds the ships that a scenario's events are about, as far as its viewer may know them."""

from collections.abc import Iterable
from typing import NamedTuple

from sheets.scenario.battle import Battle
from sheets.scenario.event import StatedEvent
from sheets.scenario.pieces import Piece
from sheets.scenario.team_objectives import ships_named

Named = dict[str, list[Piece]]
"""Each name has the pieces that it stands for. Names that stand for none are left out."""


class KnownEvent(NamedTuple):
    event: StatedEvent
    ships: Named
    """These set it off."""
    arriving: Named
    jumping: Named
    scores: bool


def known_events(battle: Battle) -> list[KnownEvent]:
    """An event is a secret if a hidden ship sets it off, or if all that it does is to hidden ships."""
    found = (with_its_ships(event, battle) for event in battle.scenario.events)
    return [
        each
        for each in found
        if each.ships.keys() == set(each.event.ships) and (each.arriving or each.jumping or each.scores)
    ]


def with_its_ships(event: StatedEvent, battle: Battle) -> KnownEvent:
    def named(names: Iterable[str]) -> Named:
        return {name: pieces for name in names if (pieces := ships_named(name, battle))}

    of_forces = {name: [each for each in battle.pieces if each.is_of_force(name)] for name in event.arrive}
    arriving = {name: pieces for name, pieces in of_forces.items() if pieces}
    scores = bool(event.side and battle.knows(event.side))
    return KnownEvent(event, named(event.ships), arriving, named(event.jump), scores)


def all_of(named: Named) -> list[Piece]:
    return list({piece.tag: piece for pieces in named.values() for piece in pieces}.values())
