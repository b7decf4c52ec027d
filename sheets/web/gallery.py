"""Print: the gallery, and the page of each thing in it."""

from flask import Blueprint, Response, abort, render_template, request

from sheets import hexmap
from sheets.errors import SheetsError
from sheets.files.named_entry import NamedEntry
from sheets.kit.print_settings import PrintSettings
from sheets.paper.pen import Pen
from sheets.paper.shapes import Block
from sheets.paper.sizes import PrintArea
from sheets.paper.svg import svg_thumbnail
from sheets.scenario.design import Design
from sheets.scenario.scenario import Scenario
from sheets.web import plain_mats, request_context
from sheets.web.campaign_battles import next_battle_of, record_of, side_taken
from sheets.web.form_errors import FieldError
from sheets.web.print_options import COUNTER_CHOICES, PrintOptions, counter_choice, read_options
from sheets.web.printables import Printable, printables, scenario_printable

pages = Blueprint("gallery", __name__)
pages.add_url_rule("/print/mat", "mat_form", plain_mats.form)
pages.add_url_rule("/pdf/mat", "mat_pdf", plain_mats.pdf)


def _printable(section: str, name: str) -> Printable:
    if section == "campaigns":
        record = record_of(name)
        return scenario_printable(next_battle_of(record), side_taken(record.campaign), request_context.is_the_host())
    held = printables(request_context.catalog(), request_context.is_the_host()).get(section) or abort(404)
    kinds: dict[str, type[NamedEntry]] = {"scenarios": Scenario, "maps": hexmap.HexMap}
    id = name if name in held else request_context.catalog().id_of(name, kinds.get(section, Design))
    return held.get(id or "") or abort(404)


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
    previews, error, refusal = [], None, None
    try:
        with request_context.printing():
            # One at a time, so that a sheet still shows when its counters are refused.
            for each in printable.preview(request_context.print_settings(), _options(printable)):
                previews.append(request_context.captioned(each, printable.title))
    except FieldError as mistake:
        error = mistake
    except SheetsError as refused:  # the form stays, since other options or another download may work
        refusal = request_context.catalog().files.without_paths(str(refused))
    return render_template(
        "printable.html",
        section=section,
        name=name,
        printable=printable,
        previews=previews,
        error=error,
        refusal=refusal,
        counter_choices=COUNTER_CHOICES,
        counter_choice=counter_choice,
    )


def _options(printable: Printable) -> PrintOptions:
    return read_options(request.args, printable.fields, printable.most_damage)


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
    settings = PrintSettings(PrintArea.on("letter"), Pen())
    try:
        if printable.cover:
            return printable.cover(settings)
        return next(iter(printable.preview(settings, PrintOptions()))).picture
    except SheetsError:  # which its own page will tell
        return Block(1, 1)


@pages.get("/pdf/<section>/<path:name>")
def pdf(section: str, name: str) -> Response:
    printable = _printable(section, name)
    label = request.args.get("what") or next(iter(printable.downloads))
    make = printable.downloads.get(label) or abort(404)
    return request_context.download(
        f"{printable.title} {label}", lambda: make(request_context.print_settings(), _options(printable))
    )


@pages.get("/zip/<section>/<path:name>")
def pictures(section: str, name: str) -> Response:
    printable, label = _printable(section, name), request.args.get("what", "")
    make = printable.exports.get(label) or abort(404)
    with request_context.printing():
        options = _options(printable)
        data = make(options.styled(request_context.print_settings()), is_round=options.is_round)
    return request_context.attachment(data, f"{printable.title} {label}", "zip")
