"""The energy form: a column for each turn, beside what the ship has or pays."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from sheets.aids.chart import Chart, ChartColumn
from sheets.aids.header_footer import SMALL_PRINT
from sheets.aids.sheet_layout import SheetFrame, SheetPanels, sheet_pages
from sheets.aids.tick_boxes import WRITING_HEIGHT, WRITING_WIDTH
from sheets.games.pieces import Piece
from sheets.games.sfb.model.ships import Ship
from sheets.games.sfb.model.values import written_cost
from sheets.games.sfb.rules.movement import tunnel_upkeep
from sheets.games.sfb.rules.numbers import ASTEROID_SIZE_CLASS, ENGINE_POINTS, REPAIR_ENERGY, SIZE_CLASS
from sheets.games.sfb.rules.texts import CREDIT, RULES
from sheets.games.sfb.sheet.record import stats_of
from sheets.games.sheet_header import blank_header, piece_header
from sheets.paper.blocks import END, MIDDLE, stack
from sheets.paper.fonts import FontFace
from sheets.paper.panels import Panel, StretchArea, inside
from sheets.paper.pen import Pen, TextStyle
from sheets.paper.shapes import GREY, INK, Block, Page
from sheets.paper.sizes import PrintArea

_NAMES = 62.0
_MOST_TURNS = 12


class EnergyRow(NamedTuple):
    name: str
    note: str = ""
    applies: bool = True
    is_total: bool = False


def energy_form(pen: Pen, area: PrintArea, piece: Piece | None) -> list[Page]:
    """Without a piece, for any ship."""
    ship = piece.design if piece else None
    assert ship is None or isinstance(ship, Ship)
    top = (
        piece_header(pen, area.width, piece, ["energy form"], list(stats_of(ship)))
        if piece and ship
        else blank_header(pen, area.width, [])
    )
    name = f"{ship.name}: energy" if ship else "Blank energy form"
    parts = {
        "Energy available": (list(_available(ship)), "Count the boxes that are left."),
        "Energy used": (list(_used(ship)), RULES.say("energy-form")),
        "This turn": (
            [EnergyRow("Speed"), EnergyRow("Phaser capacitor"), EnergyRow("Missiles left"), EnergyRow("Damage scored")],
            "",
        ),
    }
    frame = SheetFrame(
        pen,
        area,
        name,
        top,
        RULES.phases("turn"),
        [CREDIT, "costs that are not shown are in its rulebook", "† our ruling"],
    )
    each, pages = min(_MOST_TURNS, int((inside(area.width) - _NAMES) / WRITING_WIDTH)), []
    for first in range(1, (piece.turns or 1 if piece else 1) + 1, each):
        turns = range(first, first + each)
        makers = {title.replace(" ", "-"): partial(_part, pen, title, *part, turns) for title, part in parts.items()}
        pages += sheet_pages(frame, [SheetPanels(area.width, makers)], [list(makers)])
    return pages


def _system(ship: Ship | None, name: str, system: str) -> EnergyRow:
    return EnergyRow(name, f"of {ship.boxes(system)}", bool(ship.boxes(system))) if ship else EnergyRow(name)


def _available(ship: Ship | None) -> Iterator[EnergyRow]:
    yield from (_system(ship, f"{system.title()} power", system) for system in ("warp", "impulse", "reactor"))
    yield EnergyRow("Total power", f"of {ship.power}" if ship else "", is_total=True)
    yield _system(ship, "Batteries available", "battery")
    yield _system(ship, "Batteries discharged", "battery")._replace(note="")


def _used(ship: Ship | None) -> Iterator[EnergyRow]:
    has_cannon = not ship or bool(ship.cannon)
    upkeep = f"{tunnel_upkeep(ship.boxes('warp'))} a turn" if ship else "a tenth of the warp boxes"
    yield from (
        EnergyRow(
            "Life support", f"size class {ASTEROID_SIZE_CLASS if ship.is_asteroid else SIZE_CLASS} †" if ship else ""
        ),
        EnergyRow("Fire control"),
    )
    yield EnergyRow("Phasers", "no overloads" * bool(ship and ship.x_ship))
    yield EnergyRow("Electronic warfare")
    yield EnergyRow("Cannon, from engines", f"at least {ENGINE_POINTS}", has_cannon)
    yield EnergyRow("Cannon, from batteries", applies=has_cannon)
    yield EnergyRow("Tunnel", upkeep, not ship or bool(ship.tunnel))
    yield EnergyRow("Movement", f"{written_cost(ship.move_cost)} a hex" if ship and ship.move_cost else "")
    yield EnergyRow("Damage control", f"{REPAIR_ENERGY} a box of armor" * bool(ship and ship.is_asteroid))
    yield _system(ship, "Recharge batteries", "battery")._replace(note="")
    yield _system(ship, "Tractor", "tractor")._replace(note="")
    yield from (EnergyRow("Other"), EnergyRow("Total used", is_total=True))


def _part(pen: Pen, title: str, lines: Sequence[EnergyRow], hint: str, turns: range, width: float) -> Panel:
    columns = [ChartColumn(str(turn), (inside(width) - _NAMES) / len(turns), MIDDLE) for turn in turns]
    chart = Chart(pen, inside(width), 9.5, [ChartColumn("Turn", _NAMES, END), *columns])
    cells = Chart(pen, inside(width), 9.5, [ChartColumn("", _NAMES), *columns])

    def line(each: EnergyRow, height: float) -> Block:
        name = (
            each.name,
            TextStyle(9, FontFace.BOLD if each.is_total else FontFace.REGULAR, INK if each.applies else GREY),
        )
        note = each.note if each.applies else "none aboard", SMALL_PRINT._replace(size=7.5)
        struck = [] if each.applies else [[("–", TextStyle(9, color=GREY))]] * len(turns)
        return cells.to_fill(height, [[name, note], *struck], pen.colors.wash if each.is_total else None)

    def drawn(height: float) -> Block:
        return stack(line(each, (height - 0.6) / len(lines)) for each in lines)

    return Panel(
        pen,
        title,
        width,
        hint=hint,
        head=chart.titles,
        stretch_area=StretchArea(len(lines) * WRITING_HEIGHT + 0.6, len(lines) * 2.5, drawn),
    )
