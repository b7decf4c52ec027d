"""Notices when a question is about another game than the one in hand."""

from collections.abc import Sequence

from sheets.catalog import registry
from sheets.rule_search.examples import phrases, search_data
from sheets.rule_search.words import has_phrase, words_of


def game_named_in(words: Sequence[str]) -> tuple[str | None, list[str]]:
    """Gives the game that the words name, if any, and the words without that name."""
    text = f" {' '.join(words)} "
    for game in registry.GAMES:
        for name in phrases(search_data("games")[game]["names"]):
            if f" {name} " in text:
                return game, text.replace(f" in {name} ", " ").replace(f" {name} ", " ").split()
    return None, list(words)


def games_with_a_term_in(words: Sequence[str]) -> list[str]:
    """Lists the games that have a term of their own among the words."""
    return [game for game in registry.GAMES if has_phrase(words, phrases(search_data("games")[game]["terms"]))]


def game_with_a_rule_named(words: Sequence[str]) -> str | None:
    for game in registry.GAMES:
        book = registry.rulebook(game)
        if any(words in (words_of(key), words_of(book.name(key))) for keys in book.topics.values() for key in keys):
            return game
    return None
