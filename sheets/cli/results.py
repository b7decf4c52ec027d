"""Makes a command's documents, writes them and says so."""

from collections.abc import Callable, Mapping
from pathlib import Path

from sheets import progress
from sheets.cli.terminal import complain, say_written
from sheets.errors import SheetsError
from sheets.paper.publish import paths_for, publish
from sheets.paper.shapes import Document


def write(make: Callable[[], Mapping[Path, Document]]) -> None:
    try:
        with progress.shown():
            lengths = publish(make())
    except KeyboardInterrupt:
        complain(SheetsError("Stopped. Nothing was written, and any older file is as it was."))
        raise
    for path, pages in lengths.items():
        say_written(paths_for(path, pages), pages)
