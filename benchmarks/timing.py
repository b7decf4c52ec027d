"""Times commands in turn with their floor, so that both meet the same machine load."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROUNDS = 15
SHEETS = str(Path(sys.executable).with_name("sheets"))
COMMAND_FLOOR = [sys.executable, "-c", "import typer; typer.run(lambda n=1: None)"]
PRINT_FLOOR = [sys.executable, "-c", "import typer, yaml, jinja2, reportlab.pdfgen.canvas; typer.run(lambda n=1: None)"]


def seconds(command, folder):
    # An installed package has its bytecode, so a checkout must be allowed to keep its own.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def compare(name, command, floor, target, rounds=ROUNDS):
    """Runs a command and its floor in turn, and reports their median times."""
    with TemporaryDirectory() as folder:
        pairs = [(seconds(command, folder), seconds(floor, folder)) for _ in range(rounds + 1)][1:]
    return report(name, *(median(times) for times in zip(*pairs, strict=True)), target)


def report(name, ours, theirs, target):
    """Prints the ratio of two times, and says whether it meets the target."""
    ratio = ours / theirs
    times = f"{ours * 1000:,.1f} ms / {theirs * 1000:,.1f} ms"
    verdict = f"target {target:.3g} {'met' if ratio <= target else 'MISSED'}" if target else ""
    print(f"{name:34} {times:>24} = {ratio:.3f}   {verdict}")
    return not target or ratio <= target


def peak_megabytes(command):
    with TemporaryDirectory() as folder:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, command)
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def within_memory(name, command, most):
    megabytes = peak_megabytes(command)
    met = megabytes < most
    print(f"{name:34} {megabytes:18.0f} MB           target {most}   {'met' if met else 'MISSED'}")
    return met
