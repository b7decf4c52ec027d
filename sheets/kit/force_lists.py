"""Draws the cover's lists of forces, and its table of who wrecks whom how fast."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations

from sheets.aids.header_footer import SMALL_PRINT
from sheets.aids.mat.overview import tag
from sheets.aids.text_pages import BODY, LEAD, paragraphs
from sheets.catalog import registry
from sheets.games.battle import Battle
from sheets.games.pieces import Piece
from sheets.games.printer import DuelEstimate
from sheets.names import counted, sentence
from sheets.paper.blocks import END, MIDDLE, START, beside, cell, space, stack
from sheets.paper.fonts import FontStyle
from sheets.paper.panels import Panel, PanelRow, inside, rows
from sheets.paper.pen import Pen, TextStyle
from sheets.paper.shapes import DARK, Block
from sheets.paper.shapes import line as ruled
from sheets.sides import side_title

_DETAIL = TextStyle(7.5, color=DARK)
_MOST_COMPARED = 8
_MOST_SIDES = 4


def force_panel(pen: Pen, width: float, side: str, pieces: Sequence[Piece]) -> Panel:
    room = inside(width)
    marks = [tag(pen, piece.tag, solid=True) for piece in pieces]
    indent = max(mark.width for mark in marks) + 1.5
    body = rows(pen.lines(room, (side, LEAD))) if len(side) > 16 else []
    for index, (piece, mark) in enumerate(zip(pieces, marks, strict=True)):
        design = piece.design
        first, *rest = pen.lines(room - indent, (design.name, LEAD), (design.class_ or "", _DETAIL))
        rest += pen.lines(room - indent, (_details(piece), _DETAIL))
        lines = [beside([cell(mark, indent), first]), *(beside([space(indent), each]) for each in rest)]
        body += rows(lines, 0.4, shaded=index % 2 == 0, stretch=0.8)
    body += rows(pen.lines(room, ("In all:", LEAD._replace(size=7.5)), (_totals(pieces), BODY._replace(size=7.5))))
    return Panel(pen, "Forces", width, body) if len(side) > 16 else Panel(pen, side, width, body)


def _details(piece: Piece) -> str:
    assert piece.force
    force, design = piece.force, piece.design
    start = [
        *piece.placement,
        *([f"{design.CONVENTIONS.speed}\xa0{force.velocity}"] if force.velocity is not None else []),
    ]
    start += [f"{force.damage}\xa0{design.CONVENTIONS.damage}"] if force.damage else []
    start += force.condition.phrases(force.ship) if force.condition else []
    start += [f"{number}\xa0×\xa0{name} launched" for name, number in (force.launched or {}).items() if number]
    numbers = [design.summary(), *([counted(design.points, "point")] if design.points is not None else [])]
    standing = design.standing(piece.condition) or ""
    sentences = filter(None, [", ".join(numbers), standing, ", ".join(start)])
    return " ".join(f"{sentence(each)}." for each in sentences)


def _totals(pieces: Sequence[Piece]) -> str:
    ships = [piece for piece in pieces if not piece.design.IS_CRAFT]
    craft = Counter(piece.design.name for piece in pieces if piece.design.IS_CRAFT)
    for piece in ships:
        for design, number in piece.design.squadrons_left(piece.condition):
            craft[design.name] += number
    points = [piece.design.points for piece in pieces if piece.design.points is not None]
    totals = [counted(number, *sort) for sort, number in Counter(piece.design.SORT for piece in ships).items()]
    if any(piece.design.strength for piece in ships):
        totals.append(f"{sum(map(_strength_left, ships)):,}\xa0{ships[0].design.CONVENTIONS.strength}")
    totals += [counted(sum(points), "point") + ("" if len(points) == len(pieces) else " where given")] if points else []
    return ", ".join([*totals, *(f"{number}\xa0×\xa0{name}" for name, number in craft.items() if number)]) + "."


def _strength_left(piece: Piece) -> int:
    return piece.design.strength_left(piece.condition)


def duel_panel(pen: Pen, width: float, battle: Battle) -> Panel | None:
    duel, room = registry.printer(battle.scenario.game).DUEL, inside(width)
    sides = [
        alike
        for pieces in battle.by_side().values()
        if (alike := _grouped_by_design([each for each in pieces if _strength_left(each)]))
    ]
    if not duel or len(sides) < 2:
        return None
    if [sum(map(len, alike)) for alike in sides] == [1, 1]:
        body = paragraphs(
            pen, room, " ".join(_in_words(duel, *each) for each in permutations(alike[0][0] for alike in sides))
        )
        return Panel(
            pen, "Turns to wreck", width, body + rows(pen.lines(room, (duel.counts(), SMALL_PRINT)), stretch=0.5)
        )
    body = []
    for attackers, targets in permutations([alike[:_MOST_COMPARED] for alike in sides[:_MOST_SIDES]], 2):
        body += _matrix(pen, room, attackers, targets, duel)
    cut_short = len(sides) > _MOST_SIDES or any(len(alike) > _MOST_COMPARED for alike in sides)
    note = f"{duel.counts()} A dash means that it cannot wreck that ship."
    if cut_short:
        note += f" Only the {_MOST_COMPARED} sturdiest kinds of ship of the first {_MOST_SIDES} sides are shown."
    body += rows(pen.lines(room, (note, SMALL_PRINT)), stretch=0.5)
    return Panel(
        pen, "Turns to wreck", width, body, "Turns of fire that the ship on the left needs to wreck the one above."
    )


def _in_words(duel: DuelEstimate, attacker: Piece, target: Piece) -> str:
    turns = duel.turns_to_wreck(attacker, target)
    can = f"needs {_turns(turns)} turns of fire to" if turns else "cannot"
    return f"{attacker.design.name} {can} wreck {target.design.name}."


def _grouped_by_design(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """Groups the ships that have the same design and condition, the sturdiest first."""
    groups: dict[tuple[int, object], list[Piece]] = {}
    for piece in pieces:
        groups.setdefault((id(piece.as_built), piece.condition), []).append(piece)
    return sorted(groups.values(), key=lambda group: -_strength_left(group[0]))


def _matrix(
    pen: Pen, width: float, attackers: list[list[Piece]], targets: list[list[Piece]], duel: DuelEstimate
) -> Iterator[PanelRow]:
    first = width * 0.24
    wide = min(40, (width - first) / (len(targets) + 1))
    several = sum(map(len, targets)) > 1
    small, bold = BODY._replace(size=7.5), TextStyle(7.5, FontStyle.BOLD)

    def title(group: Sequence[Piece]) -> str:
        return group[0].design.name if len(group) == 1 else f"Each {group[0].as_built.name}"

    def line(name: str, turns: Sequence[float | None], style: TextStyle) -> Block:
        # Every enemy in turn, so each group counts as often as it has ships.
        whole = (
            sum(each * len(group) for each, group in zip(turns, targets, strict=True) if each) if all(turns) else None
        )
        figures = [pen.label(_turns(each), style) for each in turns]
        if several:
            figures.append(pen.label(_turns(whole), bold))
        return beside(
            [
                cell(pen.label(pen.shortened(name, bold, first - 1), bold), first, START),
                *(cell(each, wide, MIDDLE) for each in figures),
            ]
        )

    titles = [title(group) for group in targets]
    if several:
        titles.append("All of them")
    heads = [stack(pen.lines(wide, (pen.shortened(name, bold, wide * 1.5), bold), align=MIDDLE)) for name in titles]
    table = [[duel.turns_to_wreck(group[0], target[0]) for target in targets] for group in attackers]
    lines = [line(title(group), turns, small) for group, turns in zip(attackers, table, strict=True)]
    if sum(map(len, attackers)) > 1:
        rates = [
            sum(len(group) / each for group, each in zip(attackers, column, strict=True) if each)
            for column in zip(*table, strict=True)
        ]
        lines.append(line("All together, roughly", [max(1, 1 / rate) if rate else None for rate in rates], bold))
    rule = Block(width, 0.7, [ruled((0, 0.3), (width, 0.3))])
    side = cell(
        pen.label(pen.shortened(side_title(attackers[0][0].design.side), _DETAIL, first - 12) + " fire", _DETAIL), first
    )
    yield PanelRow(stack([space(height=0.8), beside([side, *heads], align=END), rule, lines[0]]), 0.15, stretch=0.6)
    yield from (PanelRow(each, 0.15, shaded=index % 2 == 0, stretch=0.3) for index, each in enumerate(lines[1:]))


def _turns(turns: float | None) -> str:
    return "–" if turns is None else f"{turns:.1f}" if turns < 20 else f"{turns:.0f}" if turns < 99.5 else ">99"
