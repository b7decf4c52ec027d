"""A document to files, in the format that the path's suffix names."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from sheets.paper.shapes import Document
from sheets.progress import tracked
from sheets.saving import save


def publish(documents: Mapping[Path, Document]) -> None:
    """All of them, or none."""
    save(file for path, document in documents.items() for file in _files(path, document))
    for path, document in documents.items():
        if path.suffix.lower() == ".svg" and len(document.pages) > 1:
            _remove_stale_pages(path, len(document.pages))


def _remove_stale_pages(path: Path, pages: int) -> None:
    """The last pages of an earlier, longer job would pass for part of this one, and may hold a side's secrets."""
    from sheets.paper.svg import SIGNATURE

    with suppress(OSError):  # which ends the search at the first page that is not there
        for number in count(pages + 1):
            stale = _page_path(path, number)
            if SIGNATURE.encode() not in stale.read_bytes():
                return
            stale.unlink()


def _page_path(path: Path, number: int) -> Path:
    return path.with_stem(f"{path.stem}-{number}")


def paths_for(path: Path, pages: int) -> list[Path]:
    if path.suffix.lower() == ".pdf" or pages == 1:
        return [path]
    return [_page_path(path, number) for number in range(1, pages + 1)]


def _files(path: Path, document: Document) -> Iterator[tuple[Path, bytes]]:
    if path.suffix.lower() == ".pdf":
        from sheets.paper.pdf import pdf

        yield path, pdf(document)
    else:
        from sheets.paper.svg import svg

        pages = tracked(document.pages, "Writing page")
        yield from zip(paths_for(path, len(document.pages)), (svg(page, document.title) for page in pages), strict=True)
