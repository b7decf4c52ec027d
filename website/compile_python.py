"""Runs inside Pyodide while the site is built. It does what every start in a browser would otherwise do again."""

import gzip
import json
import marshal
import sys
from importlib import invalidate_caches
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

APP = Path("/app")
_UNUSED = ("_pyrepl/", "unittest/", "xmlrpc/", "pydoc", "doctest", "pdb", "imaplib", "smtplib", "mailbox", "ftplib")


def bytecode(source: bytes, path: str) -> bytes:
    """The libraries lose their docstrings, which are a good part of their size."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if path.startswith("sheets/") else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    code = {f"{name}c": bytecode(data, name) for name, data in files.items() if name.endswith(".py")}
    return code | {name: data for name, data in files.items() if not name.endswith(".py")}


def files_in(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def save(name: str, data: bytes) -> None:
    """It has no date, so an update downloads it only if it has changed. Some hosts would unpack a name with .gz."""
    Path(f"/output/{name}.bin").write_bytes(gzip.compress(data, mtime=0))


def pack_standard_library() -> None:
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/") and not name.startswith(_UNUSED)]
        files = compiled({name: archive.read(name) for name in names})
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    save("standard-library", packed.getvalue())


def prepare() -> None:
    sys.path.insert(0, str(APP))
    invalidate_caches()
    from sheets.browser import stand_ins

    stand_ins.install()
    from sheets.browser import prepared
    from sheets.browser.companion import BrowserCompanion

    prepared.prepare(BrowserCompanion("/battlesheets", "", "letter", {}, "[]", print).app.jinja_env)


def pack_program() -> None:
    """A line of JSON gives the files' names and sizes, and their bytes follow. Python takes far longer over a zip."""
    for name, data in compiled(files_in(Path("/source"))).items():
        (APP / name).parent.mkdir(parents=True, exist_ok=True)
        (APP / name).write_bytes(data)
    prepare()
    files = dict(sorted(files_in(APP).items()))
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    save("program", b"".join([index.encode(), b"\n", *files.values()]))


pack_standard_library()
pack_program()
