"""Saved battles against the computer, against the command floor. Each time runs from a tap to the whole next page."""

import re
import time
from collections import Counter
from html import unescape
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlencode, urljoin
from urllib.request import Request, urlopen

from benchmarks.timing import COMMAND_FLOOR, ROUNDS, report, seconds
from tests.server import playing

MOST_TAPS = {"first-contact": 10, "ragnar": 25}
SEEDS = range(1, 6)


def fetch(address, order=None):
    with urlopen(Request(address, order and urlencode({"order": order}).encode(), {"X-Has-Mat": "1"})) as response:
        return response.read().decode()


def accept_every_suggestion(address):
    """Yields the turn and the time of each tap, and the page that it leads to."""
    page = fetch(address)
    while suggestion := re.search(r'value="([^"]*)" class="main"', page):
        action = unescape(re.search(r'id="orders" method="post" action="(.*?)"', page)[1])
        turn, start = re.search(r"Turn ([0-9]+)", page)[1], time.perf_counter()
        page = fetch(urljoin(address, action), unescape(suggestion[1]))
        yield turn, time.perf_counter() - start, page


def change_an_order(address, page):
    """Yields the times of a tap on a piece and of a change to its order, which is then cleared."""
    for pattern in (r'class="order[^"]*" href="(.*?)"', r'href="([^"]*change=[^"]*)"', r'href="([^"]*\+clear)"'):
        if not (link := re.search(pattern, page)):
            return
        start = time.perf_counter()
        page = fetch(urljoin(address, unescape(link[1])))
        yield time.perf_counter() - start


def main():
    verdicts = []
    with TemporaryDirectory() as folder:
        floor = median(seconds(COMMAND_FLOOR, folder) for _ in range(ROUNDS))
        for name, most in MOST_TAPS.items():
            taps, times, changes = Counter(), [], []
            for seed in SEEDS:
                with playing(name, "--computer", "cylon", "--seed", str(seed), cwd=folder) as (address, _):
                    for turn, took, page in accept_every_suggestion(address):
                        taps[seed, turn] += 1
                        times.append(took)
                        changes += change_an_order(address, page)
            counts = f"median {median(taps.values()):g}, most {max(taps.values())}"
            verdicts.append(max(taps.values()) <= most)
            verdict = f"target {most} {'met' if verdicts[-1] else 'MISSED'}"
            print(f"{f'play {name}, taps a turn':34} {counts:>24}           {verdict}")
            report(f"play {name}, median tap", median(times), floor, None)
            verdicts.append(report(f"play {name}, slowest tap", max(times), floor, 5))
            verdicts.append(report(f"play {name}, slowest change", max(changes), floor, 5))
    return verdicts


if __name__ == "__main__":
    main()
