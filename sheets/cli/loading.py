"""A command's reading of the user's files."""

from collections.abc import Iterator
from contextlib import contextmanager

from sheets.catalog.loader import Loader
from sheets.cli.terminal import remark


@contextmanager
def loading() -> Iterator[Loader]:
    """Tells what was remarked on, also if the command fails."""
    loader = Loader()
    try:
        yield loader
    finally:
        remark([*loader.namesakes, *loader.remarks])
