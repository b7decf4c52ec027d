"""Does what a button of the workshop asks. Its value is a verb, and perhaps what to do it to, like remove:weapons.2."""

import re
from collections.abc import Callable
from typing import cast

from flask import abort, current_app, request

from sheets.catalog import registry
from sheets.errors import UsageError
from sheets.files.fields import name_of
from sheets.files.named_entry import NamedEntry
from sheets.files.yaml_editing import entries_in, joined, with_entries
from sheets.files.yaml_writer import as_typed
from sheets.hexmap import HexMap
from sheets.names import fold, listed
from sheets.scenario.design import Design
from sheets.scenario.scenario import Scenario
from sheets.sides import refuse_near_miss, side_title
from sheets.web import request_context
from sheets.web.workshop import new_drafts
from sheets.web.workshop.balance_tests import BalanceTests
from sheets.web.workshop.battle_form import MAP
from sheets.web.workshop.battle_map import FEATURES, BattleMap
from sheets.web.workshop.draft import Draft
from sheets.web.workshop.draft_checks import has_new_mistakes
from sheets.web.workshop.editor import DraftEditor, map_name
from sheets.web.workshop.form_values import FormValues, line_numbers, understood, with_changes
from sheets.web.workshop.host_files import FileState, HostFiles
from sheets.web.workshop.lines import add_line, remove_line, tick_all
from sheets.web.workshop.reading import UNSAVED
from sheets.web.workshop.references import References
from sheets.web.workshop.renames import follow_renames, unclear_ship_names


class HasMistakes(UsageError):
    def __init__(self) -> None:
        super().__init__("Mend the mistakes first.")


def host_files() -> HostFiles | None:
    catalog = request_context.catalog()
    folder = catalog.files.folder
    return HostFiles(catalog, folder) if folder and request_context.is_the_host() else None


def balance_tests() -> BalanceTests:
    return cast(BalanceTests, current_app.extensions["balance tests"])


def offered(name: str) -> NamedEntry:
    """`name` is a kind and an id, like 'map ragnar'."""
    everything = request_context.catalog().everything
    return next((each.named for each in everything if f"{each.named.KIND} {each.id}" == name), None) or abort(404)


def _selected_once_refilled(values: FormValues) -> str:
    """A form that is filled anew numbers its lines without the gaps that removed ones have left."""
    name, _, number = values.get("selected", "").rpartition(".")
    numbers = list(map(str, line_numbers(values, name)))
    return f"{name}.{numbers.index(number)}" if number in numbers else ""


class Workshop:
    """This is one request's work on a draft. `sort` says whether the page is for designs or for scenarios."""

    def __init__(self, sort: type[NamedEntry], draft: Draft, values: FormValues | None = None) -> None:
        self.editor, self._sort = self._editor(draft, values), sort
        follow_renames(self.editor)
        self.test = values.get("test", "") if values else ""
        self.notice = self.focus = self.opened = ""

    @staticmethod
    def _editor(draft: Draft, values: FormValues | None = None) -> DraftEditor:
        files = host_files()
        return DraftEditor(draft, request_context.catalog(), files.path_of(draft) if files else UNSAVED, values)

    def press(self, button: str) -> None:
        verb, _, what = button.partition(":")
        actions: dict[str, Callable[[str], None]] = {
            "new": self._new,
            "example": self._example,
            "copy": self._copy,
            "open": self._open,
            "upload": self._upload,
            "battle-with": self._battle_with,
            "view": self._view,
            "show": self._show,
            "add-entry": self._add_entry,
            "remove-entry": self._remove_entry,
            "add": self._add,
            "remove": self._remove,
            "all": lambda name: tick_all(self.editor, name),
            "add-ship": self._add_ship,
            "add-side": self._add_side,
            "map": self._use_map,
            "tap": self._tap,
            "turn": lambda way: self.battle_map().turn(-1 if way == "left" else 1),
            "save": self._save,
            "balance": self._balance,
            "stop": self._stop,
        }
        (actions.get(verb) or abort(400))(what)
        follow_renames(self.editor)

    @property
    def file_state(self) -> FileState:
        files = host_files()
        return files.state_of(self.editor.edited_draft()) if files else FileState.NOT_SAVED

    def finished(self) -> NamedEntry | None:
        """Gives the ship or battle on show, unless a mistake keeps it from being used."""
        read = self.editor.read()
        if unclear_ship_names(self.editor.values) or has_new_mistakes(read):
            return None
        return read.whole(self.editor.draft.entry)

    @property
    def is_a_battle(self) -> bool:
        editor = self.editor
        return not editor.draft.is_shown_as_yaml and isinstance(editor.read().entries[editor.draft.entry], Scenario)

    def battle_map(self) -> BattleMap:
        return BattleMap(self.editor) if self.is_a_battle else abort(400)

    def _fill_form(self, draft: Draft) -> None:
        if draft.id != self.editor.draft.id:
            self.test = ""
        self.editor = self._editor(draft)
        follow_renames(self.editor)

    def _new(self, kind: str) -> None:
        if kind in new_drafts.BLANKS:
            self._fill_form(Draft.new(as_typed(new_drafts.blank_design(kind))))
        else:
            self._fill_form(new_drafts.blank_battle())
        self.focus = "name"

    def _example(self, game: str) -> None:
        self._fill_form(
            new_drafts.example(game if game in registry.GAMES else abort(404))._replace(is_shown_as_yaml=True)
        )

    def _copy(self, _: str) -> None:
        self._fill_form(new_drafts.copy_of(offered(request.form.get("pick-copy", "")), request_context.catalog()))

    def _open(self, name: str) -> None:
        draft = (host_files() or abort(403)).opened(name or request.form.get("pick-open", ""))
        self._fill_form(draft._replace(entry=self.editor.draft.entry) if name else draft)

    def _upload(self, _: str) -> None:
        if (upload := request.files.get("file")) is None or not upload.filename:
            raise UsageError("Choose a file first.")
        self._fill_form(new_drafts.uploaded(upload.read(), upload.filename, self._sort, request_context.catalog()))

    def _battle_with(self, _: str) -> None:
        """Unless the ship has been saved, its file becomes a part of the battle's."""
        ship, text = self.finished(), self.editor.read().text
        if not isinstance(ship, Design):
            raise HasMistakes
        self._fill_form(new_drafts.blank_battle(*([] if self.file_state is FileState.SAVED else [text])))
        self._put_on_the_map(ship.name, "Cylon" if ship.side == "cylon" else "Colonial")

    def _view(self, view: str) -> None:
        self._fill_form(self.editor.edited_draft()._replace(is_shown_as_yaml=view == "yaml"))
        if view != "yaml" and self.editor.draft.is_shown_as_yaml:
            has_problems = self.editor.read().problems
            raise UsageError(
                "Mend the mistakes here first." if has_problems else "The form is for Battlefleet's ships and battles."
            )

    def _show(self, entry: str) -> None:
        self._fill_form(self.editor.edited_draft()._replace(entry=int(entry) if entry.isdecimal() else 0))

    def _add_entry(self, kind: str) -> None:
        read = self.editor.read()
        blank = new_drafts.blank_design(kind if kind in new_drafts.BLANKS else abort(404), list(read.file.named))
        text = joined(read.text, as_typed(blank))
        self._fill_form(self.editor.draft._replace(text=text, entry=len(read.entries)))
        self.focus = "name"

    def _remove_entry(self, _: str) -> None:
        draft, read = self.editor.draft, self.editor.read()
        if read.file.problems or len(read.entries) < 2:
            abort(400)
        kept = [None if index == draft.entry else each for index, each in enumerate(entries_in(read.text))]
        self._fill_form(draft._replace(text=with_entries(read.text, kept), entry=0))

    def _add(self, what: str) -> None:
        name, _, sort = what.partition(":")
        line = add_line(self.editor, name, sort)
        if name == FEATURES:
            self._give_a_free_label(line)
            self.editor.values["selected"] = line
        else:
            self.opened = self.focus = line

    def _give_a_free_label(self, line: str) -> None:
        """Zones with one label would be one zone."""
        values = self.editor.values
        if label := values.pop(f"{line}.label", ""):
            taken = [values.get(f"{FEATURES}.{each}.label", "") for each in line_numbers(values, FEATURES)]
            values[f"{line}.label"] = new_drafts.free_name(label, taken)

    def _remove(self, line: str) -> None:
        remove_line(self.editor, line)
        self.focus = f"add-{line.rpartition('.')[0]}"

    def _add_ship(self, side: str) -> None:
        self._put_on_the_map(request.form.get(f"pick-ship-{side}", ""), side)

    def _add_side(self, _: str) -> None:
        try:
            side = side_title(refuse_near_miss(name_of(request.form.get("pick-side", "").strip())))
        except ValueError as error:
            raise UsageError(f"The side's name: {error}") from None
        self.editor.values.add("more-sides", side)
        self.editor.values["pick-side"], self.focus = "", f"pick-ship-{side}"

    def _put_on_the_map(self, word: str, side: str) -> None:
        on_offer = References(self.editor.read()).of_kinds(["capital", "fighter"])
        ship = next((each for each in on_offer if each.word == word), None)
        if not ship:
            raise UsageError("That ship is no longer on offer.")
        start = self.battle_map().start_for(side) | ({"facing": ""} if ship.design.IS_CRAFT else {})
        self.editor.values["selected"] = add_line(self.editor, "forces", "line", {"ship": word, "side": side} | start)

    def _use_map(self, which: str) -> None:
        """The battle gets its own copy of the map, which can then be changed."""
        draft, read, forms = self.editor.draft, self.editor.read(), self.editor.forms()
        scenario = read.entries[draft.entry] if self.is_a_battle else None
        assert scenario or abort(400)
        chosen = understood(scenario, "map") if which == "same" else offered(request.form.get("pick-map", ""))
        if not isinstance(chosen, HexMap):
            abort(400)
        entries = entries_in(read.text)
        if own := next((form.entry for form in forms if form.prefix == MAP), None):
            entries[own] = new_drafts.map_copy(chosen, read.name_of(own))
        else:
            name = map_name(read.name_of(draft.entry))
            entries[draft.entry] = with_changes(entries[draft.entry], {"map": name}, ())
            entries.append(new_drafts.map_copy(chosen, name))
        self._fill_form(draft._replace(text=with_entries(read.text, entries)))

    def _tap(self, point: str) -> None:
        if not (found := re.fullmatch(r"(-?[0-9]+\.?[0-9]*),(-?[0-9]+\.?[0-9]*)", point)):
            abort(400)
        self.battle_map().tap(float(found[1]), float(found[2]))

    def _save(self, how: str) -> None:
        files, draft = host_files() or abort(403), self.editor.edited_draft()
        if self.editor.read().problems or not self.finished():
            raise HasMistakes
        names = self.editor.read().file.named
        saved = files.saved_as_new(draft) if how == "new" else files.saved(draft)
        request_context.refresh_catalog()
        selected = _selected_once_refilled(self.editor.values)
        self._fill_form(saved)
        self.editor.values["selected"] = selected
        self.notice = f"Saved as {saved.file}. It is now on offer in Print and Resolve."
        if how == "new":
            now = map(self.editor.read().name_of, range(len(self.editor.read().entries)))
            if numbered := [name for name in now if fold(name) not in names]:
                self.notice = f"Saved as {saved.file}. What else you changed is now called {listed(numbered, 'and')}."

    def _balance(self, _: str) -> None:
        scenario = self.finished()
        if not isinstance(scenario, Scenario):
            raise HasMistakes
        self.test, self.focus = balance_tests().start(scenario, request_context.guest()), "balance"

    def _stop(self, _: str) -> None:
        if test := balance_tests().get(self.test):
            test.job.stop()
