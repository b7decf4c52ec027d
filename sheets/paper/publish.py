"""A document to files, in the format that the path's suffix names."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from sheets.paper.shapes import Document
from sheets.progress import tracked
from sheets.saving import save


def publish(documents: Mapping[Path, Document]) -> None:
    """All of them, or none."""
    save(file for path, document in documents.items() for file in _files(path, document))


def paths_for(path: Path, pages: int) -> list[Path]:
    if path.suffix.lower() == ".pdf" or pages == 1:
        return [path]
    return [path.with_stem(f"{path.stem}-{number}") for number in range(1, pages + 1)]


def _files(path: Path, document: Document) -> Iterator[tuple[Path, bytes]]:
    if path.suffix.lower() == ".pdf":
        from sheets.paper.pdf import pdf

        yield path, pdf(document)
    else:
        from sheets.paper.svg import svg

        pages = tracked(document.pages, "Writing page")
        yield from zip(paths_for(path, len(document.pages)), (svg(page, document.title) for page in pages), strict=True)
