"""Rules: the search, each rule with its diagram, and the turn guide."""

from functools import cache

from flask import Blueprint, abort, render_template, request
from markupsafe import Markup

from sheets.actions.rule_search import search
from sheets.catalog import registry
from sheets.paper.blocks import stack
from sheets.paper.pen import Pen
from sheets.paper.svg import svg_element
from sheets.rulebook import Rule
from sheets.web import request_context
from sheets.web.resolve import actions_of, plots_of

pages = Blueprint("rules", __name__)

_MOST_FOUND = 6
_LONGEST_QUERY = 200
_FIGURE_WIDTH, _FIGURE_TYPE = 84, 9


@pages.get("/rules")
def look_up() -> str:
    query, game = request.args.get("q", "")[:_LONGEST_QUERY], request_context.game()
    books = [registry.rulebook(each) for each in sorted(registry.GAMES, key=lambda each: each != game)]
    found = search(books, query)[:_MOST_FOUND] if query.strip() else []
    return render_template(
        "rules.html", query=query, game=game, book=books[0], found=[_shown(book.game, rule) for book, rule in found]
    )


@pages.get("/rules/<game>/<key>")
def rule(game: str, key: str) -> str:
    if game not in registry.GAMES or "text" not in registry.rulebook(game).rules.get(key, {}):
        abort(404)
    return render_template("rule.html", game=game, shown=_shown(game, key))


@pages.get("/turn/<game>/<int:number>")
def phase(game: str, number: int) -> str:
    phases = registry.guide(game).TURN if game in registry.GAMES else ()
    now = phases[number - 1] if 1 <= number <= len(phases) else abort(404)
    at_hand = [*map(actions_of(game).__getitem__, now.actions), *map(plots_of(game).__getitem__, now.plots)]
    rules = [_shown(game, each) for each in now.rules]
    return render_template(
        "turn.html", game=game, phases=phases, number=number, rules=rules, links=[each.link for each in at_hand]
    )


@cache
def _shown(game: str, key: str) -> tuple[Rule, Markup | None, list[tuple[str, str]]]:
    """With its diagram, and the keys and names of the rules to see too."""
    book, figures = registry.rulebook(game), registry.printer(game).FIGURES.get(key, ())
    drawn = stack((row.content for figure in figures for row in figure(Pen(), _FIGURE_WIDTH, _FIGURE_TYPE)), 1)
    picture = Markup(svg_element(drawn, f"Diagram: {book.name(key)}", f"{game}-{key}-")) if figures else None
    return book.entry(key), picture, [(each, book.name(each)) for each in book.rules[key].get("see", "").split()]
