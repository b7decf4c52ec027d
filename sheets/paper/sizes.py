"""Papers, lengths, and the part of a page that is printed on."""

import re
from typing import NamedTuple

from sheets.errors import UsageError
from sheets.names import quoted

INCH = 25.4
POINT = INCH / 72
PAPERS = {"letter": (8.5 * INCH, 11 * INCH), "a4": (210.0, 297.0)}
STANDARD_AREA = (194.0, 263.0)
"""Fits both A4 and Letter at true size."""
LEAST_MARGIN, MOST_MARGIN = 3, INCH

_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "ft": 12 * INCH}


def length(text: str) -> float:
    """In millimetres, from the like of 10mm, 1,5 cm or 3/4in."""
    match = re.fullmatch(r"([0-9]{0,6}[.,]?[0-9]{1,6})(?:/([1-9][0-9]?))?\s*(\D+)", text.strip().lower())
    if not match or match[3] not in _UNITS:
        raise UsageError(f"{quoted(text)} is not a length. Write a number and mm, cm, in or ft, like 10mm.")
    return float(match[1].replace(",", ".")) / int(match[2] or 1) * _UNITS[match[3]]


class Area(NamedTuple):
    """Centred on its paper."""

    paper_width: float
    paper_height: float
    width: float
    height: float

    @classmethod
    def on(cls, paper: str, margin: float | None = None) -> "Area":
        width, height = PAPERS[paper]
        if margin is None:
            return cls(width, height, *STANDARD_AREA)
        if not LEAST_MARGIN <= margin <= MOST_MARGIN:
            raise UsageError(
                f"A margin of {margin:g} mm will not work. Choose from {LEAST_MARGIN} to {MOST_MARGIN} mm."
            )
        return cls(width, height, width - 2 * margin, height - 2 * margin)
