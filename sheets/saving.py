"""Writes results so that a failure leaves older files whole, and nothing else behind."""

import os
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from sheets.errors import SheetsError


def save(files: Iterable[tuple[Path, bytes]]) -> set[Path]:
    """Writes all the files or none, and gives those that were replaced.

    None takes its real name until all are written.
    """
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        with ExitStack() as tidy, ExitStack() as undo:
            for path, data in files:
                _make_folder(path.parent, undo)
                drafts[path] = path.with_name(f".sheets-{os.getpid()}-{len(drafts)}.tmp")
                undo.callback(_remove, drafts[path])
                drafts[path].write_bytes(data)
            replaced = set(filter(Path.is_file, drafts))
            for path, draft in drafts.items():
                if len(drafts) > 1:
                    _set_aside(path, draft.with_suffix(".old"), undo)
                draft.replace(path)
            undo.pop_all()
            for draft in drafts.values():
                tidy.callback(_remove, draft.with_suffix(".old"))
    except OSError as error:
        raise SheetsError(f"Cannot write {path}: {_reason(error, path)}") from None
    return replaced


def save_new(path: Path, data: bytes) -> None:
    refuse_to_replace(path)
    save([(path, data)])


def refuse_to_replace(path: Path) -> None:
    """Its owner may have edited the file."""
    if os.path.lexists(path):
        raise SheetsError(f"{path} already exists, and was left as it is. Choose another name with -o.")


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for each in reversed([each for each in (folder, *folder.parents) if not each.is_dir()]):
        each.mkdir(exist_ok=True)
        undo.callback(_remove, each)


def _set_aside(path: Path, older: Path, undo: ExitStack) -> None:
    """Moves an older file aside, so that it can be put back if a later file of the job fails."""
    if path.is_file():
        undo.callback(lambda: older.exists() and older.replace(path))
        path.replace(older)
    elif not path.exists():
        undo.callback(_remove, path)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()


def _reason(error: OSError, path: Path) -> str:
    if isinstance(error, FileExistsError | NotADirectoryError):
        return f"{path.parent} is not a folder."
    if isinstance(error, PermissionError):
        is_locked = os.path.exists(path) and os.access(path.parent, os.W_OK)
        return f"{error.strerror}. " + (
            "If it is open in a viewer, close it." if is_locked else "Choose another folder with -o."
        )
    return f"{error.strerror}."
