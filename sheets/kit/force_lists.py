"""Draws the cover's lists of forces, and the sides' points."""

from collections import Counter
from collections.abc import Sequence

from sheets.layout.bars import bar
from sheets.layout.chart import Chart, ChartColumn
from sheets.layout.mat.overview import tag
from sheets.layout.text_pages import BODY, LEAD
from sheets.names import counted, fold, sentence
from sheets.paper.blocks import END, beside, cell, space
from sheets.paper.fonts import FontStyle
from sheets.paper.panels import Panel, PanelRow, inside, rows
from sheets.paper.pen import Pen, TextStyle
from sheets.paper.shapes import DARK
from sheets.scenario.battle import Battle
from sheets.scenario.pieces import Piece
from sheets.scenario.points import OUR_POINTS, Points, total_of
from sheets.sides import side_key

_DETAIL = TextStyle(7.5, color=DARK)


def force_panel(pen: Pen, width: float, side: str, pieces: Sequence[Piece]) -> Panel:
    room = inside(width)
    marks = [tag(pen, piece.tag, solid=True) for piece in pieces]
    indent = max(mark.width for mark in marks) + 1.5
    body = rows(pen.lines(room, (side, LEAD))) if len(side) > 16 else []
    for index, (piece, mark) in enumerate(zip(pieces, marks, strict=True)):
        design = piece.design
        # The terms of victory may call it by its design.
        built = None if fold(piece.as_built.name) in fold(f"{design.name} {design.class_}") else piece.as_built.name
        kind = ", ".join(filter(None, [built, design.class_]))
        first, *rest = pen.lines(room - indent, (design.name, LEAD), (kind, _DETAIL))
        rest += pen.lines(room - indent, (_details(piece), _DETAIL))
        lines = [beside([cell(mark, indent), first]), *(beside([space(indent), each]) for each in rest)]
        body += rows(lines, 0.4, shaded=index % 2 == 0, stretch=0.8)
    body += rows(pen.lines(room, ("In all:", LEAD._replace(size=7.5)), (_totals(pieces), BODY._replace(size=7.5))))
    return Panel(pen, "Forces", width, body) if len(side) > 16 else Panel(pen, side, width, body)


def _details(piece: Piece) -> str:
    assert piece.force
    force, design = piece.force, piece.design
    start = list(piece.placement)
    start += [f"{design.CONVENTIONS.speed}\xa0{force.velocity}"] if force.velocity is not None else []
    start += [f"{force.damage}\xa0{design.CONVENTIONS.damage}"] if force.damage else []
    start += force.condition.phrases(force.ship) if force.condition else []
    start += [f"{number}\xa0×\xa0{name} launched" for name, number in (force.launched or {}).items() if number]
    points = total_of([design.worth(piece.condition)])
    numbers = [design.summary(), *([counted(points.number, "point")] if points else [])]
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


def points_panel(pen: Pen, width: float, battle: Battle) -> Panel | None:
    """Compares the teams, if all their ships have points and our formula has priced any."""
    by_team: dict[str, list[Points | None]] = {}
    for piece in battle.pieces:
        team = battle.scenario.team_of[side_key(piece.design.side)]
        by_team.setdefault(team, []).append(piece.design.worth(piece.condition))
    totals = {team: total for team, each in by_team.items() if (total := total_of(each))}
    is_complete = all(all(each) for each in by_team.values())
    if len(totals) < 2 or not is_complete or not any(total.are_ours for total in totals.values()):
        return None
    room, most = inside(width), max(1, *(total.number for total in totals.values()))
    chart = Chart(
        pen, room, BODY.size, [ChartColumn("", 1.2, face=FontStyle.BOLD), ChartColumn("", 6), ChartColumn("", 0.6, END)]
    )
    body = []
    for team, total in totals.items():
        drawn = bar(chart.widths[1] - 2, [(total.number / most, pen.colors.tone)], is_framed=False)
        body.append(PanelRow(chart.line([team, drawn, f"{total.number:,}"]), 0.2, stretch=0.6))
    return Panel(pen, "Points", width, body, f"{OUR_POINTS} They ignore the objectives and the map.")
