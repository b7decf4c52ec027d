import sys

from benchmarks import game_night, printing

sys.exit(not all([*printing.main(), *game_night.main()]))
