"""Defines the page model. Lengths are millimetres, right and down from the top left; type sizes are points."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from sheets.paper.fonts import TextRun

Point = tuple[float, float]

INK = "#000000"
DARK = "#383838"
GREY = "#686868"
RULE = "#a8a8a8"
TONE = "#d2d2d2"
WASH = "#efefef"
WHITE = "#ffffff"


class Paint(NamedTuple):
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: float = 0
    """Each dash and each gap has this length."""
    opacity: float = 1


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    paint: Paint
    radius: float = 0


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    paint: Paint


class Lines(NamedTuple):
    """These runs of points share one paint. If closed, they are polygons."""

    runs: Sequence[Sequence[Point]]
    paint: Paint
    closed: bool = False


class Text(NamedTuple):
    """A text is one measured line, placed by the left end of its baseline."""

    x: float
    y: float
    width: float
    runs: tuple[TextRun, ...]
    size: float
    color: str
    tracking: float

    @property
    def words(self) -> str:
        return "".join(run.text for run in self.runs)


class Image(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    png: bytes


class Block(NamedTuple):
    """A block is a rectangle of the page with shapes in it, which are placed from its own top left."""

    width: float
    height: float
    shapes: Sequence["Shape"] = ()
    role: str = ""
    """The role, such as 'hull box', lets a page be measured without being parsed."""
    x: float = 0
    y: float = 0

    def at(self, x: float, y: float) -> "Block":
        return Block(self.width, self.height, self.shapes, self.role, x, y)

    def overlaid(self, *shapes: "Shape", role: str) -> "Block":
        """Draws the shapes on top, in a block of this one's size."""
        return self._replace(shapes=[*self.shapes, Block(self.width, self.height, shapes, role)])


class Dots(NamedTuple):
    centres: Sequence[Point]
    size: float
    color: str
    length: float = 0
    """Some viewers stretch a dot of no length by a whole pixel, which shows on very small dots."""


Fade: TypeAlias = tuple[tuple[float, float], ...]
"""A fade pairs shares of a radius, from 0 to 1, with the opacity there."""
SOFT: Fade = ((0, 1), (0.12, 0.92), (0.25, 0.72), (0.45, 0.36), (0.6, 0.17), (0.75, 0.06), (0.88, 0.015), (1, 0))


class Glow(NamedTuple):
    """A glow is an ellipse of one colour, whose opacity changes from its centre to its edge."""

    x: float
    y: float
    radii: Point
    color: str
    opacity: float = 1
    degrees: float = 0
    """It is turned clockwise about its centre."""
    fade: Fade = SOFT


class Clipped(NamedTuple):
    """Only what lies inside the outline is seen, or without one, what lies inside this block's own rectangle."""

    block: Block
    outline: Sequence[Point] = ()


class Rotated(NamedTuple):
    """This block is turned clockwise about its top left corner."""

    block: Block
    degrees: float


Mark: TypeAlias = Rect | Circle | Lines | Dots | Glow | Text | Image | Clipped | Rotated
Shape: TypeAlias = Mark | Block


class Page(NamedTuple):
    paper: Block
    bookmark: str = ""
    section: str = ""
    """A section is a bookmark that holds this page's bookmark and those that follow."""
    is_duplex: bool = False
    """A duplex page is the front or back of a sheet that must be printed on both sides, flipped on the long edge."""


class Document(NamedTuple):
    title: str
    pages: Iterable[Page]
    """A long job draws each page only as it is written, so that it need not hold them all."""


def marks(block: Block, x: float = 0, y: float = 0) -> list[tuple[Mark, float, float]]:
    """Lists everything to draw, in order, each with the origin of its block."""
    found: list[tuple[Mark, float, float]] = []
    _gather(found, block, x + block.x, y + block.y)
    return found


def _gather(found: list[tuple[Mark, float, float]], block: Block, x: float, y: float) -> None:
    """As an inner function it would refer to itself, and leave each page's marks to the garbage collector."""
    for shape in block.shapes:
        if isinstance(shape, Block):
            _gather(found, shape, x + shape.x, y + shape.y)
        else:
            found.append((shape, x, y))


def line(start: Point, end: Point, color: str = RULE, width: float = 0.2) -> Lines:
    return Lines([(start, end)], Paint(stroke=color, width=width))


def polygon(points: Sequence[Point], paint: Paint) -> Lines:
    return Lines([points], paint, closed=True)
