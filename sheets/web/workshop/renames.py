"""Keeps objectives, events and starts on the same ships and zones while those are renamed.

A name passes through others as it is typed: 'Freighter' on the way to 'Freighter Alpha'. So each line also sends `was`,
the last name that could be followed without changing what any field means.
"""

import re
from collections.abc import Callable, Collection
from functools import cache, partial
from typing import NamedTuple

from sheets.files.entry import UNREAD
from sheets.hexes.terrain import Terrain
from sheets.names import fold
from sheets.scenario.battle import Battle
from sheets.scenario.event import SHIP_KEYS
from sheets.scenario.force import Force
from sheets.scenario.objective import EDGE_NAMES
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.scenario.team_objectives import ships_named
from sheets.web.workshop.battle_map import FEATURES
from sheets.web.workshop.editor import DraftEditor
from sheets.web.workshop.form_values import FormValues, line_numbers, understood

_NAMES_SHIPS = re.compile(
    rf"objectives\.[0-9]+\.(wreck|capture|damage|survive|escape|after)|events\.[0-9]+\.({'|'.join(SHIP_KEYS)})"
)
_NAMES_A_ZONE = re.compile(r"objectives\.[0-9]+\.(hold|by)|events\.[0-9]+\.(entered|to)|forces\.[0-9]+\.zone")

_Names = dict[str, str]
"""This has the name of each line."""


class _Meanings(NamedTuple):
    of: Callable[[str], frozenset[str]]
    """It gives the ships or zones that a word means."""
    words: Collection[str]
    """These are the names that they go by."""
    can_list: bool = False
    """A field can have several words."""


def follow_renames(editor: DraftEditor) -> None:
    if editor.draft.is_shown_as_yaml:
        return
    _follow(editor.values, "forces", "name", _NAMES_SHIPS, partial(_ship_meanings, editor))
    _follow(editor.values, FEATURES, "label", _NAMES_A_ZONE, partial(_zone_meanings, editor.values))


def unclear_ship_names(values: FormValues) -> list[str]:
    """Lists the fields whose names would change which ships an objective or event means."""
    names = _names(values, "forces", "name")
    return [f"{line}.name" for line, name in names.items() if name != values.get(f"{line}.was", name)]


def _names(values: FormValues, lines: str, key: str) -> _Names:
    return {f"{lines}.{each}": values.get(f"{lines}.{each}.{key}", "").strip() for each in line_numbers(values, lines)}


def _follow(
    values: FormValues, lines: str, key: str, naming: re.Pattern[str], meanings: Callable[[_Names], _Meanings]
) -> None:
    names = _names(values, lines, key)
    was = {line: values.setdefault(f"{line}.was", name) for line, name in names.items()}
    renamed = {line: name for line, name in names.items() if name != was[line]}
    fields = [field for field in values if naming.fullmatch(field) and any(values.getlist(field))]
    # One name that cannot be followed must not hold up the others.
    for change in [renamed, *({line: name} for line, name in renamed.items() if len(renamed) > 1)]:
        if was | change == was:
            continue
        old, new = meanings(was), meanings(was | change)
        words = {field: [_words_for(each, old, new) for each in values.getlist(field)] for field in fields}
        if all(map(all, words.values())):
            for field, found in words.items():
                values.setlist(field, [word for each in found for word in each])
            was |= change
    for line, name in was.items():
        values[f"{line}.was"] = name


def _words_for(word: str, old: _Meanings, new: _Meanings) -> list[str]:
    """Gives the words that now mean what this one did, if there are any."""
    meant, means = old.of(word), new.of(word)
    alike = [each for each in new.words if new.of(each) == meant]
    has_a_better_name = len(meant) == 1 and word in old.words and word not in new.words and alike
    if not meant or (means == meant and not has_a_better_name):
        return [word]
    if means > meant or fold(word) not in map(fold, old.words):  # the new name has taken over a word of others
        return []
    if alike or not new.can_list:
        return alike[:1]
    parts = [each for each in new.words if new.of(each) and new.of(each) < meant]
    return parts if frozenset().union(*map(new.of, parts)) == meant else []


def _ship_meanings(editor: DraftEditor, names: _Names) -> _Meanings:
    draft = editor.read()
    forces = understood(scenario, "forces") if (scenario := draft.entries[editor.draft.entry]) else None
    renamed = [
        _named(force, name)
        for force, name in zip(forces or (), names.values(), strict=False)
        if (ship := understood(force, "ship")) and draft.is_whole(ship)
    ]
    if not renamed:
        return _Meanings(lambda _: frozenset(), ())
    battle = Battle.of(Scenario.model_construct(name="", forces=renamed), REFEREE)
    words = dict.fromkeys(each.name or each.ship.name for each in renamed)
    words |= dict.fromkeys(piece.design.name for piece in battle.pieces)
    return _Meanings(cache(lambda word: frozenset(piece.tag for piece in ships_named(word, battle))), words, True)


def _named(force: Force, name: str) -> Force:
    """Only what tells it from other ships is kept, since the rest may have mistakes."""
    kept = [key for key in ("ship", "side", "count", "hidden") if vars(force)[key] is not UNREAD]
    usual = {key: field.default for key, field in Force.model_fields.items() if key not in kept}
    return force.model_copy(update=usual | {"name": name or None})


def _zone_meanings(values: FormValues, labels: _Names) -> _Meanings:
    zones = {line: label for line, label in labels.items() if label and values.get(f"{line}.type") == Terrain.ZONE}

    def meaning(word: str) -> frozenset[str]:
        edges = [word] if word.lower() in EDGE_NAMES else []
        return frozenset([*edges, *(line for line, label in zones.items() if fold(label) == fold(word))])

    return _Meanings(meaning, zones.values())
