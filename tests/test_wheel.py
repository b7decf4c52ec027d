import os
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pypdfium2
import pytest

from tests.server import serving

ROOT = Path(__file__).parent.parent
WITHOUT_NETWORK = """
import sys
def refuse(event, _):
    if event.startswith("socket."):
        raise RuntimeError(event)
sys.addaudithook(refuse)
import sheets.bundled, sheets.cli
print(sheets.bundled.ROOT.name)
sheets.cli.main(["kit", "ragnar"])
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """How to run Python outside the checkout, with the wheel's contents first on its path."""
    tmp_path = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site, work = tmp_path / "site é", tmp_path / "game night é"
    ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    work.mkdir()
    return {"cwd": work, "env": os.environ | {"PYTHONPATH": str(site)}, "text": True}


def test_the_wheel_prints_a_kit_in_an_empty_folder_with_no_network_on_awkward_paths(installed):
    run = subprocess.run([sys.executable, "-c", WITHOUT_NETWORK], capture_output=True, **installed)
    assert (run.returncode, run.stdout.split()[:2]) == (0, ["data", "Wrote"]), run.stderr
    sheet = pypdfium2.PdfDocument(installed["cwd"] / "output/ragnar.pdf")[0]
    assert "Ragnar Anchorage" in sheet.get_textpage().get_text_range()


def test_the_wheel_serves_the_companion(installed):
    starts = {
        "": b"<!doctype",
        "static/live.js": b"//",
        "fonts/SourceSansPro-Bold.ttf": b"\0\1",
        "pdf/craft/viper": b"%PDF",
    }
    with serving(**installed) as address:
        fetch = build_opener(ProxyHandler({})).open
        assert {path: fetch(address + path).read(len(start)) for path, start in starts.items()} == starts
