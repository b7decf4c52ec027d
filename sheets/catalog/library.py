"""Reads designs, maps and scenarios: follows `extends` and references, and gathers every problem."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sheets import bundled, limits
from sheets.catalog import kinds, registry
from sheets.catalog.references import Wanted, meant
from sheets.catalog.refit import Refit, inherited
from sheets.catalog.shelf import File, Shelf, bundled_stems
from sheets.errors import FileProblems, Place, Problem
from sheets.files.entry import Entry, Reading, Reported
from sheets.files.fields import name_of
from sheets.files.named import Named, adapted
from sheets.files.tree import Keys, Node, Text, described, nodes_in
from sheets.games.design import Design
from sheets.names import did_you_mean, fold, listed, quoted

_MOST_SUGGESTIONS = 50
"""Each looks through every name, and nobody reads so many."""


class Plan(NamedTuple):
    """An entry with what it extends merged in, not yet checked."""

    kind: type[Named]
    game: str
    keys: Keys
    parent: "Plan | None" = None
    extends: Text | None = None

    @property
    def ancestors(self) -> int:
        return self.parent.ancestors + 1 if self.parent else 0


class Library:
    """One reading of the user's files. What it gives is whole only if `raise_problems` does not raise."""

    def __init__(self, shelf: Shelf | None = None) -> None:
        self.shelf = shelf or Shelf()
        self.problems: list[Problem] = []
        self.remarks: list[Problem] = []
        self.namesakes: list[Problem] = []
        """Says where a name meant one of the user's own entries, although a bundled one has it too."""
        self._used: set[File] = set()
        self._plans: dict[int, Plan | None] = {}  # by the identity of their entries
        self._read: dict[int, Named] = {}
        self._extending: list[Keys] = []

    def named_in(self, path: Path) -> list[Named]:
        return self.load(self._use(self.shelf.file(path)))

    def load(self, entries: Iterable[Keys]) -> list[Named]:
        return [self._named(plan) for plan in map(self._plan, entries) if plan]

    def may_be(self, entry: Keys, wanted: tuple[type[Named], ...], game: str | None) -> bool:
        """Whether the entry is of such a kind and game. One that is too broken to tell may be."""
        plan = Library(self.shelf)._plan(entry)  # apart, so that its problems count only if it is used
        return not plan or (issubclass(plan.kind, wanted) and game in (None, plan.game))

    def note_namesake(self, name: str, own: Path, bundled_name: str) -> None:
        message = f"{quoted(name)} means the one in this file. For the bundled one, write {bundled_name}."
        self.namesakes.append(Problem(Place(own), message))

    def ships_in(self, path: Path) -> int:
        """As far as a glance can tell."""
        entries = self.shelf.file(path).entries
        if any(map(kinds.named_by, entries)):
            return 0
        return sum(fold(entry.text("kind") or "") in ("", "ship", "capital") for entry in entries)

    def pictures(self) -> list[Path]:
        return [picture for design in self._read.values() if (picture := vars(design).get("picture"))]

    def raise_problems(self) -> None:
        if self.problems:
            raise FileProblems(self.problems)

    def _use(self, file: File) -> list[Keys]:
        if file not in self._used:
            self._used.add(file)
            self.problems += file.problems
            self.remarks += file.remarks
        return file.entries

    def _named(self, plan: Plan) -> Named:
        if id(plan) not in self._read:
            reading = Reading(
                partial(self._referred_to, plan.game),
                self.shelf.may_open,
                kinds.checks(plan.game),
                self.problems,
                self.remarks,
            )
            known = len(self.problems)
            self._read[id(plan)] = plan.kind.model_validate(plan.keys, context=reading)
            if plan.parent and plan.extends and self.problems[known:]:
                self._blame_heir(plan.parent, plan.extends, known)
        return self._read[id(plan)]

    def _blame_heir(self, parent: Plan, extends: Text, known: int) -> None:
        """A value that is sound in the parent, but clashes with the heir's changes, is the heir's problem."""
        its_own = {node.place for node in nodes_in(parent.keys)}
        suspects = [problem for problem in self.problems[known:] if problem.place in its_own]
        self.problems[known:] = [problem for problem in self.problems[known:] if problem.place not in its_own]
        if suspects:
            self._named(parent)
        for _, message in set(suspects) - set(self.problems):
            self.problems.append(Problem(extends.place, f"In what this takes from {quoted(extends)}: {message}"))

    def _plan(self, entry: Keys) -> Plan | None:
        if id(entry) not in self._plans:
            self._use(self.shelf.file(entry.place.file))
            self._extending.append(entry)
            try:
                self._plans[id(entry)] = self._planned(entry)
            except Reported:
                self._plans[id(entry)] = None
            self._extending.pop()
        return self._plans[id(entry)]

    def _planned(self, entry: Keys) -> Plan:
        stated = self._choice(entry, "game", list(registry.GAMES))
        parent = self._parent(entry, stated) if entry.get("extends") else None
        game = stated or (parent.game if parent else registry.DEFAULT_GAME)
        if parent and parent.game != game and issubclass(parent.kind, Design):
            raise self._reported(entry["extends"], f"This is for {game}, so it cannot extend {parent.kind.NOUN}.")
        known, default = kinds.by_name(game), kinds.of_game(game)[0]
        named = self._choice(entry, "kind", list(known), shown=len(kinds.of_game(game)))
        kind = known[named] if named else parent.kind if parent else kinds.implied(entry) or default
        keys = entry.without("game", "kind", "extends", "refit")
        if not stated and (other := kinds.of_another_game(keys, kind, is_heir=bool(parent))):
            self.problems.append(Problem(entry.place, f"Is this {other.NOUN}? Then add the line 'game: {other.GAME}'."))
        if not parent:
            if entry.get("refit"):
                self.problems.append(Problem(entry.typed["refit"].place, "A refit needs 'extends' to name its ship."))
            return Plan(kind, game, keys)
        if parent.keys.keys() & parent.kind.keys() - kind.keys().keys():
            raise self._reported(entry["extends"], f"This is {kind.NOUN}, so it cannot extend {parent.kind.NOUN}.")
        keys = inherited(keys, parent.keys, kinds.groups(kind, game))
        if "source" not in entry and (source := keys.text("source")):
            keys["source"] = Text(adapted(source), source.place)
        if entry.get("refit"):
            keys = Refit(keys, kinds.parts(kind, game), kinds.groups(kind, game), self.problems).applied(entry["refit"])
        return Plan(kind, game, keys, parent, entry.text("extends"))

    def _choice(self, entry: Keys, key: str, known: list[str], shown: int | None = None) -> str | None:
        if not (value := entry.get(key)):
            return None
        if isinstance(value, Text) and fold(value) in known:
            return fold(value)
        advice = f"{did_you_mean(str(value), known[:shown])} Choose from {listed(known[:shown])}."
        raise self._reported(value, f"Unknown {key} {described(value)}.{advice}")

    def _parent(self, entry: Keys, stated: str | None) -> Plan:
        reference = entry["extends"]
        too_long = f"extends: This chain is too long: the limit is {limits.EXTENDS_CHAIN} ships."
        if len(self._extending) > limits.EXTENDS_CHAIN:
            raise self._reported(reference, too_long)
        try:
            name_of(reference)
            assert isinstance(reference, Text)
            parent = self._meant(reference, Wanted.as_parent(entry, stated))
        except ValueError as error:
            raise self._reported(reference, f"extends: {error}") from None
        if loop := [index for index, child in enumerate(self._extending) if child is parent]:
            names = [
                quoted(each.text("name") or each.place.file.name) for each in (*self._extending[loop[0] :], parent)
            ]
            raise self._reported(reference, f"extends: This is a loop: {' extends '.join(names)}.")
        plan = self._plan(parent)
        if not plan:
            raise Reported
        if plan.ancestors >= limits.EXTENDS_CHAIN:
            raise self._reported(reference, too_long)
        return plan

    def _referred_to(self, game: str, reference: Text, wanted: Sequence[type[Entry]]) -> Named:
        plan = self._plan(self._meant(reference, Wanted.of_kinds(game, wanted)))
        if not plan:
            raise Reported
        if not issubclass(plan.kind, tuple(wanted)):
            advice = f" Does {plan.keys.place} lack its 'kind'?" if plan.kind is kinds.of_game(game)[0] else ""
            nouns = listed(kind.NOUN for kind in wanted)
            raise ValueError(f"{quoted(reference)} is {plan.kind.NOUN}, not {nouns}.{advice}")
        return self._named(plan)

    def _meant(self, reference: Text, wanted: Wanted) -> Keys:
        def entries(file: File) -> list[Keys]:
            if not self._use(file):
                raise Reported
            return file.entries

        found = meant(self.shelf, reference, wanted, entries, suggests=len(self.problems) < _MOST_SUGGESTIONS)
        self._note_namesakes(reference, found.place.file, wanted.bundle.name)
        return found

    def _note_namesakes(self, reference: Text, meant_file: Path, game: str) -> None:
        """Where both the user's folder and the bundled ships have this name, says which is used."""
        here, stem = reference.place.file, bundled_stems(game).get(fold(reference))
        if not stem or meant_file == here or bundled.holds(here):
            return
        if not bundled.holds(meant_file):
            self.note_namesake(reference, meant_file, f"{game}/{stem}")
        elif passed_over := self.shelf.in_spreadsheets(reference):
            message = (
                f"In {here.name}, {quoted(reference)} means the bundled one. To use this one, rename or import it."
            )
            self.namesakes.append(Problem(Place(passed_over[0].place.file), message))

    def _reported(self, node: Node, message: str) -> Reported:
        self.problems.append(Problem(node.place, message))
        return Reported()
