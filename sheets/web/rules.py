"""Rules: the search, each rule with its diagram, and the turn guide."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request
from markupsafe import Markup

from sheets import limits
from sheets.catalog import registry
from sheets.paper.blocks import stack
from sheets.paper.pen import Pen
from sheets.paper.svg import svg_element
from sheets.rule_search.answer import answer
from sheets.rule_search.battle_rules import battle_rules, by_phase
from sheets.rule_search.search import FoundRule
from sheets.rulebook import paragraphs
from sheets.scenario.battle import Battle, ShipInPlay
from sheets.web import request_context
from sheets.web.resolve import actions_of, plots_of

pages = Blueprint("rules", __name__)

_FIGURE_WIDTH, _FIGURE_TYPE = 84, 9


class RuleCard(NamedTuple):
    found: FoundRule
    picture: Markup | None = None
    related: tuple[tuple[str, str], ...] = ()
    """These are the keys and names of the rules to see too."""

    @property
    def paragraphs(self) -> list[str]:
        return paragraphs(self.found.rule.text)


@pages.get("/rules")
def look_up() -> str:
    query, game = request.args.get("q", "")[: limits.QUESTION_LETTERS], request_context.game()
    battle = _battle(game)
    found = answer(query, game, battle, _ServedShips()) if query.strip() else None
    return render_template(
        "rules.html",
        query=query,
        longest=limits.QUESTION_LETTERS,
        game=game,
        book=registry.rulebook(game),
        phases=registry.guide(game).TURN,
        answer=found,
        cards=_cards(found.rules) if found else [],
        guesses=[_card(each._replace(answer=None)) for each in found.guesses] if found else [],
        own_rules=found.in_this_battle if found else battle_rules(battle) if battle else [],
        playing=battle.scenario.name if battle else None,
    )


@pages.get("/rules/<game>/<key>")
def rule(game: str, key: str) -> str:
    if game not in registry.GAMES or "text" not in registry.rulebook(game).rules.get(key, {}):
        abort(404)
    return render_template("rule.html", game=game, phases=registry.guide(game).TURN, card=game_card(game, key))


@pages.get("/turn/<game>/<int:number>")
def phase(game: str, number: int) -> str:
    phases = registry.guide(game).TURN if game in registry.GAMES else ()
    now = phases[number - 1] if 1 <= number <= len(phases) else abort(404)
    at_hand = [*map(actions_of(game).__getitem__, now.actions), *map(plots_of(game).__getitem__, now.plots)]
    battle = _battle(game)
    own = by_phase(battle_rules(battle), phases)[number - 1] if battle else []
    return render_template(
        "turn.html",
        game=game,
        phases=phases,
        number=number,
        cards=[game_card(game, key) for key in now.rules],
        own_rules=own,
        playing=battle.scenario.name if battle else None,
        links=[each.link for each in at_hand],
    )


def _battle(game: str) -> Battle | None:
    """Gives the picked battle as this guest may see it, if it is one of this game."""
    catalog, id = request_context.catalog(), request_context.battle()
    return catalog.battle(id) if id and catalog.battles[id].game == game else None


class _ServedShips:
    """These are the ships that this guest may see."""

    def names(self, game: str, words: Sequence[str]) -> Iterator[str]:
        for id, design in request_context.catalog().ships.items():
            if game == design.GAME:
                yield from (design.name, id.rpartition("/")[2])

    def named(self, name: str, game: str) -> ShipInPlay | None:
        catalog = request_context.catalog()
        ship = catalog.ship(catalog.ship_id(name, game) or "")
        return ship if ship and game == ship.design.GAME else None


def _cards(rules: Sequence[FoundRule]) -> list[RuleCard]:
    """Only the best rule has a sentence picked out, or the others would seem to answer too."""
    return [_card(found._replace(answer=None) if place else found) for place, found in enumerate(rules)]


def _card(found: FoundRule) -> RuleCard:
    game, key = found.rule.game, found.rule.key
    return game_card(game, key)._replace(found=found) if key in registry.rulebook(game).rules else RuleCard(found)


@cache
def game_card(game: str, key: str) -> RuleCard:
    book, figures = registry.rulebook(game), registry.printer(game).figures.get(key, ())
    drawn = stack((row.content for figure in figures for row in figure(Pen(), _FIGURE_WIDTH, _FIGURE_TYPE)), 1)
    picture = Markup(svg_element(drawn, f"Diagram: {book.name(key)}", f"{game}-{key}-")) if figures else None
    related = tuple((each, book.name(each)) for each in book.rules[key].get("see", "").split())
    return RuleCard(FoundRule(book.entry(key), book.title), picture, related)
