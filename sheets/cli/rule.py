from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from sheets.cli import options
from sheets.cli.terminal import say, say_json
from sheets.errors import UsageError
from sheets.names import fold, quoted

if TYPE_CHECKING:
    from sheets.rulebook import Rule, Rulebook

EXAMPLE = "sheets rule can ships share a hex"
_MOST_FOUND = 4


def command(
    words: Annotated[list[str] | None, typer.Argument(metavar="WORDS", help="A name, or a question.")] = None,
    game: Annotated[
        str | None, typer.Option(metavar="GAME", help="Only this game's rules. Or start with its name.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Look a rule up. With no words, list them all."""
    from sheets.actions.rule_search import search
    from sheets.catalog import registry

    if words and not game and fold(words[0]) in registry.GAMES:
        game, *words = words
    books = [registry.rulebook(each) for each in ([registry.game_named(game)] if game else registry.GAMES)]
    if not words:
        topics = [
            {"game": book.game, "topic": topic, "rules": list(map(book.name, rules))}
            for book in books
            for topic, rules in book.topics.items()
        ]
        say_json({"topics": topics}) if as_json else say("\n".join(_topic_lines(books)))
        return
    found = search(books, " ".join(words))[:_MOST_FOUND]
    if not found:
        raise UsageError(f"No rule matches {quoted(' '.join(words))}. 'sheets rule' lists them all.")
    if as_json:
        say_json({"rules": [book.entry(rule)._asdict() for book, rule in found]})
    else:
        (book, rule), *others = found
        also = [other.name(each) if other is book else f"{other.name(each)} ({other.game})" for other, each in others]
        say("\n".join(_rule_lines(book.entry(rule), book.title, also)))


def _topic_lines(books: "Sequence[Rulebook]") -> Iterator[str]:
    from sheets.actions.terminal_text import wrapped

    for book in books:
        for topic, rules in book.topics.items():
            yield f"{book.title}: {topic.replace('-', ' ')}"
            yield from wrapped(", ".join(book.name(rule).replace(" ", "\xa0") for rule in rules), first="  ")
    yield f"\nFor example: {EXAMPLE}"


def _rule_lines(rule: "Rule", game: str, others: Sequence[str]) -> Iterator[str]:
    from sheets.actions.terminal_text import wrapped

    yield from (title := f"{rule.name} ({game})", "-" * len(title))
    see = list(dict.fromkeys([*rule.related, *others]))
    parts = [rule.text, rule.example and f"Example: {rule.example}", rule.ours and f"Our ruling: {rule.ours}"]
    for part in filter(None, parts):
        yield from (*wrapped(part, ""), "")
    if rule.command:
        yield f"Try: {rule.command}"
    if see:
        yield from wrapped(f"See also: {', '.join(see)}")
