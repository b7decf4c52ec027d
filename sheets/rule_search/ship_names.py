"""Finds the ships that a question names."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, Protocol

from sheets.errors import UsageError
from sheets.rule_search.examples import shared
from sheets.rule_search.words import words_of

if TYPE_CHECKING:
    from sheets.games.battle import Battle, ShipInPlay

_ROMAN_NUMBERS = ("ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_SAME_AS = {"mark": "mk"} | {roman: str(number) for number, roman in enumerate(_ROMAN_NUMBERS, 2)}
_MOST_SHIPS = 6


class KnownShips(Protocol):
    """These are the ships outside any battle: the player's own, and the bundled ones."""

    def names(self, game: str, words: Sequence[str]) -> Iterable[str]:
        """Gives at least those names that these words may hold."""

    def named(self, name: str, game: str) -> "ShipInPlay | None": ...


class NamedShip(NamedTuple):
    places: range
    """These are the places of its name among the question's words."""
    ship: "ShipInPlay"


def ships_named(words: Sequence[str], game: str, battle: "Battle | None", known: KnownShips) -> list[NamedShip]:
    """The longest name wins, so a Heavy Raider is no Raider. Of equal ones, the battle's ship wins."""
    if set(shared("ship-facts")["never-a-name"].split()).issuperset(words):
        return []
    typed = list(map(_comparable, words))
    names = dict.fromkeys([*(_names_in(battle) if battle else ()), *known.names(game, words)])
    mentions = [(places, name) for name in names for places in _places_of(name, typed)]
    found: list[NamedShip] = []
    taken: set[int] = set()
    for places, name in sorted(mentions, key=lambda mention: -len(mention[0]))[: 4 * _MOST_SHIPS]:
        if taken.isdisjoint(places) and (ship := _in_battle(name, battle) or known.named(name, game)):
            found.append(NamedShip(places, ship))
            taken.update(places)
    return sorted(found, key=lambda each: each.places.start)[:_MOST_SHIPS]


def _comparable(word: str) -> str:
    """Hermès is hermes, and Mark VII is mk 7."""
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", word) if not unicodedata.combining(letter))
    return _SAME_AS.get(plain, plain)


def _places_of(name: str, typed: Sequence[str]) -> Iterator[range]:
    if not (wanted := list(map(_comparable, words_of(name)))):
        return
    plural = [*wanted[:-1], f"{wanted[-1]}s"]
    for start in range(len(typed)):
        end = start + len(wanted)
        # A Viper Mk 9 or a Galactica 2 is another ship, even if we know of none.
        goes_on = any(word == "mk" or word.isdigit() for word in typed[end : end + 1])
        if typed[start:end] in (wanted, plural) and not goes_on:
            yield range(start, end)


def _names_in(battle: "Battle") -> Iterator[str]:
    for ship in battle.ships():
        yield from (ship.design.name, re.sub(r" [0-9]+$", "", ship.design.name))
        if ship.force:
            yield from (ship.force.ship.name, ship.force.ship.place().file.stem)


def _in_battle(name: str, battle: "Battle | None") -> "ShipInPlay | None":
    with suppress(UsageError):  # the name fits several ships
        return battle.ship_named(name) or battle.ship_of_design(name) if battle else None
    return None
