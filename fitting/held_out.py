"""Tests the points, and hull alone, on designs that the fit never saw."""

from collections import defaultdict
from statistics import fmean, median

from fitting.designs import COUNT, generated_designs
from fitting.evidence import measured
from fitting.fit import prices
from fitting.pairings import pairings, shares

SEED = "held out"
UNEVEN = (1.25, 2), 300, 10
EVEN = (1, 1.05), 100, 100
"""These are the ratios of the fleets' prices, how many pairings there are, and how many battles each has."""
_SORTS = {
    "missiles": lambda ship: any(each.missiles for each in ship.launchers),
    "respawning squadrons": lambda ship: any(each.respawns for each in ship.squadrons),
    "boarders": lambda ship: any(each.boarding for each in ship.squadrons),
    "flak mode": lambda ship: ship.flak_kills > 0,
    "guns only": lambda ship: not (ship.squadrons or any(each.missiles for each in ship.launchers)),
}


def report(weights, run):
    by_points = prices(SEED, weights)
    for name, priced in (("Points", by_points), ("Hull alone", [design.hull for design in generated_designs(SEED)])):
        uneven, even = (pairings(SEED, priced, *group) for group in (UNEVEN, EVEN))
        dearer_wins, even_shares = fmean(share > 0.5 for share in shares(uneven, run)), shares(even, run)
        favourite = median(max(share, 1 - share) for share in even_shares)
        print(f"| {name} | {dearer_wins:.0%} | {favourite:.0%} |", flush=True)
        if priced is by_points:
            match_ups = list(_match_ups(even, even_shares))
    print("", *match_ups, sep="\n")


def _match_ups(even, even_shares):
    """Among fleets of even points, gives the share of those that have something which the other fleet lacks."""
    ships, results = [measured(("generated", SEED, number)) for number in range(COUNT)], defaultdict(list)
    for pairing, share in zip(even, even_shares, strict=True):
        for own, other, result in ((pairing.first, pairing.second, share), (pairing.second, pairing.first, 1 - share)):
            if len(own) < len(other):
                results["fewer ships"].append(result)
            for name, has in _SORTS.items():
                test = all if name == "guns only" else any
                if test(has(ships[each]) for each in own) and not test(has(ships[each]) for each in other):
                    results[name].append(result)
    for name, each in results.items():
        yield f"| {name} | {fmean(each):.0%} | {len(each)} |"
