import subprocess
import sys

from benchmarks import battles, checker, companion, game_night, limits, playing, printing, scaling

if __name__ == "__main__":
    groups = (printing, game_night, checker, companion, battles, playing, scaling, limits)
    verdicts = [met for group in groups for met in group.main()]
    # A child process counts its parent's memory as its own, so the browser's libraries are kept out of this one.
    verdicts.append(subprocess.run([sys.executable, "-m", "benchmarks.site"]).returncode == 0)
    sys.exit(not all(verdicts))
