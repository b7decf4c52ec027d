"""Draws counters as tokens: in colour, and clear outside their rims."""

from collections.abc import Iterator, Sequence

from sheets.layout.counters.face import Counter, CounterFace, CounterShape, counter_face
from sheets.layout.counters.pages import largest_in_hex
from sheets.names import fold
from sheets.paper.pen import Pen
from sheets.paper.png import as_png, images
from sheets.paper.shapes import DARK, WHITE, Block, Paint, Rect

TOKEN_PIXELS = 280
"""A token's picture is this wide, and stands for one hex across its flats."""
_SIZE = 22
_ROUND_WIDTH, _SQUARE_WIDTH = 23.6, _SIZE / largest_in_hex(1, round=False)
"""A square token has more clear room round it, which keeps its corners inside its hex."""


def token_pictures(pen: Pen, counters: Sequence[Counter], is_round: bool) -> Iterator[tuple[str, str, bytes]]:
    """Yields a folder, a name and a picture. Counters that are alike share one, since a program can copy a token."""
    faces = []
    for counter in dict.fromkeys(counters):
        front, back, length, is_disguised, _ = counter
        faces.append(("tokens", _name_of(front), front, length))
        if is_disguised and back.label:  # this is the hidden ship itself
            faces.append(("tokens", _name_of(back), back, length))
        elif back != front:
            faces.append(("backs", _name_of(front), back, length))
    faces = list(dict.fromkeys(faces))
    width = _ROUND_WIDTH if is_round else _SQUARE_WIDTH
    blocks = [_token(pen, CounterShape(_SIZE, is_round), width, face, length) for *_, face, length in faces]
    pictures = images(blocks, TOKEN_PIXELS / width, is_clear=True)
    return ((folder, name, as_png(picture)) for (folder, name, *_), picture in zip(faces, pictures, strict=True))


def _name_of(face: CounterFace) -> str:
    """The side comes first, so that each player's tokens are listed together."""
    side = face.side.value if face.side and fold(face.caption) != face.side.value else ""
    return " ".join(filter(None, [side, face.label, face.caption, face.figure])) or "marker"


def _token(pen: Pen, shape: CounterShape, width: float, face: CounterFace, length: int) -> Block:
    """A ship of two hexes gets a picture twice as tall as it is wide."""
    counter, edge = counter_face(pen, shape, face, length, color=True), (width - shape.size) / 2
    plate = Rect(0, 0, counter.width, counter.height, Paint(WHITE), counter.width / 2 if shape.round else 0)
    rim = plate._replace(paint=Paint(stroke=DARK, width=0.35))
    whole = Block(counter.width, counter.height, [plate, counter, rim])
    return Block(width, width * length, [whole.at(edge, edge * length)])
