"""Writes a scenario out again, without what its viewer may not know."""

from collections.abc import Iterator
from typing import Any

from sheets.files.named_entry import NamedEntry, with_all_used
from sheets.games.battle import Battle
from sheets.games.scenario import Scenario, Viewer, may_see
from sheets.games.team_objectives import ships_named
from sheets.games.victory_terms import known_objectives


def as_written_for(scenario: Scenario, viewer: Viewer) -> list[dict[str, Any]]:
    """Gives the scenario and all that it uses as files would state them."""
    battle, written = Battle.of(scenario, viewer), scenario.as_written()
    forces = zip(written["forces"], scenario.forces, strict=True)
    written["forces"] = [each for each, force in forces if may_see(viewer, force.secret_of)]
    rules = zip(written["special_rules"], scenario.special_rules, strict=True)
    written["special_rules"] = [each for each, rule in rules if may_see(viewer, rule.secret_of)]
    written["objectives"] = list(_objectives(battle))
    written["allies"] = {side: by for side, by in scenario.allies.items() if battle.knows(side) and battle.knows(by)}
    written["starting_points"] = {side: each for side, each in scenario.starting_points.items() if battle.knows(side)}
    if scenario.set_up_first and not battle.knows(scenario.set_up_first):
        del written["set_up_first"]
    used: list[NamedEntry] = [scenario.map] if scenario.map else []
    used += [force.ship for force in scenario.forces_seen_by(viewer)]
    return [written, *(each.as_written() for each in with_all_used(used))]


def _objectives(battle: Battle) -> Iterator[dict[str, Any]]:
    for objective in {id(each.objective): each.objective for each in known_objectives(battle)}.values():
        written = objective.model_dump(mode="json", exclude_none=True)
        for key in (key for key, value in written.items() if isinstance(value, list)):
            written[key] = [name for name in written[key] if ships_named(name, battle)]
        yield written
