"""Works out where the pieces, tracks and marked hexes lie on the mat. The page's template draws them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import cos, sin, tau
from typing import NamedTuple
from weakref import WeakKeyDictionary

from markupsafe import Markup

from sheets.hexes.grid import Grid, Hex
from sheets.layout.battle_map import MapPiece, middle_of
from sheets.layout.mat.mat import Mat
from sheets.layout.mat.scaled_grid import ScaledGrid
from sheets.layout.mat.style import MatStyle
from sheets.layout.silhouettes import placed
from sheets.paper.pen import Pen
from sheets.paper.shapes import Point
from sheets.paper.svg import svg_element
from sheets.saved_battles.open_battle import OpenBattle
from sheets.scenario.in_play.map_screen import MapScreen
from sheets.scenario.in_play.shown_piece import ShownPiece
from sheets.scenario.scenario import Scenario
from sheets.sides import Side
from sheets.web import request_context

_HEX = 25
_MAT_HEX = 11
"""The mat is drawn small and then enlarged, which makes its numbers large enough for a phone."""
_OFF_CENTRE = 0.28 * _HEX
"""Pieces that share a hex stand this far from its centre."""
_HEXES_AROUND_A_LETTER = 14
_mats: WeakKeyDictionary[OpenBattle, dict[tuple[MatStyle, int], Markup]] = WeakKeyDictionary()
_MATS_KEPT = 4
"""That is this turn's and the last one's, in both styles."""


def mat_turn(scenario: Scenario, turn: int) -> int:
    """One mat serves every turn, unless terrain drifts."""
    return max(turn, 1) if scenario.map and any(each.drifts for each in scenario.map.features) else 1


def _written(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _hexes_of(piece: MapPiece) -> Sequence[Hex]:
    return piece.covers or [piece.at]


class DrawnPiece(NamedTuple):
    x: float
    y: float
    length: float
    outline: str
    nose: str
    """This is a small arrowhead that shows a ship's facing, whatever its shape."""


class MapDrawing:
    def __init__(self, grid: Grid, sides: Sequence[str]) -> None:
        self._scaled = ScaledGrid(grid, _HEX)
        _, _, self.width, self.height = self._scaled.whole
        self._others = [side for side in sides if Side.named(side) is Side.OTHER]

    def mat(self, battle: OpenBattle, turn: int, style: MatStyle = MatStyle.PLAIN) -> Markup:
        scenario, drawn = battle.history().saved.scenario, _mats.get(battle, {})
        key = style, mat_turn(scenario, turn)
        if key not in drawn:
            hexmap = scenario.map
            mat = Mat.of(Pen(), hexmap, _MAT_HEX) if hexmap else Mat(Pen(), "Map", self._scaled._replace(size=_MAT_HEX))
            mat = replace(mat, color=True, style=style, turn=turn, has_counters=False)
            with request_context.limiter().drawing_lock:
                picture = Markup(svg_element(mat.clipped_to(mat.scaled.whole), mat.name, f"{style}-mat-"))
            drawn = _mats[battle] = dict([*drawn.items(), (key, picture)][-_MATS_KEPT:])
        return drawn[key]

    def tone(self, side: str) -> str:
        """Gives the class that colours a side's pieces."""
        known = Side.named(side)
        return f"other-{[*self._others, side].index(side) % 3}" if known is Side.OTHER else known.value

    def centre(self, at: Hex) -> Point:
        x, y = self._scaled.centre(at)
        return round(x, 1), round(y, 1)

    def hex(self, at: Hex, scale: float = 1) -> str:
        return _written(self._scaled.corners(at, scale))

    def hexes(self, hexes: Iterable[Hex]) -> str:
        return "".join(f"M{self.hex(at)}Z" for at in hexes)

    def middle_of_arc(self, hexes: Sequence[Hex]) -> Point:
        centres = [self._scaled.centre(at) for at in hexes[:_HEXES_AROUND_A_LETTER]]
        return sum(x for x, _ in centres) / len(centres), sum(y for _, y in centres) / len(centres)

    def centres(self, hexes: Iterable[Hex]) -> str:
        return _written(map(self._scaled.centre, hexes))

    def border(self, hexes: Iterable[Hex]) -> str:
        """Gives a path of the edges that only one of these hexes has."""
        edges: set[frozenset[Point]] = set()
        for at in hexes:
            corners = [(round(x, 1), round(y, 1)) for x, y in self._scaled.corners(at)]
            edges ^= {frozenset((corners[index - 1], corner)) for index, corner in enumerate(corners)}
        return "".join(f"M{_written(edge)}" for edge in sorted(map(sorted, edges)))

    def piece(self, piece: MapPiece, shift: Point = (0, 0)) -> DrawnPiece:
        (x, y), (bow_x, bow_y) = middle_of(piece, self._scaled.centre), self._scaled.centre(piece.at)
        x, y, bow, facing = x + shift[0], y + shift[1], (bow_x + shift[0], bow_y + shift[1]), piece.facing or 12
        length = _HEX * (2 if piece.covers[1:] else 1.15 if piece.covers else 0.72)
        nose = placed(((0, -1), (0.14, -0.8), (-0.14, -0.8)), bow, 1.62 * _HEX, facing)
        outline = _written(placed(piece.outline, (x, y), length, facing))
        return DrawnPiece(round(x, 1), round(y, 1), length, outline, _written(nose) if piece.covers else "")

    def spread(self, pieces: Sequence[ShownPiece]) -> Iterator[tuple[ShownPiece, DrawnPiece]]:
        """Pieces that share a hex stand in a ring, so that none hides another. A long ship shows anyway."""
        sharing: dict[Hex, list[MapPiece]] = defaultdict(list)
        for shown in pieces:
            for at in _hexes_of(shown.piece):
                sharing[at].append(shown.piece)
        for shown in pieces:
            piece, ring = shown.piece, sharing[shown.piece.at]
            if ring[1:] and not piece.covers[1:]:
                angle = tau * (ring.index(piece) / len(ring) - 3 / 8)
                yield shown, self.piece(piece, (_OFF_CENTRE * cos(angle), _OFF_CENTRE * sin(angle)))
            else:
                yield shown, self.piece(piece)

    def area(self, hexes: Iterable[Hex], margin: float = 0) -> str:
        """Gives the left, top, width and height of what holds the hexes' centres, or of the whole mat if none."""
        centres = list(map(self._scaled.centre, hexes))
        if not centres:
            return f"0 0 {self.width:.0f} {self.height:.0f}"
        left, top = (min(each) - margin for each in zip(*centres, strict=True))
        right, bottom = (max(each) + margin for each in zip(*centres, strict=True))
        return f"{left:.0f} {top:.0f} {right - left:.0f} {bottom - top:.0f}"

    def whole_battle(self, screen: MapScreen) -> list[Hex]:
        pieces = (*(shown.piece for shown in screen.pieces), *screen.planned)
        return [at for piece in pieces for at in _hexes_of(piece)]

    def decision(self, screen: MapScreen) -> list[Hex]:
        """Gives the hexes that the player is choosing among, or those of the pieces that the orders are about."""
        if screen.focus:
            return screen.focus
        involved = [shown.piece for shown in screen.pieces if shown.is_waiting or shown.is_selected or shown.is_target]
        hexes = [at for piece in (*involved, *screen.planned) for at in _hexes_of(piece)]
        ends = [at for track in screen.planned_tracks for at in (track.start, track.end)]
        return [*hexes, *ends] or self.whole_battle(screen)
