"""Checks that a scenario's scenes can be played. The game checks their tests."""

from sheets.catalog import registry
from sheets.errors import Problem
from sheets.files.entry import Checks, Problems
from sheets.names import did_you_mean, fold, listed, quoted
from sheets.scenario import name_checks
from sheets.scenario.battle import Battle
from sheets.scenario.objective import ENEMY, OWN
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.scenario.scene import TOTAL, Shift, StatedScene
from sheets.scenario.team_objectives import ships_named


def shift_is_whole(shift: Shift) -> Problems:
    if shift.changes_rolls and not shift.who:
        yield Problem(shift.place(), "Say whose rolls change, like 'who: Blue Squadron'.")
    elif not shift.changes_rolls and (shift.who or not shift.text):
        yield Problem(shift.place(), "Say which rolls change, like 'attack: +1', 'defense: -1' or 'test: +2'.")


def scene_has_an_outcome(scene: StatedScene) -> Problems:
    if not scene.shifts:
        yield Problem(scene.place(), f"Say what {quoted(scene.name)} does to the battle, with 'success' or 'failure'.")
    for shift in (each for each in scene.failure if each.defense == TOTAL):
        yield Problem(shift.place("defense"), "Only a success can make its total a defense. Give steps here.")


def scenes_have_their_own_names(scenario: Scenario) -> Problems:
    first: dict[str, StatedScene] = {}
    for scene in scenario.scenes:
        if (other := first.setdefault(fold(scene.name), scene)) is not scene:
            taken = f"The scene on line {other.place('name').line} is called {quoted(scene.name)} too."
            yield Problem(scene.place("name"), f"{taken} Give each its own name.")


def scenes_can_be_played(scenario: Scenario) -> Problems:
    if not (scenario.scenes and scenario.forces):
        return
    if not (game := registry.scenes(scenario.game)):
        yield Problem(scenario.place("scenes"), "This game has no use for 'scenes'. Remove it.")
        return
    if any(scenario.game != force.ship.GAME for force in scenario.forces):  # which has its own message
        return
    battle = Battle.of(scenario, REFEREE)
    for scene in scenario.scenes:
        yield from name_checks.past_the_end(scene.round, scenario, scene.place("round"))
        yield from list(_unclear_names(scene, battle)) or game.problems(scene, battle)


def _unclear_names(scene: StatedScene, battle: Battle) -> Problems:
    named = [([scene.who] if scene.who else [], scene.place("who"))]
    for names, place in named + [(list(shift.who), shift.place("who")) for shift in scene.shifts]:
        for name in (name for name in names if not ships_named(name, battle)):
            advice = (
                did_you_mean(name, [piece.design.name for piece in battle.pieces]) or " Write the name on its sheet."
            )
            yield Problem(place, f"No force of this battle is called {quoted(name)}.{advice}")
        for name in (name for name in names if fold(name) in (ENEMY, OWN)):
            yield Problem(place, f"A scene is for no side, so write a name in place of {quoted(name)}.")
    if scene.who and len(testers := ships_named(scene.who, battle)) > 1:
        choices = listed(quoted(piece.design.name) for piece in testers[:3])
        yield Problem(scene.place("who"), f"Only one can roll a scene's test. Name one, like {choices}.")


CHECKS: Checks = {
    Shift: [shift_is_whole],
    StatedScene: [scene_has_an_outcome],
    Scenario: [scenes_have_their_own_names, scenes_can_be_played],
}
