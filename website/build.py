"""Gathers all the site's files, and writes them."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sheets import bundled
from sheets.paper.fonts import FontStyle
from website import SOURCE
from website.fonts import web_fonts
from website.manual import manual_pictures
from website.offline_copy import WORKER, with_service_worker
from website.pages import pages
from website.pictures import pictures
from website.python_files import python_files
from website.ready_pdfs import ReadyPdfs


def build(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / WORKER).exists():
        raise SystemExit(f"{folder} holds something other than the site, so it was left as it is.")
    with ThreadPoolExecutor(1) as meanwhile:  # this part waits for pip and Node
        python = meanwhile.submit(python_files)
        pdfs = ReadyPdfs()
        files = pages(pdfs) | pictures(pdfs) | manual_pictures() | web_fonts() | _copied()
    files = with_service_worker(files | python.result(), pdfs.made_on_the_spot) | pdfs.files
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in (files | {".nojekyll": b""}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _copied() -> dict[str, bytes]:
    """The companion's own styles, scripts and fonts are plain files here, so that Python need not serve them."""
    paths = {f"static/{path.name}": path for path in (SOURCE / "static").iterdir()}
    paths |= {f"companion/static/{path.name}": path for path in (bundled.TEMPLATES / "web" / "static").iterdir()}
    paths |= {f"companion/fonts/{face.path.name}": face.path for face in FontStyle}
    paths["manifest.webmanifest"] = SOURCE / "manifest.webmanifest"
    return {name: path.read_bytes() for name, path in paths.items()}
