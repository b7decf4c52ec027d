"""Measures pages of the page model."""

from itertools import combinations
from typing import NamedTuple

from sheets.paper.shapes import Block, Circle, Clipped, Dots, Lines, Rotated, Text, marks
from sheets.paper.sizes import POINT

TOLERANCE = 0.02


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other):
        gaps = other.left - self.left, other.top - self.top, self.right - other.right, self.bottom - other.bottom
        return min(gaps) >= -TOLERANCE

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return min(across, min(self.bottom, other.bottom) - max(self.top, other.top)) > TOLERANCE


def box_of(shape, x=0, y=0):
    match shape:
        case Dots():
            return box_of(Lines([shape.centres], None), x, y)
        case Rotated(block, 90):
            edges = block.x - block.height, block.y, block.x, block.y + block.width
        case Lines():
            xs, ys = zip(*(point for run in shape.runs for point in run), strict=True)
            edges = min(xs), min(ys), max(xs), max(ys)
        case Clipped():
            return box_of(shape.block, x, y)
        case Circle():
            edges = shape.x - shape.radius, shape.y - shape.radius, shape.x + shape.radius, shape.y + shape.radius
        case Text():
            em = shape.size * POINT
            edges = shape.x, shape.y - 0.72 * em, shape.x + shape.width, shape.y + 0.2 * em
        case _:
            edges = shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
    return Box(edges[0] + x, edges[1] + y, edges[2] + x, edges[3] + y)


def _blocks(paper, through_clips=True):
    """Each block, with its place on the page."""
    waiting = [(paper, paper.x, paper.y)]
    while waiting:
        block, x, y = waiting.pop()
        yield block, x, y
        for shape in reversed(block.shapes):
            inner = shape.block if through_clips and isinstance(shape, Clipped) else shape
            if isinstance(inner, Block):
                waiting.append((inner, x + inner.x, y + inner.y))


def _papers(pages):
    return [pages] if isinstance(pages, Block) else [page.paper for page in pages]


def find(pages, role):
    """The blocks of that role, placed from the corner of their page. 'panel' also finds 'panel Hull'."""
    start = f"{role} "
    return [
        block.at(x, y)
        for paper in _papers(pages)
        for block, x, y in _blocks(paper)
        if block.role == role or block.role.startswith(start)
    ]


def marked(pages, role, mark):
    """Counts the blocks of that role that hold such a mark."""
    return sum(bool(find(block, mark)) for block in find(pages, role))


def texts(pages):
    return [mark for paper in _papers(pages) for mark, _, _ in marks(paper) if isinstance(mark, Text)]


def words(pages):
    return " ".join(" ".join(text.words for text in texts(pages)).split())


def letters(pages):
    """The text without its spaces, for finding words that were wrapped or broken."""
    return words(pages).replace(" ", "")


def overlapping(boxes):
    found, open_boxes = [], []
    for box in sorted(boxes, key=lambda box: box.top):
        open_boxes = [other for other in open_boxes if other.bottom > box.top]
        found += [(other, box) for other in open_boxes if box.overlaps(other)]
        open_boxes.append(box)
    return found


def _only_groups(shape):
    """A block with no size of its own just moves its shapes."""
    return isinstance(shape, Block) and not shape.width and not shape.height


def faults(pages, smallest=6.5):
    """Whatever leaves its block, overprints other text, or is set too small; and panels that touch."""
    found = []
    for paper in _papers(pages):
        for block in (block for block, _, _ in _blocks(paper, through_clips=False) if not _only_groups(block)):
            room = Box(0, 0, block.width, block.height)
            found += [
                f"{type(shape).__name__} {words(Block(0, 0, [shape]))[:40]!r} leaves {block.role or 'its block'}"
                for shape in block.shapes
                if not _only_groups(shape) and not room.holds(box_of(shape))
            ]
        written = {box_of(mark, x, y): mark for mark, x, y in marks(paper) if isinstance(mark, Text)}
        found += [f"{written[a].words!r} overprints {written[b].words!r}" for a, b in overlapping(written)]
        found += [f"{text.words!r} is {text.size} pt" for text in written.values() if text.size < smallest]
        panels = find(paper, "panel")
        found += [f"{a.role} meets {b.role}" for a, b in combinations(panels, 2) if box_of(a).overlaps(box_of(b))]
    return found
