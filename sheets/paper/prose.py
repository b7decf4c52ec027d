"""Sets a player's own text, which may have paragraphs and lists, and lines that were wrapped by hand."""

import re
from dataclasses import dataclass

from sheets.paper.blocks import END, START, beside, cell, space
from sheets.paper.pen import Pen, Span, TextStyle
from sheets.paper.shapes import Block

_ITEM = re.compile(r"(?:[-*–]\s+|•\s*|(?P<number>[0-9]{1,3}[.)])\s+)(?=\S)")
_LABELLED = re.compile(r"\w[\w ()]{0,30}: ")
_FULL_LINE = 60
_DEEPEST_LEVEL = 2


@dataclass
class _Part:
    """A part is a paragraph, an item of a list, or an empty line."""

    text: str
    marker: str = ""
    level: int = 0

    @property
    def is_numbered(self) -> bool:
        return self.marker[:1].isdigit()


def prose_lines(pen: Pen, width: float, *spans: Span, keep_breaks: bool = True) -> list[Block]:
    """The last span is the text, and any others lead into it.

    With `keep_breaks`, only a line that stops in the middle of a sentence runs on into the next.
    """
    *lead, (text, style) = spans
    parts = _parts(text, keep_breaks)
    opening = parts.pop(0).text if parts and not parts[0].marker else ""
    lines = pen.lines(width, *lead, (opening, style)) if lead or opening or not parts else []
    widest_number = max((pen.width(part.marker, style) for part in parts if part.is_numbered), default=0)
    for part in parts:
        if part.marker:
            marker_width = widest_number if part.is_numbered else pen.width(part.marker, style)
            lines += _item_lines(pen, width, part, style, marker_width)
        else:
            lines += pen.lines(width, (part.text, style))
    return lines


def _item_lines(pen: Pen, width: float, item: _Part, style: TextStyle, marker_width: float) -> list[Block]:
    gap = 2 * pen.width(" ", style)
    indent = item.level * 3 * gap + marker_width
    first, *rest = pen.lines(width - indent - gap, (item.text, style))
    marker = cell(pen.label(item.marker, style), indent, END)
    return [beside([marker, first], gap, START, "list item"), *(beside([space(indent), each], gap) for each in rest)]


def _parts(text: str, keep_breaks: bool) -> list[_Part]:
    parts: list[_Part] = []
    indents: list[int] = []  # of the lists that are open
    above, is_counting = "", False
    for typed in text.strip().expandtabs(4).splitlines():
        line, indent = typed.strip(), len(typed) - len(typed.lstrip())
        item = _ITEM.match(line)
        # A wrapped sentence may well go on with "6. Then", so a numbered list in the middle of one has to start at 1.
        if item and item["number"] and int(item["number"][:-1]) != 1 and not is_counting and _ends_mid_sentence(above):
            item = None
        if item:
            indents = [*(each for each in indents if each < indent), indent]
            parts.append(_Part(line[item.end() :], item["number"] or "•", min(len(indents) - 1, _DEEPEST_LEVEL)))
            is_counting = is_counting or parts[-1].is_numbered
        elif line and above and (_was_wrapped(above, line) or (indent > indents[-1] if indents else not keep_breaks)):
            parts[-1].text += f" {line}"
        elif line or above:
            parts.append(_Part(line))
            indents = []
        above = line
    return parts


def _ends_mid_sentence(line: str) -> bool:
    """Says whether the line stops in the middle of a sentence."""
    return bool(line) and not re.search(r"[.!?:…][\"'”’)]?$", line)


def _was_wrapped(above: str, line: str) -> bool:
    return _ends_mid_sentence(above) and not _LABELLED.match(line) and (line[0].islower() or len(above) >= _FULL_LINE)
