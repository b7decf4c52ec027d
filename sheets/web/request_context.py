"""What every view needs of the request that it is answering."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any, cast
from urllib.parse import quote, urlencode

from flask import Response, abort, current_app, g, request, send_file
from markupsafe import Markup

from sheets import bundled, limits
from sheets.catalog import registry
from sheets.kit.print_settings import PrintSettings
from sheets.names import file_stem
from sheets.paper.pdf import pdf
from sheets.paper.pen import Pen
from sheets.paper.shapes import Block, Document
from sheets.paper.sizes import PrintArea
from sheets.paper.svg import svg_element
from sheets.progress import deadline
from sheets.saved_battles.folder import BattleFolder
from sheets.scenario.campaign import Campaign
from sheets.scenario.scenario import Scenario
from sheets.web.paper_choice import paper_choice
from sheets.web.previews import Preview
from sheets.web.private_values import PrivateValues
from sheets.web.request_limiter import RequestLimiter
from sheets.web.served_catalog import ServedCatalog

LOOPBACK = "127.0.0.1"
SIDE_COOKIE = "side"


def catalog() -> ServedCatalog:
    """A request sees the same one throughout, even if a file is saved meanwhile."""
    if "catalog" not in g:
        g.catalog = current_app.extensions["catalogs"].catalog(request.cookies.get(SIDE_COOKIE))
    return cast(ServedCatalog, g.catalog)


def refresh_catalog() -> None:
    current_app.extensions["catalogs"].refresh()
    g.pop("catalog", None)


def battles() -> BattleFolder:
    return cast(BattleFolder, current_app.extensions["battles"])


def campaigns() -> dict[str, Campaign]:
    named = current_app.extensions["campaign"]
    is_own = named and not bundled.holds(named.place().file.resolve())
    return ({f"my/{file_stem(named.name)}": named} if is_own else {}) | catalog().campaigns


def limiter() -> RequestLimiter:
    return cast(RequestLimiter, current_app.extensions["limiter"])


def guest() -> str:
    return request.remote_addr or ""


def is_the_host() -> bool:
    return guest() == LOOPBACK


def problems() -> list[str]:
    """Only the host is told the problems of the host's files."""
    return catalog().files.problems() if is_the_host() else []


@contextmanager
def drawing() -> Iterator[None]:
    with limiter().drawing_lock, deadline(limits.GUEST_SECONDS):
        yield


@contextmanager
def printing() -> Iterator[None]:
    """This is `drawing` for downloads and their previews, where the host has the limits of the command line."""
    if is_the_host():
        with limiter().drawing_lock, limits.for_a_guest(False):
            yield
    else:
        with drawing():
            yield


def battle() -> str | None:
    """Gives the scenario that is being played, which links carry along."""
    name = request.args.get("battle")
    if not name:
        return None
    return name if name in catalog().battles else catalog().id_of(name, Scenario)


def phase() -> int | None:
    """Gives the phase of the turn guide, if this is its page or it led here. Only Resolve and Rules keep it."""
    if request.endpoint == "rules.phase" and request.view_args:
        return int(request.view_args["number"])
    return request.args.get("phase", type=int) if request.blueprint in ("resolve", "rules") else None


def game() -> str:
    if (name := request.args.get("game")) and name not in registry.GAMES:
        abort(404)
    playing = battle()
    return name or (catalog().battles[playing].game if playing else registry.DEFAULT_GAME)


def kept() -> list[str]:
    """Gives the values for ships that led here."""
    given, access = request.args.getlist("kept"), catalog().access
    private = cast(PrivateValues, current_app.extensions["private"])
    return [value for each in given for value in (access and private.values_for(access, each)) or [each]]


def for_an_address(ship_values: list[str]) -> list[str]:
    """A guest with a side's link gets a token in place of the values."""
    access = catalog().access
    return [current_app.extensions["private"].token_for(access, ship_values)] if access and ship_values else ship_values


def keep(ship_values: list[str]) -> None:
    """Has this page's links carry these values for ships, in place of those that led here."""
    g.kept = ship_values


def address(path: str, **values: Any) -> str:
    """Every link comes from here, since the companion may lie in a subfolder of its site.

    Values that are None are left out, and lists repeat their key. The same battle keeps its phase and values.
    """
    path = quote(request.script_root + path) if path else ""
    if "battle" in values and values["battle"] == battle():
        values.setdefault("phase", phase())
        values.setdefault("kept", g.kept if "kept" in g else kept())
    if "kept" in values:
        values["kept"] = for_an_address(values["kept"])
    query = urlencode({key: value for key, value in values.items() if value is not None}, doseq=True, safe="/:,")
    return f"{path}?{query}" if query else path


def address_in_battle(path: str, **values: Any) -> str:
    """Gives an address within the same battle and phase."""
    return address(path, **{"battle": battle(), "phase": phase()} | values)


def print_settings() -> PrintSettings:
    paper, color = paper_choice()
    return PrintSettings(PrintArea.on(paper, None), Pen(), color=color)


def pictures(blocks: Iterable[Block], title: str) -> list[Markup]:
    """Gives SVG elements to stand in a page. The SVG writer escapes all text."""
    g.pictures = g.get("pictures", 0) + 1
    return [Markup(svg_element(block, title, f"p{g.pictures}-{index}-")) for index, block in enumerate(blocks)]


def captioned(preview: Preview, title: str) -> tuple[Markup, str]:
    return pictures([preview.picture], title)[0], preview.caption


def download(name: str, make: Callable[[], Document]) -> Response:
    with printing():
        data = pdf(make())
    return attachment(data, name, "pdf")


def attachment(data: bytes, name: str, kind: str) -> Response:
    return send_file(
        BytesIO(data), f"application/{kind}", as_attachment=True, download_name=f"{file_stem(name)}.{kind}"
    )
