"""Times the battle engine beside catanatron, a pure-Python engine for another board game, and at larger sizes."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.timing import SHEETS, peak_megabytes, report, seconds

ROUNDS = 3
_CATANATRON = """
import time
from catanatron import Color, Game, RandomPlayer
start = time.process_time()
for seed in range(1, 61):
    Game([RandomPlayer(color) for color in Color], seed=seed).play()
print((time.process_time() - start) / 60)
"""
_OURS = """
import gc, sys, time
from sheets.catalog import registry
from sheets.lookup.arguments import first_of_kind
from sheets.catalog.loader import Loader
from sheets.scenario.scenario import Scenario
gc.set_threshold(200_000)  # as the command does
scenario, battles = first_of_kind(sys.argv[1], Loader(), Scenario), int(sys.argv[2])
simulation = registry.simulator(scenario.game).simulation(scenario, dict.fromkeys(scenario.teams, "veteran"), 30)
start = time.process_time()
for seed in range(battles):
    simulation.play(str(seed))
print((time.process_time() - start) / battles)
"""
_FLEETS = ("galactica", "valkyrie", "destroyer", "basestar", "cylon-battleship", "cylon-escort")


def seconds_a_game(script, *arguments):
    """Counts processor time in a fresh process, without its imports."""
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return float(subprocess.run(command, check=True, capture_output=True, text=True).stdout)


def in_turn(*jobs):
    return [median(times) for times in zip(*([job() for job in jobs] for _ in range(ROUNDS)), strict=True)]


def beside_catanatron(name, battles, times_as_many):
    ours, theirs = in_turn(lambda: seconds_a_game(_OURS, name, battles), lambda: seconds_a_game(_CATANATRON))
    return report(f"{name} / catanatron", ours, theirs, 1 / times_as_many)


def two_cores(folder):
    def run(jobs):
        return seconds([SHEETS, "balance", "first-contact", "--battles", "4000", "--seed", "1", "--jobs", jobs], folder)

    return report("two cores / one", *in_turn(lambda: run("2"), lambda: run("1")), 1 / 1.6)


def ten_times_the_ships(folder):
    """Each ship weighs its nearest few enemies, so only finding those grows with the square."""
    for count in (1, 10):
        forces = [{"ship": f"battlefleet/{ship}", "count": count} for ship in _FLEETS]
        scenario = {"name": "Fleets", "map": "six-by-four", "turns": 8, "missile_life": 3, "forces": forces}
        Path(folder, f"{count}.yaml").write_text(json.dumps(scenario))
    large, small = (
        lambda count=count: seconds_a_game(_OURS, Path(folder, f"{count}.yaml"), 60 // count) for count in (10, 1)
    )
    return report("60 ships / 6 ships", *in_turn(large, small), 20)


def memory():
    small, large = (
        peak_megabytes([SHEETS, "balance", "first-contact", "--battles", battles, "--seed", "1", "--jobs", "1"])
        for battles in ("1000", "10000")
    )
    met = large <= 1.2 * small
    figures = f"{large:.0f} MB / {small:.0f} MB"
    print(
        f"{'10,000 battles / 1,000':34} {figures:>24} = {large / small:.3f}   target 1.2 {'met' if met else 'MISSED'}"
    )
    return met


def main():
    with TemporaryDirectory() as folder:
        return [
            beside_catanatron("first-contact", 1000, times_as_many=6),
            beside_catanatron("ragnar", 300, times_as_many=1.5),
            two_cores(folder),
            ten_times_the_ships(folder),
            memory(),
        ]


if __name__ == "__main__":
    sys.exit(not all(main()))
