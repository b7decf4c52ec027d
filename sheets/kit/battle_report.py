"""Lays out a saved battle as a report, with a map for each turn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from sheets.kit.mats import battle_mat, plain_mat
from sheets.kit.player_points import player_panels
from sheets.kit.print_settings import PrintSettings, check_page_limit, locate_missing_glyph
from sheets.kit.report import report_pages
from sheets.layout.bars import bar
from sheets.layout.battle_map import MapPiece, battle_map, map_key, side_paints
from sheets.layout.mat.mat import Mat
from sheets.layout.mat.overview import tag
from sheets.layout.mat.pages import terrain_rows
from sheets.layout.text_pages import LEAD, paragraphs, titled_paragraphs
from sheets.names import counted
from sheets.paper.blocks import MIDDLE, START, apart, beside, cell, space, stack, wrapped
from sheets.paper.fonts import FontStyle
from sheets.paper.panels import Panel, PanelRow, inside, rows
from sheets.paper.pen import Pen, TextStyle
from sheets.paper.shapes import DARK, TONE, WHITE, Block, Document, Paint
from sheets.progress import tracked
from sheets.scenario.player_terms import player_terms
from sheets.scenario.replay import TO_DO, Replay, ShownShip, ToldPhase
from sheets.scenario.victory_terms import victory_terms

_ENDING = TextStyle(13, FontStyle.BOLD)
_NAME = LEAD._replace(size=7.5)
_DETAIL = TextStyle(7, color=DARK)
_ROSTER_WIDTH = 44
_MAP_HEIGHT = 82
_STORY_SIZE = 7.5
_ON_SHEETS = "This battle was kept on sheets only. Each turn lists what the ships had left at its end."


def report_document(settings: PrintSettings, replay: Replay, who_played: str) -> Document:
    scenario, pen, area = replay.battle.scenario, settings.pen, settings.area
    turns = [list(phases) for _, phases in groupby(replay.phases, lambda phase: phase.turn)]
    check_page_limit(len(turns))
    with locate_missing_glyph(scenario):
        mat = replay.grid and (battle_mat(settings, scenario, None) or plain_mat(settings, replay.grid, None))
        sides = dict.fromkeys(piece.side for phase in replay.phases for piece in _pieces(phase))
        paints = side_paints(sorted(sides, key=scenario.sides.index), settings.color)
        panels = [_result(pen, area.width, replay, who_played, paints), *player_panels(pen, area.width, replay)]
        panels += [_turn(pen, area.width, mat, phases, paints) for phases in tracked(turns, "Drawing turn")]
        if scenario.side_objectives or player_terms(replay.battle):
            terms = paragraphs(pen, inside(area.width), victory_terms(replay.battle))
            panels.append(Panel(pen, "Victory", area.width, terms))
        if mat and mat.features:
            key = terrain_rows(pen, inside(area.width), mat, is_for_set_up=False)
            panels.append(Panel(pen, "Terrain", area.width, list(key)))
        about = ["Battle report", counted(len(turns), "turn")]
        pages = report_pages(settings, scenario, replay.battle.viewer, about, panels)
    return Document(f"{scenario.name}: battle report", pages)


def _pieces(phase: ToldPhase) -> list[MapPiece]:
    return [*(ship.piece for ship in phase.ships), *phase.squadrons, *(salvo for salvo, _ in phase.missiles)]


def _result(pen: Pen, width: float, replay: Replay, who_played: str, paints: dict[str, Paint]) -> Panel:
    room = inside(width)
    body = rows(pen.lines(room, (replay.ending, _ENDING)), 0.8)
    if not replay.grid:
        return Panel(pen, "Result", width, body + paragraphs(pen, room, f"{who_played} {_ON_SHEETS}".strip()))
    body += paragraphs(
        pen, room, f"{who_played} Each map shows where the ships and squadrons are at the end of its turn.".strip()
    )
    return Panel(pen, "Result", width, body + rows(wrapped(map_key(pen, paints), room, 4), 0.8))


def _turn(pen: Pen, width: float, mat: Mat | None, phases: Sequence[ToldPhase], paints: dict[str, Paint]) -> Panel:
    room, last, body = inside(width), phases[-1], []
    entries = [_roster_entry(pen, ship, paints[ship.piece.side]) for ship in last.ships]
    entries += [_roster_line(pen, *each) for each in last.gone]
    if mat:
        tracks = [track for phase in phases for track in phase.tracks]
        drawn = battle_map(
            replace(mat, turn=last.turn), room - _ROSTER_WIDTH - 2, _MAP_HEIGHT, _pieces(last), tracks, paints
        )
        beside_map = list(_that_fit(entries, drawn.height - 3))
        roster, entries = stack([space(height=2), *beside_map], 1.2), entries[len(beside_map) :]
        body.append(PanelRow(beside([cell(drawn, room - _ROSTER_WIDTH, MIDDLE), roster], align=START), 0.5, stretch=0))
    body += [PanelRow(each, 0.6, stretch=0) for each in wrapped(entries, room, 6 if mat else 3)]
    told = [
        (phase.name, " ".join(each.text for each in phase.events if not each.is_routine and each.kind != TO_DO))
        for phase in phases
    ]
    story = titled_paragraphs(pen, room, [(name, text) for name, text in told if text], _STORY_SIZE, pad=0.25)
    return Panel(pen, f"Turn {last.turn}", width, body + story)


def _that_fit(entries: Sequence[Block], height: float) -> Iterator[Block]:
    for entry in entries:
        height -= entry.height + 1.2
        if height < 0:
            return
        yield entry


def _roster_line(pen: Pen, label: str, name: str, state: str) -> Block:
    mark, figure = tag(pen, label, solid=True), pen.label(state, _DETAIL)
    name = pen.shortened(name, _NAME, _ROSTER_WIDTH - mark.width - figure.width - 2)
    return apart(beside([mark, pen.label(name, _NAME)], 1), figure, _ROSTER_WIDTH)


def _roster_entry(pen: Pen, ship: ShownShip, paint: Paint) -> Block:
    title = _roster_line(pen, ship.piece.label, ship.name, f"{ship.hull}/{ship.full_hull}")
    left = bar(
        _ROSTER_WIDTH, [(ship.hull / ship.full_hull, paint.fill if paint.fill and paint.fill != WHITE else TONE)], 1.8
    )
    troubles = pen.lines(_ROSTER_WIDTH, (", ".join(ship.troubles), _DETAIL)) if ship.troubles else []
    return stack([title, left, *troubles], 0.3, role="ship")
