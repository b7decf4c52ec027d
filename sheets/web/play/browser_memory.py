"""What a browser remembers of its battles, in cookies: the briefing that it has read, its tips, and its way back."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from flask import Response, after_this_request, request

from sheets.scenario.in_play.lesson import Lesson
from sheets.web import request_context

COOKIE_SECONDS = 365 * 24 * 60 * 60
SEAT_COOKIE = "seat-"
"""The name of each battle's cookie starts with this."""
_BRIEFED, _TIPS, _TIPS_SHOWN, _WAY_BACK = "briefed", "tips", "tips-shown", "way-back"
_TIPS_AT_ONCE, _BRIEFINGS_KEPT = 2, 10
_LONGEST_ADDRESS = 1000


def _remember(name: str, value: str, path: str = "/play", seconds: int | None = COOKIE_SECONDS) -> None:
    """An empty value is forgotten."""
    path = request_context.address(path)

    def with_cookie(response: Response) -> Response:
        response.set_cookie(name, value, max_age=seconds if value else 0, path=path, httponly=True, samesite="Lax")
        return response

    if request.cookies.get(name, "") != value:
        after_this_request(with_cookie)


def has_read_briefing(briefing: str) -> bool:
    return briefing in request.cookies.get(_BRIEFED, "").split("|")


def note_briefing_read(briefing: str, battle_path: str) -> None:
    """A device that is passed round reads one for each seat."""
    if not has_read_briefing(briefing):
        earlier = request.cookies.get(_BRIEFED, "").split("|")[-_BRIEFINGS_KEPT:]
        _remember(_BRIEFED, "|".join(filter(None, [*earlier, briefing])), battle_path)


def wants_tips(by_default: bool) -> bool:
    return {"on": True, "off": False}.get(request.cookies.get(_TIPS, ""), by_default)


def switch_tips(is_on: bool) -> None:
    """Tips that are switched on start from the beginning."""
    _remember(_TIPS, "on" if is_on else "off")
    _remember(_TIPS_SHOWN, "")


def tips_to_show(lessons: Sequence[Lesson], phase: str) -> list[Lesson]:
    """Each belongs to the decision at which it was first shown. `phase` tells this one from those of other battles."""
    if not lessons:
        return []
    now = f"{phase}-{lessons[0].decision}"
    shown_at = dict(re.findall(r"([\w-]+):([\w-]+)", request.cookies.get(_TIPS_SHOWN, "")))
    staying = [each for each in lessons if shown_at.get(each.rule) == now]
    tips = [*staying, *(each for each in lessons if each.rule not in shown_at)][:_TIPS_AT_ONCE]
    shown_at |= {each.rule: now for each in tips}
    _remember(_TIPS_SHOWN, "|".join(f"{rule}:{when}" for rule, when in shown_at.items()))
    return tips


def note_way_back() -> None:
    """A battle's page calls this, so that no link to a rule need say where it came from."""
    path, query = request_context.address(request.path), request.query_string.decode("ascii", "ignore")
    keeps_query = query and request.method == "GET" and len(query) < _LONGEST_ADDRESS
    _remember(_WAY_BACK, f"{path}?{query}" if keeps_query else path, "/", seconds=None)


def forget_way_back() -> None:
    _remember(_WAY_BACK, "", "/")


def way_back() -> str | None:
    """Gives the page of a battle that this browser saw last, unless it has left that battle or the battle is gone."""
    address = request.cookies.get(_WAY_BACK, "")
    found = re.match(re.escape(request_context.address("/play/")) + "([^/?]+)/", address)
    return address if found and request_context.battles().open(unquote(found[1])) else None
