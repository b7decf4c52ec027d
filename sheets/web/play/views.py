"""The pages of a saved battle. Each takes orders too, so that a refusal is shown where it was tapped."""

from typing import Any, cast
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from sheets.catalog import registry
from sheets.kit.battle_report import report_document
from sheets.kit.print_jobs import sheets_document
from sheets.layout.mat.style import MatStyle
from sheets.rule_search.battle_rules import battle_rules, by_phase, text_rules
from sheets.scenario.battle import Battle
from sheets.scenario.in_play.draft import CHANGE
from sheets.scenario.in_play.protocol import BattleOnMap
from sheets.scenario.in_play.sheet_battle import SheetBattle
from sheets.web import request_context
from sheets.web.joining import qr_links
from sheets.web.play import story
from sheets.web.play.battle_page import BattlePage, Shown, order_text
from sheets.web.play.map_drawing import MapDrawing, mat_turn
from sheets.web.play.map_objectives import map_objectives
from sheets.web.resolve import actions_of

pages = Blueprint("play", __name__, url_prefix="/play/<name>")
pages.add_app_template_filter(order_text)
_BOTH = ["GET", "POST"]


@pages.get("/version")
def version(name: str) -> Response:
    """Phones ask for this a few times a second, and fetch the page when it has changed."""
    return Response(BattlePage(name).stamp, mimetype="text/plain", headers={"Cache-Control": "no-store"})


@pages.get("/seat/<key>")
def take_seat(name: str, key: str) -> ResponseReturnValue:
    page = BattlePage(name)
    if not page.seat_with(key):
        abort(404, "This link is not for this battle. Ask the host for it again.")
    return page.seated(key)


@pages.route("/", methods=_BOTH)
def battle(name: str) -> ResponseReturnValue:
    page = BattlePage(name)
    if page.is_on_the_map and request.method == "GET" and CHANGE in request.args:
        return _change_draft(page)
    return page.answer(_on_the_map if page.is_on_the_map else _on_sheets, page.address())


def _change_draft(page: BattlePage) -> ResponseReturnValue:
    """A hex on the map can only be a link. The address that it leads on to changes nothing when it is reloaded."""
    battle = cast(BattleOnMap, page.battle)
    page.open.drafts.change(page.seat, lambda draft: battle.screen(page.seat, request.args, draft).draft)
    shown = urlencode({key: value for key, value in request.args.items() if key != CHANGE})
    return redirect(f"{page.address()}?{shown}".rstrip("?"), 303)


def _on_the_map(page: BattlePage) -> Shown:
    battle, throw = cast(BattleOnMap, page.battle), page.history.throw()
    seat = page.seat._replace(teams=()) if throw else page.seat
    screen = battle.screen(seat, request.args if request.method == "GET" else {}, page.draft)
    known = battle.as_it_stands(seat.viewer)
    drawing = MapDrawing(screen.grid, [side for side in page.scenario.sides if known.knows(side) or side in page.teams])
    return "play/map.html", {
        "screen": screen,
        "drawing": drawing,
        "map_objectives": map_objectives(Battle.of(page.scenario, seat.viewer), page.events, screen.grid),
        "mat": "" if request.headers.get("X-Has-Mat") else drawing.mat(page.open, battle.turn),
        "mat_turn": mat_turn(page.scenario, battle.turn),
        "throw": throw,
        "story": story.since_last_order(page, drawing),
        "own_rules": text_rules(known)[battle.phase - 1],
    }


@pages.get("/<any(plain, space):style>-mat")
def mat(name: str, style: str) -> Response:
    """A page comes with the plain mat. It asks for another once terrain has drifted, and in dark mode."""
    page = BattlePage(name)
    if not page.is_on_the_map:
        abort(404, "This battle is not played on the map.")
    grid = registry.map_play(page.scenario.game).grid_of(page.scenario)
    turn = min(request.args.get("turn", page.battle.turn, type=int), page.battle.turn)
    return Response(MapDrawing(grid, ()).mat(page.open, turn, MatStyle(style)), mimetype="image/svg+xml")


def _on_sheets(page: BattlePage) -> Shown:
    battle = cast(SheetBattle, page.battle)
    offered = {name: each for name, each in actions_of(page.scenario.game).items() if name in battle.ROLLS}
    of_phase = page.phases[battle.phase - 1].actions
    at_hand = [name for name in of_phase if name in offered and not battle.ROLLS[name].is_unasked]
    rules = by_phase(battle_rules(Battle.of(page.scenario, page.seat.viewer)), page.phases)
    return "play/sheets_only.html", {
        "throw": page.history.throw(),
        "story": story.last_steps(page),
        "own_rules": rules[battle.phase - 1],
        "advice": battle.ADVICE.get(battle.phase),
        "at_hand": [offered[name] for name in at_hand],
        "other_rolls": [each for name, each in offered.items() if name not in at_hand],
        "waiting": battle.waiting_damage(page.seat.viewer),
        "choices": battle.open_choices(page.seat.viewer),
    }


@pages.route("/ships", methods=_BOTH)
def ships(name: str) -> ResponseReturnValue:
    page = BattlePage(name)
    return page.answer(lambda _: ("play/ships.html", {}), page.address("ships"))


@pages.route("/ships/<label>", methods=_BOTH)
def ship(name: str, label: str) -> ResponseReturnValue:
    def show(page: BattlePage) -> Shown:
        sheet = next((each for each in page.sheets if each.piece.tag == label), None)
        corrections = cast(BattleOnMap, page.battle).corrections(label, page.seat) if page.is_on_the_map else None
        if not sheet and not corrections:
            return "play/ships.html", {}
        groups: dict[str, list[Any]] = {}
        for row in sheet.rows if sheet else ():
            groups.setdefault(row.group, []).append(row)
        return "play/ship.html", {
            "label": label,
            "sheet": sheet,
            "groups": groups,
            "corrections": corrections,
            "captains": _captains(page),
        }

    page = BattlePage(name)
    return page.answer(show, page.address(f"ships/{label}"))


def _captains(page: BattlePage) -> list[str]:
    return list(registry.simulator(page.scenario.game).CAPTAINS) if page.is_on_the_map else []


@pages.route("/log", methods=_BOTH)
def log(name: str) -> ResponseReturnValue:
    def show(page: BattlePage) -> Shown:
        last = max(page.battle.turn, 1)
        turn = min(max(request.args.get("turn", page.battle.turn, type=int), 1), last)
        return "play/log.html", {"turn": turn, "turns": range(1, last + 1), "story": story.whole_turn(page, turn)}

    page = BattlePage(name)
    return page.answer(show, page.address("log"))


@pages.route("/players", methods=_BOTH)
def players(name: str) -> ResponseReturnValue:
    def show(page: BattlePage) -> Shown:
        paths = [(seat, page.address(f"seat/{key}")) for seat in page.seats_on_offer() if (key := page.key_of(seat))]
        battle = Battle.of(page.scenario, page.seat.viewer)
        return "play/players.html", {
            "links": [(seat, path, qr_links(path)) for seat, path in paths],
            "captains": _captains(page),
            "corrections": cast(BattleOnMap, page.battle).corrections("", page.seat) if page.is_on_the_map else None,
            "rules": [rule for rule in battle_rules(battle) if rule.name != "Victory"],
        }

    page = BattlePage(name)
    return page.answer(show, page.address("players"))


@pages.get("/sheets.pdf")
def sheets(name: str) -> Response:
    page = BattlePage(name)
    battle = page.battle.as_it_stands(page.seat.viewer)
    if not battle.pieces:
        abort(404, "You can see no ship yet, so there is nothing to print.")
    return request_context.download(
        f"{name} sheets", lambda: sheets_document(request_context.print_settings(), battle, 1, 0, None)
    )


@pages.get("/report.pdf")
def report(name: str) -> Response:
    page = BattlePage(name)
    return request_context.download(
        f"{name} report",
        lambda: report_document(
            request_context.print_settings(), page.history.told(page.seat.viewer), page.history.saved.who_played
        ),
    )
