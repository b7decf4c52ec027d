"""The labels that squadrons bear, on their carrier's sheet and on the table."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, product
from string import ascii_lowercase, ascii_uppercase

from sheets.games.battlefleet.model.ships import Bay


class Callsigns:
    """Gives each craft its own letters and each squadron its own number: V1, V2, R1, Rp1."""

    def __init__(self) -> None:
        self._letters: dict[str, str] = {}
        self._numbers: dict[str, Iterator[int]] = {}

    def for_hangar(self, hangar: Sequence[Bay]) -> list[list[str]]:
        return [[self.next(bay.craft.name) for _ in range(bay.size)] for bay in hangar]

    def next(self, name: str) -> str:
        if name not in self._letters:
            self._letters[name] = next(each for each in _abbreviations(name) if each not in self._numbers)
            self._numbers[self._letters[name]] = count(1)
        letters = self._letters[name]
        return f"{letters}{next(self._numbers[letters])}"


def _abbreviations(name: str) -> Iterator[str]:
    words = re.findall(r"[^\W\d_]+", name) or ["S"]
    first = words[0][0].upper()
    yield first
    yield from (first + word[0].upper() for word in words[1:])
    yield from (first + letter for letter in words[0][1:].lower() if letter not in "aeiou")
    yield from (first + "".join(more) for more in product(ascii_uppercase, ascii_lowercase, ascii_lowercase))
