"""Puts blocks together: under each other, side by side, or wrapped like words."""

from collections.abc import Iterable
from operator import attrgetter

from sheets.paper.shapes import Block, Page
from sheets.paper.sizes import PrintArea

START, MIDDLE, END = 0.0, 0.5, 1.0
"""An alignment is the share of the spare room that goes before a block."""
SLACK = 1e-6
"""This tolerance keeps rounding from turning an exact fit into an overflow."""
_WIDTH, _HEIGHT = attrgetter("width"), attrgetter("height")


def stack(blocks: Iterable[Block], gap: float = 0, align: float = START, role: str = "") -> Block:
    blocks = list(blocks)
    width = max(map(_WIDTH, blocks), default=0)
    placed, y = [], 0.0
    for block in blocks:
        placed.append(block.at((width - block.width) * align, y))
        y += block.height + gap
    return Block(width, max(0, y - gap), placed, role)


def beside(blocks: Iterable[Block], gap: float = 0, align: float = MIDDLE, role: str = "") -> Block:
    blocks = list(blocks)
    height = max(map(_HEIGHT, blocks), default=0)
    placed, x = [], 0.0
    for block in blocks:
        placed.append(block.at(x, (height - block.height) * align))
        x += block.width + gap
    return Block(max(0, x - gap), height, placed, role)


def cell(block: Block, width: float, align: float = START, height: float | None = None) -> Block:
    """Puts the block in a space of its own, centred from top to bottom."""
    height = block.height if height is None else height
    return Block(width, height, [block.at((width - block.width) * align, (height - block.height) / 2)], "cell")


def apart(left: Block, right: Block, width: float, align: float = MIDDLE) -> Block:
    return beside([cell(left, width - right.width), right], align=align)


def space(width: float = 0, height: float = 0) -> Block:
    return Block(width, height)


def wrapped(blocks: Iterable[Block], width: float, gap: float) -> list[Block]:
    """Arranges the blocks in lines, with as many in each as fit."""
    lines: list[list[Block]] = []
    left = 0.0
    for block in blocks:
        if not lines or block.width > left + SLACK:
            lines.append([])
            left = width
        lines[-1].append(block)
        left -= block.width + gap
    return [beside(line, gap, START) for line in lines]


def page(content: Block, area: PrintArea, bookmark: str = "") -> Page:
    printed = Block(area.width, area.height, [content], "area")
    x, y = (area.paper_width - area.width) / 2, (area.paper_height - area.height) / 2
    return Page(Block(area.paper_width, area.paper_height, [printed.at(x, y)]), bookmark)
