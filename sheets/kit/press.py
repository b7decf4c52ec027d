from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sheets import limits
from sheets.aids.emblems import in_colors
from sheets.aids.sides import Side
from sheets.errors import FileProblems, UsageError
from sheets.games.design import Design
from sheets.paper.fonts import MissingLetter
from sheets.paper.pen import Pen
from sheets.paper.sizes import Area


class Press(NamedTuple):
    """How a job is to be printed."""

    area: Area
    pen: Pen
    color: bool = False

    def pen_for(self, side: str | None) -> Pen:
        return in_colors(self.pen, Side.named(side)) if self.color else self.pen


@contextmanager
def lettering(design: Design) -> Iterator[None]:
    """Says where a letter that cannot be printed was typed."""
    try:
        yield
    except MissingLetter as missing:
        raise FileProblems.at(design.place_of(missing.letter), str(missing)) from None


def within_page_limit(pages: int) -> None:
    if pages > limits.JOB_PAGES:
        raise UsageError(f"That is too many pages: the limit is {limits.JOB_PAGES:,} in one job.")
