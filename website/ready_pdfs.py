"""Has the companion print all that is bundled, on both papers."""

from io import BytesIO
from typing import NamedTuple
from urllib.parse import quote, urlencode

import pypdfium2

from sheets.names import file_stem
from sheets.web.app import companion
from sheets.web.paper_choice import PAPERS
from sheets.web.printables import Printable, printables


class ReadyPdf(NamedTuple):
    label: str
    paths: dict[str, str]
    """These are its files, by the names of their papers."""
    pages: int


class ReadyPdfs:
    def __init__(self) -> None:
        app = companion()
        self._client, self.catalog = app.test_client(), app.extensions["catalogs"].catalog()
        self.sections: dict[str, dict[str, Printable]] = printables(self.catalog, is_host=True)
        self.files: dict[str, bytes] = {}
        self.made_on_the_spot: dict[str, str] = {}
        """This says how the companion in a browser can make each file again."""

    def add(self, section: str, id: str, label: str, folder: str, is_named_by_its_label: bool = False) -> ReadyPdf:
        """`label` is that of one of its downloads."""
        paths = {}
        for paper, paper_name in PAPERS.items():
            address = f"/pdf/{section}/{id}?{urlencode({'paper': paper, 'what': label})}"
            response = self._client.get(address)
            if response.mimetype != "application/pdf":
                raise SystemExit(f"The companion could not print {address}.")
            stem = file_stem(f"{id} {label if is_named_by_its_label else ''} {paper}")
            paths[paper_name] = path = f"{folder}/{stem}.pdf"
            self.files[path] = response.data
            self.made_on_the_spot[path] = f"?download={quote(address, safe='')}#/print/{section}/{id}"
        return ReadyPdf(label, paths, len(pypdfium2.PdfDocument(BytesIO(self.files[paths[PAPERS["letter"]]]))))
