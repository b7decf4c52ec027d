"""What a game supplies so that its ships and aids can be printed."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from sheets.aids.cards import Card
from sheets.aids.counters.face import Counter
from sheets.dice.dice import Dice
from sheets.games.design import Design
from sheets.games.pieces import Piece
from sheets.games.scenario import Scenario
from sheets.paper.pen import Pen
from sheets.paper.shapes import Page
from sheets.paper.sizes import Area


class Printer(Protocol):
    """A game's `printer` module."""

    CREDIT: str

    def gets_sheet(self, design: Design) -> bool:
        """Any other design gets cards."""

    def sheet(self, pen: Pen, area: Area, piece: Piece) -> list[Page]: ...

    def cards(self, pen: Pen, design: Design) -> list[Card]: ...

    def blank_sheet(self, pen: Pen, area: Area) -> list[Page]: ...

    def tables(self, pen: Pen, area: Area, designs: Sequence[Design] | None) -> list[Page]:
        """With the special rules of these designs, or with all."""

    def table_cards(self, pen: Pen) -> list[Card]: ...

    def counters(self, pieces: Sequence[Piece], scenario: Scenario | None) -> Iterable[Counter]:
        """The pieces, what they launch and the markers that they need. One at a time, so that a limit can stop it."""

    def counter_legend(self, backs: bool) -> Sequence[tuple[str, str]]: ...

    def turns_to_wreck(self, attacker: Design, target: Piece) -> float | None: ...

    def fire_estimate(self) -> str:
        """What `turns_to_wreck` counts, for a footnote."""

    def dice(self, designs: Sequence[Design]) -> Iterable[Dice]:
        """Every handful that a battle of these may call for."""
