import sys

from benchmarks import checker, game_night, limits, printing, scaling

if __name__ == "__main__":
    sys.exit(not all([*printing.main(), *game_night.main(), *checker.main(), *scaling.main(), *limits.main()]))
