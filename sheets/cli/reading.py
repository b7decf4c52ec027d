"""A command's reading of the user's files."""

from collections.abc import Iterator
from contextlib import contextmanager

from sheets.catalog.library import Library
from sheets.cli.terminal import remark


@contextmanager
def reading() -> Iterator[Library]:
    """Tells what was remarked on, also if the command fails."""
    library = Library()
    try:
        yield library
    finally:
        remark([*library.namesakes, *library.remarks])
