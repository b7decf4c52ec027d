"""Adds files to the player's folder. None is ever lost: of two versions of a file, one becomes a spare copy."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sheets import bundled
from sheets.browser.players_files import DRAFTS, OUTPUT, PICTURES, all_files, shown_name, spare_names, without_spare
from sheets.campaign import record_file
from sheets.catalog.file_formats import SPREADSHEETS
from sheets.catalog.file_index import IndexedFile, bundled_in
from sheets.errors import FileProblems, SheetsError
from sheets.files.text import plain, read_text
from sheets.files.yaml_file import SUFFIXES
from sheets.names import listed
from sheets.saved_battles import battle_file
from sheets.saved_battles.restoring import as_it_stands

_BATTLE, _RESULTS = battle_file.SUFFIX, record_file.SUFFIX
_DESIGNS = (*SUFFIXES, *SPREADSHEETS)
_SECOND_DOWNLOAD = re.compile(r" ?\([0-9]+\)$")
_MOST_NAMED = 5


class Report(NamedTuple):
    done: list[str]
    refused: list[str]


def add_files(folder: Path, files: Iterable[tuple[PurePosixPath, bytes]]) -> Report:
    upload = _Upload(folder)
    # A campaign's results go beside its own file, and drafts beside their battle, so they come last.
    for name, data in sorted(files, key=lambda each: each[0].suffix.lower() in (_RESULTS, DRAFTS)):
        with TemporaryDirectory() as unopened:
            try:
                (path := Path(unopened, name.name)).write_bytes(data)
                upload.add(name, path)
            except SheetsError as error:
                message = str(error).replace(f"{unopened}/", "").removesuffix(" It has been left as it is.")
                upload.refused.append(f"Not opened: {message}")
            except OSError:
                upload.refused.append(f"{name} was left out, since its name clashes with a folder or a file of yours.")
    return upload.report()


class _Upload:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Windows and macOS could not unpack two names that differ only in their capitals.
        self._names = {name.lower(): name for name in all_files(folder)}
        self._battles = {_identity(folder / name): name for name in self._names.values() if _is_played(name)}
        self._added, self._had, self._unknown, self._notes, self.refused = (list[str]() for _ in range(5))

    def report(self) -> Report:
        done = [*_naming("Opened {}.", self._added), *_naming("You already have {}.", self._had), *self._notes]
        unknown = _naming("Left out {}. Only ships, maps, scenarios, battles and campaigns are opened.", self._unknown)
        return Report(done, [*self.refused, *unknown])

    def add(self, name: PurePosixPath, new: Path) -> None:
        suffix = name.suffix.lower()
        if (original := without_spare(str(name))) != str(name):
            self._add_spare(original, new)
        elif suffix == _BATTLE:
            self._add_battle(f"{OUTPUT}/{name.stem.lstrip('.')}{_BATTLE}", new)
        elif suffix == _RESULTS:
            self._add_results(self._place_of_results(name), new)
        elif suffix == DRAFTS:  # they count only beside the very battle that they were made in
            if f"{OUTPUT}/{name.name}".lower() not in self._names:
                self._write(f"{OUTPUT}/{name.name}", new.read_bytes())
        elif name.name.lower().removesuffix(".txt").endswith(_DESIGNS):  # Notepad ends any name with .txt
            self._add_designs(str(name.with_suffix("") if suffix == ".txt" else name), new)
        elif suffix in PICTURES and name.parts[0] != OUTPUT:
            self._add_version(str(name), new)
        else:
            self._unknown.append(str(name))

    def _add_spare(self, original: str, new: Path) -> None:
        name = self._first_free(spare_names(original), data := new.read_bytes())
        if name.lower() in self._names:
            self._had.append(name)
        else:
            self._added.append(self._write(name, data))

    def _add_battle(self, name: str, new: Path) -> None:
        """Battles of one scenario have the same name on every device, so a battle is known by what is in it."""
        as_it_stands(new)
        if known := self._battles.get(identity := _identity(new)):
            self._add_version(known, new, is_behind=_steps(new) < _steps(self._folder / known))
        else:
            self._battles[identity] = self._add_beside(name, new)

    def _add_results(self, name: str, new: Path) -> None:
        record_file.read_campaign(new)
        self._add_version(name, new, is_behind=_progress(new) < _progress(self._folder / self._as_named(name)))

    def _place_of_results(self, name: PurePosixPath) -> str:
        stem = _SECOND_DOWNLOAD.sub("", name.stem).lower()
        files = [PurePosixPath(each) for each in self._names.values() if each.lower().endswith(SUFFIXES)]
        own = [each for each in files if each.stem.lower() == stem]
        if stem in bundled_in(bundled.CAMPAIGNS) and (name.parent.name == OUTPUT or not own):
            return f"{OUTPUT}/{stem}{_RESULTS}"
        return str(min(own, key=lambda each: each.parent != name.parent, default=name).with_suffix(_RESULTS))

    def _add_designs(self, name: str, new: Path) -> None:
        """YAML with a mistake is kept, since Design can mend it."""
        file = IndexedFile(new)
        can_be_mended = name.lower().endswith(SUFFIXES) and plain(read_text(new), new).strip()
        if file.problems and not (file.entries or can_be_mended):
            raise FileProblems(file.problems[:1])
        if file.problems:
            self.refused.append(f"{new.name} has a mistake. It is kept, so that you can mend it in Design.")
        path = PurePosixPath(name)
        first_download = str(path.with_stem(_SECOND_DOWNLOAD.sub("", path.stem) or path.stem))
        had = (self._as_named(each) for each in (name, first_download) if each.lower() in self._names)
        if old := next((each for each in had if file.named.keys() & IndexedFile(self._folder / each).named), None):
            self._add_version(old, new)
        else:
            self._add_beside(name, new)

    def _add_version(self, name: str, new: Path, is_behind: bool = False) -> None:
        name, data = self._as_named(name), new.read_bytes()
        old = (self._folder / name).read_bytes() if name.lower() in self._names else None
        if old == data:
            self._had.append(new.name)
        elif old is None:
            self._added.append(self._write(name, data))
        elif is_behind:
            self._keep_spare(name, data)
            self._notes.append(
                f"Your {shown_name(name)} has been played further, so the one that you picked is a spare copy."
            )
        else:
            self._keep_spare(name, old)
            self._write(name, data)
            self._notes.append(
                f"You now use the {shown_name(name)} that you picked. The one that you had is a spare copy."
            )

    def _add_beside(self, name: str, new: Path) -> str:
        path, data = PurePosixPath(name), new.read_bytes()
        names = (str(path.with_stem(f"{path.stem}-{number}")) if number > 1 else name for number in count(1))
        free = self._first_free(names, data)
        if free.lower() in self._names:
            self._had.append(free)
        elif self._write(free, data) == name:
            self._added.append(name)
        else:
            self._notes.append(f"You have another {shown_name(name)}, so this one is called {shown_name(free)}.")
        return free

    def _keep_spare(self, name: str, data: bytes) -> str:
        return self._write(self._first_free(spare_names(name), data), data)

    def _first_free(self, names: Iterable[str], data: bytes) -> str:
        """A file that holds these very bytes will do, so that opening a zip twice adds nothing."""
        named = map(self._as_named, names)
        return next(each for each in named if each.lower() not in self._names or self._holds(each, data))

    def _holds(self, name: str, data: bytes) -> bool:
        return (self._folder / name).read_bytes() == data

    def _as_named(self, name: str) -> str:
        return self._names.get(name.lower(), name)

    def _write(self, name: str, data: bytes) -> str:
        (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self._folder / name).write_bytes(data)
        self._names[name.lower()] = name
        return name


def _is_played(name: str) -> bool:
    return name.startswith(f"{OUTPUT}/") and name.endswith(_BATTLE)


def _identity(battle: Path) -> str:
    with suppress(SheetsError):
        return repr(battle_file.read_outline(battle)[0])
    return ""


def _steps(battle: Path) -> int:
    with suppress(SheetsError):
        return len(battle_file.read_as_saved(battle).steps)
    return 0


def _progress(results: Path) -> tuple[int, int]:
    with suppress(SheetsError):
        saved = record_file.read_campaign(results)
        return len(saved.earlier_runs), len(saved.run.events)
    return 0, 0


def _naming(sentence: str, names: list[str]) -> list[str]:
    """Gives no sentence if there are no names."""
    names = list(dict.fromkeys(shown_name(each) for each in names if not each.endswith(DRAFTS)))
    more = [f"{len(names) - _MOST_NAMED} more files"] if len(names) > _MOST_NAMED + 1 else names[_MOST_NAMED:]
    return [sentence.format(listed([*names[:_MOST_NAMED], *more], "and"))] if names else []
