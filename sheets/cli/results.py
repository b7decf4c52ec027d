"""Makes a command's documents, writes them and says so."""

from collections.abc import Callable, Mapping
from pathlib import Path

from sheets import progress
from sheets.cli.terminal import say_written
from sheets.paper.publish import paths_for, publish
from sheets.paper.shapes import Document


def write(make: Callable[[], Mapping[Path, Document]]) -> None:
    with progress.shown():
        documents = make()
        publish(documents)
    for path, document in documents.items():
        say_written(paths_for(path, len(document.pages)), len(document.pages))
