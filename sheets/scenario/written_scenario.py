"""Writes a scenario out again, without what its viewer may not know."""

from collections.abc import Iterator
from typing import Any

from sheets.files.named_entry import NamedEntry, with_all_used
from sheets.names import fold
from sheets.scenario.battle import Battle
from sheets.scenario.known_events import known_events
from sheets.scenario.known_scenes import known_scenes, renamed
from sheets.scenario.pieces import Piece
from sheets.scenario.scenario import Scenario, Viewer
from sheets.scenario.team_objectives import player_objectives, ships_named
from sheets.scenario.victory_terms import known_objectives


def as_written_for(scenario: Scenario, viewer: Viewer) -> list[dict[str, Any]]:
    """Gives the scenario and all that it uses as files would state them."""
    used: list[NamedEntry] = [scenario.map] if scenario.map else []
    used += [force.ship for force in scenario.forces_seen_by(viewer)]
    written = as_known(scenario.as_written(), Battle.of(scenario, viewer))
    return [written, *(each.as_written() for each in with_all_used(used))]


def as_known(written: dict[str, Any], battle: Battle) -> dict[str, Any]:
    """Takes out of a written scenario what the battle's viewer may not know."""
    scenario, viewer, known = battle.scenario, battle.viewer, dict(written)
    forces = zip(written["forces"], scenario.forces, strict=True)
    known["forces"] = [each for each, force in forces if scenario.lets_see(viewer, force.secret_of)]
    rules = zip(written["special_rules"], scenario.special_rules, strict=True)
    known["special_rules"] = [each for each, rule in rules if scenario.lets_see(viewer, rule.secret_of)]
    known["objectives"] = list(_objectives(battle))
    known["events"] = list(_events(battle))
    known["scenes"] = list(_scenes(battle))
    known["allies"] = {side: by for side, by in scenario.allies.items() if battle.knows(side) and battle.knows(by)}
    has_points = any("points" in each and "player" not in each for each in known["objectives"])
    points = scenario.starting_points.items()
    known["starting_points"] = {side: each for side, each in points if has_points and battle.knows(side)}
    if scenario.set_up_first and not battle.knows(scenario.set_up_first):
        del known["set_up_first"]
    return known


def _objectives(battle: Battle) -> Iterator[dict[str, Any]]:
    known = {id(each.objective): each for each in (*known_objectives(battle), *player_objectives(battle))}
    for term in (known[id(each)] for each in battle.scenario.objectives if id(each) in known):
        written = term.objective.model_dump(mode="json", exclude_none=True)
        for key in (key for key, value in written.items() if isinstance(value, list)):
            written[key] = [_written_name(name, ships) for name in written[key] if (ships := ships_named(name, battle))]
        if not written[term.objective.goal]:  # all the enemies are hidden
            written[term.objective.goal] = list(term.ships)
        yield written


def _events(battle: Battle) -> Iterator[dict[str, Any]]:
    for event, ships, arriving, jumping, scores in known_events(battle):
        unknown = {*(() if jumping else ("to", "needs")), *(() if scores else ("side", "points"))}
        written = event.model_dump(mode="json", exclude_none=True, exclude=unknown)
        for key, named in ((event.ships_key, ships), ("arrive", arriving), ("jump", jumping)):
            written[key] = [_written_name(name, pieces) for name, pieces in named.items()]
        yield {key: value for key, value in written.items() if value}


def _scenes(battle: Battle) -> Iterator[dict[str, Any]]:
    for scene in known_scenes(battle):
        written = renamed(scene, lambda name: [_written_name(name, ships_named(name, battle))])
        yield written.model_dump(mode="json", exclude_defaults=True)


def _written_name(name: str, ships: list[Piece]) -> str:
    """A force's ship is written by its design's name, so the name of its file would no longer find it."""
    force = ships[0].force
    assert force
    return force.ship.name if fold(name) == fold(force.typed("ship")) != fold(force.name or "") else name
