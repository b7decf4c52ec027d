"""Joins a draft to its form. The draft's text stays as it was when the form was filled, and the form holds the rest."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from werkzeug.datastructures import MultiDict

from sheets.catalog import registry
from sheets.catalog.loader import MergedEntry
from sheets.files.entry import FileEntry, UnreadValueError
from sheets.files.tree import DictNode
from sheets.files.yaml_editing import Values, entries_in, values_of, with_entries
from sheets.files.yaml_file import key_for
from sheets.hexes.terrain import Terrain
from sheets.names import fold
from sheets.scenario.design import Design
from sheets.scenario.event import SHIP_KEYS
from sheets.scenario.goals import Goal
from sheets.scenario.scenario import Scenario
from sheets.scenario.ship_words import special_words
from sheets.sides import side_title
from sheets.web.served_catalog import ServedCatalog
from sheets.web.workshop.battle_form import MAP, USUAL_SIDES, BattleNames, battle_controls, map_controls
from sheets.web.workshop.controls import EntryForm
from sheets.web.workshop.draft import Draft
from sheets.web.workshop.form_values import FormValues, changes, fits_a_form, shown, understood, with_changes
from sheets.web.workshop.reading import ReadDraft
from sheets.web.workshop.references import References
from sheets.web.workshop.ship_form import ship_controls

NAMING_KEYS = ("extends", "craft", "launches", "ship", "map")
_KEYS_THAT_NAME_SHIPS = (*NAMING_KEYS, *(goal for goal in Goal if goal is not Goal.HOLD), "after", "respawn")


def map_name(battle_name: str) -> str:
    return f"{battle_name} map"


class DraftEditor:
    def __init__(self, draft: Draft, catalog: ServedCatalog, path: Path, values: FormValues | None = None) -> None:
        self._first = self._latest = ReadDraft(draft.text, catalog, path)
        entry = draft.entry if draft.entry < len(self._first.entries) else 0
        references = References(self._first)
        self._forms = [] if draft.is_shown_as_yaml else forms_of(self._first, entry)
        self.draft = draft._replace(entry=entry, is_shown_as_yaml=not self._forms)
        self.first_values: FormValues = MultiDict(
            [pair for form in self._forms for pair in shown(self._entry(form), form.controls, form.prefix, references)]
        )
        self.values = self.first_values.copy() if values is None else values
        self._values_read: list[tuple[str, list[str]]] | None = None

    def read(self) -> ReadDraft:
        """Reads the draft as the form now has it."""
        values = list(self.values.lists())
        if values != self._values_read and (text := self._text()) != self._latest.text:
            self._latest = ReadDraft(text, self._first.catalog, self._first.path)
        self._values_read = values
        return self._latest

    def edited_draft(self) -> Draft:
        return self.draft._replace(text=self.read().text)

    def forms(self) -> list[EntryForm]:
        """Gives the forms with their options as they now are."""
        now = {form.prefix: form for form in forms_of(self.read(), self.draft.entry)} if self._forms else {}
        return [now.get(form.prefix, form) for form in self._forms]

    def _entry(self, form: EntryForm) -> FileEntry:
        entry = self._first.entries[form.entry]
        assert entry
        return entry

    def _text(self) -> str:
        changed = {
            form.entry: changes(self._entry(form), form.controls, form.prefix, self.first_values, self.values)
            for form in self._forms
        }
        if not any(changed.values()):
            return self.draft.text
        entries = entries_in(self.draft.text)
        for form in self._forms:
            merged, own = self._first.merged[form.entry], self._first.file.entries[form.entry]
            assert merged
            without_refit = _refit_as_values(own, merged, changed[form.entry])
            entries[form.entry] = with_changes(entries[form.entry], without_refit | changed[form.entry], form.controls)
        if new_name := changed[self.draft.entry].get("name"):
            entries = with_new_name(entries, self.draft.entry, self._first.name_of(self.draft.entry), new_name)
        return with_entries(self.draft.text, entries)


def forms_of(draft: ReadDraft, index: int) -> list[EntryForm]:
    """There are none for another game, or where a mistake hides what the form should show."""
    if draft.file.problems or not (merged := draft.merged[index]) or merged.game != registry.DEFAULT_GAME:
        return []
    entry, forms = draft.entries[index], []
    if isinstance(entry, Design):
        forms = [EntryForm(index, ship_controls(merged.kind, References(draft)))]
    elif isinstance(entry, Scenario):
        names = _battle_names(entry)
        forms = [EntryForm(index, battle_controls(names))]
        if (hexmap := understood(entry, "map")) and (own_map := draft.index_of(hexmap)) is not None:
            forms.append(EntryForm(own_map, map_controls(names), MAP))
    fit = (fits_a_form(each, form.controls) for form in forms if (each := draft.entries[form.entry]))
    return forms if all(fit) else []


def _battle_names(scenario: Scenario) -> BattleNames:
    sides, of_design = list(USUAL_SIDES), Counter[str]()
    ships, squadrons, specials = list[str](), list[str](), list[str]()
    for force in understood(scenario, "forces") or ():
        if ship := understood(force, "ship"):
            sides.append(side_title(understood(force, "side") or understood(ship, "side")))
            if not ship.SHARES_HEXES:
                (squadrons if ship.IS_CRAFT else ships).append(understood(force, "name") or understood(ship, "name"))
                with suppress(UnreadValueError):
                    specials += ship.special_names()
            of_design[understood(ship, "name")] += understood(force, "count") or 1
    players = [understood(force, "player") for force in understood(scenario, "forces") or ()]
    features = (understood(hexmap, "features") if (hexmap := understood(scenario, "map")) else None) or ()
    zones = (understood(each, "label") for each in features if understood(each, "type") is Terrain.ZONE)

    def worded(names: Sequence[str]) -> dict[str, str]:
        return {name: f"Every {name}" if of_design[name] > 1 else name for name in names if name}

    return BattleNames(
        list(dict.fromkeys(filter(None, sides))),
        worded(ships),
        worded(squadrons),
        list(dict.fromkeys(filter(None, zones))),
        {str(name): special_words(name) for name in specials},
        {name: name for name in players if name},
    )


def _refit_as_values(own: DictNode, merged: MergedEntry, changed: Values) -> Values:
    """A refit would be applied on top of a changed value. So then it gives way to the values that it comes to."""
    if "refit" not in own or not merged.parent:
        return {}
    before = own.over(merged.parent.keys)
    keys = (merged.keys.keys() | merged.parent.keys.keys()) - {"source"}
    refitted = [key for key in sorted(keys) if merged.keys.get(key) != before.get(key)]
    if changed.keys().isdisjoint(refitted):
        return {}
    return {key: values_of(merged.keys[key]) if key in merged.keys else [] for key in refitted} | {"refit": ""}


def with_new_name(entries: Sequence[Values], index: int, old: str, new: str) -> list[Values]:
    """Whatever else in the file names the entry follows its new name, and so does a battle's own map."""

    def renamed(key: str, value: Any, naming: Sequence[str]) -> Any:
        if isinstance(value, dict) and key == "launched":
            return {renamed("craft", craft, naming): number for craft, number in value.items()}
        if isinstance(value, dict):
            naming = SHIP_KEYS if naming and key == "events" else naming
            return {inner: renamed(key_for(inner), each, naming) for inner, each in value.items()}
        if isinstance(value, list):
            return [renamed(key, each, naming) for each in value]
        if key in ("name", "map") and value == map_name(old):
            return map_name(new)
        return new if key in naming and fold(value) == fold(old) else value

    return [
        renamed("", entry, () if number == index else _KEYS_THAT_NAME_SHIPS) for number, entry in enumerate(entries)
    ]
