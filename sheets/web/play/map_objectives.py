"""Finds the places and the ships that the map marks for objectives and events, as far as its viewer may know them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sheets.hexes.grid import Grid, Hex
from sheets.hexmap import Feature
from sheets.names import fold
from sheets.scenario.battle import Battle
from sheets.scenario.in_play.events_so_far import EventSoFar
from sheets.scenario.known_events import all_of
from sheets.scenario.objective import ENEMY, OWN
from sheets.scenario.team_objectives import player_objectives
from sheets.scenario.victory_terms import known_objectives
from sheets.sides import side_key


class Place(NamedTuple):
    text: str
    hexes: Sequence[Hex]
    team: str
    """This is empty if several teams are after it."""


class MapObjectives(NamedTuple):
    places: Sequence[Place]
    ships: Collection[str]
    """These are labels. An objective about every enemy ship, or every friendly one, singles none out."""


def map_objectives(battle: Battle, events: Sequence[EventSoFar], grid: Grid) -> MapObjectives:
    ships: set[str] = set()
    teams: dict[tuple[str, tuple[Hex, ...]], set[str]] = defaultdict(set)

    def mark_zone(verb: str, zones: Sequence[Feature], team: str) -> None:
        hexes = sorted({at for zone in zones for at in zone.hexes if at.is_on(grid)})
        teams[f"{verb}: {zones[0].title}", tuple(hexes)].add(team)

    for objective, team, named in (*known_objectives(battle), *player_objectives(battle)):
        ships |= {piece.tag for name, pieces in named.items() if fold(name) not in (ENEMY, OWN) for piece in pieces}
        verb = "Hold" if objective.hold else "Escape"
        if zones := battle.scenario.zone_named(objective.hold or objective.by or ""):
            mark_zone(verb, zones, team)
        elif objective.edge:
            teams[f"{verb}: {objective.edge} edge", tuple(grid.along(objective.edge))].add(team)
    for known in (each.known for each in events if not each.turn):
        if zones := battle.scenario.zone_named(known.event.entered or ""):
            for piece in all_of(known.ships):
                mark_zone("Event", zones, battle.scenario.team_of[side_key(piece.design.side)])
    places = [Place(text, hexes, each.pop() if len(each) == 1 else "") for (text, hexes), each in teams.items()]
    return MapObjectives([place for place in places if place.hexes], ships)
