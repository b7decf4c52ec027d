"""Checks that a scene's test can be rolled, and that its shifts suit those whom they name."""

from sheets.actions.inputs import one_of
from sheets.errors import Problem, UsageError
from sheets.files.entry import Problems
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.model.ships import Ship
from sheets.games.cortex.model.values import read_step
from sheets.games.cortex.rules.numbers import Attribute
from sheets.games.cortex.rules.usual_rolls import difficulty_to_hit
from sheets.games.cortex.scenes.dice import difficulty_of, resolved
from sheets.names import quoted
from sheets.scenario.battle import Battle, ShipInPlay
from sheets.scenario.known_scenes import shifted_by, tester_of
from sheets.scenario.scene import TOTAL, StatedScene


def problems(scene: StatedScene, battle: Battle) -> Problems:
    yield from _unreadable_test(scene, battle)
    for shift in (each for each in scene.success if each.defense == TOTAL):
        designs = (piece.design for piece in shifted_by(shift, battle))
        if other := next(
            (each for each in designs if not (isinstance(each, Ship) and difficulty_to_hit(each.scale))), None
        ):
            why = f"A total can be the defense only of a capital ship, and {quoted(other.name)} is not one."
            yield Problem(shift.place("defense"), f"{why} Give it steps, like 'defense: +2'.")


def _unreadable_test(scene: StatedScene, battle: Battle) -> Problems:
    try:
        difficulty_of(scene)
    except ValueError as error:
        yield Problem(scene.place("difficulty"), f"difficulty: {error}")
    piece = tester_of(scene, battle)
    for rating, text in ((ask.ATTRIBUTE, scene.attribute), (ask.SKILL, scene.skill)):
        if not text:
            continue
        try:
            if not isinstance(rating.parse([text]), str):
                read_step(text)
            elif piece:  # the other rating is any die, so that only this one can be at fault
                texts = {ask.FROM.name: [piece.tag], ask.ATTRIBUTE.name: ["d6"], rating.name: [text]}
                resolved(texts, ShipInPlay.as_built(piece.design))
            elif rating is ask.ATTRIBUTE:
                one_of(text, {each.value: each for each in Attribute})
        except (ValueError, UsageError) as error:
            yield Problem(scene.place(rating.name), f"{rating.name}: {str(error).removeprefix(f'{rating}: ')}")
