"""Mends what a word processor or a web page did to YAML, without moving any line or column."""

import re
from contextlib import suppress

import yaml

from sheets import yaml_loader

_FENCE = re.compile(r"\A(\s*)```\w*(?=[ \t]*$)|^```(?=\s*\Z)", re.MULTILINE)
# Text in straight quotes is matched only to be passed over.
_QUOTED = re.compile(
    r"""(?<![^\s\[{,])(?:"[^"\n]*"|'[^'\n]*'|(?:[“„]([^“„\n]*?)[”“]|‘([^‘\n]*?)’)(?=[ \t]*(?:[,:\]}#\r\n]|\Z)))"""
)


def without_fences(text: str) -> str:
    return _FENCE.sub(lambda fence: fence[1] or "", text)


def with_straight_quotes(text: str) -> str:
    """Straightens curly quotes that stand around a whole value. Those within a value are part of it."""
    if not re.search("[“„‘]", text):
        return text
    trial = _QUOTED.sub(_straightened, text)
    starts, reached = set(), 0
    with suppress(yaml.YAMLError):  # which the parser will meet again, and explain
        for token in yaml.scan(trial, Loader=yaml_loader.Loader):
            assert token.start_mark
            assert token.end_mark
            reached = token.end_mark.index
            if isinstance(token, yaml.ScalarToken) and token.style in ("'", '"'):
                starts.add(token.start_mark.index)
    return _QUOTED.sub(
        lambda found: _straightened(found) if found.start() in starts or found.start() >= reached else found[0], text
    )


def _straightened(found: re.Match[str]) -> str:
    inside = found[1] if found[2] is None else found[2]
    if inside is None or ("'" in inside and re.search(r'["\\]', inside)):
        return found[0]
    quote = '"' if "'" in inside else "'"
    return quote + inside + quote
