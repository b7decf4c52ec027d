import sys

from benchmarks import battles, checker, companion, game_night, limits, printing, scaling

if __name__ == "__main__":
    groups = (printing, game_night, checker, companion, battles, scaling, limits)
    verdicts = [met for group in groups for met in group.main()]
    sys.exit(not all(verdicts))
