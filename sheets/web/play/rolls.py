"""Resolve within a saved battle: the ships are as they now stand, and one tap rolls and marks the result."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from sheets.actions.action import PreparedAction
from sheets.actions.answers import play
from sheets.actions.forms import FormPrompt
from sheets.actions.inputs import SHIP, MissingInput
from sheets.dice.roller import DiceRoller
from sheets.dice.sources import TypedDice
from sheets.errors import UsageError
from sheets.scenario.battle import ShipInPlay
from sheets.scenario.in_play.marked_battle import MarkedBattle
from sheets.scenario.in_play.player_orders import Refused, Roll
from sheets.scenario.in_play.sheet_battle import SheetBattle
from sheets.web import request_context
from sheets.web.action_query import ActionForm
from sheets.web.fields import fields_of
from sheets.web.play.battle_page import BattlePage
from sheets.web.resolve import actions_of, error_values, odds_of

pages = Blueprint("rolls", __name__)
_CARRIED = ("from", "at", "crew", "range")


class _BattleShips(NamedTuple):
    ships: Mapping[str, ShipInPlay]

    def pool(self) -> Mapping[str, ShipInPlay]:
        return self.ships

    def ship(self, id: str) -> ShipInPlay | None:
        return self.ships.get(id)

    def id_of(self, name: str) -> str | None:
        return name if name in self.ships else None


@pages.route("/play/<name>/roll/<action>", methods=["GET", "POST"])
def roll(name: str, action: str) -> ResponseReturnValue:
    def order() -> Roll:
        form = _form(page, action)
        try:
            _prepared(page, form)
        except MissingInput as error:
            raise Refused(f"Something is still needed: {error_values(form, error)['still_needed']}.") from None
        return Roll(action, form.texts)

    page = BattlePage(name)
    return page.answer(lambda now: ("play/roll.html", _shown(now, action)), f"{page.address()}#news", order)


def _battle(page: BattlePage, action: str) -> SheetBattle:
    return page.battle if isinstance(page.battle, SheetBattle) and action in page.battle.ROLLS else abort(404)


def _form(page: BattlePage, action: str) -> ActionForm:
    """It offers only the ships and numbers that the battle allows now."""
    given = MultiDict(request.form if request.method == "POST" else request.args)
    given.poplist("kept")
    battle, layout = _battle(page, action), actions_of(page.scenario.game)[action].form
    roll, ships = battle.ROLLS[action], battle.ships(page.seat.viewer)
    keys = {id(ship): key for key, ship in ships.items()}

    def may_take_part(prompt: FormPrompt, ship: ShipInPlay) -> bool:
        if prompt.input.name == "from":
            return battle.team_of(ship) in page.seat.teams and not battle.why_not(action, keys[id(ship)], "")
        return prompt.input.name != "at" or not battle.why_not(action, attacker(), keys[id(ship)])

    def attacker() -> str:
        key = given.get("from", "")
        return key if key in ships and not battle.why_not(action, key, "") else ""

    def narrowed(prompt: FormPrompt) -> FormPrompt:
        if prompt.input.placeholder == SHIP:
            return prompt._replace(
                is_folded=prompt.is_folded and prompt.input not in roll.needed,
                can_act=lambda ship: prompt.can_act(ship) and may_take_part(prompt, ship),
            )
        if (most := battle.most(prompt.input, action, attacker())) is None:
            return prompt
        return prompt._replace(picks=[each for each in prompt.picks if isinstance(each, int) and each <= most])

    prompts = [narrowed(each) for each in layout.prompts if each.input in roll.action.inputs]
    for prompt in (each for each in prompts if each.input.placeholder == SHIP and not each.is_folded):
        offered = [name for name, ship in ships.items() if prompt.can_act(ship)]
        if len(offered) == 1 and not request.args and request.method == "GET":
            given[prompt.input.name] = offered[0]
    return ActionForm(roll.action, layout._replace(prompts=prompts), page.scenario.game, given, _BattleShips(ships))


def _prepared(page: BattlePage, form: ActionForm) -> PreparedAction:
    """The form goes first, since it may suggest a weapon. The battle has the last word."""
    action = form.declared.name
    battle = _battle(page, action)
    wanted = form.unpicked_ship()
    if wanted and wanted in battle.ROLLS[action].needed and not form.ships_for(wanted):
        raise Refused("No ship can take part in this roll now. A ship’s sheet shows what it has done in this turn.")
    with suppress(UsageError):
        form.prepared()
    return battle.question(Roll(action, form.texts, page.seat.viewer))


def _is_repeated(page: BattlePage, roll: Roll) -> bool:
    """Without an engine, the app cannot tell whether the rules allow a repeat, so this only leads to a warning."""
    turn = page.battle.turn if isinstance(page.battle, MarkedBattle) and roll.attacker else None
    earlier = (entry.order for step in page.history.steps if step.turn == turn for entry in step.entries if entry.order)
    return any(each.get("action") == roll.action and each["texts"].get("from") == [roll.attacker] for each in earlier)


def _shown(page: BattlePage, action: str) -> dict[str, Any]:
    form = _form(page, action)
    rolls = _battle(page, action).ROLLS
    shown: dict[str, Any] = dict.fromkeys(("question", "roll", "chances", "entered_dice", "problem", "still_needed"))
    shown |= {"has_odds": True, "has_dice": True, "is_folded_needed": False, "follow_ups": ()}
    try:
        shown["question"] = question = _prepared(page, form)
        unthrown = play(question, DiceRoller(TypedDice(())))
        shown |= {"roll": unthrown, "has_dice": False} if unthrown.summary else odds_of(question)
    except UsageError as error:
        shown |= error_values(form, error)
    offered = {name: each for name, each in actions_of(page.scenario.game).items() if name in rolls}
    front, folded = fields_of(form)
    return shown | {
        "frame": "play/page.html",
        "page": offered[action],
        "phases": (),
        "is_repeated": _is_repeated(page, Roll(action, form.texts)),
        "action_form": form,
        "labels": form.labels(),
        "front": front,
        "folded": folded,
        "others": [each.link._replace(path=f"/play/{page.name}/roll/{name}") for name, each in offered.items()],
        "carried": request_context.address("", **{name: form.texts.get(name) for name in _CARRIED}),
        "here": page.address(f"roll/{action}", **form.texts),
    }
