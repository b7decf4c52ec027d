"""Plays battles, fits the weights to them, and then tests those on designs that the fit never saw."""

from fitting.fit import fitted_weights, training_pairings, write_weights
from fitting.held_out import report
from fitting.pairings import shares

if __name__ == "__main__":
    training = training_pairings()
    weights = fitted_weights(training, shares(training))
    write_weights(weights)
    report(weights)
