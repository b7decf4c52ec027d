"""Turns a scene's test into the `test` action, so that its card, its odds and its roll all agree."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction

from sheets.actions.inputs import Arguments
from sheets.errors import UsageError
from sheets.games.cortex import odds
from sheets.games.cortex.actions import dice_pools
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.actions.skill_tests import TEST
from sheets.scenario.battle import Battle, ShipInPlay
from sheets.scenario.known_scenes import tester_of
from sheets.scenario.scene import StatedScene

PLOT_POINTS = range(4)
"""A card and a live sheet give the odds for spending this many."""


def typed_test(scene: StatedScene, tester: str | None) -> dict[str, list[str]]:
    """Gives the test as a player would type it."""
    texts = {"from": tester, "attribute": scene.attribute, "skill": scene.skill, "difficulty": scene.difficulty}
    return {name: [text] for name, text in texts.items() if text}


def resolved(texts: Mapping[str, list[str]], tester: ShipInPlay | None) -> Arguments:
    return TEST.resolved(Arguments.read(TEST.inputs, texts, lambda _: tester))


def known_test(scene: StatedScene, battle: Battle) -> Arguments | None:
    """This is None if the dice depend on which character rolls, or if whoever should roll is out of the fight."""
    piece = tester_of(scene, battle)
    tester = next((ship for ship in battle.ships() if ship.piece is piece), None) if piece else None
    with suppress(UsageError):
        arguments = resolved(typed_test(scene, scene.who), tester)
        dice_pools.actor(arguments)
        return arguments
    return None


def difficulty_of(scene: StatedScene) -> int:
    return ask.DIFFICULTY.parse([scene.difficulty])


def chance_of_success(test: Arguments, plot_points: int = 0) -> Fraction:
    pool, _ = dice_pools.actor(test.with_value(ask.PLOT_POINTS, plot_points))
    return odds.chance_to_meet(pool, test.need(ask.DIFFICULTY))
