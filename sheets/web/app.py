"""The Flask application, and all that keeps it safe."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from flask import Flask, Response, abort, g, render_template, request, send_file, send_from_directory
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, SecurityError

from sheets import bundled, limits
from sheets.actions.form_field import FormField, as_options
from sheets.catalog import registry
from sheets.dice.distribution import decimal, percent
from sheets.errors import SheetsError
from sheets.paper.fonts import FontStyle
from sheets.saved_battles.folder import BattleFolder
from sheets.scenario.campaign import Campaign
from sheets.web import campaigns, gallery, joining, messages, request_context, resolve, rules
from sheets.web.background import Background, OtherProcesses
from sheets.web.entered_dice import outline_of
from sheets.web.handicap_searches import HandicapSearches
from sheets.web.paper_choice import PAPERS, paper_choice
from sheets.web.play import goal, rolls, starting
from sheets.web.play import views as play
from sheets.web.private_values import PrivateValues
from sheets.web.prose import prose
from sheets.web.request_limiter import RequestLimiter
from sheets.web.served_catalog import CatalogCache
from sheets.web.workshop import views as workshop
from sheets.web.workshop.balance_tests import BalanceTests

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:;"
    " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Vary": "Cookie",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_TEMPLATES = bundled.TEMPLATES / "web"
_STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_A_DAY = 24 * 60 * 60


def companion(
    folder: Path | None = None,
    lan_addresses: Sequence[str] = (),
    port: int = 0,
    paper: str = "letter",
    battles: BattleFolder | None = None,
    campaign: Campaign | None = None,
    background: Callable[[], Background] = OtherProcesses,
) -> Flask:
    """`lan_addresses` are this computer's addresses on the room's network, if it serves that too.

    A `campaign` is on offer even without its folder.
    """
    app = Flask(__name__, template_folder=_TEMPLATES, static_folder=None)
    app.config.update(
        TRUSTED_HOSTS=[request_context.LOOPBACK, "localhost", *lan_addresses],
        MAX_CONTENT_LENGTH=limits.REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=limits.REQUEST_BYTES,
        MAX_FORM_PARTS=limits.REQUEST_BYTES // 50,
        PAPER=paper,
        IN_A_BROWSER=False,
        LAN_ORIGINS=[f"http://{each}:{port}" for each in lan_addresses],
    )
    app.extensions |= {"catalogs": CatalogCache(folder), "limiter": RequestLimiter(), "private": PrivateValues()}
    app.extensions |= {"battles": battles or BattleFolder(), "campaign": campaign}
    # Each has a background of its own, or a test would wait minutes for a search.
    app.extensions |= {"balance tests": BalanceTests(background()), "handicap searches": HandicapSearches(background())}
    app.jinja_options = {"undefined": StrictUndefined, "autoescape": True, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters |= {"percent": percent, "decimal": decimal, "for_a_page": messages.for_a_page}
    app.jinja_env.filters |= {"prose": prose, "without_commands": messages.without_commands}
    games = {game: registry.rulebook(game).title for game in registry.GAMES}
    app.jinja_env.globals |= {
        "address": request_context.address,
        "address_in_battle": request_context.address_in_battle,
        "request_context": request_context,
        "games": games,
        "papers": PAPERS,
        "paper_choice": paper_choice,
        "FormField": FormField,
        "as_options": as_options,
        "outline_of": outline_of,
        "is_shared": bool(lan_addresses),
    }
    for views in (resolve, rules, gallery, workshop, joining, starting, play, goal, rolls, campaigns):
        app.register_blueprint(views.pages)
    _add_guards(app)
    fonts = {face.path.stem: face.path for face in FontStyle}

    @app.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        return send_file(fonts.get(name) or abort(404), "font/ttf", max_age=_A_DAY)

    @app.get("/static/<name>")
    def static(name: str) -> Response:
        """Sends a file with a type of our own, since those that Windows keeps for .js and .css can be wrong."""
        mimetype = _STATIC_TYPES.get(Path(name).suffix) or abort(404)
        return send_from_directory(_TEMPLATES / "static", name, mimetype=mimetype)

    @app.get("/problems")
    def problems() -> str:
        if not request_context.is_the_host():
            abort(403, "Only the host's computer can see the problems of its files.")
        files, is_playing = request_context.catalog().files, request_context.SIDE_COOKIE in request.cookies
        shown = files.problems(with_secrets="secrets" in request.args and not is_playing)
        has_more = not is_playing and shown != files.problems(with_secrets=True)
        return render_template("problems.html", shown=shown, has_more=has_more)

    return app


def _is_from_another_site() -> bool:
    """Another site may link here, and nothing more."""
    if request.method == "POST":
        return request.origin not in (None, request.host_url.rstrip("/"))
    return request.headers.get("Sec-Fetch-Site") == "cross-site" and request.headers.get("Sec-Fetch-Dest") != "document"


def _add_guards(app: Flask) -> None:
    @app.before_request
    def admit() -> None:
        if _is_from_another_site():
            abort(403, "Another site sent this request.")
        g.request_limits = ExitStack()
        g.request_limits.enter_context(request_context.limiter().admitted(request_context.guest()))
        g.request_limits.enter_context(limits.for_a_guest())

    @app.teardown_request
    def release(_: BaseException | None) -> None:
        g.get("request_limits", ExitStack()).close()

    @app.after_request
    def with_policy(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(SheetsError)
    def refused(error: SheetsError) -> ResponseReturnValue:
        message = messages.without_commands(request_context.catalog().files.without_paths(str(error)))
        return render_template("error.html", title="That will not work", message=message), 400

    @app.errorhandler(OSError)
    def file_changed(_: OSError) -> ResponseReturnValue:
        return refused(SheetsError("One of the host's files has just changed. Try again."))

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> ResponseReturnValue:
        if isinstance(error, SecurityError):
            return Response("This address is not the table companion's.", 400, mimetype="text/plain")
        too_large = f"That is too much to send: the limit is {limits.REQUEST_BYTES // 1000} kB."
        message = too_large if isinstance(error, RequestEntityTooLarge) else error.description
        return render_template("error.html", title=error.name, message=message), error.code or 500
