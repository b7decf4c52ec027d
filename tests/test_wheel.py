import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pypdfium2

ROOT = Path(__file__).parent.parent
WITHOUT_NETWORK = """
import sys
def refuse(event, _):
    if event.startswith("socket."):
        raise RuntimeError(event)
sys.addaudithook(refuse)
import sheets.bundled, sheets.cli
print(sheets.bundled.ROOT.name)
sheets.cli.main(["print", "galactica"])
"""


def test_the_wheel_prints_by_itself_with_no_network_on_awkward_paths(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site, work = tmp_path / "site é", tmp_path / "game night é"
    ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    work.mkdir()
    environment = os.environ | {"PYTHONPATH": str(site)}
    run = subprocess.run(
        [sys.executable, "-c", WITHOUT_NETWORK], cwd=work, env=environment, capture_output=True, text=True
    )
    assert (run.returncode, run.stdout.split()[:2]) == (0, ["data", "Wrote"]), run.stderr
    assert "Galactica" in pypdfium2.PdfDocument(work / "output/galactica.pdf")[0].get_textpage().get_text_range()
