"""Finds the mistakes that only the workshop refuses.

A file may have them: the command line can be given another font, and a ship may be meant to start on a planet.
"""

from collections.abc import Iterator
from contextlib import suppress

from sheets.errors import Problem
from sheets.files.entry import Problems, UnreadValueError
from sheets.files.tree import DictNode, ListNode, Node, TextNode
from sheets.hexes.terrain import Mover
from sheets.hexmap import Feature
from sheets.names import quoted
from sheets.paper.fonts import FontStyle, MissingLetter, runs
from sheets.scenario.force import Force
from sheets.scenario.scenario import Scenario
from sheets.web.workshop.editor import NAMING_KEYS
from sheets.web.workshop.reading import UNSAVED, ReadDraft


def mistakes_in(draft: ReadDraft) -> list[Problem]:
    found: list[Problem] = []
    for entry in filter(None, draft.entries):
        found += _missing_letters(entry.node)
        with suppress(UnreadValueError):
            found += _deadly_starts(entry) if isinstance(entry, Scenario) else ()
    return found


def has_new_mistakes(draft: ReadDraft) -> bool:
    """Those that its file already has do not count, so that the file can still be changed and printed."""
    messages = {each.message for each in mistakes_in(draft)}
    if messages and draft.path != UNSAVED:
        saved = ReadDraft(draft.catalog.files.file_index.file(draft.path).text, draft.catalog, draft.path)
        messages -= {each.message for each in mistakes_in(saved)}
    return bool(messages)


def _missing_letters(entry: DictNode) -> Problems:
    for text in _printed_texts(entry):
        try:
            runs("".join(text.split()), FontStyle.REGULAR, None)
        except MissingLetter as missing:
            yield Problem(text.place, str(missing))


def _printed_texts(node: Node) -> Iterator[TextNode]:
    if isinstance(node, TextNode):
        yield node
        return
    for part in node if isinstance(node, ListNode) else node.without(*NAMING_KEYS, "picture").values():
        yield from _printed_texts(part)


def _deadly_starts(scenario: Scenario) -> Problems:
    """Terrain destroys only what enters it, so a base that cannot move is safe there."""
    for force in scenario.forces if scenario.map else ():
        with suppress(UnreadValueError):
            yield from () if force.immobile else _deadly_start(force, scenario)


def _deadly_start(force: Force, scenario: Scenario) -> Problems:
    assert scenario.map
    mover, name = Mover.SQUADRONS if force.ship.IS_CRAFT else Mover.SHIPS, quoted(force.name or force.ship.name)
    zone = {where for each in scenario.zone_named(force.zone) for where in each.hexes} if force.zone else set()
    for feature in (each for each in scenario.map.features if mover in each.destroys):
        if force.covers & feature.hexes:
            message = f"{name} starts in {_called(feature)}, which destroys it. Move one of them."
            yield Problem(force.place("at"), message)
        elif zone and zone <= feature.hexes:
            message = f"The whole zone of {name} lies in {_called(feature)}, which destroys it. Move one of them."
            yield Problem(force.place("zone"), message)


def _called(feature: Feature) -> str:
    return quoted(feature.label) if feature.label else f"the {feature.type}"
