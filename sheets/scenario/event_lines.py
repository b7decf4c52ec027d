"""Sets a battle's events as rows of a panel, with the labels that tie the briefing to the battle track."""

from collections.abc import Sequence

from sheets.layout.mat.overview import tag
from sheets.layout.text_pages import BODY, LEAD, lead_in
from sheets.paper.blocks import START, beside, cell, space
from sheets.paper.panels import PanelRow, rows
from sheets.paper.pen import Pen
from sheets.paper.shapes import Block
from sheets.scenario.battle import Battle
from sheets.scenario.event_words import event_words
from sheets.scenario.known_events import KnownEvent, known_events
from sheets.scenario.scenario import Scenario


def labelled_events(battle: Battle) -> dict[str, KnownEvent]:
    """Secret events come last, so that the others have the same labels for every viewer."""
    if not (events := known_events(battle)):
        return {}
    public = {id(each.event) for each in (known_events(Battle.of(battle.scenario)) if battle.viewer else events)}
    in_order = sorted(events, key=lambda each: id(each.event) not in public)
    return {f"E{number}": each for number, each in enumerate(in_order, 1)}


def event_rows(
    pen: Pen,
    width: float,
    scenario: Scenario,
    events: dict[str, KnownEvent],
    size: float = BODY.size,
    before: Sequence[Block] = (),
) -> list[PanelRow]:
    """`before` has a block to put in front of each event, if there are to be any."""
    marks = [tag(pen, label) for label in events]
    if before:
        marks = [beside(pair, 1.5) for pair in zip(before, marks, strict=True)]
    indent, body = max(mark.width for mark in marks) + 1.8, []
    for mark, known in zip(marks, events.values(), strict=True):
        name = [(lead_in(known.event.name), LEAD._replace(size=size))] if known.event.name else []
        first, *rest = pen.lines(width - indent, *name, (event_words(known, scenario), BODY._replace(size=size)))
        lines = [beside([cell(mark, indent), first]), *(beside([space(indent), each], align=START) for each in rest)]
        body += rows(lines, 0.35, stretch=0.8)
    return body
