"""Works the workshop's form as a browser without scripts would."""

from io import BytesIO

from sheets.web.app import companion
from tests.web_client import Guest, filled, said


def host_of(folder):
    return Guest(companion(folder))


def guest_of(host):
    guest = Guest(host.app)
    guest.client.environ_base["REMOTE_ADDR"] = "192.168.1.21"
    return guest


class Form:
    def __init__(self, guest, address="/design"):
        self.guest, self.page = guest, guest.page(address)

    @property
    def values(self):
        return filled(self.page.select_one("#draft"))

    @property
    def text(self):
        return self.page.select_one("#draft")["data-text"]

    @property
    def status(self):
        return " ".join(said(self.page, "#status"))

    @property
    def problems(self):
        return {each["data-for"]: each.text for each in self.page.select("[data-for]") if each.text}

    def send(self, changes=(), address=None):
        form = self.page.select_one("#draft")
        self.page = self.guest.page(address or form["action"], filled(form, changes))
        return self

    def press(self, button, changes=()):
        return self.send({"do": button} | dict(changes))

    def upload(self, text, encoding="utf-8"):
        return self.press("upload", {"file": (BytesIO(text.encode(encoding)), "ship.yaml")})

    def download(self, what):
        form = self.page.select_one("#draft")
        return self.guest.send(form["action"], filled(form, {"download": what}))
