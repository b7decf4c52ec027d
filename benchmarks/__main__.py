import sys

from benchmarks import checker, companion, game_night, limits, printing, scaling

if __name__ == "__main__":
    sys.exit(
        not all(
            [*printing.main(), *game_night.main(), *checker.main(), *companion.main(), *scaling.main(), *limits.main()]
        )
    )
