"""Counters and kits against the print floor, and the mat against a poster tiler."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import PRINT_FLOOR, SHEETS, compare

MOST_MEGABYTES = 100
MAT = [SHEETS, "mat", "--size", "72x48in", "--hex", "1.5in"]


def within_memory(name, command):
    with TemporaryDirectory() as folder:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    met = status == 0 and megabytes < MOST_MEGABYTES
    print(f"{name:34} {megabytes:18.0f} MB           target {MOST_MEGABYTES}   {'met' if met else 'MISSED'}")
    return met


def against_plakativ():
    """The peer lives in an environment of its own, which is thrown away."""
    with TemporaryDirectory() as folder:
        peer, poster = Path(folder, "peer"), Path(folder, "poster.pdf")
        subprocess.run([sys.executable, "-m", "venv", peer], check=True)
        subprocess.run([peer / "bin/pip", "install", "--quiet", "plakativ"], check=True, capture_output=True)
        subprocess.run([*MAT, "--poster", "-o", poster], check=True, stdout=subprocess.DEVNULL)
        tiling = ["--factor", "1", "--pagesize", "letter", "--border", "6.35mm", "-o", "tiles.pdf", poster]
        return compare(
            "6 by 4 ft mat / plakativ", MAT, [peer / "bin/python", "-W", "ignore", peer / "bin/plakativ", *tiling], 1.3
        )


def main():
    return [
        compare("200 counters", [SHEETS, "counters", "cylon-missile", "--count", "200"], PRINT_FLOOR, 2),
        compare("kit ragnar", [SHEETS, "kit", "ragnar"], PRINT_FLOOR, 4),
        within_memory("kit ragnar", [SHEETS, "kit", "ragnar"]),
        against_plakativ(),
    ]
