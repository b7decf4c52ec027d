import sys

from benchmarks import battles, checker, companion, game_night, limits, playing, printing, scaling, site

if __name__ == "__main__":
    groups = (printing, game_night, checker, companion, battles, playing, scaling, limits, site)
    verdicts = [met for group in groups for met in group.main()]
    sys.exit(not all(verdicts))
