"""Finds a rule by its name, an abbreviation, a misspelling or the words of its text."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from itertools import chain
from math import log
from typing import NamedTuple

from sheets.rulebook import Rulebook

_FILLER = re.compile(
    "an?|and|are|at|be|by|can|do|does|for|happens?|how|i|if|in|is|its?|may|me|my|of|on|or|rules?|that|the|there|to|we"
    "|what|when|where|which|who|why|with|works?|you"
)
_WORDINGS = ("text", "each-turn", "more", "ours", "more-ours")
_MOST_WORDS = 20


class Entry(NamedTuple):
    book: Rulebook
    rule: str


def _words(text: str) -> list[str]:
    """Without filler, templates or the commonest endings."""
    found = re.findall(r"\w+", re.sub(r"\{\{.*?\}\}|['’]s\b", "", text).lower().replace("re-roll", "reroll"))
    spelt = (
        word.replace("armour", "armor").replace("defence", "defense") for word in found if not _FILLER.fullmatch(word)
    )
    return [re.sub(r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e)$", "", word) for word in spelt]


class _Indexed(NamedTuple):
    entry: Entry
    name: list[str]
    other_names: list[list[str]]
    text: Counter[str]
    named: set[str]

    @classmethod
    def of(cls, book: Rulebook, rule: str) -> "_Indexed":
        wordings = book.rules[rule]
        others = [rule, wordings.get("title", ""), *wordings.get("also", "").split(",")]
        text = Counter(word for key in _WORDINGS for word in _words(wordings.get(key, "")))
        name, *other_names = filter(None, map(_words, [wordings["name"], *others]))
        return cls(Entry(book, rule), name, other_names, text, {*name, *chain(*other_names)})


@cache
def _index(books: tuple[Rulebook, ...]) -> tuple[list[_Indexed], Counter[str], list[str]]:
    """With how many rules hold each word, and the words of all their names."""
    index = [_Indexed.of(book, rule) for book in books for rules in book.topics.values() for rule in rules]
    holding = Counter(word for each in index for word in each.named | set(each.text))
    return index, holding, sorted({word for each in index for word in each.named})


def search(books: Sequence[Rulebook], query: str) -> list[Entry]:
    """The best first: a whole name, then words of a name, then words of a text, with rare words counting for more."""
    index, holding, named = _index(tuple(books))

    def meant(word: str) -> str:
        if word in holding:
            return word
        begun = [each for each in named if len(word) > 2 and each.startswith(word)]
        close = begun or get_close_matches(word, named, 1, 0.74) or get_close_matches(word, sorted(holding), 1, 0.8)
        return close[0] if close else word

    words = [meant(word[:40]) for word in _words(query)[:_MOST_WORDS]]

    def score(each: _Indexed) -> float:
        whole = (
            60
            if sorted(words) == sorted(each.name)
            else 50 * any(sorted(words) == sorted(name) for name in each.other_names)
        )
        inside = 3 * max(len(name) if set(name) <= set(words) else 0 for name in (each.name, *each.other_names))
        found = [word for word in set(words) if word in holding]
        weights = [
            3 * (word in each.name) + 2 * (word in each.named) + min(1.5, each.text[word] ** 0.3) for word in found
        ]
        return (
            whole
            + inside
            + sum(weight * log(1 + len(index) / holding[word]) for word, weight in zip(found, weights, strict=True))
        )

    mentioning = [each for each in index if any(word in each.named or word in each.text for word in words)]
    return [each.entry for each in sorted(mentioning, key=score, reverse=True)]
