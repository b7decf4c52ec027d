"""Reads from the scores of some battles which starting score would have made them even.

The leads are the first team's, without starting points, and count the battles that ended with each.
"""

from collections import Counter

_MOST_DRAWS = 0.15
"""If more battles than this end on one lead, a point more or less would tip the balance."""


def even_start(leads: Counter[int]) -> int:
    """Gives the first team's starting score, or the second's if it is negative."""

    def wins_less_losses(start: int) -> int:
        return sum(battles * ((lead + start > 0) - (lead + start < 0)) for lead, battles in leads.items())

    return min(range(-max(leads), 1 - min(leads)), key=lambda start: (abs(wins_less_losses(start)), abs(start)))


def can_be_even(leads: Counter[int]) -> bool:
    return leads[-even_start(leads)] <= _MOST_DRAWS * leads.total()
