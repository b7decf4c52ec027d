"""A piece is a ship as it comes to the table, with the labels that tie its sheet to its counters."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, product
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from sheets.names import fold
from sheets.scenario.condition import AnyCondition, taken_from_lines
from sheets.scenario.design import Design
from sheets.scenario.force import Force


class Callsigns:
    """Gives each craft its own letters and each counter its own number: Vp1, Vp2, HR1."""

    def __init__(self, first: int = 1) -> None:
        self.first = first
        self._letters: dict[str, str] = {}
        self._numbers: dict[str, int] = {}  # not itertools.count, which Python 3.14 cannot pickle

    @staticmethod
    def usual_letters(name: str) -> str:
        """A craft gets these letters, unless another has taken them."""
        return next(_abbreviations(name))

    def letters(self, name: str) -> str:
        if name not in self._letters:
            self._letters[name] = next(each for each in _abbreviations(name) if each not in self._numbers)
            self._numbers[self._letters[name]] = self.first - 1
        return self._letters[name]

    def next(self, name: str) -> str:
        letters = self.letters(name)
        self._numbers[letters] += 1
        return f"{letters}{self._numbers[letters]}"


def _abbreviations(name: str) -> Iterator[str]:
    """Yields two letters first, so that craft seldom clash and labels seldom depend on what else is printed."""
    words = re.findall(r"[^\W\d_]+", name) or ["Sq"]
    first, rest = words[0][0].upper(), words[0][1:].lower()
    yield from (first + word[0].upper() for word in words[1:])
    # Before a number, l and o would look like 1 and 0.
    yield from (first + letter for letter in sorted(rest, key=lambda letter: (letter in "lo", letter in "aeiu")))
    yield from (first + letter for letter in ascii_lowercase)
    yield from (first + "".join(more) for more in product(ascii_uppercase, ascii_lowercase, ascii_lowercase))


class Piece(NamedTuple):
    design: Design
    tag: str
    """Tells it from the others, where its name would not."""
    squadrons: Sequence[Sequence[str]]
    """These are the labels for each of `design.squadrons()`."""
    callsigns: Callsigns
    """These label whatever else the piece launches."""
    condition: AnyCondition
    force: Force | None = None
    placement: Sequence[str] = ()
    turns: int | None = None
    """This is the length of the piece's battle, in turns."""

    @classmethod
    def of(
        cls, design: Design, callsigns: Callsigns, condition: AnyCondition, tag: str = "", force: Force | None = None
    ) -> "Piece":
        squadrons = [[callsigns.next(craft.name) for _ in range(number)] for craft, number in design.squadrons()]
        return cls(design, tag, squadrons, callsigns, condition, force)

    @property
    def as_built(self) -> Design:
        """Gives the design as it was before a scenario gave it a name and a side."""
        return self.force.ship if self.force else self.design

    def is_of_force(self, name: str) -> bool:
        return bool(self.force and self.force.is_called(name))

    def special_named(self, name: str) -> str | None:
        return next((each for each in self.design.special_names() if fold(each) == fold(name)), None)

    @property
    def launched(self) -> set[str]:
        """Gives the labels of the squadrons that start the battle already launched."""
        launched = self.force.launched_by_name if self.force else {}
        numbers = taken_from_lines(launched, self.design.squadrons_left(self.condition))
        return {label for labels, number in zip(self.squadrons, numbers, strict=True) for label in labels[:number]}


def pieces_of(ships: Sequence[tuple[Design, AnyCondition]]) -> list[Piece]:
    """Outside a scenario, only ships that share a name get a number."""
    callsigns, names = Callsigns(), Counter(design.name for design, _ in ships)
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    return [
        Piece.of(design, callsigns, condition, str(next(numbers[design.name])) if names[design.name] > 1 else "")
        for design, condition in ships
    ]
