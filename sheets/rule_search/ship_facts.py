"""Finds the ships that a question names, and those of their numbers that it asks for."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from sheets.catalog import registry
from sheets.rule_search.examples import phrases, shared
from sheets.rule_search.words import has_phrase

if TYPE_CHECKING:
    from sheets.games.battle import ShipInPlay

FindShip = Callable[[str, str], "ShipInPlay | None"]
"""This gives the ship that has this name in this game."""

_LONGEST_NAME = 4
_MOST_NAMES_TRIED = 24


class NamedShip(NamedTuple):
    words: Sequence[str]
    ship: "ShipInPlay"


class ShipFact(NamedTuple):
    ship: str
    fact: str
    text: str


def facts_asked(words: Sequence[str]) -> list[str]:
    """A question asks for a number if it is only a few words, or says something like "how many"."""
    asking = shared("ship-facts")
    is_terse = len(words) <= _LONGEST_NAME and not has_phrase(words[:1], phrases(asking["asks-for-a-rule"]))
    if not (is_terse or has_phrase(words, phrases(asking["asks-for-a-number"]))):
        return []
    return [
        fact
        for fact, ways in asking["facts"].items()
        if any(all(has_phrase(words, [word]) for word in way.split()) for way in phrases(ways))
    ]


def ships_named(words: Sequence[str], among: Collection[str], game: str, find: FindShip) -> list[NamedShip]:
    """Tries the names that hold one of the words in `among`. The longest name wins, so a Heavy Raider is no Raider."""
    found: dict[int, NamedShip] = {}
    taken: set[int] = set()
    for places in list(_possible_names(words, among))[:_MOST_NAMES_TRIED]:
        name = words[places.start : places.stop]
        spellings = dict.fromkeys([" ".join(name), " ".join(name).removesuffix("s")])
        if taken.isdisjoint(places) and (ship := next(filter(None, (find(each, game) for each in spellings)), None)):
            found[places.start] = NamedShip(name, ship)
            taken.update(places)
    return [found[start] for start in sorted(found)]


def facts_of(ships: Sequence[NamedShip], asked: Sequence[str]) -> list[ShipFact]:
    found = []
    for _, ship in ships:
        known = registry.facts(ship.design.GAME).facts(ship)
        found += [ShipFact(ship.design.name, fact, known[fact]) for fact in asked if fact in known]
    return list({each.text: each for each in found}.values())


def _possible_names(words: Sequence[str], among: Collection[str]) -> Iterator[range]:
    common = set(shared("ship-facts")["never-a-name"].split())
    for length in range(_LONGEST_NAME, 0, -1):
        for start in range(len(words) - length + 1):
            name = words[start : start + length]
            if name[0] not in common and not common.issuperset(name) and any(word in among for word in name):
                yield range(start, start + length)
