"""Puts a handicap into a campaign's next battle."""

from collections.abc import Iterator
from pathlib import Path

from sheets.balance.changes import escort_for, fewest_turns, fighter_for
from sheets.campaign.events import Handicap
from sheets.campaign.prizes import with_prize
from sheets.catalog.bundled_entries import bundled_design
from sheets.catalog.scenario_copy import Written, copies_of, read_copy
from sheets.scenario.force import Force
from sheets.scenario.scenario import Scenario
from sheets.sides import side_key


def with_handicap(scenario: Scenario, handicap: Handicap) -> Scenario:
    """The file may have been edited since it was agreed, so whatever no longer fits is left out."""
    team, forces = handicap.team, list(scenario.forces)
    own = (force for force in forces if side_key(force.side_title) == side_key(team))
    if not (leader := min(own, key=scenario.order_of_starting, default=None)):
        return scenario
    for force in _borrowed(scenario, handicap):
        *others, placed = with_prize(forces, force, leader, scenario)
        forces = [*others, placed.model_copy(update={"facing": None}) if force.ship.IS_CRAFT else placed]
    points = dict(scenario.starting_points)
    if handicap.score and any(objective.points for objective in scenario.side_objectives):
        side = next((each for each in points if side_key(each) == side_key(team)), team)
        points[side] = points.get(side, 0) + handicap.score
    turns = scenario.turns and max(scenario.turns + handicap.turns, fewest_turns(scenario))
    return scenario.model_copy(update={"forces": tuple(forces), "starting_points": points, "turns": turns})


def _borrowed(scenario: Scenario, handicap: Handicap) -> Iterator[Force]:
    team, game = handicap.team, scenario.game
    for number in range(1, handicap.escorts + 1):
        yield _force(escort_for(game, team), {"side": team, "name": f"Relief {number}"})
    if handicap.squadrons:
        yield from [_force(fighter_for(game, team), {"side": team})] * handicap.squadrons


def _force(ship: str, values: Written) -> Force:
    """A force can be read only as part of a scenario."""
    design = bundled_design(ship)
    references, used = copies_of([design], design.GAME)
    forces = [{"ship": references[id(design)]} | values]
    copy = [{"game": design.GAME, "kind": "scenario", "name": "Handicap", "forces": forces}, *used]
    return read_copy(copy, Path("the handicap")).forces[0].model_copy(update={"ship": design})
