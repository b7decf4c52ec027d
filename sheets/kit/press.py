from typing import NamedTuple

from sheets import limits
from sheets.aids.emblems import in_colors
from sheets.aids.sides import Side
from sheets.errors import UsageError
from sheets.paper.pen import Pen
from sheets.paper.sizes import Area


class Press(NamedTuple):
    """How a job is to be printed."""

    area: Area
    pen: Pen
    color: bool = False

    def pen_for(self, side: str | None) -> Pen:
        return in_colors(self.pen, Side.named(side)) if self.color else self.pen


def within_page_limit(pages: int) -> None:
    if pages > limits.JOB_PAGES:
        raise UsageError(f"That is too many pages: the limit is {limits.JOB_PAGES:,} in one job.")
