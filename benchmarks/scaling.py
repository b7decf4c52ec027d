"""Ten times the job, against the job itself."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.timing import PRINT_FLOOR, SHEETS, compare, report, seconds, within_memory

PARENTS = ("galactica", "pegasus", "valkyrie", "basestar", "destroyer")


def fleet(folder, ships):
    """Each is a design of its own, so that nothing can be laid out once for all."""
    path = Path(folder, f"{ships}.yaml")
    texts = (f"name: Ship {each}\nextends: {PARENTS[each % 5]}\nhull: {20 + each % 47}\n" for each in range(ships))
    path.write_text("---\n".join(texts))
    return [SHEETS, "print", path]


def each_further_sheet(folder):
    commands = fleet(folder, 500), fleet(folder, 1), PRINT_FLOOR
    runs = [[seconds(command, folder) for command in commands] for _ in range(5)]
    many, one, floor = map(median, zip(*runs, strict=True))
    return report("each further sheet of 500", (many - one) / 499, floor, None)


def main():
    with TemporaryDirectory() as folder:
        jobs = {
            "500 ships / 50": [fleet(folder, ships) for ships in (500, 50)],
            "20,000 counters / 2,000": [
                [SHEETS, "counters", "cylon-missile", "--count", each] for each in ("20000", "2000")
            ],
            "300 by 300 hexes / 300 by 30": [
                [SHEETS, "mat", "--grid", each, "--hex", "1in"] for each in ("300x300", "300x30")
            ],
        }
        return [each_further_sheet(folder)] + [
            met
            for name, (large, small) in jobs.items()
            for met in (compare(name, large, small, 11, rounds=3), within_memory(name.partition(" /")[0], large, 300))
        ]
