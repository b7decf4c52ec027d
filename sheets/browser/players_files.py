"""Lists the files of the player's folder, and packs them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

from sheets.campaign import record_file
from sheets.campaign.events import RecordedResult
from sheets.errors import SheetsError
from sheets.names import counted
from sheets.saved_battles import battle_file
from sheets.saved_battles.drafts import drafts_path

OUTPUT = "output"
DRAFTS = f"{battle_file.SUFFIX}-drafts"
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
_SPARE = re.compile(r"(.+)\.spare[0-9]*")
_GROUPS = {battle_file.SUFFIX: "Saved battles", record_file.SUFFIX: "Campaign results"}
_GROUPS |= dict.fromkeys(PICTURES, "Pictures for the installed program")
_DESIGNS, _SPARES = "Ships, maps and scenarios", "Spare copies"


class PlayersFile(NamedTuple):
    name: str
    """This is its path within the folder."""
    size: int
    changed: datetime
    stamp: str
    progress: str

    @property
    def original(self) -> str | None:
        """Gives the name of the file that this is a spare copy of."""
        found = _SPARE.fullmatch(self.name)
        return found[1] if found else None

    @property
    def title(self) -> str:
        return shown_name(self.name)

    @property
    def group(self) -> str:
        return _SPARES if self.original else _GROUPS.get(Path(self.name).suffix.lower(), _DESIGNS)


def all_files(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}


def listed_files(folder: Path) -> dict[str, list[PlayersFile]]:
    """Gives them by their group. A battle's drafts are a hidden file, and go with it."""
    groups: dict[str, list[PlayersFile]] = {each: [] for each in (_DESIGNS, *_GROUPS.values(), _SPARES)}
    for name, path in all_files(folder).items():
        if not path.name.startswith("."):
            status, stamp = path.stat(), stamp_of(path) if _SPARE.fullmatch(name) else ""
            file = PlayersFile(name, status.st_size, datetime.fromtimestamp(status.st_mtime), stamp, _progress(path))
            groups[file.group].append(file)
    return {group: files for group, files in groups.items() if files}


def _progress(path: Path) -> str:
    """This tells two copies of a battle or a campaign apart."""
    with suppress(SheetsError):
        if (name := without_spare(path.name)).endswith(battle_file.SUFFIX):
            last = battle_file.read_outline(path)[1]
            return "over" if last.is_over else f"turn {last.turn}, phase {last.phase}"
        if name.endswith(record_file.SUFFIX):
            events = record_file.read_campaign(path).run.events
            results = sum(isinstance(each, RecordedResult) for each in events)
            return f"{counted(results, 'result')}, {counted(len(events) - results, 'other change')}"
    return ""


def without_spare(name: str) -> str:
    return _SPARE.sub(r"\1", name)


def shown_name(name: str) -> str:
    return without_spare(name).removeprefix(f"{OUTPUT}/")


def spare_names(name: str) -> Iterator[str]:
    """No command or page reads a file with one of these names."""
    return (f"{name}.spare{number if number > 1 else ''}" for number in count(1))


def stamp_of(path: Path) -> str:
    return f"{crc32(path.read_bytes()):x}"


def swap(spare: Path, original: Path) -> None:
    data = original.read_bytes() if original.exists() else None
    original.write_bytes(spare.read_bytes())
    if data is None:
        spare.unlink()
    else:
        spare.write_bytes(data)


def delete(path: Path) -> None:
    path.unlink()
    drafts_path(path).unlink(missing_ok=True)


def as_zip(folder: Path) -> bytes:
    """Unpacked, it is a folder that the installed program can serve."""
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, path in all_files(folder).items():
            archive.write(path, name)
    return packed.getvalue()
