"""Lists the saved battles, and lets the host start one or remove one."""

import secrets

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from sheets.balance.computer_plans import with_plans
from sheets.campaign.saved_battles import start_battle
from sheets.catalog.playable import captains_of_sides
from sheets.rule_search.battle_rules import text_rules
from sheets.saved_battles.folder import BattleOptions
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import Scenario
from sheets.scenario.secrets import secret_holders
from sheets.scenario.suitability import players_and_length, what_it_teaches
from sheets.web import request_context
from sheets.web.campaign_battles import next_battle_of, record_of

pages = Blueprint("starting", __name__)
pages.add_app_template_filter(players_and_length)
pages.add_app_template_filter(what_it_teaches)
BATTLE_FOR_LEARNING = "first-contact"


def phases_to_pause_in(scenario: Scenario) -> list[int]:
    """Only public rules count, since a pause would give a secret one away."""
    return [number for number, rules in enumerate(text_rules(Battle.of(scenario)), 1) if rules]


def _only_the_host(what: str) -> None:
    if not request_context.is_the_host():
        abort(403, f"Only the host’s computer can {what} a battle.")


@pages.get("/play")
def battles() -> str:
    scenarios = request_context.catalog().battles
    picked = request_context.battle() or next(
        (name for name in scenarios if name.startswith("my/") or name == BATTLE_FOR_LEARNING), next(iter(scenarios))
    )
    scenario = scenarios[picked]
    return render_template(
        "play/start.html",
        saved=request_context.battles().listed(),
        scenarios=scenarios,
        picked=picked,
        page_id=secrets.token_hex(8),
        scenario=scenario,
        sides=[aloud for holder, aloud in secret_holders(scenario).items() if holder in scenario.teams],
        folder=request_context.battles().folder,
    )


@pages.post("/play")
def start() -> ResponseReturnValue:
    _only_the_host("start")
    form = request.form
    if record := record_of(form["campaign"]) if "campaign" in form else None:
        scenario = next_battle_of(record)
    else:
        scenario = request_context.catalog().battles.get(form.get("battle", "")) or abort(404)
    options = BattleOptions(sheets_only=True, own_dice=form.get("dice") == "own")
    if form.get("way") == "map":
        captains = captains_of_sides(scenario, list(filter(None, form.getlist("computer"))))
        captains = with_plans(scenario, captains, None)
        options = options._replace(sheets_only=False, captains=captains, pauses=phases_to_pause_in(scenario))
    folder, id = request_context.battles(), form.get("page")
    name = start_battle(record, folder, scenario, options, id) if record else folder.start(scenario, options, id)
    return redirect(request_context.address(f"/play/{name}/"), 303)


@pages.post("/play/<name>/remove")
def remove(name: str) -> ResponseReturnValue:
    _only_the_host("remove")
    request_context.battles().remove(name)
    return redirect(request_context.address("/play"), 303)
