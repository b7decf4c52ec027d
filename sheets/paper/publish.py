"""A document to files, in the format that the path's suffix names."""

from pathlib import Path

from sheets.paper.shapes import Document
from sheets.saving import save


def publish(document: Document, path: Path) -> list[Path]:
    if path.suffix.lower() == ".pdf":
        from sheets.paper.pdf import pdf

        return save([(path, pdf(document))])
    from sheets.paper.svg import svg

    several = len(document.pages) > 1
    return save(
        (path.with_stem(f"{path.stem}-{number}") if several else path, svg(page, document.title))
        for number, page in enumerate(document.pages, 1)
    )
