"""Turns what a player has picked into plain files, whether they came singly or in a zip."""

import lzma
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile

from sheets import limits
from sheets.browser.players_files import DRAFTS, OUTPUT
from sheets.errors import UsageError
from sheets.names import quoted

_ODD_LETTERS = re.compile(r'[\x00-\x1f<>:"|?*]')
_LONGEST_NAME = 200
_NOTHING = "Nothing was opened, and your files are as they were."


def unpacked(uploads: Iterable[tuple[str, bytes]]) -> list[tuple[PurePosixPath, bytes]]:
    files: list[tuple[PurePosixPath, bytes]] = []
    for name, data in uploads:
        if name.lower().endswith(".zip"):
            files += _without_their_folder(list(_in_zip(name, data, sum(len(each) for _, each in files))))
        else:
            files.append((PurePosixPath(_safe_path(name).name), data))
        _check_size(len(files), 0)
    return files


def _in_zip(name: str, data: bytes, bytes_so_far: int) -> Iterator[tuple[PurePosixPath, bytes]]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if not each.is_dir() and not _is_clutter(each.filename)]
            _check_size(len(members), bytes_so_far + sum(each.file_size for each in members))
            for each in members:
                with archive.open(each) as file:
                    yield _safe_path(each.filename), file.read(each.file_size + 1)
    except (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, NotImplementedError):
        raise UsageError(f"{quoted(name)} is damaged, or is not a zip. {_NOTHING}") from None
    except RuntimeError:
        raise UsageError(f"{quoted(name)} needs a password. Unpack it, and pick its files. {_NOTHING}") from None


def _check_size(files: int, size: int) -> None:
    if files > limits.UPLOAD_FILES or size > limits.UPLOAD_BYTES:
        most = f"{limits.UPLOAD_FILES:,} files and {limits.UPLOAD_BYTES // 10**6} MB"
        raise UsageError(f"That is too much to open at once: the limits are {most}, unpacked. {_NOTHING}")


def _is_clutter(name: str) -> bool:
    """A computer adds such files to a folder by itself. A battle's drafts are hidden too, but are the player's."""
    parts = _safe_path(name).parts
    is_hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in parts)
    is_drafts = parts[-1].endswith(DRAFTS) and not parts[-1].startswith("._")
    return (is_hidden and not is_drafts) or parts[-1].lower() in ("thumbs.db", "desktop.ini")


def _safe_path(name: str) -> PurePosixPath:
    """It cannot lead out of the folder, and any computer can unpack it again."""
    parts = re.split(r"[/\\]", _ODD_LETTERS.sub("-", unicodedata.normalize("NFC", name)))
    return PurePosixPath(*[part[-_LONGEST_NAME:] for part in parts if part.strip(". ")] or ["-"])


def _without_their_folder(files: list[tuple[PurePosixPath, bytes]]) -> list[tuple[PurePosixPath, bytes]]:
    """Most people zip the folder, and not what is in it."""
    tops = {path.parts[0] if path.parts[1:] else OUTPUT for path, _ in files}
    is_one_folder = len(tops) == 1 and tops != {OUTPUT}
    return [(PurePosixPath(*path.parts[1:]), data) for path, data in files] if is_one_folder else files
