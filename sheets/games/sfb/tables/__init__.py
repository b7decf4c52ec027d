"""The impulse chart, the rules reference and the log of the referee."""
