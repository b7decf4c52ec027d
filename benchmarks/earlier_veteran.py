"""Sets the veteran against that of an earlier commit: python -m benchmarks.earlier_veteran COMMIT [BATTLES]

Both play on today's engine and today's first four battles, and neither has a plan chosen for it.
"""

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.matches import BATTLES, TEAMS, share
from sheets.games.battlefleet.captains.veteran import veteran_captain

PACKAGE = "sheets.games.battlefleet.captains"


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=Path(__file__).parents[1], text=True)


def veteran_of(commit):
    tree = f"{commit}:{PACKAGE.replace('.', '/')}"
    with TemporaryDirectory() as folder:
        for name in git("ls-tree", "-r", "--name-only", tree).split():
            path = Path(folder, "earlier_captains", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(git("show", f"{tree}/{name}").replace(PACKAGE, "earlier_captains"))
        sys.path.append(folder)
        return import_module("earlier_captains.veteran").veteran_captain


def main(commit, battles=500):
    earlier, means = veteran_of(commit), []
    for battle in BATTLES[:4]:  # a veteran from before events cannot play the others
        shares = [share(battle, team, veteran_captain, earlier, int(battles)) for team in TEAMS]
        means.append(mean(shares))
        print(f"| `{battle}` | {' | '.join(f'{each:.0%}' for each in (*shares, means[-1]))} |", flush=True)
    print(f"| All | | | {mean(means):.0%} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
