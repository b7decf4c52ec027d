"""Draws a battle on a small map: the ships, squadrons and missiles, and what they did."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from statistics import mean
from typing import NamedTuple

from sheets.hexes.grid import Hex
from sheets.layout.emblems import colors_of
from sheets.layout.mat.mat import Mat
from sheets.layout.mat.overview import MapOverview, tag
from sheets.layout.mat.scaled_grid import ScaledGrid
from sheets.layout.silhouettes import Outline, placed
from sheets.paper.blocks import beside
from sheets.paper.pen import SMALLEST, Pen, TextStyle
from sheets.paper.shapes import DARK, GREY, INK, RULE, WHITE, Block, Circle, Lines, Paint, Point, Shape, polygon
from sheets.sides import Side

_FILLS = (INK, WHITE, RULE, GREY)
"""The sides differ in tone, so that nothing depends on colour."""
_LEAST_HEX_FOR_NUMBERS = 3
_KEY = TextStyle(7, color=DARK)


class MapPiece(NamedTuple):
    label: str
    side: str
    outline: Outline
    at: Hex
    facing: int | None = None
    covers: Sequence[Hex] = ()
    """Only a capital ship has these."""
    missiles: int = 0


class TrackKind(Enum):
    SQUADRON = auto()
    MISSILE = auto()
    FIRE = auto()
    SHIP = auto()
    WRECK = auto()


class Track(NamedTuple):
    kind: TrackKind
    start: Hex
    end: Hex


_STROKES = {
    TrackKind.SQUADRON: Paint(stroke=RULE, width=0.15),
    TrackKind.MISSILE: Paint(stroke=GREY, width=0.2, dash=0.35),
    TrackKind.FIRE: Paint(stroke=INK, width=0.25, dash=1.3),
    TrackKind.SHIP: Paint(stroke=INK, width=0.5),
}
_TRACK_NAMES = {
    TrackKind.SHIP: "ship’s move",
    TrackKind.FIRE: "gunfire",
    TrackKind.MISSILE: "missiles",
    TrackKind.SQUADRON: "squadron",
}


def side_paints(sides: Iterable[str], color: bool) -> dict[str, Paint]:
    paints = {}
    for index, side in enumerate(sides):
        is_in_color = color and Side.named(side) is not Side.OTHER
        fill = colors_of(Side.named(side)).accent if is_in_color else _FILLS[index % len(_FILLS)]
        paints[side] = Paint(fill, fill if is_in_color else INK, 0.18)
    return paints


def battle_map(
    mat: Mat, width: float, height: float, pieces: Sequence[MapPiece], tracks: Sequence[Track], paints: dict[str, Paint]
) -> Block:
    overview = MapOverview(mat, width, height, _where_the_fight_is(pieces, tracks))
    scaled = overview.mat.scaled
    for kind, start, end in sorted(dict.fromkeys(tracks), key=lambda track: track.kind.value):
        overview.shapes += _track(kind, scaled.centre(start), scaled.centre(end), scaled.size)
    for piece in sorted(pieces, key=lambda piece: len(piece.covers)):
        centre = middle_of(piece, scaled.centre)
        length = scaled.size * (2.1 if piece.covers[1:] else 1.25 if piece.covers else 0.8)
        overview.shapes.append(polygon(placed(piece.outline, centre, length, piece.facing or 12), paints[piece.side]))
        for each in piece.covers or [piece.at]:
            overview.reserve(scaled.centre(each), scaled.size)
    if scaled.size >= _LEAST_HEX_FOR_NUMBERS:
        overview.shapes += _missile_numbers(mat.pen, [each for each in pieces if overview.shows(each.at)], scaled)
    overview.label_features({near for piece in pieces for near in piece.at.within(1)})
    for piece in (piece for piece in pieces if piece.covers):
        overview.put_tag(tag(mat.pen, piece.label, solid=True), scaled.centre(piece.at), clear=scaled.size * 0.62 + 1.5)
    return overview.drawn()


def _where_the_fight_is(pieces: Sequence[MapPiece], tracks: Sequence[Track]) -> set[Hex]:
    """Missiles do not count, since those that have missed fly on far beyond it. Nor does where a squadron was."""
    hexes = {at for piece in pieces if not piece.missiles for at in (piece.at, *piece.covers)}
    of_ships = (track for track in tracks if track.kind not in (TrackKind.MISSILE, TrackKind.SQUADRON))
    return hexes.union(*((start, end) for _, start, end in of_ships))


def _missile_numbers(pen: Pen, pieces: Sequence[MapPiece], scaled: ScaledGrid) -> Iterator[Shape]:
    in_hex: Counter[Hex] = Counter()
    for piece in pieces:
        in_hex[piece.at] += piece.missiles
    for at, missiles in in_hex.items():
        if missiles > 1:
            x, y = scaled.centre(at)
            yield pen.centred(x + 0.4 * scaled.size, y + 0.25 * scaled.size, str(missiles), TextStyle(SMALLEST))


def middle_of(piece: MapPiece, centre_of: Callable[[Hex], Point]) -> Point:
    """A long ship is drawn halfway between its bow and its stern."""
    (x, y), sterns = centre_of(piece.at), [centre_of(each) for each in piece.covers[1:]]
    if not sterns:
        return x, y
    return (x + mean(each[0] for each in sterns)) / 2, (y + mean(each[1] for each in sterns)) / 2


def _track(kind: TrackKind, start: Point, end: Point, size: float) -> Iterator[Shape]:
    if kind is TrackKind.WRECK:
        (x, y), arm = end, 0.42 * size
        yield Circle(x, y, 0.7 * size, Paint(WHITE, INK, 0.25))
        yield Lines(
            [((x - arm, y - arm), (x + arm, y + arm)), ((x - arm, y + arm), (x + arm, y - arm))],
            Paint(stroke=INK, width=0.5),
        )
    elif start != end:
        yield Lines([(start, end)], _STROKES[kind])
        if kind is TrackKind.SHIP:
            yield Circle(*start, 0.55, Paint(WHITE, INK, 0.3))


def map_key(pen: Pen, paints: dict[str, Paint]) -> list[Block]:
    """Gives a small block for each side's tone, and for each kind of mark."""
    marks = [(side, Block(3, 3, [Circle(1.5, 1.5, 1.3, paint)])) for side, paint in paints.items()]
    marks += [(name, Block(7, 3, list(_track(kind, (0.7, 1.5), (7, 1.5), 0)))) for kind, name in _TRACK_NAMES.items()]
    marks.append(("wreck", Block(3.6, 3.6, list(_track(TrackKind.WRECK, (1.8, 1.8), (1.8, 1.8), 2.4)))))
    return [beside([mark, pen.label(pen.shortened(name, _KEY, 40), _KEY)], 1) for name, mark in marks]
