"""Resolve: every action and plot, with its odds, its roll and what follows."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from sheets.actions.action import Action, FollowUp, Question
from sheets.actions.answers import played
from sheets.actions.chances import chances_of
from sheets.actions.guide import Form
from sheets.actions.inputs import Missing
from sheets.actions.plain_dice import ANY_DICE, ANY_DICE_FORM
from sheets.actions.plot import Plot, fits_a_screen
from sheets.aids.sketch import picture_of
from sheets.catalog import registry
from sheets.dice.sources import Typed, new_seed
from sheets.dice.table import Table
from sheets.errors import UsageError
from sheets.paper.pen import Pen
from sheets.web import visit
from sheets.web.asking import Asking
from sheets.web.fields import fields_of
from sheets.web.throwing import Throw, outline_of

pages = Blueprint("resolve", __name__)

_MOST_ROWS = 10
_TO_FILL_IN = ("N", "SHIP", "NAME")
_CARRIED = ("from", "at", "crew", "range")


class Link(NamedTuple):
    title: str
    about: str
    path: str


class Page(NamedTuple):
    game: str
    declared: Action | Plot
    form: Form

    @property
    def link(self) -> Link:
        return Link(
            self.form.title,
            self.declared.about,
            f"/{'plot' if isinstance(self.declared, Plot) else 'resolve'}/{self.declared.name}",
        )


@cache
def actions_of(game: str) -> dict[str, Page]:
    forms = registry.guide(game).FORMS
    return {
        each.name: Page(game, each, forms.get(each.name, Form(each.name))) for each in registry.actions(game).ACTIONS
    }


@cache
def plots_of(game: str) -> dict[str, Page]:
    forms = registry.guide(game).PLOT_FORMS
    return {each.name: Page(game, each, forms.get(each.name, Form(each.name))) for each in registry.actions(game).PLOTS}


_DICE = Page(registry.DEFAULT_GAME, ANY_DICE, ANY_DICE_FORM)
_ACTIONS = {ANY_DICE.name: _DICE} | {name: page for game in registry.GAMES for name, page in actions_of(game).items()}
_PLOTS = {name: page for game in registry.GAMES for name, page in plots_of(game).items()}


@pages.get("/")
def home() -> str:
    game = visit.game()
    battles = {name: each for name, each in visit.offer().battles.items() if each.game == game}
    actions = [page.link for page in (*actions_of(game).values(), _DICE)]
    return render_template(
        "home.html", game=game, battles=battles, actions=actions, plots=[page.link for page in plots_of(game).values()]
    )


@pages.get("/resolve/<name>")
def action(name: str) -> ResponseReturnValue:
    page = _ACTIONS.get(name) or abort(404)
    asking = _asking(page)
    shown: dict[str, Any] = {"question": None, "roll": None, "chances": None, "throw": None}
    try:
        # After a swap, the dice so far would be the other ship's.
        starts_afresh = "own" in request.args or {"swap", "dice"} <= request.args.keys()
        shown["throw"] = throw = Throw(MultiDict({"dice": ""}) if starts_afresh else request.args)
        # The seed is drawn only now, so nobody can look ahead.
        if "roll" in request.args or "rest" in request.args:
            tapped = throw.tapped() if "rest" in request.args else {}
            return redirect(_address(page, asking, **tapped, seed=new_seed()) + "#answer")
        assert isinstance(page.declared, Action)
        shown["question"] = question = page.declared.pose(asking.asked())
        shown |= _answered(question, throw)
    except UsageError as error:
        shown |= _trouble(asking, error)
    shown["here"] = _address(page, asking, **(shown["throw"].as_query() if shown["throw"] else {}))
    return _rendered("action.html", page, asking, shown)


@pages.get("/plot/<name>")
def plot(name: str) -> str:
    page = _PLOTS.get(name) or abort(404)
    asking = _asking(page)
    shown: dict[str, Any] = {"plotted": None, "here": _address(page, asking)}
    try:
        assert isinstance(page.declared, Plot)
        with visit.turns().reckoning(visit.guest()):
            plotted = page.declared.solve(asking.asked())
            drawn = visit.pictures(
                [picture_of(Pen(), plotted.sketch)] if fits_a_screen(plotted.sketch) else [], plotted.sketch.key
            )
        shown |= {"plotted": plotted, "pictures": drawn, "follow_ups": list(_links(plotted.follow_ups, typed=False))}
    except UsageError as error:
        shown |= _trouble(asking, error)
    return _rendered("plot.html", page, asking, shown)


def _asking(page: Page) -> Asking:
    return Asking(page.declared, page.form, page.game, request.args, visit.offer(), visit.battle())


def _address(page: Page, asking: Asking, **more: object) -> str:
    return visit.onward(page.link.path, **asking.texts, kept=asking.ship_values.kept, **more)


def _answered(question: Question, throw: Throw) -> dict[str, Any]:
    unthrown = played(question, Table(Typed(())))
    if unthrown.aftermath:  # it needs no dice
        return {
            "roll": unthrown,
            "has_dice": False,
            "follow_ups": list(_links(unthrown.aftermath.follow_ups, typed=True)),
        }
    return _rolled(question, throw) if throw.is_tapped or throw.seed is not None else _odds(question)


def _odds(question: Question) -> dict[str, Any]:
    with visit.turns().reckoning(visit.guest()):
        return {"chances": chances_of(question, _MOST_ROWS)}


def _rolled(question: Question, throw: Throw) -> dict[str, Any]:
    roll = throw.play(question)
    if "undo" in request.args:
        throw.undo()
        roll = throw.play(question)
    return {
        "roll": roll,
        "outline_of": outline_of,
        "follow_ups": list(_links(roll.aftermath.follow_ups if roll.aftermath else (), typed=throw.seed is None)),
    }


def _links(follow_ups: Sequence[FollowUp], typed: bool) -> Iterator[Link]:
    """Whoever threw their own dice goes on throwing them."""
    for each in follow_ups:
        page = _ACTIONS[each.action]
        given = {
            name: "on" if value is True else value
            for name, value in each.inputs.items()
            if value is not False and value not in ("", *_TO_FILL_IN)
        }
        path = visit.onward(page.link.path, **{"dice": "" if typed else None} | given)
        yield Link(page.form.title, each.when.partition(" (")[0], path)


def _trouble(asking: Asking, error: UsageError) -> dict[str, Any]:
    """Something that is still to be picked is no fault."""
    if not isinstance(error, Missing):
        return {"problem": str(error)}
    wanted = error.wanted if asking.is_up_front(error.wanted) else asking.unpicked_ship() or error.wanted
    return {"still_needed": asking.label(wanted), "is_folded_needed": not asking.is_up_front(wanted)}


def _rendered(template: str, page: Page, asking: Asking, shown: dict[str, Any]) -> str:
    is_action = isinstance(page.declared, Action)
    others = (actions_of if is_action else plots_of)(page.game).values() if page is not _DICE else ()
    carried = {name: asking.texts[name] for name in _CARRIED if name in asking.texts and is_action}
    front, folded = fields_of(asking)
    defaults = {"problem": None, "still_needed": None, "is_folded_needed": False, "has_dice": True}
    return render_template(
        template,
        page=page,
        game=visit.game() if page is _DICE else page.game,
        phases=registry.guide(page.game).TURN,
        asking=asking,
        labels=asking.labels(),
        front=front,
        folded=folded,
        others=[each.link for each in others],
        carried=visit.onward("", **carried),
        unrolled=_address(page, asking),
        **defaults | shown,
    )
