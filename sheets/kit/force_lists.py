"""Draws the cover's lists of forces."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from sheets.layout.mat.overview import tag
from sheets.layout.text_pages import BODY, LEAD
from sheets.names import counted, fold, sentence
from sheets.paper.blocks import beside, cell, space
from sheets.paper.panels import Panel, inside, rows
from sheets.paper.pen import Pen, TextStyle
from sheets.paper.shapes import DARK
from sheets.scenario.pieces import Piece
from sheets.scenario.points import total_of

_DETAIL = TextStyle(7.5, color=DARK)
_ABOUT_POINTS = "Our points ignore the objectives and the map."


def force_panel(pen: Pen, width: float, side: str, pieces: Sequence[Piece], explains_points: bool) -> Panel:
    room = inside(width)
    lines_of_list = _alike_together(pieces)
    marks = [tag(pen, f"{each[0].tag}–{each[-1].tag}" if each[1:] else each[0].tag, True) for each in lines_of_list]
    indent = max(mark.width for mark in marks) + 1.5
    body = rows(pen.lines(room, (side, LEAD))) if len(side) > 16 else []
    for index, (alike, mark) in enumerate(zip(lines_of_list, marks, strict=True)):
        piece, design = alike[0], alike[0].design
        name = f"{len(alike)}\xa0×\xa0{design.name}" if alike[1:] else design.name
        # The terms of victory may call it by its design.
        built = None if fold(piece.as_built.name) in fold(f"{design.name} {design.class_}") else piece.as_built.name
        kind = ", ".join(filter(None, [built, design.class_]))
        first, *rest = pen.lines(room - indent, (name, LEAD), (kind, _DETAIL))
        rest += pen.lines(room - indent, (_details(piece), _DETAIL))
        lines = [beside([cell(mark, indent), first]), *(beside([space(indent), each]) for each in rest)]
        body += rows(lines, 0.4, shaded=index % 2 == 0, stretch=0.8)
    body += rows(pen.lines(room, ("In all:", LEAD._replace(size=7.5)), (_totals(pieces), BODY._replace(size=7.5))))
    return Panel(pen, "Forces" if len(side) > 16 else side, width, body, _ABOUT_POINTS if explains_points else "")


def _alike_together(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """The squadrons of one force share a line, but each ship has its own."""
    groups = groupby(pieces, lambda piece: (id(piece.force), piece.condition) if piece.design.IS_CRAFT else id(piece))
    return [list(alike) for _, alike in groups]


def has_our_points(pieces: Sequence[Piece]) -> bool:
    return any(worth.are_ours for piece in pieces if (worth := piece.design.worth(piece.condition)))


def _details(piece: Piece) -> str:
    assert piece.force
    force, design = piece.force, piece.design
    start = list(piece.placement)
    start += [f"{design.CONVENTIONS.speed}\xa0{force.velocity}"] if force.velocity is not None else []
    start += [f"{force.damage}\xa0{design.CONVENTIONS.damage}"] if force.damage else []
    start += force.condition.phrases(force.ship) if force.condition else []
    start += [f"{number}\xa0×\xa0{name} launched" for name, number in (force.launched or {}).items() if number]
    points = total_of([design.worth(piece.condition)])
    numbers = [
        design.summary(),
        *(
            [counted(points.number, "point") + (" each" if force.count > 1 and design.IS_CRAFT else "")]
            if points
            else []
        ),
    ]
    start += [f"played by {force.player}"] if force.player else []
    standing = design.standing(piece.condition) or ""
    sentences = filter(None, [", ".join(numbers), standing, ", ".join(start)])
    return " ".join(f"{sentence(each)}." for each in sentences)


def _totals(pieces: Sequence[Piece]) -> str:
    ships = [piece for piece in pieces if not piece.design.IS_CRAFT]
    craft = Counter(piece.design.name for piece in pieces if piece.design.IS_CRAFT)
    for piece in ships:
        for design, number in piece.design.squadrons_left(piece.condition):
            craft[design.name] += number
    points = [worth for piece in pieces if (worth := piece.design.worth(piece.condition))]
    totals = [counted(number, *sort) for sort, number in Counter(piece.design.SORT for piece in ships).items()]
    if any(piece.design.strength for piece in ships):
        strength = sum(piece.design.strength_left(piece.condition) for piece in ships)
        totals.append(f"{strength:,}\xa0{ships[0].design.CONVENTIONS.strength}")
    if total := total_of(points):
        totals.append(f"{total}{'' if len(points) == len(pieces) else ' where given'}")
    return ", ".join([*totals, *(f"{number}\xa0×\xa0{name}" for name, number in craft.items() if number)]) + "."
