"""Writes results so that a failure leaves older files whole."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from sheets.errors import SheetsError


def save(files: Iterable[tuple[Path, bytes]]) -> None:
    """Nothing takes its real name until everything is written."""
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".sheets-{os.getpid()}-{len(drafts)}.tmp")
            drafts[path].write_bytes(data)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        advice = " If it is open in a viewer, close it." if isinstance(error, PermissionError) else ""
        reason = f"{path.parent} is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise SheetsError(f"Cannot write {path}: {reason}.{advice}") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
