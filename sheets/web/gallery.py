"""Print: the gallery, and the form for mats."""

from dataclasses import replace

from flask import Blueprint, Response, abort, render_template, request

from sheets import hexmap, lengths
from sheets.aids.mat.mat import Mat
from sheets.aids.mat.tiling import USUAL_OVERLAP
from sheets.errors import SheetsError, UsageError
from sheets.files.named_entry import NamedEntry
from sheets.games.design import Design
from sheets.games.scenario import Scenario
from sheets.hexes.facings import CompassRose
from sheets.hexes.grid import Grid
from sheets.kit import mats
from sheets.kit.print_settings import PrintSettings
from sheets.paper.pen import Pen
from sheets.paper.shapes import Block
from sheets.paper.sizes import PrintArea
from sheets.paper.svg import svg_thumbnail
from sheets.web import request_context
from sheets.web.printables import Printable, overview_of, printables

pages = Blueprint("gallery", __name__)

_MAT = {"size": "3x2ft", "hex": "1.5in"}


def _printable(section: str, name: str) -> Printable:
    held = printables(request_context.catalog(), request_context.is_the_host()).get(section) or abort(404)
    kinds: dict[str, type[NamedEntry]] = {"scenarios": Scenario, "maps": hexmap.HexMap}
    return (
        held.get(name)
        or held.get(request_context.catalog().id_of(name, kinds.get(section, Design)) or "")
        or abort(404)
    )


@pages.get("/print")
def gallery() -> str:
    game, catalog = request_context.game(), request_context.catalog()
    sections = {
        section: {name: each for name, each in held.items() if each.game in (game, None)}
        for section, held in printables(catalog, request_context.is_the_host()).items()
    }
    return render_template("gallery.html", game=game, sections=sections)


@pages.get("/print/<section>/<path:name>")
def one(section: str, name: str) -> str:
    printable = _printable(section, name)
    with request_context.drawing():
        drawn = request_context.pictures(printable.preview(request_context.print_settings()), printable.title)
    return render_template("printable.html", section=section, name=name, printable=printable, pictures=drawn)


@pages.get("/thumbnail/<section>/<path:name>")
def thumbnail(section: str, name: str) -> Response:
    printable, drawn = _printable(section, name), request_context.catalog().thumbnails
    if (section, name) not in drawn:
        with request_context.drawing():
            drawn[section, name] = svg_thumbnail(_first_page(printable))
    response = Response(drawn[section, name], mimetype="image/svg+xml")
    response.add_etag()
    return response.make_conditional(request)  # type: ignore[return-value]


def _first_page(printable: Printable) -> Block:
    try:
        return next(iter(printable.preview(PrintSettings(PrintArea.on("letter"), Pen()))))
    except SheetsError:  # which its own page will tell
        return Block(1, 1)


@pages.get("/pdf/<section>/<path:name>")
def pdf(section: str, name: str) -> Response:
    printable = _printable(section, name)
    label = request.args.get("what") or next(iter(printable.downloads))
    make = printable.downloads.get(label) or abort(404)
    return request_context.download(f"{printable.title} {label}", lambda: make(request_context.print_settings()))


@pages.get("/print/mat")
def mat_form() -> str:
    values, shown = _MAT | request.args.to_dict(), dict[str, object](problem=None)
    try:
        mat, settings = _mat(values), request_context.print_settings()
        with request_context.drawing():
            shown["pictures"] = request_context.pictures([overview_of(settings, mat)], mat.summary())
        shown |= {"summary": mat.summary(), "tiles": len(mats.tiling_of(settings, mat).tiles)}
    except SheetsError as error:
        shown["problem"] = str(error)
    return render_template("mat.html", values=values, **shown)


@pages.get("/pdf/mat")
def mat_pdf() -> Response:
    mat, settings = _mat(_MAT | request.args.to_dict()), request_context.print_settings()
    if "poster" in request.args:
        return request_context.download("poster", lambda: mats.poster_document(settings, mat))
    return request_context.download("mat", lambda: mats.tiles_document(settings, mat, USUAL_OVERLAP))


def _mat(values: dict[str, str]) -> Mat:
    """A size without a unit is in hexes."""
    settings, size = request_context.print_settings(), values["size"].strip()
    try:
        across = hexmap.hex_size(values["hex"])
        mat = (
            mats.plain_mat(settings, Grid.parse(size), across)
            if size[-1:].isdigit()
            else mats.table_mat(settings, lengths.size(size), across)
        )
    except ValueError as error:
        raise UsageError(str(error)) from None
    return replace(
        mat, numbers="plain" not in values, rose=CompassRose.LETTERS if "letters" in values else CompassRose.CLOCK
    )
