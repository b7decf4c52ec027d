"""Reads the companion's pages as a guest would."""

from io import BytesIO

import pypdfium2
from bs4 import BeautifulSoup
from bs4.builder import LXMLTreeBuilder
from werkzeug.datastructures import MultiDict


class _PlainBuilder(LXMLTreeBuilder):
    """HTML has no namespaces, and looking for them takes a third of the time."""

    def start(self, tag, attributes, _namespaces=None):
        self.soup.handle_starttag(tag, None, None, dict(attributes))

    def end(self, tag):
        self.soup.handle_endtag(tag)


class Guest:
    def __init__(self, app):
        self.app, self.client = app, app.test_client()

    def page(self, address, form=None, status=200):
        response = self.send(address, form)
        assert (address, response.status_code) == (address, status)
        return self.parsed(response)

    def parsed(self, response):
        return BeautifulSoup(response.text, builder=_PlainBuilder, multi_valued_attributes=None)

    def send(self, address, form=None):
        return self.client.open(address, method="GET" if form is None else "POST", data=form, follow_redirects=True)

    def pdf(self, address, form=None):
        """The text of each page."""
        response = self.send(address, form)
        assert response.mimetype == "application/pdf", response.text
        return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(BytesIO(response.data))]


def said(page, selector):
    return [" ".join(each.get_text(" ").split()) for each in page.select(selector) if each.get_text().strip()]


def filled(form, changes=()):
    """What a browser would send."""
    values = MultiDict()
    for each in form.select("input[name], select[name], textarea[name]"):
        if each.name == "select":
            option = each.select_one("[selected]") or each.option
            values.add(each["name"], option.get("value", option.text))
        elif each.name == "textarea":
            values.add(each["name"], each.text)
        elif each.get("type") not in ("radio", "checkbox", "file") or each.has_attr("checked"):
            values.add(each["name"], each.get("value", "on" if each.has_attr("checked") else ""))
    for name, value in dict(changes).items():
        values.setlist(name, value if isinstance(value, list) else [value])
    return values
