"""Print: the gallery, and the form for mats."""

from dataclasses import replace

from flask import Blueprint, Response, abort, render_template, request

from sheets import lengths
from sheets.aids.mat import hexmap
from sheets.aids.mat.mat import Mat
from sheets.aids.mat.tiling import USUAL_OVERLAP
from sheets.errors import SheetsError, UsageError
from sheets.files.named import Named
from sheets.games.design import Design
from sheets.games.scenario import Scenario
from sheets.hexes.facings import Rose
from sheets.kit import mats
from sheets.kit.press import Press
from sheets.paper.pen import Pen
from sheets.paper.shapes import Block
from sheets.paper.sizes import Area
from sheets.paper.svg import svg_thumbnail
from sheets.web import visit
from sheets.web.printables import Printable, overview_of, printables

pages = Blueprint("gallery", __name__)

_MAT = {"size": "3x2ft", "hex": "1.5in"}


def _printable(shelf: str, name: str) -> Printable:
    held = printables(visit.offer(), visit.is_the_host()).get(shelf) or abort(404)
    kinds: dict[str, type[Named]] = {"scenarios": Scenario, "maps": hexmap.HexMap}
    return held.get(name) or held.get(visit.offer().id_of(name, kinds.get(shelf, Design)) or "") or abort(404)


@pages.get("/print")
def gallery() -> str:
    game, offer = visit.game(), visit.offer()
    shelves = {
        shelf: {name: each for name, each in held.items() if each.game in (game, None)}
        for shelf, held in printables(offer, visit.is_the_host()).items()
    }
    return render_template("gallery.html", game=game, shelves=shelves)


@pages.get("/print/<shelf>/<path:name>")
def one(shelf: str, name: str) -> str:
    printable = _printable(shelf, name)
    with visit.drawing():
        drawn = visit.pictures(printable.preview(visit.press()), printable.title)
    return render_template("printable.html", shelf=shelf, name=name, printable=printable, pictures=drawn)


@pages.get("/thumbnail/<shelf>/<path:name>")
def thumbnail(shelf: str, name: str) -> Response:
    printable, drawn = _printable(shelf, name), visit.offer().thumbnails
    if (shelf, name) not in drawn:
        with visit.drawing():
            drawn[shelf, name] = svg_thumbnail(_first_page(printable))
    response = Response(drawn[shelf, name], mimetype="image/svg+xml")
    response.add_etag()
    return response.make_conditional(request)  # type: ignore[return-value]


def _first_page(printable: Printable) -> Block:
    try:
        return next(iter(printable.preview(Press(Area.on("letter"), Pen()))))
    except SheetsError:  # which its own page will tell
        return Block(1, 1)


@pages.get("/pdf/<shelf>/<path:name>")
def pdf(shelf: str, name: str) -> Response:
    printable = _printable(shelf, name)
    label = request.args.get("what") or next(iter(printable.downloads))
    make = printable.downloads.get(label) or abort(404)
    return visit.download(f"{printable.title} {label}", lambda: make(visit.press()))


@pages.get("/print/mat")
def mat_form() -> str:
    values, shown = _MAT | request.args.to_dict(), dict[str, object](problem=None)
    try:
        mat, press = _mat(values), visit.press()
        with visit.drawing():
            shown["pictures"] = visit.pictures([overview_of(press, mat)], mat.summary())
        shown |= {"summary": mat.summary(), "tiles": len(mats.tiling_of(press, mat).tiles)}
    except SheetsError as error:
        shown["problem"] = str(error)
    return render_template("mat.html", values=values, **shown)


@pages.get("/pdf/mat")
def mat_pdf() -> Response:
    mat, press = _mat(_MAT | request.args.to_dict()), visit.press()
    if "poster" in request.args:
        return visit.download("poster", lambda: mats.poster_document(press, mat))
    return visit.download("mat", lambda: mats.tiles_document(press, mat, USUAL_OVERLAP))


def _mat(values: dict[str, str]) -> Mat:
    """A size without a unit is in hexes."""
    press, size = visit.press(), values["size"].strip()
    try:
        across = hexmap.hex_size(values["hex"])
        mat = (
            mats.plain_mat(press, hexmap.Grid.parse(size), across)
            if size[-1:].isdigit()
            else mats.table_mat(press, lengths.size(size), across)
        )
    except ValueError as error:
        raise UsageError(str(error)) from None
    return replace(mat, numbers="plain" not in values, rose=Rose.LETTERS if "letters" in values else Rose.CLOCK)
