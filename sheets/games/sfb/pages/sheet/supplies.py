"""Draws the panels for what a ship uses up in a battle: its missiles and its people."""

from sheets.games.sfb.model.ships import Ship
from sheets.games.sfb.rules.condition import Condition
from sheets.games.sfb.rules.numbers import MISSILES_PER_BOX
from sheets.games.sfb.rules.texts import RULES
from sheets.layout.sheet_density import SheetDensity
from sheets.layout.tick_boxes import BOX_GAP, GROUP_GAP, blank, bubble, crossed_off, damage_boxes, in_fives
from sheets.paper.blocks import beside, cell, wrapped
from sheets.paper.panels import Panel, PanelRow, inside
from sheets.paper.shapes import Block

_NAME_WIDTH = 23.0
_BOX = 3.8


def missiles_panel(style: SheetDensity, width: float, ship: Ship, condition: Condition) -> Panel:
    """Each missile box of the display is a rack, with a ring for each of its missiles."""
    pen, lost = style.pen, condition.lost_from_system("missile")

    def rack(number: int) -> Block:
        rings = [crossed_off(bubble(pen, style.tick, "missile ring"), number <= lost)] * MISSILES_PER_BOX
        return beside([pen.label(f"Rack\xa0{number}", style.note), beside(rings, BOX_GAP)], 0.8)

    racks = [rack(number) for number in range(1, ship.boxes("missile") + 1)]
    lines = wrapped([cell(each, racks[-1].width) for each in racks], inside(width), GROUP_GAP)
    return Panel(pen, "Missiles", width, [_row(style, line) for line in lines], RULES.say("missiles"))


def crew_panel(style: SheetDensity, width: float, ship: Ship) -> Panel:
    body = [
        *_people(style, width, "Crew units", "crew box", ship.crew),
        *_people(style, width, "Boarding parties", "party box", ship.boarding_parties),
        _row(style, beside([_name(style, "Enemy parties"), _cells(style, "aboard")])),
    ]
    return Panel(style.pen, "Crew", width, body, RULES.say("crew"))


def _people(style: SheetDensity, width: float, name: str, role: str, number: int | None) -> list[PanelRow]:
    """If the ship's file gives no number, the players write in their own."""
    if number is None:
        lines = [_cells(style, "at start", "left")]
    else:
        lines = in_fives(damage_boxes(style.pen, _BOX, role, range(1, number + 1)), inside(width) - _NAME_WIDTH)
    return [_row(style, beside([_name(style, "" if index else name), line])) for index, line in enumerate(lines)]


def _cells(style: SheetDensity, *names: str) -> Block:
    return beside([beside([blank("crew cell"), style.pen.label(name, style.note)], 0.8) for name in names], 2.5)


def _name(style: SheetDensity, name: str) -> Block:
    return cell(style.pen.label(name, style.lead._replace(size=style.note_size)), _NAME_WIDTH)


def _row(style: SheetDensity, line: Block) -> PanelRow:
    return PanelRow(line, 0.2 + style.pad / 3, stretch=0.8)
