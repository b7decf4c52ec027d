"""Finds the scenes that a battle's viewer may know, and keeps them on the same forces when those are renamed."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from sheets.names import fold
from sheets.scenario.battle import Battle
from sheets.scenario.pieces import Piece
from sheets.scenario.scene import Shift, StatedScene
from sheets.scenario.team_objectives import ships_named


def known_scenes(battle: Battle) -> list[StatedScene]:
    """All of a scene is a secret if it names a hidden force, since its words may give that force away."""
    return [scene for scene in battle.scenario.scenes if all(ships_named(name, battle) for name in scene.names)]


def tester_of(scene: StatedScene, battle: Battle) -> Piece | None:
    return next(iter(ships_named(scene.who, battle)), None) if scene.who else None


def shifted_by(shift: Shift, battle: Battle) -> list[Piece]:
    return list({piece.tag: piece for name in shift.who for piece in ships_named(name, battle)}.values())


def renamed(scene: StatedScene, now_called: Callable[[str], Sequence[str]]) -> StatedScene:
    def with_new_names(shifts: Sequence[Shift]) -> tuple[Shift, ...]:
        return tuple(
            shift.model_copy(update={"who": tuple(each for name in shift.who for each in now_called(name))})
            for shift in shifts
        )

    outcomes = {"success": with_new_names(scene.success), "failure": with_new_names(scene.failure)}
    return scene.model_copy(update={"who": scene.who and now_called(scene.who)[0], **outcomes})


def scenes_left(battle: Battle, new_names: Mapping[str, list[str]], prizes: Collection[str]) -> Iterator[StatedScene]:
    """A campaign leaves out a scene that names a force which is lost, or has changed sides."""
    for written in battle.scenario.scenes:
        scene = renamed(written, lambda name: new_names.get(fold(name), [name]))
        named = [ships_named(name, battle) for name in scene.names]
        if all(any(piece.design.name not in prizes for piece in pieces) for pieces in named):
            yield scene
