"""Draws the energy form, which has a column for each turn beside what the ship has or pays."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from sheets.games.sfb.model.ships import Ship
from sheets.games.sfb.model.values import written_cost
from sheets.games.sfb.pages.sheet.record import stats_of
from sheets.games.sfb.rules.numbers import ENGINE_POINTS, POWER, REPAIR_ENERGY
from sheets.games.sfb.rules.ship import ShipState
from sheets.games.sfb.rules.texts import CREDIT, RULES
from sheets.layout.chart import Chart, ChartColumn
from sheets.layout.header_footer import SMALL_PRINT
from sheets.layout.sheet_layout import Makers, SheetFrame, sheet_pages
from sheets.layout.tick_boxes import WRITING_WIDTH, writing_area
from sheets.paper.blocks import END, MIDDLE, stack
from sheets.paper.fonts import FontStyle
from sheets.paper.panels import Panel, inside
from sheets.paper.pen import Pen, TextStyle
from sheets.paper.shapes import GREY, INK, Block, Page
from sheets.paper.sizes import PrintArea
from sheets.scenario.pieces import Piece
from sheets.scenario.sheet_header import blank_header, piece_header

_NAME_WIDTH = 62.0
_MOST_TURNS = 12


class EnergyRow(NamedTuple):
    name: str
    note: str = ""
    applies: bool = True
    is_total: bool = False
    why_not: str = "none aboard"
    """This replaces the note of a row that does not apply."""


def energy_form(pen: Pen, area: PrintArea, piece: Piece | None = None) -> list[Page]:
    """Without a piece, the form is blank and suits any ship."""
    ship = piece.design if piece else None
    assert ship is None or isinstance(ship, Ship)
    state = ship.state(piece.condition) if piece and ship else None
    top = (
        piece_header(pen, area.width, piece, ["energy form"], list(stats_of(ship, state)))
        if piece and ship and state
        else blank_header(pen, area.width, [])
    )
    name = f"{ship.name}: energy" if ship else "Blank energy form"
    parts = {
        "Energy available": (list(_available(state)), "Count the boxes that are left."),
        "Energy used": (list(_used(ship, state)), RULES.say("energy-form")),
        "This turn": (
            [EnergyRow("Speed"), EnergyRow("Phaser capacitor"), EnergyRow("Damage scored")],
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
    each, pages = min(_MOST_TURNS, int((inside(area.width) - _NAME_WIDTH) / WRITING_WIDTH)), []
    for first in range(1, (piece.turns or 1 if piece else 1) + 1, each):
        turns = range(first, first + each)
        makers: Makers = {
            title.replace(" ", "-"): partial(_part, pen, title, *part, turns) for title, part in parts.items()
        }
        pages += sheet_pages(frame, [makers], [list(makers)])
    return pages


def _left_of(left: int, built: int) -> str:
    return f"of {built}" if left == built else f"of {left} ({built - left} lost)"


def _system(state: ShipState | None, name: str, system: str) -> EnergyRow:
    if not state:
        return EnergyRow(name)
    left, built = state.boxes_left(system), state.systems.get(system, 0)
    return EnergyRow(name, _left_of(left, built), left > 0, why_not="all lost" if built else "none aboard")


def _available(state: ShipState | None) -> Iterator[EnergyRow]:
    yield from (_system(state, f"{system.title()} power", system) for system in POWER)
    yield EnergyRow("Total power", f"of {state.power}" if state else "", is_total=True)
    yield _system(state, "Batteries available", "battery")
    yield _system(state, "Batteries discharged", "battery")._replace(note="")


def _cannon_and_tunnel(ship: Ship | None, state: ShipState | None) -> list[EnergyRow]:
    cannon = [EnergyRow("Cannon, from engines", f"at least {ENGINE_POINTS}"), EnergyRow("Cannon, from batteries")]
    if not (ship and state):
        return [*cannon, EnergyRow("Tunnel", "a tenth of the warp boxes")]
    tunnel = EnergyRow("Tunnel", f"{state.upkeep} a turn", bool(ship.tunnel))
    if not ship.cannon:
        cannon = [row._replace(applies=False) for row in cannon]
    elif not state.can_power_a_cannon:
        cannon = [row._replace(applies=False, why_not="no engines left") for row in cannon]
    if ship.tunnel and not state.can_power_a_tunnel:
        tunnel = tunnel._replace(applies=False, why_not="too damaged to open one")
    return [*cannon, tunnel]


def _used(ship: Ship | None, state: ShipState | None) -> Iterator[EnergyRow]:
    yield EnergyRow("Life support", f"size class {state.size_class} †" if state else "")
    yield EnergyRow("Fire control")
    yield EnergyRow("Phasers", "no overloads" if ship and ship.x_ship else "")
    yield EnergyRow("Electronic warfare")
    yield from _cannon_and_tunnel(ship, state)
    yield EnergyRow("Movement", f"{written_cost(ship.move_cost)} a hex" if ship and ship.move_cost else "")
    yield EnergyRow("Damage control", f"{REPAIR_ENERGY} a box of armor" if ship and ship.is_asteroid else "")
    yield _system(state, "Recharge batteries", "battery")._replace(note="")
    yield _system(state, "Tractor", "tractor")._replace(note="")
    yield from (EnergyRow("Other"), EnergyRow("Total used", is_total=True))


def _part(pen: Pen, title: str, lines: Sequence[EnergyRow], hint: str, turns: range, width: float) -> Panel:
    columns = [ChartColumn(str(turn), (inside(width) - _NAME_WIDTH) / len(turns), MIDDLE) for turn in turns]
    chart = Chart(pen, inside(width), 9.5, [ChartColumn("Turn", _NAME_WIDTH, END), *columns])
    cells = Chart(pen, inside(width), 9.5, [ChartColumn("", _NAME_WIDTH), *columns])

    def line(each: EnergyRow, height: float) -> Block:
        name = (
            each.name,
            TextStyle(9, FontStyle.BOLD if each.is_total else FontStyle.REGULAR, INK if each.applies else GREY),
        )
        note = each.note if each.applies else each.why_not, SMALL_PRINT._replace(size=7.5)
        dashes = [] if each.applies else [[("–", TextStyle(9, color=GREY))]] * len(turns)
        return cells.to_fill(height, [[name, note], *dashes], pen.colors.wash if each.is_total else None)

    def drawn(height: float) -> Block:
        return stack(line(each, height / len(lines)) for each in lines)

    area = writing_area(len(lines), len(lines) * 2.5, drawn)
    return Panel(pen, title, width, hint=hint, head=chart.titles, stretch_area=area)
