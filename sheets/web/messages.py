"""The checker's sentences, which name options and commands, as they read on a page."""

import re

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from sheets.web.request_context import address_in_battle

_OPTION = re.compile(r"--([a-z][a-z-]*)")
_CITED = re.compile(r"\(rule: ([a-z ]+)\)")


@pass_context
def for_a_page(page: Context, text: str) -> Markup:
    """An option is called what its field is, and a cited rule becomes a link. All else is escaped."""
    labels = page.get("labels", {})
    parts = _CITED.split(
        _OPTION.sub(lambda option: f"“{labels[option[1]]}”" if option[1] in labels else option[0], text)
    )
    link = Markup('(<a href="{}">rule: {}</a>)')
    return Markup().join(
        link.format(address_in_battle("/rules", q=part), part) if index % 2 else part
        for index, part in enumerate(parts)
    )
