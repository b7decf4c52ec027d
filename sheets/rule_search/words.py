"""Splits a question or a rule into the words that the search compares."""

import re
from collections.abc import Iterable, Sequence

_LEFT_OUT = re.compile(r"\{[{%][^{}]*[}%]?\}|['’]")


def words_of(text: str) -> list[str]:
    """Apostrophes are dropped, since few players type them. So are the templates in a rule's text."""
    return re.findall(r"[^\W_]+", _LEFT_OUT.sub("", text).lower())


def has_phrase(words: Sequence[str], phrases: Iterable[str]) -> bool:
    """Says whether any of the phrases stands among the words, as it is or with an s."""
    text = f" {' '.join(words)} "
    return any(f" {phrase} " in text or f" {phrase}s " in text for phrase in phrases)
