import sys

from benchmarks import checker, game_night, printing

if __name__ == "__main__":
    sys.exit(not all([*printing.main(), *game_night.main(), *checker.main()]))
