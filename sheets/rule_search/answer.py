"""Turns a question into the answer that the command and the companion show."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from sheets import limits
from sheets.catalog import registry
from sheets.errors import UsageError
from sheets.names import listed, quoted
from sheets.rule_search.battle_rules import battle_rules
from sheets.rule_search.examples import shared
from sheets.rule_search.game_choice import game_named_in, game_with_a_rule_named, games_with_a_term_in
from sheets.rule_search.search import FoundRule, Search, SearchResult, search_of
from sheets.rule_search.ship_facts import FindShip, NamedShip, ShipFact, facts_asked, facts_of, ships_named
from sheets.rule_search.words import words_of

if TYPE_CHECKING:
    from sheets.games.battle import Battle

_MOST_RULES = 4
_MOST_NEAREST = 3
_LEAST_NEAR_SCORE = 9


class RuleLink(NamedTuple):
    game: str
    key: str
    name: str


class Answer(NamedTuple):
    game: str
    search: Search
    result: SearchResult
    facts: Sequence[ShipFact]
    replaced: Mapping[str, str]
    ignored: Sequence[str]

    @property
    def best(self) -> FoundRule | None:
        return self.search.found(self.result.matches[0]) if self.result.has_rule else None

    @property
    def rules(self) -> list[FoundRule]:
        return list(map(self.search.found, self.result.matches[:_MOST_RULES])) if self.result.has_rule else []

    @property
    def nearest(self) -> list[RuleLink]:
        """Lists the rules after the best one or, if no rule answers, those that come closest."""
        matches = self.result.matches[1:] if self.result.has_rule else self.result.matches
        near = [match.key for match in matches[:_MOST_NEAREST] if match.score >= _LEAST_NEAR_SCORE]
        return [RuleLink(self.game, key, self.search.name_of(key)) for key in near]

    @property
    def in_other_games(self) -> list[RuleLink]:
        rules = self.result.missing.rules if self.result.missing else {}
        return [RuleLink(game, key, registry.rulebook(game).name(key)) for game, key in rules.items()]

    @property
    def no_rule(self) -> str | None:
        """Says so if nothing answers the question."""
        if self.result.has_rule or self.facts:
            return None
        subject = self.result.missing.name if self.result.missing else "that, as far as the search can tell"
        return str(shared("games")[self.game]["no-rule"]).format(subject=subject)

    @property
    def notes(self) -> list[str]:
        notes = [f"{quoted(typed)} was read as {quoted(meant)}." for typed, meant in self.replaced.items()]
        if self.ignored:
            them = "they were" if self.ignored[1:] else "it was"
            notes.append(f"No rule mentions {listed(map(quoted, self.ignored))}, so {them} ignored.")
        return notes


def answer(question: str, game: str, battle: "Battle | None", find_ship: FindShip, may_switch: bool = True) -> Answer:
    """`game` is the one in hand. If `may_switch`, a question that is plainly about another game goes to that game."""
    if len(question) > limits.QUESTION_LETTERS:
        raise UsageError(f"That question is too long. Ask it in {limits.QUESTION_LETTERS} letters or fewer.")
    named_game, words = game_named_in(words_of(question))
    if not may_switch:
        return _answer_in(game, words, battle, find_ship)
    if named_game:
        return _answer_in(named_game, words, battle, find_ship)
    with_terms = games_with_a_term_in(words)
    if with_terms and game not in with_terms:
        in_hand = _answer_in(game, words, battle, find_ship) if battle else None
        return (
            in_hand if in_hand and _is_about_the_battle(in_hand) else _answer_in(with_terms[0], words, None, find_ship)
        )
    in_hand = _answer_in(game, words, battle, find_ship)
    other = game_with_a_rule_named(words) if in_hand.no_rule else None
    return _answer_in(other, words, None, find_ship) if other else in_hand


def _is_about_the_battle(found: Answer) -> bool:
    return bool(found.facts) or (found.result.has_rule and found.result.matches[0].key in found.search.battle_rules)


def _answer_in(game: str, words: Sequence[str], battle: "Battle | None", find_ship: FindShip) -> Answer:
    search = search_of(game, battle_rules(battle) if battle and battle.scenario.game == game else ())
    unknown = [word for word in dict.fromkeys(words) if not word.isdigit() and not search.index.topics_with(word)]
    in_names = {word for named in ships_named(words, unknown, game, find_ship) for word in named.words}
    misspelt = [word for word in unknown if word not in in_names]
    replaced = _repairs(misspelt, search)
    words = [replaced.get(word, word) for word in words]
    asked = facts_asked(words)
    ships = ships_named(words, words if asked else in_names, game, find_ship)
    result = search.run(_with_plain_ships(words, ships, unknown))
    ignored = [word for word in misspelt if word not in replaced]
    return Answer(game, search, result, facts_of(ships, asked), replaced, ignored)


def _repairs(words: Sequence[str], search: Search) -> dict[str, str]:
    if not words:
        return {}
    from sheets.rule_search.spelling import repaired  # only now, since most questions need no dictionary

    return {word: meant for word in words if (meant := repaired(word, search.index.vocabulary))}


def _with_plain_ships(words: Sequence[str], ships: Sequence[NamedShip], unknown: Sequence[str]) -> list[str]:
    """The examples know nothing of a player's own Atlantia, but they do know "my ship"."""
    text = f" {' '.join(words)} "
    for name, ship in ships:
        if any(word in unknown for word in name):
            text = text.replace(f" {' '.join(name)} ", f" {ship.design.NOUN if ship.design.IS_CRAFT else 'my ship'} ")
    return text.split()
