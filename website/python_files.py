"""Gets Pyodide and the libraries, and packs them with the program, as bytecode."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from sheets.paper.fonts import FontStyle
from website import PROJECT, SOURCE

_PYODIDE = SOURCE / "node_modules" / "pyodide"
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# PyYAML and MarkupSafe have no wheel for a browser, but those for Linux also hold them as plain Python.
_FOR_A_BROWSER = "--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --platform manylinux2014_x86_64"
_UNUSED = (
    "bin",
    "share",
    "**/*linux-gnu.so",
    "**/*.pyi",
    "**/*.c",
    "*.dist-info",
    "pydantic/v1",
    "reportlab/fonts",
    "reportlab/graphics",
    "reportlab/platypus",
    "symspellpy/frequency_bigram*",
    "werkzeug/debug/shared",
    "sheets/cli",
    "pydantic/mypy.py",
    "reportlab/lib/testutils.py",
)
_ABOUT_PYODIDE = (
    "This site holds Pyodide (https://pyodide.org), which is under the Mozilla Public License 2.0, and in it\n"
    "Python, which is under the Python Software Foundation License. These are the licences of its other parts.\n"
)


def python_files() -> dict[str, bytes]:
    files = {f"python/{name}": (_PYODIDE / name).read_bytes() for name in _OF_PYODIDE}
    with TemporaryDirectory() as folder:
        program, packed = Path(folder, "program"), Path(folder, "packed")
        _install_libraries(program)
        _copy_package(program)
        files["licences.txt"] = _licences(program).encode()
        _trim(program)
        packed.mkdir()
        subprocess.run(["node", SOURCE / "compile.mjs", program, packed], check=True)
        return files | {f"python/{path.name}": path.read_bytes() for path in sorted(packed.iterdir())}


def _install_libraries(program: Path) -> None:
    options = f"--quiet --disable-pip-version-check --no-deps --no-compile --only-binary :all: {_FOR_A_BROWSER}"
    pip = [sys.executable, "-m", "pip", "install", *options.split()]
    subprocess.run([*pip, "--target", str(program), "--requirement", str(SOURCE / "requirements.txt")], check=True)


def _copy_package(program: Path) -> None:
    """It is laid out as in a wheel."""
    wheel = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    for source, target in ({"sheets": "sheets"} | wheel["force-include"]).items():
        shutil.copytree(PROJECT / source, program / target, ignore=shutil.ignore_patterns("__pycache__", "static"))


def _licences(program: Path) -> str:
    paths = [path for pattern in ("*/**/LICEN[CS]E*", "*/**/COPYING*") for path in sorted(program.glob(pattern))]
    texts = (f"\n{'=' * 20} {path.relative_to(program)}\n\n{path.read_text('utf-8', 'replace')}" for path in paths)
    return _ABOUT_PYODIDE + "".join(texts)


def _trim(program: Path) -> None:
    used = {face.path.name for face in FontStyle}
    faces = [path for path in program.glob("font_source_sans_pro/files/*") if path.name not in used]
    for path in [*faces, *(path for pattern in _UNUSED for path in program.glob(pattern))]:
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    # The rule search reads only the words of this list, and their counts are half of its download.
    (words,) = program.glob("symspellpy/frequency_dictionary*")
    words.write_bytes(re.sub(rb" [0-9]+", b" 1", words.read_bytes()))
