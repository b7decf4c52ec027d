"""Makes battles with `new scenario --points`, and checks each with a `balance` of its own, for the manual's table."""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.timing import SHEETS

SIZES = (100, 150, 500)
LEAST, MOST = 0.4, 0.6
SMALL, MOST_SECONDS, CORES = 150, 30, 2
"""A battle of up to this many points is to take this long on this many cores."""


class Made(NamedTuple):
    share: float | None
    """This is the Colonials', or None if the battle was refused."""
    seconds: float
    """This is processor time, on all cores together."""


def processor_seconds():
    """Windows does not count the time of child processes, so there it is the clock's, on every core."""
    times = os.times()
    return time.monotonic() * os.cpu_count() if os.name == "nt" else times.children_user + times.children_system


def made(points, seed, battles, folder):
    path, started = Path(folder, f"{points}-{seed}.yaml"), processor_seconds()
    command = [SHEETS, "new", "scenario", "--points", str(points), "--seed", str(seed), "-o", path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    seconds = processor_seconds() - started
    if done.returncode:
        print(f"{points} points, seed {seed}: {done.stderr.strip()} ({seconds:.0f} s)", flush=True)
        return Made(None, seconds)
    command = [SHEETS, "balance", path, "--battles", str(battles), "--seed", str(1_000_000 + seed), "--json"]
    share = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["shares"]["Colonial"]["share"]
    print(f"{points} points, seed {seed}: {share:.1%} ({seconds:.0f} s)", flush=True)
    return Made(share, seconds)


def meets_targets(points, results):
    shares, seconds = [each.share for each in results if each.share is not None], [each.seconds for each in results]
    even = sum(LEAST <= share <= MOST for share in shares)
    spread = f"{min(shares):.0%} to {max(shares):.0%}" if shares else "none made"
    print(f"| {points} | {even} of {len(results)} | {spread} | {median(seconds):.0f} s | {max(seconds):.0f} s |")
    return even == len(results) and (points > SMALL or max(seconds) <= MOST_SECONDS * CORES)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--points", type=int, nargs="+", default=SIZES)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(1, 21))
    parser.add_argument("--battles", type=int, default=1000, help="how many battles check each one")
    parser.add_argument("--keep", help="a folder in which to keep the scenarios")
    asked = parser.parse_args()
    with TemporaryDirectory() as temporary:
        folder = asked.keep or temporary
        results = {size: [made(size, seed, asked.battles, folder) for seed in asked.seeds] for size in asked.points}
    print("| Points | Within 40 to 60% | Colonial shares | Median processor time | Longest |")
    verdicts = [meets_targets(*each) for each in results.items()]
    sys.exit(None if all(verdicts) else "A figure misses its target.")
