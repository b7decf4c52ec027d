"""A document to files, in the format that the path's suffix names."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, count, islice
from pathlib import Path

from sheets.paper.shapes import Document, Page
from sheets.progress import tracked
from sheets.saving import save


def publish(documents: Mapping[Path, Document]) -> dict[Path, int]:
    """All of them, or none. Gives the number of pages in each."""
    lengths = dict.fromkeys(documents, 0)

    def counted(path: Path, pages: Iterable[Page]) -> Iterator[Page]:
        for page in tracked(pages, "Writing page") if isinstance(pages, Sequence) else pages:
            lengths[path] += 1
            yield page

    save(
        file
        for path, each in documents.items()
        for file in _files(path, each._replace(pages=counted(path, each.pages)))
    )
    for path, length in lengths.items():
        if path.suffix.lower() == ".svg" and length > 1:
            _remove_stale_pages(path, length)
    return lengths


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

        pages = iter(document.pages)
        first = list(islice(pages, 2))
        for number, page in enumerate(chain(first, pages), 1):
            yield _page_path(path, number) if len(first) > 1 else path, svg(page, document.title)
