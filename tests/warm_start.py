"""Importing this does the work that every companion would do first. Only `tests.forked_server` should."""

import gc

from sheets.cli import main
from sheets.web.app import companion
from tests.compiled_templates import share_compiled_templates

__all__ = ["main"]

gc.set_threshold(200_000)
share_compiled_templates()
_templates = companion().jinja_env
for _name in _templates.list_templates(["html"]):
    _templates.get_template(_name)
gc.freeze()
