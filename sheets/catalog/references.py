"""Which of the entries that a name may mean is the one that it does."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sheets.catalog import kinds, registry
from sheets.catalog.shelf import File, Shelf, is_yaml
from sheets.files.entry import Entry
from sheets.files.tree import Keys, Text
from sheets.games.design import Design
from sheets.names import did_you_mean, fold, listed, quoted


class Wanted(NamedTuple):
    noun: str
    bundle: Path
    suits: Callable[[Keys], bool]
    any_game: bool

    @classmethod
    def as_parent(cls, heir: Keys, game: str | None) -> "Wanted":
        kind = kinds.named_by(heir)

        def suits(other: Keys) -> bool:
            # Ships may keep the name of the one that they extend, so such namesakes are each other's last resort.
            namesake = other is heir or (_is_namesake(heir) and _is_namesake(other))
            return not namesake and _may_be_of(game, other) and (not kind or kinds.named_by(other) in (kind, None))

        return cls(kind.KIND if kind else "ship", kinds.bundle(kind, game or registry.DEFAULT_GAME), suits, not kind)

    @classmethod
    def of_kinds(cls, game: str, wanted: Sequence[type[Entry]]) -> "Wanted":
        default, *_ = all_kinds = kinds.of_game(game)
        allowed = [kind for kind in all_kinds if issubclass(kind, tuple(wanted))]

        def suits(entry: Keys) -> bool:
            if not _may_be_of(game, entry):
                return False
            if named := entry.text("kind"):
                return kinds.by_name(game).get(fold(named)) in allowed
            if implied := kinds.implied(entry):
                return implied in allowed
            # Its kind may be its parent's; or it is no whole ship, and so has probably lost its kind.
            lacking = any(needed and key not in entry for key, needed in default.keys().items())
            return default in allowed or "extends" in entry or lacking

        noun = re.sub(r"\ban? ", "", listed(kind.NOUN for kind in wanted))
        return cls(noun, kinds.bundle(allowed[0], game), suits, Design in wanted)


def meant(shelf: Shelf, reference: Text, wanted: Wanted, use: Callable[[File], list[Keys]], suggests: bool) -> Keys:
    if (found := _nearest(shelf, reference, wanted, use)) is not None:
        return found
    if reference.lower().endswith("s"):  # six Raiders are six of the Raider
        with suppress(ValueError):
            if found := _nearest(shelf, Text(reference[:-1], reference.place), wanted, use):
                return found
    # Spreadsheets come last, so that one never changes what a file beside it has meant so far.
    for name in dict.fromkeys([reference, reference.removesuffix("s")]):
        if found := only(name, list(filter(wanted.suits, shelf.in_spreadsheets(Text(name, reference.place))))):
            return found
    if is_yaml(reference):
        raise ValueError(f"There is no file {quoted(reference)}. A path starts from this file's folder.")
    near = shelf.names_near(reference, wanted.bundle) if suggests else {}
    advice = did_you_mean(reference, [name for name, entry in near.items() if wanted.suits(entry)])
    where = "in this file, in its folder or among the bundled ones"
    raise ValueError(f"There is no {wanted.noun} named {quoted(reference)} {where}.{advice}")


def _nearest(shelf: Shelf, reference: Text, wanted: Wanted, use: Callable[[File], list[Keys]]) -> Keys | None:
    """That suits; or failing that, the nearest that does not."""
    unsuited: list[Keys] = []
    for candidates in shelf.candidates(reference, wanted.bundle, use, wanted.any_game):
        if (found := only(reference, list(filter(wanted.suits, candidates)))) is not None:
            return found
        unsuited += candidates
    return next(iter(unsuited), None)


def only(name: str, found: Sequence[Keys]) -> Keys | None:
    """The entry that a name means, where several are equally near. They must then be alike."""
    if rivals := [entry for entry in found if entry != found[0]]:
        raise ValueError(
            f"Two different entries are named {quoted(name)}, at {found[0].place} and {rivals[0].place}. Rename one."
        )
    return found[0] if found else None


def _may_be_of(game: str | None, entry: Keys) -> bool:
    """Maps belong to every game, and an heir takes its parent's."""
    if not game or kinds.named_by(entry):
        return True
    return fold(entry.text("game") or (game if "extends" in entry else registry.DEFAULT_GAME)) == game


def _is_namesake(entry: Keys) -> bool:
    return "extends" in entry and fold(entry.text("name") or "") == fold(entry.text("extends") or "")
