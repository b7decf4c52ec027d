"""Puts a scene into words, for its card, the live sheets and the rule search."""

from collections.abc import Iterator

from sheets.actions.inputs import Arguments, one_of
from sheets.games.cortex.actions import dice_pools
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.model.values import skill_title
from sheets.games.cortex.rules.numbers import Attribute
from sheets.games.cortex.rules.shifts import RollKind, signed_steps
from sheets.games.cortex.scenes.dice import difficulty_of, known_test
from sheets.names import listed, sentence
from sheets.scenario.battle import Battle
from sheets.scenario.known_scenes import known_scenes, tester_of
from sheets.scenario.scene import TOTAL, Shift, StatedScene
from sheets.scenario.team_objectives import is_of_side, ships_named
from sheets.sides import side_title

_ROLLS = {RollKind.TEST: "tests and contests", RollKind.ATTACK: "attacks", RollKind.DEFENSE: "defense rolls"}


def steps_of(shift: Shift) -> dict[RollKind, int]:
    stated = {RollKind.TEST: shift.test, RollKind.ATTACK: shift.attack, RollKind.DEFENSE: shift.defense}
    return {kind: steps for kind, steps in stated.items() if isinstance(steps, int) and steps}


def roll_words(scene: StatedScene, battle: Battle, test: Arguments | None) -> str:
    """`test` has its dice, if they are known."""
    tester = tester_of(scene, battle)
    dice = dice_pools.actor(test)[1] if test else _ratings(scene)
    against = dice_pools.difficulty_named(difficulty_of(scene))
    return f"{tester.design.name if tester else 'Any character'} rolls {dice} against {against}."


def _ratings(scene: StatedScene) -> str:
    attribute, skill = scene.attribute, scene.skill
    if isinstance(ask.ATTRIBUTE.parse([attribute]), str):
        attribute = one_of(attribute, {each.value: each.title() for each in Attribute})
    if skill and isinstance(ask.SKILL.parse([skill]), str):
        skill = skill_title(skill)
    return " + ".join(filter(None, [attribute, skill]))


def outcome_words(scene: StatedScene, is_a_success: bool, battle: Battle, total: int | None = None) -> str:
    said = (each for shift in scene.outcome(is_a_success) for each in (shift.text, shift_words(shift, battle, total)))
    return " ".join(map(_with_full_stop, filter(None, said))) or "Nothing changes."


def _with_full_stop(text: str) -> str:
    text = text.strip()
    return f"{text}." if text[-1:].isalnum() else text


def shift_words(shift: Shift, battle: Battle, total: int | None = None) -> str:
    """Tells only how it changes the dice."""
    names, lasts, said = _names(shift, battle), f"for the rest of the {shift.lasts}", []
    if steps := [f"{signed_steps(each)} on {_ROLLS[kind]}" for kind, each in steps_of(shift).items()]:
        said.append(
            f"{sentence(listed(names, 'and'))} {'get' if names[1:] else 'gets'} {listed(steps, 'and')} {lasts}."
        )
    if shift.defense == TOTAL:
        said.append(f"Attacks on {listed(names, 'and')} must meet {total or 'this test’s total'} {lasts}.")
    return " ".join(said)


def _names(shift: Shift, battle: Battle) -> list[str]:
    names = (
        f"every {side_title(piece.design.side)} force" if is_of_side(piece, name) else piece.design.name
        for name in shift.who
        for piece in ships_named(name, battle)
    )
    return list(dict.fromkeys(names))


def rules(battle: Battle) -> Iterator[tuple[str, str]]:
    for scene in known_scenes(battle):
        parts = [
            scene.text and _with_full_stop(scene.text),
            f"It can be played once, in {f'round {scene.round} or later' if scene.round else 'any round'}.",
            roll_words(scene, battle, known_test(scene, battle)),
            f"Success: {outcome_words(scene, True, battle)}",
            f"Failure: {outcome_words(scene, False, battle)}",
        ]
        yield scene.name, " ".join(filter(None, parts))
