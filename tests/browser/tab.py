"""Stands in for the site's scripts: it sends requests to the companion, and stores what they change."""

from io import BytesIO
from urllib.parse import urlencode, urljoin

from bs4 import BeautifulSoup
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from sheets.browser.companion import BrowserCompanion
from tests.web_client import filled, said

ROOT = "/my%20games/companion"


class Tab:
    def __init__(self, folder, files=None, cookies="[]"):
        self.files, self.cookies, self.jobs, self.is_full = dict(files or {}), cookies, [], False
        self.companion = BrowserCompanion(
            str(folder), ROOT, "a4", self.files, cookies, lambda *job: self.jobs.append(job)
        )

    def send(self, address, body=None, type="application/x-www-form-urlencoded"):
        address = address if address.startswith(ROOT) else ROOT + address
        method, headers = ("GET", []) if body is None else ("POST", [("content-type", type)])
        answer = self.companion.answer(method, f"https://example.org{address}", headers, body or b"")
        if answer.changes and self.is_full:
            return self.companion.not_stored("There is no room.")
        self.files = {name: file for name, file in (self.files | answer.changes).items() if file}
        self.cookies = answer.cookies
        self.companion.stored()
        location = dict(answer.headers).get("Location")
        assert not location or location.startswith(ROOT)
        return self.send(urljoin(address, location)) if location else answer

    def page(self, address, form=None):
        body = None if form is None else urlencode(list(MultiDict(form).items(multi=True))).encode()
        return BeautifulSoup(self.send(address, body).body, "lxml")

    def start(self, battle="first-contact", **options):
        return self.page("/play", {"battle": battle, "way": "map"} | options)

    def accept(self, page):
        return self.page(page.select_one("#orders")["action"], {"order": page.select_one("#dock button.main")["value"]})

    def submit(self, form, **changes):
        return self.page(form["action"], filled(form, changes))

    def upload(self, files):
        """Gives what the page says of it."""
        picked = MultiDict(("files", FileStorage(BytesIO(data), name)) for name, data in files.items())
        boundary, body = encode_multipart(picked)
        answer = self.send("/files", body, f"multipart/form-data; boundary={boundary}")
        return " ".join(said(BeautifulSoup(answer.body, "lxml"), "#report p"))

    @property
    def stored(self):
        return {name: file.data for name, file in self.files.items()}
