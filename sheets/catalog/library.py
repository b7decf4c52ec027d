"""Turns the entries of files into designs: follows `extends` and references, and gathers every problem."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sheets import limits
from sheets.catalog import registry
from sheets.catalog.refit import Refit
from sheets.catalog.shelf import File, Shelf, is_yaml
from sheets.errors import FileProblems, Problem
from sheets.files.entry import Entry, Reading, Reported
from sheets.files.fields import name_of
from sheets.files.tree import Keys, Node, Text, described, nodes_in
from sheets.games.design import Design
from sheets.names import did_you_mean, fold, listed, quoted

_ADAPTED = "Adapted from: "


class Plan(NamedTuple):
    """An entry with what it extends merged in, not yet checked."""

    kind: type[Design]
    keys: Keys
    parent: "Plan | None" = None
    extends: Text | None = None

    @property
    def ancestors(self) -> int:
        return self.parent.ancestors + 1 if self.parent else 0


class Library:
    """One reading of the user's files. Its designs are whole only if `raise_problems` does not raise."""

    def __init__(self) -> None:
        self.shelf = Shelf()
        self.problems: list[Problem] = []
        self._used: set[File] = set()
        self._plans: dict[int, Plan | None] = {}  # by the identity of their entries
        self._designs: dict[int, Design] = {}
        self._extending: list[Keys] = []

    def designs_in(self, path: Path) -> list[Design]:
        plans = map(self._plan, self._use(self.shelf.file(path)))
        return [self._design(plan) for plan in plans if plan]

    def sources(self) -> list[Path]:
        """The files that were read, and the pictures that they name."""
        pictures = [vars(design).get("picture") for design in self._designs.values()]
        return [*self.shelf.paths_read, *filter(None, pictures)]

    def raise_problems(self) -> None:
        if self.problems:
            raise FileProblems(self.problems)

    def _use(self, file: File) -> list[Keys]:
        if file not in self._used:
            self._used.add(file)
            self.problems += file.problems
        return file.entries

    def _design(self, plan: Plan) -> Design:
        if id(plan) not in self._designs:
            game = plan.kind.GAME
            reading = Reading(partial(self._referred_to, game), registry.designs(game).checks, self.problems)
            known = len(self.problems)
            self._designs[id(plan)] = plan.kind.model_validate(plan.keys, context=reading)
            if plan.parent and plan.extends and self.problems[known:]:
                self._blame_heir(plan.parent, plan.extends, known)
        return self._designs[id(plan)]

    def _blame_heir(self, parent: Plan, extends: Text, known: int) -> None:
        """A value that is sound in the parent, but clashes with the heir's changes, is the heir's problem."""
        inherited = {node.place for node in nodes_in(parent.keys)}
        suspects = [problem for problem in self.problems[known:] if problem.place in inherited]
        self.problems[known:] = [problem for problem in self.problems[known:] if problem.place not in inherited]
        if suspects:
            self._design(parent)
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
        game = self._choice(entry, "game", list(registry.GAMES))
        parent = self._parent(entry, game or registry.DEFAULT_GAME) if entry.get("extends") else None
        designs = registry.designs(game or (parent.kind.GAME if parent else registry.DEFAULT_GAME))
        kinds = {kind.KIND: kind for kind in designs.kinds}
        kinds |= dict.fromkeys(("ship", "capital_ship"), designs.kinds[0]) | kinds
        named = self._choice(entry, "kind", list(kinds), shown=len(designs.kinds))
        kind = kinds[named] if named else parent.kind if parent else designs.kinds[0]
        keys = entry.without("game", "kind", "extends", "refit")
        if not parent:
            if entry.get("refit"):
                self.problems.append(Problem(entry.typed["refit"].place, "A refit needs 'extends' to name its ship."))
            return Plan(kind, keys)
        if parent.keys.keys() & parent.kind.keys() - kind.keys().keys():
            raise self._reported(entry["extends"], f"This is {kind.NOUN}, so it cannot extend {parent.kind.NOUN}.")
        keys = keys.without(*(key for key in parent.keys if keys.get(key) == "")).over(parent.keys)
        if "source" not in entry and (source := keys.text("source")):
            # The credit carries over, but must not vouch for the changes.
            credit = _ADAPTED + source.removeprefix(_ADAPTED)
            keys["source"] = Text(credit, source.place) if len(credit) <= limits.NAME_LETTERS else source
        if entry.get("refit"):
            keys = Refit(keys, designs.parts, self.problems).applied(entry["refit"])
        return Plan(kind, keys, parent, entry.text("extends"))

    def _choice(self, entry: Keys, key: str, known: list[str], shown: int | None = None) -> str | None:
        if not (value := entry.get(key)):
            return None
        if isinstance(value, Text) and fold(value) in known:
            return fold(value)
        advice = f"{did_you_mean(str(value), known[:shown])} Choose from {listed(known[:shown])}."
        raise self._reported(value, f"Unknown {key} {described(value)}.{advice}")

    def _parent(self, entry: Keys, game: str) -> Plan:
        reference = entry["extends"]
        too_long = f"extends: This chain is too long: the limit is {limits.EXTENDS_CHAIN} ships."
        if len(self._extending) > limits.EXTENDS_CHAIN:
            raise self._reported(reference, too_long)
        try:
            name_of(reference)
            assert isinstance(reference, Text)
            # Ships may keep the name of the one that they extend, so such namesakes are each other's last resort.
            parent = self._search(
                reference,
                game,
                "ship",
                lambda other: other is not entry and not (_is_namesake(entry) and _is_namesake(other)),
            )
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

    def _referred_to(self, game: str, reference: Text, kinds: Sequence[type[Entry]]) -> Design:
        names = [kind.KIND for kind in kinds if issubclass(kind, Design)]

        def suits(entry: Keys) -> bool:
            if not entry.text("kind"):
                # Its kind is its parent's, or it is no whole ship and so has probably lost its kind.
                ship_keys = registry.designs(game).kinds[0].keys()
                return "extends" in entry or any(needed and key not in entry for key, needed in ship_keys.items())
            return fold(entry.text("kind") or "") in names and fold(entry.text("game") or game) == game

        plan = self._plan(self._search(reference, game, listed(names), suits))
        if not plan:
            raise Reported
        if plan.kind not in kinds:
            wanted = listed(kind.NOUN for kind in kinds)
            advice = (
                "" if plan.kind is not registry.designs(game).kinds[0] else f" Does {plan.keys.place} lack its 'kind'?"
            )
            raise ValueError(f"{quoted(reference)} is {plan.kind.NOUN}, not {wanted}.{advice}")
        return self._design(plan)

    def _search(self, reference: Text, game: str, noun: str, suits: Callable[[Keys], bool]) -> Keys:
        """The nearest entry that suits the reference, or failing that the nearest that does not."""

        def entries(file: File) -> list[Keys]:
            if not self._use(file):
                raise Reported
            return file.entries

        unsuited: list[Keys] = []
        for candidates in self.shelf.candidates(reference, game, entries):
            if found := [entry for entry in candidates if suits(entry)]:
                if rivals := [entry for entry in found if entry != found[0]]:
                    places = f"{found[0].place} and {rivals[0].place}"
                    raise ValueError(f"Two designs are named {quoted(reference)}, at {places}. Rename one.")
                return found[0]
            unsuited += candidates
        if unsuited:
            return unsuited[0]
        if is_yaml(reference):
            raise ValueError(f"There is no file {quoted(reference)}. A path starts from this file's folder.")
        known = [name for name, entry in self.shelf.names_near(reference, game).items() if suits(entry)]
        where = "in this file, in its folder or among the bundled ones"
        raise ValueError(f"There is no {noun} named {quoted(reference)} {where}.{did_you_mean(reference, known)}")

    def _reported(self, node: Node, message: str) -> Reported:
        self.problems.append(Problem(node.place, message))
        return Reported()


def _is_namesake(entry: Keys) -> bool:
    return "extends" in entry and fold(entry.text("name") or "") == fold(entry.text("extends") or "")
