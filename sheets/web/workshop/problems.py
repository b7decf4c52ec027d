"""Puts each of a draft's problems at its field, in words that suit a form."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.actions.form_field import FieldKind
from sheets.errors import FileLocation, Problem
from sheets.files.entry import FileEntry
from sheets.files.tree import nodes_in
from sheets.names import sentence
from sheets.web.messages import without_commands
from sheets.web.workshop.battle_form import MAP
from sheets.web.workshop.controls import Control
from sheets.web.workshop.draft_checks import mistakes_in
from sheets.web.workshop.editor import DraftEditor, map_name
from sheets.web.workshop.form_values import FormValues, line_numbers, lines_of
from sheets.web.workshop.outline import line_controls
from sheets.web.workshop.reading import ReadDraft
from sheets.web.workshop.renames import unclear_ship_names

_ADD_SHIPS, _TAP_THE_MAP = "Add a ship to each side.", "has no hex yet. Open its line, and tap the map."
_WHAT_HAPPENS = "Choose what happens then: ships arrive, ships jump or a side scores."
_UNCLEAR_NAME = "This would change which ships an objective or event means. Give the ship a name of its own."
_REWORDINGS = {
    r"Say where this (\w+) is, with 'at'.*": rf"This \1 {_TAP_THE_MAP}",
    r"something like \{(.*?)\}": r"something like \1",
    r" Write its name, design(, class)? or side\.": " Tick another.",
    r"Say what sets the event off, with.*": "Choose what sets this event off.",
    r"Say what happens then, with.*": _WHAT_HAPPENS,
    r"Say which ships must enter it, like.*": "Tick the ships that must enter it.",
    r"Say who scores, like.*": "Choose the side that scores.",
    r"'side' goes only with 'points'\.": "Give the points that this side scores.",
    r"'by' goes only with 'entered'\.": "Choose the zone that they must enter.",
    r"'(to|needs)' goes only with 'jump'\.": "Tick the ships that jump, or clear this field.",
    r"the (events?) on line .*, in a loop": r"\1 that can never happen either",
    r"only by event that": "only by an event that",
    r".* needs a value for forces\.|A scenario needs at least one force.*": _ADD_SHIPS,
    r"(.*) needs a value for text\.": r"Say what \1 does.",
    r"Say what the objective is, with.*": "Choose what this objective is about.",
    r"Say what the objective is worth.*": "Give this objective a score, or have it end the battle at once.",
    r"Give either 'points' or a 'result'": "Give it either a score or a result at once",
    r"Give either a hex with 'at' or a 'zone'": "Give it either a hex or a zone",
    r"Give only one of 'at', 'zone' and 'edge'": "Give it only one of a hex, a zone and an edge",
    r"Give either a zone or edge, like.*": "Give either a way out or a turn.",
    r"Give either 'at' .*": "Give it either hexes and a radius, or the corners of a block.",
    r"or a line each": "or add them one by one",
    r"such as \{name: Torpedo Tube, launches: nuclear-torpedo\}": "that launches a torpedo",
    r"Add the special 'nuclear payload \(2\)', with the number aboard": "Under Specials, give its Nuclear Payload",
    r", or a missile's name under 'launches'": "",
    r" in this file, in its folder or among the bundled ones": " in this draft or on offer here",
    r" \(line [0-9]+\)": "",
    r"Remove this( line)?\.": "Clear this field.",
    r"(?:Write|Add a line like) '(\w+): (.+?)'": r"Set \1 to \2",
    r"like '\w+: (.+?)'": r"like \1",
    r"to_hit": "to-hit",
}


class PlacedProblem(NamedTuple):
    message: str
    field: str = ""
    label: str = ""
    entry: int | None = None
    """This is the entry to show, if the problem lies in another one of the draft."""
    line: int = 0

    @property
    def is_next_step(self) -> bool:
        """The player has done nothing wrong, but has not finished."""
        return self.message.endswith((_ADD_SHIPS, _TAP_THE_MAP, _WHAT_HAPPENS))


class _Field(NamedTuple):
    name: str
    control: Control


def placed_problems(editor: DraftEditor, taken_names: Sequence[Problem]) -> list[PlacedProblem]:
    """Those of the entry on show come first."""
    draft, forms = editor.read(), editor.forms()
    fields: dict[FileLocation, Sequence[_Field]] = {}
    for form in forms:
        if form.entry < len(draft.entries) and (entry := draft.entries[form.entry]):
            fields |= _fields(entry, form.controls, form.prefix, editor.values)
    for form in (each for each in forms if each.prefix == MAP):
        battle, hexmap = draft.file.entries[editor.draft.entry], draft.file.entries[form.entry]
        if (title := battle.text("name")) and hexmap.text("name") == map_name(title) and title.place in fields:
            fields[hexmap["name"].place] = fields[title.place]
    placed = [PlacedProblem(_UNCLEAR_NAME, field, "Name") for field in unclear_ship_names(editor.values)]
    for problem in (*draft.problems, *mistakes_in(draft), *taken_names):
        message = without_commands(draft.catalog.files.without_paths(problem.message))
        if problem.place in fields:
            name, control = _first_mentioned(fields[problem.place], message)
            placed.append(PlacedProblem(_for_a_form(message.removeprefix(f"{control.name}: ")), name, control.label))
        else:
            index = _entry_with(problem, draft)
            is_elsewhere = forms and index is not None and index not in (form.entry for form in forms)
            line = problem.place.line if problem.place.file == draft.path else 0
            label = draft.name_of(index) if is_elsewhere and index is not None else ""
            placed.append(PlacedProblem(message, label=label, entry=index if is_elsewhere else None, line=line))
    return sorted(dict.fromkeys(placed), key=lambda each: each.entry is not None)


def by_field(problems: Sequence[PlacedProblem]) -> dict[str, list[str]]:
    messages = defaultdict(list)
    for each in problems:
        messages[each.field].append(each.message)
    return messages


def _fields(
    entry: FileEntry, controls: Sequence[Control], prefix: str, values: FormValues, on_show: Sequence[Control] = ()
) -> Iterator[tuple[FileLocation, Sequence[_Field]]]:
    """A later place wins over an earlier one. An entry's own place could mean any of its fields that is on show."""
    for control in (each for each in controls if each.name in entry.node):
        name = prefix + control.name
        if control.kind is FieldKind.LINES:
            yield entry.node[control.name].place, [_Field(name, control)]
            for number, line in zip(line_numbers(values, name), lines_of(entry, control), strict=False):
                in_view, folded = line_controls(control, f"{name}.{number}", values)
                yield from _fields(line, control.controls, f"{name}.{number}.", values, [*in_view, *folded])
        else:
            yield from ((node.place, [_Field(name, control)]) for node in nodes_in(entry.node[control.name]))
    yield entry.place(), [_Field(prefix + each.name, each) for each in on_show or controls]


def _first_mentioned(fields: Sequence[_Field], message: str) -> _Field:
    by_key = {field.control.name: field for field in fields}
    words = re.findall(r"\w+", re.sub(r"^'.*?'|^Say what the objective is,.*", "", message))
    return next((by_key[word] for word in words if word in by_key), fields[0])


def _entry_with(problem: Problem, draft: ReadDraft) -> int | None:
    starts = [each.place.line for each in draft.file.entries] if problem.place.file == draft.path else []
    return max((index for index, line in enumerate(starts) if line <= problem.place.line), default=None)


def _for_a_form(message: str) -> str:
    for pattern, words in _REWORDINGS.items():
        message = re.sub(pattern, words, message)
    return sentence(message)
