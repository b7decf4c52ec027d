"""Files: what the browser keeps for the player, with the ways to take it out and to bring it back."""

from collections.abc import Sequence
from datetime import date
from io import BytesIO
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from sheets import __version__, limits
from sheets.browser import players_files
from sheets.browser.unpacking import unpacked
from sheets.browser.uploads import add_files
from sheets.errors import UsageError
from sheets.names import listed
from sheets.web import request_context
from sheets.web.workshop.other_files import uses_of

pages = Blueprint("files", __name__, url_prefix="/files")
_REPORT = "report on files"
_TOO_LARGE = (
    f"That is too much to open at once: the limit is {limits.UPLOAD_BYTES // 10**6} MB. Your files are as they were."
)


def _folder() -> Path:
    return request_context.catalog().files.folder or abort(404)


def _named() -> Path:
    """A name is only ever looked up among the files that are there."""
    return players_files.all_files(_folder()).get(request.args.get("name", "")) or abort(404, "That file is gone.")


def _then_say(done: Sequence[str] = (), refused: Sequence[str] = ()) -> ResponseReturnValue:
    """A change never answers with a page, since Back would then make the change again."""
    current_app.extensions[_REPORT] = done, refused
    request_context.refresh_catalog()
    return redirect(request_context.address("/files"), 303)


@pages.get("")
def overview() -> str:
    done, refused = current_app.extensions.pop(_REPORT, ((), ()))
    groups = players_files.listed_files(_folder())
    shown = {"most_bytes": limits.UPLOAD_BYTES, "too_large": _TOO_LARGE, "version": __version__}
    return render_template("files.html", groups=groups, done=done, refused=refused, **shown)


@pages.post("")
def upload() -> ResponseReturnValue:
    request.max_content_length = limits.UPLOAD_BYTES + limits.REQUEST_BYTES
    try:
        files = unpacked((each.filename, each.read()) for each in request.files.getlist("files") if each.filename)
    except RequestEntityTooLarge:
        return _then_say(refused=[_TOO_LARGE])
    except UsageError as error:
        return _then_say(refused=[str(error)])
    if not files:
        return _then_say(refused=["There was no file in that. Pick a zip or some files, and try again."])
    with limits.for_a_guest(False):
        report = add_files(_folder(), files)
    return _then_say(*report)


@pages.get("/all.zip")
def download_all() -> Response:
    return request_context.attachment(players_files.as_zip(_folder()), f"battlesheets {date.today()}", "zip")


@pages.get("/download")
def download() -> Response:
    path = _named()
    name = players_files.without_spare(path.name)
    return send_file(BytesIO(path.read_bytes()), "application/octet-stream", as_attachment=True, download_name=name)


@pages.post("/use")
def use_spare() -> ResponseReturnValue:
    """The form says what the file held, so that a second tap does not swap it back."""
    spare = _named()
    original = spare.with_name(players_files.without_spare(spare.name))
    if original != spare and request.form.get("stamp") == players_files.stamp_of(spare):
        players_files.swap(spare, original)
    return _then_say([f"That copy of {original.name} is now in use."])


@pages.post("/delete")
def delete() -> ResponseReturnValue:
    """A second tap finds the file gone, and says the same."""
    name, files = request.args.get("name", ""), request_context.catalog().files
    if path := players_files.all_files(_folder()).get(name):
        names = [*files.file_index.file(path).named, path.stem, path.name] if path in files.paths else []
        if needing := dict.fromkeys(files.name_of(each.place.file) for each in uses_of(names, path, files)):
            refusal = f"{name} was not deleted, because {listed(needing, 'and')} would no longer work."
            return _then_say(refused=[f"{refusal} Change or delete that first."])
        players_files.delete(path)
    return _then_say([f"{players_files.shown_name(name)} is deleted."])
