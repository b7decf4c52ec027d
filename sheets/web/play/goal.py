"""A battle's goal and score, and the ways to go on from its briefing and to switch its tips."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from sheets.sides import side_does, the_side
from sheets.web.play import browser_memory
from sheets.web.play.battle_page import BattlePage

pages = Blueprint("goal", __name__, url_prefix="/play/<name>")
pages.add_app_template_filter(the_side)
pages.add_app_template_filter(side_does)
pages.add_app_template_global(browser_memory.way_back)


@pages.route("/goal", methods=["GET", "POST"])
def goal(name: str) -> ResponseReturnValue:
    page = BattlePage(name)
    page.note_briefing_read()
    return page.answer(lambda _: ("play/goal.html", {}), page.address("goal"))


@pages.get("/begin")
def begin(name: str) -> ResponseReturnValue:
    page = BattlePage(name)
    page.note_briefing_read()
    return redirect(page.address(), 303)


@pages.get("/tips/<any(on, off):setting>")
def switch_tips(name: str, setting: str) -> ResponseReturnValue:
    browser_memory.switch_tips(setting == "on")
    return redirect(BattlePage(name).address(), 303)


@pages.before_app_request
def leave_the_battle() -> None:
    if request.path == "/play":
        browser_memory.forget_way_back()
