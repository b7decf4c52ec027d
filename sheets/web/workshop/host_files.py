"""Opens and saves the files of the host's folder."""

import re
from itertools import count
from pathlib import Path
from threading import Lock

from sheets.catalog.file_index import FileIndex, IndexedFile, is_yaml
from sheets.catalog.loader import Loader
from sheets.errors import UsageError
from sheets.files.named_entry import NamedEntry
from sheets.files.text import read_text
from sheets.files.yaml_file import parse_yaml
from sheets.games.design import Design
from sheets.names import file_stem, fold, listed, quoted
from sheets.saving import save
from sheets.web.served_catalog import ServedCatalog
from sheets.web.workshop.draft import Draft, stamp_of
from sheets.web.workshop.new_drafts import with_copies_of
from sheets.web.workshop.reading import UNSAVED, ReadDraft

_saving = Lock()


class ChangedMeanwhile(UsageError):
    pass


class HostFiles:
    """A browser names a file by its path within the folder. That is looked up here, and never on the disk."""

    def __init__(self, catalog: ServedCatalog, folder: Path) -> None:
        self._catalog, self._files, self._folder = catalog, catalog.files, folder
        self._paths = {self._name_of(path): path for path in self._files.paths if is_yaml(path.name)}

    def path_of(self, draft: Draft) -> Path:
        return self._paths.get(draft.file, UNSAVED)

    def _name_of(self, path: Path) -> str:
        return self._files.without_paths(path.relative_to(self._folder).as_posix())

    def broken(self) -> list[str]:
        return [name for name, path in self._paths.items() if self._files.is_broken(path)]

    def entries(self) -> dict[str, NamedEntry]:
        """Gives what can be opened, by the ids of the catalog."""
        own = (each for each in self._catalog.everything if each.is_own and is_yaml(each.file.path.name))
        return {f"{each.named.KIND} {each.id}": each.named for each in own}

    def opened(self, name: str) -> Draft:
        """`name` is that of a file, or the id of an entry."""
        entry = self.entries().get(name)
        path = entry.place().file if entry else self._paths.get(name)
        if not path:
            raise UsageError("That is no longer in your folder.")
        text = read_text(path)
        names = [str(each.text("name")) for each in ReadDraft(text, self._catalog, path).file.entries]
        index = names.index(entry.name) if entry and entry.name in names else 0
        return Draft.new(text)._replace(entry=index, file=self._name_of(path), stamp=stamp_of(text))

    def saved(self, draft: Draft) -> Draft:
        """Refuses to replace a change that someone else has made, or to change what another file means."""
        path = self.path_of(draft)
        read = ReadDraft(draft.text, self._catalog, path)
        if read.problems:
            raise UsageError("Mend the mistakes first. Until then, this browser keeps your draft.")
        with _saving:
            if path == UNSAVED:
                path = self._new_path(read, draft)
            far = [each for each in read.borrowed if each.place().file.parent != path.parent]
            text = with_copies_of(draft.text, far)
            on_disk = read_text(path) if path.exists() else None
            if on_disk is None or stamp_of(on_disk) != stamp_of(text):
                if on_disk is not None and stamp_of(on_disk) != draft.stamp:
                    raise ChangedMeanwhile(
                        f"{self._name_of(path)} has changed since you opened it, so it was not saved."
                    )
                self._check_names(read, path)
                self._check_other_files(text, path)
                newline = "\r\n" if "\r\n" in (on_disk or "") else "\n"
                save([(path.resolve(), text.replace("\n", newline).encode())])
        return draft._replace(text=text, file=self._name_of(path), stamp=stamp_of(text))

    def _new_path(self, read: ReadDraft, draft: Draft) -> Path:
        """A file that already holds this very text is the draft's own, saved by a tap whose answer was lost."""
        entries = [each for each in read.entries if each]
        main = next((each for each in entries if not (isinstance(each, Design) and each.IS_CRAFT)), entries[0])
        stem = file_stem(main.name)
        paths = (self._folder / f"{stem}{'' if number == 1 else f'-{number}'}.yaml" for number in count(1))
        return next(path for path in paths if not path.exists() or (path.is_file() and read_text(path) == draft.text))

    def _check_names(self, read: ReadDraft, path: Path) -> None:
        """A new name would take the place of its namesake in every other file that names it."""
        had = {each.named.folded_name for each in self._files.own if each.file.path == path}
        for entry in (each for each in read.entries if each and each.folded_name not in had):
            for other in (*self._files.own, *self._files.bundled):
                names = (other.named.folded_name, fold(other.file.path.stem))
                if entry.folded_name in names and _sort(other.named) == _sort(entry) and other.file.path != path:
                    where = f"in {self._name_of(other.file.path)}" if other.is_own else "among the bundled ones"
                    raise UsageError(
                        f"There is already {other.named.NOUN} called {quoted(entry.name)} {where}. "
                        "Give yours another name, and save again."
                    )

    def _check_other_files(self, text: str, path: Path) -> None:
        index = FileIndex()
        index.add(IndexedFile(path, parse_yaml(text, path)))
        sound = [each for each in self._files.paths if not self._files.is_broken(each) and each != path]
        spoilt: dict[str, str] = {}
        for each in (path, *sound):
            loader = Loader(index)
            loader.named_in(each)
            spoilt |= {self._name_of(each): loader.problems[0].message} if loader.problems else {}
        if spoilt:
            why = re.sub(r"^\w+: | in this file, in its folder.*", "", next(iter(spoilt.values()))).rstrip(".")
            raise UsageError(
                f"It was not saved, because {listed(spoilt, 'and')} would no longer work. "
                f"{self._files.without_paths(why)}. Undo that change, or change the other file first. "
                "Under a new name, you can also use Save as a new file."
            )


def _sort(entry: NamedEntry) -> str:
    return entry.GAME if isinstance(entry, Design) else entry.KIND
