"""Fits the weights to battles, lets a search attack them, and fits again. Then it tests them on fresh battles."""

from concurrent.futures import ProcessPoolExecutor

from fitting.fit import GUESS, Fit, training_pairings, write_weights
from fitting.held_out import report
from fitting.pairings import shares
from fitting.search import Search
from fitting.trials import fleet_of

MOST_ROUNDS, SUSPECTS = 12, 10
GOOD_ENOUGH = 0.65
"""The rounds end when the search's best design has no more than this share."""
FINALISTS, FINAL_BATTLES = 3, 200


def fitted_weights(run):
    """Also gives the designs that a last search should start from."""
    training = training_pairings()
    results, trials = shares(training, run), []
    weights, suspects = GUESS, []
    for number in range(1, MOST_ROUNDS + 1):
        search = Search(weights, f"round {number}", run)
        best = search.findings(suspects)[0]
        print(f"Round {number}: {best.share:.0%} for {best.line.candidate}", flush=True)
        trials += search.trials
        fit = Fit(training, results, trials)
        weights = fit.weights()
        suspects = fit.suspects(weights, SUSPECTS)
        if best.share <= GOOD_ENOUGH:
            break
    return weights, suspects


def report_best_designs(weights, suspects, run):
    """The best of many is partly lucky, so the finalists play again."""
    search = Search(weights, "last search", run)
    finalists = [each.line for each in search.findings(suspects)[:FINALISTS]]
    for line, share in search.confirmed(finalists, FINAL_BATTLES):
        ships, price = fleet_of(line.candidate, weights)
        print(f"| {ships} of {price} points: {line.candidate} | {share:.0%} |", flush=True)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        weights, suspects = fitted_weights(pool.map)
        write_weights(weights)
        report_best_designs(weights, suspects, pool.map)
        report(weights, pool.map)
