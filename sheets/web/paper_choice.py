"""Remembers a browser's choice of paper and colour, in a cookie, from one page to the next."""

from typing import NamedTuple

from flask import Response, after_this_request, current_app, g, request

PAPERS = {"letter": "Letter", "a4": "A4"}
_COOKIE = "paper"
_IN_COLOR = "-color"


class PaperChoice(NamedTuple):
    paper: str
    color: bool


def paper_choice() -> PaperChoice:
    """A form always sends its paper, so only then does a missing tick mean black and white."""
    if (paper := request.values.get("paper", "")) in PAPERS:
        choice = PaperChoice(paper, "color" in request.values)
        _remember(choice)
        return choice
    remembered = request.cookies.get(_COOKIE, "")
    paper = remembered.removesuffix(_IN_COLOR)
    return PaperChoice(
        paper if paper in PAPERS else current_app.config["PAPER"],
        "color" in request.values or remembered.endswith(_IN_COLOR),
    )


def _remember(choice: PaperChoice) -> None:
    def set_cookie(response: Response) -> Response:
        value = choice.paper + (_IN_COLOR if choice.color else "")
        response.set_cookie(_COOKIE, value, httponly=True, samesite="Lax")
        return response

    if "paper_cookie" not in g:
        g.paper_cookie = after_this_request(set_cookie)
