"""Draws the battle track, on which markers keep the turn, the phase, the initiative, the events and the score."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from sheets.files.named_entry import with_all_used
from sheets.games.battlefleet.model.ships import Ship
from sheets.games.battlefleet.pages.burn_out import burn_out_marks, mark_for
from sheets.games.battlefleet.pages.sheet.record import phases
from sheets.games.battlefleet.pages.tables.critical_table import critical_rows, critical_table
from sheets.games.battlefleet.pages.tables.score_track import score_markers, score_panel
from sheets.games.battlefleet.pages.tables.track_boxes import ACROSS, track_box
from sheets.games.battlefleet.rules.missile_launch import launches
from sheets.games.battlefleet.rules.texts import RULES
from sheets.layout.counters import icons
from sheets.layout.counters.face import Counter, marker
from sheets.layout.mat.overview import tag
from sheets.layout.text_pages import BODY
from sheets.layout.tick_boxes import box
from sheets.names import sentence
from sheets.paper.blocks import MIDDLE, beside, cell, space, stack, wrapped
from sheets.paper.fonts import FontStyle
from sheets.paper.pagination import GAP
from sheets.paper.panels import Panel, PanelRow, inside, rows
from sheets.paper.pen import SMALLEST, Pen, TextStyle
from sheets.paper.shapes import DARK, Block
from sheets.scenario.arrivals import earliest_turn, has_a_set_turn, starts_late
from sheets.scenario.battle import Battle
from sheets.scenario.event_lines import event_rows, labelled_events
from sheets.scenario.force import Force
from sheets.scenario.force_names import named_forces
from sheets.scenario.known_events import KnownEvent
from sheets.scenario.pieces import Piece
from sheets.scenario.scenario import Scenario

_USUAL_TURNS, _MOST_TURNS = 20, 40
_MOST_LINES_OF_TAGS = 3
_TICK_BOX = 4.2
_CAPTION, _NOTE = TextStyle(7.5, FontStyle.BOLD), TextStyle(SMALLEST, color=DARK)


def track(pen: Pen, width: float, height: float, battle: Battle) -> list[Panel]:
    events = labelled_events(battle)
    panels = [_turn_panel(pen, width, battle, events), _phase_panel(pen, width)]
    panels += filter(None, [score_panel(pen, width, battle), _events_panel(pen, width, battle.scenario, events)])
    # Where there is little score to keep, the page has room for the table that is looked at most.
    left = height - sum(each.height + GAP for each in panels)
    criticals = _critical_panel(pen, width, left) if left > 0 else None
    return [*panels, criticals] if criticals else panels


def _critical_panel(pen: Pen, width: float, height: float) -> Panel | None:
    """The full table is over twice as tall as its short form."""
    title, hint = "Critical damage", RULES.say("criticals")
    short = Panel(pen, title, width, list(critical_rows(pen, inside(width), 8)), hint)
    if height >= 2 * short.height:
        full = replace(critical_table(pen, width, 0.7), title=title, hint=hint)
        return full if full.height <= height else short
    return short if short.height <= height else None


def track_markers(pieces: Sequence[Piece], scenario: Scenario) -> Iterator[Counter]:
    yield from (marker(icons.STEP_UP, "Turn"), marker(icons.ARROWS, "Phase"))
    yield from score_markers(Battle(scenario, pieces, (), None))


def _turn_panel(pen: Pen, width: float, battle: Battle, events: dict[str, KnownEvent]) -> Panel:
    room, scenario = inside(width), battle.scenario
    due = [(each.event.turn, tag(pen, label)) for label, each in events.items() if each.event.turn]
    for piece in battle.pieces:
        if piece.force and _is_due(piece.force, scenario):
            due.append((earliest_turn(piece.force, scenario), tag(pen, piece.tag, solid=True)))
    open_ended = ceil(max([_USUAL_TURNS, *(number for number, _ in due)]) / ACROSS) * ACROSS
    last, wide = min(scenario.turns or open_ended, _MOST_TURNS), room / ACROSS
    ships = (each for each in with_all_used(piece.design for piece in battle.pieces) if isinstance(each, Ship))
    launchers = [ship for ship in ships if launches(ship.state())]
    marks = burn_out_marks(scenario) if launchers else []

    def turn(number: int) -> Block:
        spans = [("launch", _NOTE), (f"out {mark_for(number, marks)}", _CAPTION)] if marks else []
        under = [pen.paragraph(wide, span, align=MIDDLE) for span in spans]
        tags = wrapped((each for when, each in due if when == number), wide, 0.4)
        under += [cell(each, wide, MIDDLE) for each in tags[:_MOST_LINES_OF_TAGS]]
        return stack([track_box(pen, wide, str(number), "turn box", number == 1), *under], 0.4, role="whole turn")

    body = [PanelRow(each, 0.4, stretch=3) for each in wrapped(map(turn, range(1, last + 1)), room, 0)]
    notes = [*_arrivals(battle)]
    if marks:
        notes.append("Launch missiles with the counters that are named under this turn.")
        if any(ship.IS_CRAFT for ship in launchers):
            notes.append("A squadron’s torpedoes first move in the next turn, so they take that turn’s counters.")
        notes.append("After missiles move, remove each one whose counter shows this turn.")
    if last != scenario.turns:
        notes.append(f"After turn {last}, start again at 1 and add {last}.")
    body += rows(pen.lines(room, (" ".join(notes), BODY._replace(size=8)))) if notes else []
    return Panel(pen, "Turn", width, body, "Move the Turn marker on after Fighters fire.")


def _is_due(force: Force, scenario: Scenario) -> bool:
    return starts_late(force, scenario) and has_a_set_turn(force, scenario)


def _arrivals(battle: Battle) -> Iterator[str]:
    scenario = battle.scenario
    for force, name in (each for each in named_forces(battle) if starts_late(each[0], scenario)):
        turn, roll = earliest_turn(force, scenario), force.arrival_roll
        if not has_a_set_turn(force, scenario):
            not_before = f", but not before turn {force.arrives}" if force.arrives else ""
            yield f"{sentence(name)} arrives after its event{f', on a roll of {roll}+' if roll else ''}{not_before}."
        elif roll:
            yield f"From turn {turn}, {name} arrives on a roll of {roll}+."
        else:
            yield f"{sentence(name)} arrives in turn {turn}."


def _events_panel(pen: Pen, width: float, scenario: Scenario, events: dict[str, KnownEvent]) -> Panel | None:
    """An event with a turn needs no box, since the Turn marker shows whether it has happened."""
    if not events:
        return None
    boxes = [space(_TICK_BOX) if each.event.turn else box(pen, _TICK_BOX, "event box") for each in events.values()]
    has_boxes = not all(each.event.turn for each in events.values())
    body = event_rows(pen, inside(width), scenario, events, 8, boxes if has_boxes else ())
    return Panel(pen, "Events", width, body, "After each phase, tick any that has been set off." if has_boxes else "")


def _phase_panel(pen: Pen, width: float) -> Panel:
    gap = 4
    wide = (inside(width) - gap) / (len(phases()) + 1)

    def phase(figure: str, name: str, hint: str, role: str) -> Block:
        words = [pen.paragraph(wide, span, align=MIDDLE) for span in ((name, _CAPTION), (hint, _NOTE))]
        return stack([track_box(pen, wide, figure, role, figure == "1"), space(height=0.4), *words])

    boxes = [phase(str(number), *words, "phase box") for number, words in enumerate(phases(), 1)]
    winner = phase("", "Initiative", "winner’s marker", "initiative box")
    return Panel(pen, "Phase", width, [PanelRow(beside([*boxes, space(gap), winner], align=0), 0.4, stretch=3)])
