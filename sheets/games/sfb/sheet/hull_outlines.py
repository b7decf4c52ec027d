"""Draws a hull around a ship's groups of boxes. The outline follows the groups, so any ship fits its own."""

from collections.abc import Iterator, Mapping, Sequence
from math import cos, hypot, inf, sin, tau
from operator import itemgetter
from random import Random

from sheets.aids.silhouettes import mirrored
from sheets.games.sfb.model.systems import HullSection
from sheets.games.sfb.sheet.box_groups import BoxGroup, drawn
from sheets.paper.blocks import MIDDLE, beside, stack, wrapped
from sheets.paper.panels import cut_corners
from sheets.paper.pen import Pen
from sheets.paper.shapes import RULE, Block, Circle, Paint, Point, Rect, Shape, polygon

Sections = Mapping[HullSection, Sequence[BoxGroup]]

_GAP, _PAD = 1.8, 2.6
_NOSE, _NECK, _STRUT = 12.0, 7.0, 4.0
_POD_ACROSS = 3
_RIM = 3.0
_CRAGS, _SQUARENESS, _OBLONG = 34, 2.7, 1.25


def _plating(pen: Pen) -> Paint:
    return Paint(pen.colors.wash, pen.colors.accent, 0.5)


def _lines(pen: Pen, groups: Sequence[BoxGroup], size: float, width: float) -> list[Block]:
    return wrapped([drawn(pen, group, size) for group in groups], width, _GAP)


def _deck(pen: Pen, groups: Sequence[BoxGroup], size: float, width: float) -> Block:
    return stack(_lines(pen, groups, size, width), _GAP, MIDDLE)


def _flanks(pen: Pen, sections: Sections, size: float) -> list[Block]:
    return [
        stack([drawn(pen, each, size, _POD_ACROSS) for each in sections[side]], _GAP, MIDDLE)
        for side in (HullSection.PORT, HullSection.STARBOARD)
    ]


def long_hull(pen: Pen, sections: Sections, size: float, width: float) -> Block:
    """A head, a body and an engine block, with a pod on each side that has anything in it."""
    sides = _flanks(pen, sections, size)
    pod = max(side.width for side in sides) + 2 * _PAD if any(side.width for side in sides) else 0
    room = min(width - 2 * (pod + _STRUT + _PAD) - 1, 10.5 * size)
    head, body, tail = (
        _deck(pen, sections[section], size, wide)
        for section, wide in ((HullSection.BOW, room), (HullSection.CORE, room), (HullSection.STERN, width - 20))
    )
    bow, waist = max(head.width / 2 + _PAD + 2, 12), max(body.width / 2 + _PAD, 12)
    stern, tall = max(tail.width / 2 + _PAD, waist + 2), max(body.height, *(side.height for side in sides), 14)
    chin = _NOSE + max(head.height, 6) + _PAD
    top = chin + _NECK + _PAD
    hips = top + tall + _PAD + _NECK + (6 if pod else 0)
    end = hips + max(tail.height, 4) + 2 * _PAD
    neck = min(bow, waist) * 0.62
    starboard = [
        *((0, 0), (bow * 0.5, 0), (bow - 2, _NOSE - 1), (bow, chin - 2), (neck, chin + 1.5), (neck, top - _PAD - 1.5)),
        *((waist, top - _PAD + 1), (waist, top + tall + _PAD - 1), (neck, top + tall + _PAD + 1.5), (neck, hips - 2)),
        *(
            (stern - 3, hips),
            (stern, hips + 3),
            (stern, end),
            (stern - 1.5, end + 3),
            (stern * 0.3, end + 3),
            (stern * 0.3 - 1.5, end),
            (0, end),
        ),
    ]
    half = max(bow, stern, waist + (_STRUT + pod if pod else 0)) + 0.3
    shapes: list[Shape] = []
    for way, side in zip((-1, 1), sides, strict=True) if pod else ():
        centre = half + way * (waist + _STRUT + pod / 2)
        struts = [
            Rect(min(half, centre), top + tall * share - 2, abs(centre - half), 4, _plating(pen))
            for share in (0.22, 0.78)
        ]
        shell = Block(pod, tall + 14, [polygon(cut_corners(pod, tall + 14, 4.5), _plating(pen))], "pod")
        shapes += [
            *struts,
            shell.at(centre - pod / 2, top - 7),
            side.at(centre - side.width / 2, top + (tall - side.height) / 2),
        ]
    shapes.append(polygon([(half + x, y + 0.3) for x, y in mirrored(starboard)], _plating(pen)))
    decks = ((head, _NOSE), (body, top + (tall - body.height) / 2), (tail, hips + _PAD))
    shapes += [deck.at(half - deck.width / 2, y) for deck, y in decks]
    return Block(2 * half, end + 3.6, shapes, "hull")


def _packed(pen: Pen, sections: Sections, size: float, width: float) -> tuple[Block, list[Point]]:
    """Narrow at the ends, with the outer corner of each line as seen from the middle."""
    port, starboard = _flanks(pen, sections, size)
    flank = max(port.width, starboard.width)
    core = _deck(pen, sections[HullSection.CORE], size, width - 2 * (flank + _GAP))
    wings = [Block(flank, each.height, [each.at((flank - each.width) / 2, 0)]) for each in (port, starboard)]
    bow, stern = (
        _lines(pen, sections[HullSection.BOW], size, width * 0.72),
        _lines(pen, sections[HullSection.STERN], size, inf),
    )
    whole = stack([*bow, beside([wings[0], core, wings[1]], _GAP), *stern], _GAP, MIDDLE)
    corners = []
    for index, line in enumerate(whole.shapes):
        assert isinstance(line, Block)
        middle = line.y + line.height / 2 - whole.height / 2
        parts = (
            [(core.width, core.height), (line.width, max(port.height, starboard.height))]
            if index == len(bow)
            else [line[:2]]
        )
        corners += [(wide / 2, abs(middle) + tall / 2) for wide, tall in parts]
    return whole, corners


def _packings(pen: Pen, sections: Sections, size: float, width: float) -> Iterator[tuple[Block, list[Point]]]:
    return (_packed(pen, sections, size, width * share) for share in (0.6, 0.7, 0.8, 0.9, 1))


def _around(whole: Block, across: float, down: float, shapes: Sequence[Shape]) -> Block:
    return Block(2 * across, 2 * down, [*shapes, whole.at(across - whole.width / 2, down - whole.height / 2)], "hull")


def disc(pen: Pen, sections: Sections, size: float, width: float) -> Block:
    """In the packing that needs the smallest circle."""
    circles = [
        (max(hypot(*each) for each in corners) + 0.5, whole) for whole, corners in _packings(pen, sections, size, width)
    ]
    inner, whole = min(circles, key=itemgetter(0))
    half = inner + _RIM + 0.3
    shapes: list[Shape] = [
        Circle(half, half, inner + _RIM, _plating(pen)._replace(fill=pen.colors.tone)),
        Circle(half, half, inner, _plating(pen)._replace(stroke=RULE, width=0.2)),
        polygon([(half, 0.9), (half + 2.2, _RIM), (half - 2.2, _RIM)], Paint(pen.colors.accent)),
    ]
    return _around(whole, half, half, shapes)


def rock(pen: Pen, sections: Sections, size: float, width: float) -> Block:
    """In the packing that needs the smallest lump."""

    def bulk(x: float, y: float) -> float:
        """The radius of the lump that reaches this point. It is between an oval and an oblong."""
        return float((abs(x) ** _SQUARENESS + abs(y / _OBLONG) ** _SQUARENESS) ** (1 / _SQUARENESS))

    lumps = [
        (max(bulk(*each) for each in corners) + 1.5, whole) for whole, corners in _packings(pen, sections, size, width)
    ]
    radius, whole = min(lumps, key=itemgetter(0))
    across, down, chance = radius + _RIM + 0.3, radius * _OBLONG + _RIM + 0.3, Random(_CRAGS)
    ways = [(sin(tau * index / _CRAGS), -cos(tau * index / _CRAGS)) for index in range(_CRAGS)]
    reaches = [radius / bulk(*way) + _RIM * chance.random() for way in ways]
    crags = [(across + x * reach, down + y * reach) for (x, y), reach in zip(ways, reaches, strict=True)]
    return _around(whole, across, down, [polygon(crags, _plating(pen))])
