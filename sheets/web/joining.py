"""Join: the table's address, and the link that lets one side or player see their secrets."""

from typing import NamedTuple

import segno
from flask import Blueprint, abort, current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from sheets.scenario.scenario import REFEREE, Scenario
from sheets.scenario.secrets import addressee, file_owners
from sheets.web import request_context

pages = Blueprint("joining", __name__)
_COOKIE_SECONDS = 24 * 60 * 60


class QrLink(NamedTuple):
    address: str
    code: Markup


def qr_links(path: str) -> list[QrLink]:
    """Gives a link for each of this computer's addresses on the room's network."""
    addresses = [f"{origin}{path}" for origin in current_app.config["LAN_ORIGINS"]]
    return [
        QrLink(each, Markup(segno.make(each).svg_inline(omitsize=True, light="#fff", title="QR code")))
        for each in addresses
    ]


@pages.get("/join")
def join() -> str:
    return render_template("join.html", links=qr_links("/") or abort(404))


@pages.get("/join/<path:name>")
def sides(name: str) -> str:
    if not request_context.is_the_host():
        abort(403, "Only the host's computer can hand out a side's link.")
    catalog = request_context.catalog()
    scenario = catalog.battles.get(catalog.id_of(name, Scenario) or "") or abort(404)
    if (taken := catalog.viewer_of(scenario)) not in (None, REFEREE):
        abort(403, f"You are playing {addressee(taken or '')}. To hand out the other links, first tap Leave the side.")
    keys = {aloud: catalog.files.key_for(scenario, each) for each, aloud in file_owners(scenario).items()}
    paths = {aloud: request_context.address(f"/side/{key}") for aloud, key in keys.items()}
    holders = [(addressee(aloud), path, qr_links(path)) for aloud, path in paths.items()]
    return render_template("sides.html", scenario=scenario, holders=holders)


@pages.get("/side/<key>")
def take_side(key: str) -> ResponseReturnValue:
    """The key goes into a cookie, so that an address which is passed round the table does not carry it."""
    catalog = request_context.catalog()
    access = catalog.files.access_by_key.get(key) or abort(
        404, "This link no longer works. Ask the host for a new one."
    )
    battle = next(name for name, scenario in catalog.battles.items() if scenario.place() == access.scenario)
    response = redirect(request_context.address(f"/print/scenarios/{battle}", battle=battle))
    response.set_cookie(request_context.SIDE_COOKIE, key, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response


@pages.post("/side/leave")
def leave_side() -> ResponseReturnValue:
    response = redirect(request_context.address("/"), 303)
    response.delete_cookie(request_context.SIDE_COOKIE)
    return response


@pages.app_template_global()
def side_notice() -> str | None:
    """Tells whose secrets this browser shows."""
    if request_context.SIDE_COOKIE not in request.cookies:
        return None
    catalog = request_context.catalog()
    for scenario in catalog.battles.values():
        if viewer := catalog.viewer_of(scenario):
            return f"You see {scenario.name} as {addressee(viewer)}."
    return "Your side’s link does not work now. Ask the host to mend the scenario, or for a new link."
