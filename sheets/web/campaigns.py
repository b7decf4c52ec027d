"""The pages of a campaign. Anyone can look, and only the host can record, spend or undo."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from hashlib import blake2s
from typing import Any, cast

from flask import Blueprint, Response, abort, current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue

from sheets.campaign import spending, story
from sheets.campaign.events import RecordedResult, Repair, Spending
from sheets.campaign.filled_in import how_it_is_filled_in, taken_back
from sheets.campaign.handicap_search import battle_to_even_out
from sheets.campaign.next_battle import next_scenario
from sheets.campaign.record import CampaignRecord
from sheets.campaign.results import enemies_of
from sheets.campaign.saved_battles import battles_passed_over, battles_under_way, result_of_saved_battle
from sheets.campaign.ships import FleetShip
from sheets.campaign.state import CampaignState
from sheets.campaign.typed_results import winner_named
from sheets.campaign.weapons import weapons_of
from sheets.campaign.winner_check import doubt_about_winner
from sheets.errors import FileProblems, SheetsError, UsageError
from sheets.kit.campaign_roster import roster_document
from sheets.names import sentence
from sheets.scenario.scenario import REFEREE, Viewer
from sheets.scenario.secrets import addressee, known_sides
from sheets.sides import the_side
from sheets.web import request_context
from sheets.web.campaign_battles import forecast_of, record_of, side_taken
from sheets.web.handicap_searches import HandicapSearches
from sheets.web.result_form import by_field, result_in_form

pages = Blueprint("campaigns", __name__, url_prefix="/campaign")
_USUAL_REPAIRS = (1, 5)
_MOVED_ON = "That was done already, or the campaign has changed meanwhile. This is how it stands now."


def _record() -> CampaignRecord:
    return record_of(request.args.get("name", ""))


def _handicap_searches() -> HandicapSearches:
    return cast(HandicapSearches, current_app.extensions["handicap searches"])


def _viewers_on_offer(record: CampaignRecord) -> list[str]:
    """The host can look as any side, unless they are playing one."""
    may_choose = record.campaign.has_secrets and request_context.is_the_host() and not side_taken(record.campaign)
    return [*record.campaign.teams, REFEREE] if may_choose else []


def _viewer(record: CampaignRecord) -> Viewer:
    asked = request.args.get("for")
    return asked if asked in _viewers_on_offer(record) else side_taken(record.campaign)


def _address(path: str = "", **values: Any) -> str:
    usual = {"name": request.args["name"], "for": request.args.get("for")}
    return request_context.address(f"/campaign/{path}", **usual | values)


def _version(record: CampaignRecord, viewer: Viewer) -> str:
    """A form sends this back, so that a second tap or an old page changes nothing."""
    seen = record.history.seen_by(viewer)
    weapons = [weapons_of(ship.design) for team in record.campaign.teams for ship in seen.state.roster(team)]
    return blake2s(repr((len(record.saved.earlier_runs), seen.events, weapons)).encode(), digest_size=8).hexdigest()


def _page(template: str, record: CampaignRecord, **values: Any) -> str:
    viewer = _viewer(record)
    history = record.history.seen_by(viewer)
    shared = {"record": record, "history": history, "state": history.state, "story": story, "link": _address}
    shared |= {
        "version": _version(record, viewer),
        "viewer": viewer,
        "viewers": _viewers_on_offer(record),
        "problems": (),
    }
    return render_template(f"campaign/{template}.html", addressee=addressee, **shared | values)


def _messages(error: SheetsError) -> list[str]:
    messages = [each.message for each in error.problems] if isinstance(error, FileProblems) else [str(error)]
    return list(map(request_context.catalog().files.without_paths, messages))


@pages.get("/")
def overview() -> str:
    return _overview(_record(), [_MOVED_ON] if "late" in request.args else [])


def _overview(record: CampaignRecord, problems: list[str]) -> str:
    state, is_host, viewer = record.state, request_context.is_the_host(), _viewer(record)
    seen, folder = record.history.seen_by(viewer).state, request_context.battles()
    saved = battles_under_way(record, folder) if is_host else []
    scenario = None if state.is_over or state.forfeit() else next_scenario(state)
    forecast = forecast_of(record) if scenario and "even" in request.args else None
    search = None
    if scenario and forecast and forecast.needs_a_handicap and is_host:
        search = _handicap_searches().started(battle_to_even_out(state))
    offer = search.offer if search else None
    return _page(
        "overview",
        record,
        problems=problems,
        scenario=scenario,
        sides=[team for team in scenario.teams if team in known_sides(scenario)] if scenario else (),
        forecast=forecast,
        is_searching=bool(search) and not offer,
        handicap_offer=offer,
        saved=saved,
        notes=[*record.notes, *([] if saved else battles_passed_over(record, folder))] if is_host else [],
        may_spend=is_host and state.fought and not state.is_over,
        repairs=lambda ship: _repairs(seen, ship),
        spending=spending,
        last_change=story.last_change(record.history, viewer),
        page_id=secrets.token_hex(8),
    )


def _repairs(state: CampaignState, ship: FleetShip) -> list[tuple[str, Repair]]:
    """Offers a little, all that the side can afford, and the whole."""
    offers = []
    for loss in (loss for loss in ship.losses if loss.lost):
        most = spending.most_affordable(ship, loss, state.points[ship.team]).amount
        for amount in sorted({each for each in (*_USUAL_REPAIRS, most, loss.lost) if each <= loss.lost}):
            offers.append((story.amount_of(loss, amount), spending.repair_of(ship, loss, amount)))
    return offers


def _change(change: Callable[[CampaignRecord], object], then: str = "") -> ResponseReturnValue:
    if not request_context.is_the_host():
        abort(403, "Only the host’s computer can change a campaign.")
    record = _record()
    if request.form.get("version") != _version(record, _viewer(record)):
        return redirect(_address(late=1), 303)
    try:
        change(record)
    except SheetsError as error:
        return _overview(_record(), _messages(error)), 409
    return redirect(f"{_address()}{then}", 303)


@pages.post("/undo")
def undo() -> ResponseReturnValue:
    def change(record: CampaignRecord) -> None:
        if record.events and not story.last_change(record.history, _viewer(record)):
            raise UsageError("The last change is one side’s secret. Tap Show hidden ships.")
        record.undo()

    return _change(change)


@pages.post("/restart")
def restart() -> ResponseReturnValue:
    return _change(CampaignRecord.restart)


@pages.post("/forfeit")
def forfeit() -> ResponseReturnValue:
    return _change(lambda record: record.add(record.state.forfeit() or abort(404)))


@pages.post("/handicap")
def accept_handicap() -> ResponseReturnValue:
    def change(record: CampaignRecord) -> None:
        search = _handicap_searches().of(battle_to_even_out(record.state))
        if not (search and search.offer and search.offer.handicap):
            raise UsageError("That offer no longer stands. Ask again how even the battle is.")
        record.add(search.offer.handicap)

    return _change(change)


@pages.post("/no-handicap")
def take_back_handicap() -> ResponseReturnValue:
    return _change(CampaignRecord.without_handicap)


@pages.post("/spend")
def spend() -> ResponseReturnValue:
    def chosen(state: CampaignState) -> Spending:
        team = state.team_named(request.args.get("side", ""))
        if "ship" not in request.args:
            return spending.computers_spending(state, team)
        ship = state.ship_named(request.args["ship"])
        if "loss" not in request.args:
            return spending.replacing(state, ship)
        loss = spending.loss_named(ship, request.args["loss"])
        return spending.repairing(state, ship, loss, request.args.get("amount", 0, type=int))

    return _change(
        lambda record: record.add(spending.as_seen(record.history, _viewer(record), chosen)),
        f"#{request.args.get('at', type=int)}",
    )


def _result(record: CampaignRecord) -> tuple[RecordedResult, str]:
    """It comes with any doubt about its winner that the host has yet to settle."""
    if "saved" in request.args:
        battle = request_context.battles().open(request.args["saved"]) or abort(404)
        result = result_of_saved_battle(record, battle.path)
    else:
        result = result_in_form(record, _viewer(record), request.args)
    if "sure" in request.args:
        return replace(result, winner=winner_named(record.state, request.args["sure"])), ""
    return result, doubt_about_winner(record.state, result)


def _record_result(record: CampaignRecord) -> None:
    result, doubt = _result(record)
    if doubt:
        raise UsageError(doubt)
    record.add(result)


def _asked_again(**changes: str | None) -> str:
    return request_context.address(request.path, **request.args.to_dict() | changes)


@pages.route("/result", methods=["GET", "POST"])
def result() -> ResponseReturnValue:
    """It shows the form, then what the result would change, and records it only when that page is sent."""
    if request.method == "POST":
        return _change(_record_result)
    if not request_context.is_the_host():
        abort(403, "Only the host’s computer can record a result.")
    record, problems = _record(), []
    if record.state.is_over or request.args.get("number", record.state.number, type=int) != record.state.number:
        return redirect(_address(late=1), 303)
    # A form that has just had hidden ships added to it was drawn for another viewer.
    versions = {_version(record, viewer) for viewer in (None, _viewer(record), *_viewers_on_offer(record))}
    if request.args.get("version") not in (None, *versions):
        problems = ["The fleets have changed since this form was opened. Check its numbers, and send it again."]
    elif "check" in request.args or "saved" in request.args:
        try:
            typed, doubt = _result(record)
            changes = story.last_change(record.history.after(typed), _viewer(record))
            winners = {team: sentence(the_side(team)) for team in record.campaign.teams}
            return _page("check", record, changes=changes, doubt=doubt, winners=winners, again=_asked_again)
        except SheetsError as error:
            problems = _messages(error)
    if "saved" in request.args:
        return _overview(record, problems)
    scenario, viewer = next_scenario(record.state), _viewer(record)
    return _page(
        "result",
        record,
        problems=problems,
        scenario=scenario,
        ships=by_field(record, viewer),
        advice=how_it_is_filled_in(record),
        earlier=taken_back(record),
        enemies=lambda ship: enemies_of(ship, scenario, viewer).values(),
    )


@pages.get("/roster.pdf")
def roster() -> Response:
    record, title = _record(), "roster"
    if (run := request.args.get("run", type=int)) is not None:
        record = record.earlier(run) if 1 <= run <= len(record.saved.earlier_runs) else abort(404)
        title = f"run {run} roster"
    return request_context.download(
        f"{record.campaign.name} {title}",
        lambda: roster_document(request_context.print_settings(), record, _viewer(record)),
    )
