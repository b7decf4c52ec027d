"""Design: a ship in a form or as pasted YAML, with its sheet beside it."""

from collections import defaultdict
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from flask import Blueprint, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from sheets.catalog import registry
from sheets.catalog.importing import ship_file
from sheets.errors import FileLocation, FileProblems, Problem, SheetsError
from sheets.files.text import ParsedFile, decoded
from sheets.files.yaml_file import parse_yaml
from sheets.games.design import Design
from sheets.kit.fleet_sheets import designs_to_print, fleet_document
from sheets.names import file_stem, fold
from sheets.rulebook import render
from sheets.web import request_context
from sheets.web.design_form import FormReader, controls, filled_from, lines_in
from sheets.web.guest_ships import GUEST, guest_designs
from sheets.web.previews import first_pages

pages = Blueprint("designer", __name__)

_KINDS = {kind.KIND: kind for kind in registry.designs(registry.DEFAULT_GAME).kinds}
_RULE_NAMES = {
    fold(rule["name"]): rule["name"]
    for rule in registry.rulebook(registry.DEFAULT_GAME).rules.values()
    if "name" in rule
}
_FIRST_SHIP = f"{registry.DEFAULT_GAME}/galactica"


@pages.route("/design", methods=["GET", "POST"])
def form() -> ResponseReturnValue:
    catalog = request_context.catalog()
    ships = {name: each for name, each in catalog.ships.items() if each.GAME == registry.DEFAULT_GAME}
    start = catalog.id_of(request.args.get("from", _FIRST_SHIP), Design) or ""
    values = (
        MultiDict(request.form) if request.method == "POST" else filled_from(ships.get(start) or abort(404), catalog)
    )
    kind = _KINDS.get(values.get("kind", "")) or abort(400)
    opened = _change_lines(kind, values)
    read = FormReader(kind, values)
    shown = _preview_or_problems(ParsedFile([read.tree], []))
    if not shown["problems"] and (sent := _download(shown["designs"])):
        return sent
    at_fields: dict[str, list[str]] = defaultdict(list)
    for place, message in shown["problems"]:
        field = read.field_of(place, message)
        at_fields[field].append(message.removeprefix(f"{field.rpartition('.')[2]}: ").replace("to_hit", "to-hit"))
    helpers = {"controls": controls, "lines_in": lines_in, "named": _as_in_the_rules}
    return render_template(
        "design.html",
        ships=ships,
        start=start,
        kind=kind,
        values=values,
        at_fields=at_fields,
        opened=opened,
        **helpers,
        **shown,
    )


def _as_in_the_rules(word: str) -> str:
    name, bracket, number = word.partition(" (")
    return _RULE_NAMES.get(fold(name), name) + bracket + number


def _change_lines(kind: type[Design], values: MultiDict[str, str]) -> str | None:
    """Adds or removes a weapon or a craft, if that was the button. Gives the new line."""
    values.pop(values.get("remove", ""), None)
    if (part := values.get("add", "")) not in kind.LINES:
        return None
    values[line := f"{part}.{max(lines_in(values, part), default=-1) + 1}"] = "line"
    return line


@pages.route("/design/paste", methods=["GET", "POST"])
def paste() -> ResponseReturnValue:
    upload = request.files.get("file")
    text = decoded(upload.read()) if upload else request.form.get("yaml", "")
    if game := request.args.get("starter"):
        text = render(registry.starter(game) if game in registry.GAMES else abort(404), command="print").partition(
            "\n\n"
        )[2]
    try:
        shown = _preview_or_problems(parse_yaml(text, GUEST)) if upload or text.strip() else _only_problems([])
    except FileProblems as unreadable:
        shown = _only_problems(unreadable.problems)
    if shown["designs"] and (sent := _download(shown["designs"])):
        return sent
    return render_template("paste.html", text=text, **shown)


def _only_problems(problems: Sequence[Problem]) -> dict[str, Any]:
    return {"designs": [], "problems": problems, "pictures": []}


def _preview_or_problems(parsed: ParsedFile) -> dict[str, Any]:
    """Gives the designs with their first pages, or else their problems."""
    try:
        with request_context.drawing():
            designs, problems = guest_designs(request_context.catalog(), parsed)
            if problems:
                return _only_problems(problems)
            printed = designs_to_print(designs)
            drawn = request_context.pictures(
                first_pages(fleet_document(request_context.print_settings(), printed)),
                f"The sheet of {printed[0].name}",
            )
    except FileProblems as unprintable:
        return _only_problems(unprintable.problems)
    except SheetsError as error:
        return _only_problems([Problem(FileLocation(GUEST), str(error))])
    return {"designs": printed, "problems": [], "pictures": drawn}


def _download(designs: Sequence[Design]) -> ResponseReturnValue | None:
    match request.form.get("download"):
        case "pdf":
            return request_context.download(
                designs[0].name, lambda: fleet_document(request_context.print_settings(), designs)
            )
        case "yaml":
            data = BytesIO(ship_file(designs, folder=None).encode())
            return send_file(
                data, "application/yaml", as_attachment=True, download_name=f"{file_stem(designs[0].name)}.yaml"
            )
    return None
