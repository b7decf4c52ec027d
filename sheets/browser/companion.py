"""Answers a browser's requests with the same Flask application, one at a time and with no server."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import Flask, render_template
from werkzeug import Response
from werkzeug.test import EnvironBuilder

from sheets import progress
from sheets.browser import files_page
from sheets.browser.cookies import CookieJar
from sheets.browser.jobs import OtherWorkers
from sheets.browser.prepared import use_prepared_files, use_prepared_templates
from sheets.browser.stored_folder import StoredFile, StoredFolder
from sheets.web.app import companion
from sheets.web.request_context import LOOPBACK

Headers = Sequence[tuple[str, str]]
_ORIGIN = f"http://{LOOPBACK}"
_LISTS_OF_BATTLES = ("/", "/play", "/campaign/")
_HEADERS_OF_A_REQUEST = ("content-type", "x-has-mat")


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes
    changes: Mapping[str, StoredFile | None]
    """The browser must store these before it shows the answer, and then call `stored` or `not_stored`."""
    cookies: str


class BrowserCompanion:
    def __init__(
        self,
        folder: str,
        root: str,
        paper: str,
        files: Mapping[str, tuple[bytes, float]],
        cookies: str,
        send_job: Callable[[int, bytes | None], None],
        show_progress: Callable[[str], None] | None = None,
    ) -> None:
        """`root` is the path that its addresses start with, like /battlesheets/companion."""
        stored = {name: StoredFile(bytes(data), time) for name, (data, time) in files.items()}
        self._folder, self._cookies = StoredFolder(Path(folder), stored), CookieJar(cookies)
        os.chdir(folder)  # as after 'sheets serve .', so battles are saved in its output folder
        self._root, self._paper, self.jobs = root, paper, OtherWorkers(send_job)
        self._show_progress = show_progress
        self._changes: dict[str, StoredFile | None] = {}
        use_prepared_files()
        self.app = self._new_app()

    def _new_app(self) -> Flask:
        app = companion(self._folder.path, paper=self._paper, background=lambda: self.jobs)
        app.config["IN_A_BROWSER"] = True
        app.register_blueprint(files_page.pages)
        use_prepared_templates(app.jinja_env)
        return app

    def answer(self, method: str, address: str, headers: Headers, body: bytes) -> Answer:
        _, _, path, query, _ = urlsplit(address)
        if path.removeprefix(self._root) in _LISTS_OF_BATTLES:
            self._cookies.leave_seats()
        sent = [(name, value) for name, value in headers if name.lower() in _HEADERS_OF_A_REQUEST]
        sent.append(("Cookie", self._cookies.header_for(path)))
        environ = self._environ(path.removeprefix(self._root), method, query, sent, bytes(body))
        with progress.shown(self._show_progress):
            response = Response.from_app(self.app, environ, buffered=True)
        self._cookies.take(response.headers.getlist("Set-Cookie"))
        self._changes = self._folder.changes()
        return self._as_answer(response)

    def stored(self) -> None:
        self._folder.note_stored(self._changes)

    def not_stored(self, reason: str) -> Answer:
        """Puts every file back as it is stored, and starts a new application, which remembers nothing of the tap."""
        self._folder.take_back(self._changes)
        self._changes, self.app = {}, self._new_app()
        with self.app.request_context(self._environ("/", "GET", "", [], b"")):
            page = render_template("error.html", title="That did not count", message=reason)
            return self._as_answer(self.app.process_response(self.app.make_response((page, 507))))

    def _environ(self, path: str, method: str, query: str, headers: Headers, body: bytes) -> dict[str, object]:
        """Whoever holds the browser is the host."""
        builder = EnvironBuilder(
            path,
            _ORIGIN + self._root,
            query,
            method,
            headers=headers,
            data=body,
            environ_base={"REMOTE_ADDR": LOOPBACK},
        )
        return builder.get_environ()

    def _as_answer(self, response: Response) -> Answer:
        headers = response.headers
        headers.remove("Set-Cookie")
        if response.location:
            headers["Location"] = response.location.removeprefix(_ORIGIN)
        policy = headers["Content-Security-Policy"]  # the site shows these pages in a frame
        headers["Content-Security-Policy"] = policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
        return Answer(response.status_code, list(headers), response.get_data(), self._changes, self._cookies.saved())
