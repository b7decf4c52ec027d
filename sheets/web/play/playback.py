"""Lays out the scenes of a playback on the mat, as plain values that the page's script animates."""

from collections.abc import Sequence
from typing import Any

from sheets.actions.forms import GuidePhase
from sheets.layout.battle_map import MapPiece
from sheets.scenario.in_play.playback import Scene, ScenePiece
from sheets.web.play.map_drawing import MapDrawing

_DEGREES_AN_HOUR = 30


def drawn_scenes(
    scenes: Sequence[tuple[int, Scene]], drawing: MapDrawing, phases: Sequence[GuidePhase]
) -> dict[str, Any]:
    """Each scene comes with the version of the battle that it led to."""
    layout = _Layout(drawing)
    drawn = [
        {
            "version": version,
            "turn": scene.turn,
            "title": phases[scene.phase - 1].name,
            "pieces": list(map(layout.piece, scene.pieces)),
            "shots": [
                {"from": drawing.centre(shot.start), "to": drawing.centre(shot.end), "isHit": shot.is_hit}
                for shot in scene.shots
            ],
            "callouts": [
                {"at": drawing.centre(each.at), "text": each.text, "isLoss": each.is_loss} for each in scene.callouts
            ],
        }
        for version, scene in scenes
    ]
    return {"shapes": layout.shapes, "scenes": drawn}


class _Layout:
    """An outline is sent once, in one pose, however many pieces have it. A pose is x, y and an angle."""

    def __init__(self, drawing: MapDrawing) -> None:
        self._drawing = drawing
        self.shapes: list[dict[str, Any]] = []
        self._numbers: dict[object, int] = {}
        self._poses: dict[object, tuple[float, float, int]] = {}

    def piece(self, piece: ScenePiece) -> dict[str, Any]:
        drawn = {
            "shape": self._shape(piece.end),
            "tone": self._drawing.tone(piece.end.side),
            "to": self._pose(piece.end),
            "from": piece.has_moved and self._pose(piece.start),
            "name": piece.name,
            "isNew": piece.is_new,
            "isGone": piece.is_gone,
        }
        return {key: value for key, value in drawn.items() if value or key == "shape"}

    def _pose(self, piece: MapPiece) -> tuple[float, float, int]:
        key = piece.at, piece.facing, *piece.covers
        if key not in self._poses:
            drawn = self._drawing.piece(piece)
            self._poses[key] = drawn.x, drawn.y, (piece.facing or 0) * _DEGREES_AN_HOUR
        return self._poses[key]

    def _shape(self, piece: MapPiece) -> int:
        key = tuple(piece.outline), len(piece.covers)
        if key not in self._numbers:
            drawn, self._numbers[key] = self._drawing.piece(piece), len(self.shapes)
            self.shapes.append({"outline": drawn.outline, "length": drawn.length, "pose": self._pose(piece)})
        return self._numbers[key]
