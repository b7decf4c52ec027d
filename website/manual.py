"""Turns the players' manual, and parts of the README, from Markdown into HTML."""

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from markupsafe import Markup
from PIL import Image

from website import PROJECT
from website.pictures import as_webp

_PLAYERS, _PICTURES, _SCHEMA = (PROJECT / "docs" / each for each in ("players", "pictures", "sheets.schema.json"))
_WIDEST_PICTURE = 1400


class ManualPage(NamedTuple):
    title: str
    html: Markup


def manual_pages() -> dict[str, ManualPage]:
    return {path.stem: _page(path.read_text("utf-8"), _PLAYERS) for path in sorted(_PLAYERS.glob("*.md"))}


def readme_section(heading: str) -> Markup:
    """Its links suit a page in the manual's folder."""
    text = (PROJECT / "README.md").read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return _page(text, PROJECT).html


def manual_pictures() -> dict[str, bytes]:
    """The schema comes with them, since the manual links to it."""
    text = "".join(path.read_text("utf-8") for path in _PLAYERS.glob("*.md"))
    files = {f"manual/{_SCHEMA.name}": _SCHEMA.read_bytes()}
    for path in (path for path in sorted(_PICTURES.glob("*.png")) if f"/{path.name}" in text):
        with Image.open(path) as picture:
            picture.thumbnail((_WIDEST_PICTURE, _WIDEST_PICTURE))
            files[f"manual/{path.stem}.webp"] = as_webp(picture, 55)
    return files


def _page(markdown: str, folder: Path) -> ManualPage:
    page = BeautifulSoup(MarkdownIt().enable("table").render(markdown), "html.parser")
    for heading in page.select("h2, h3, h4"):  # as GitHub does, since the manual's links are written for it
        heading["id"] = re.sub(r"[^\w -]", "", heading.text.lower()).replace(" ", "-")
    for link in page.select("a[href]"):
        if address := _on_the_site(str(link["href"]), folder):
            link["href"] = address
        else:
            link.unwrap()
    for picture in page.select("img"):
        picture["src"] = f"{PurePosixPath(str(picture['src'])).stem}.webp"
    for table in page.select("table"):
        table.wrap(page.new_tag("div", attrs={"class": "table"}))
    return ManualPage(page.h1.text if page.h1 else "", Markup(page.decode()))


def _on_the_site(address: str, folder: Path) -> str | None:
    """The developers' pages are not on the site, so a link to one becomes plain words."""
    path, mark, anchor = address.partition("#")
    if not path or "://" in path:
        return address
    target = (folder / path).resolve()
    if target.parent == _PLAYERS.resolve():
        return f"{target.stem}.html{mark}{anchor}"
    return target.name if target == _SCHEMA.resolve() else None
