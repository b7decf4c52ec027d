"""Splits a pasted text into lines, without the marks that only decorate them."""

import re
from collections.abc import Iterator
from pathlib import Path

from sheets import limits
from sheets.errors import FileLocation, FileProblems
from sheets.files.lists import without_bullet
from sheets.files.text import lines_of
from sheets.files.tree import TextNode
from sheets.games.cortex.stat_block.fields import heading_of, is_a_bare_label

_MARKUP = re.compile(r"\*\*|__|\[/?(?:b|i|u|quote|code|list)\]", re.IGNORECASE)
_ORNAMENT = "[-–—=_*~#+•─━═]"
_RULE = re.compile(rf"(?:{_ORNAMENT} *){{3,}}")
_HEADING_WORDS = r"(?P<heading>[A-Za-z][A-Za-z ]{2,23}[A-Za-z](?: ?\([^()]{1,40}\))?)"
_FRAMED_HEADINGS = (
    re.compile(rf"[\W_]{{1,80}}{_HEADING_WORDS}(?:{_ORNAMENT}|[\]>)}}|: ])*(?:$|(?<=[\]:])|(?<=\S)(?<!\w) )"),
    re.compile(rf"{_HEADING_WORDS}[: ]*{_ORNAMENT}+ *$"),
)
_FRAMED_TITLE = re.compile(rf"({_ORNAMENT})\1{{0,80}}+ ?(\w.{{0,200}}?) ?\1+")


class Line(TextNode):
    indent = 0
    is_set_apart = False
    """This tells whether an empty line, or a line drawn across the text, stands above it."""

    def with_text(self, text: str, place: FileLocation) -> "Line":
        line = Line(text, place)
        line.indent, line.is_set_apart = self.indent, self.is_set_apart
        return line


def lines_in(text: str, path: Path) -> list[Line]:
    """Leaves out empty lines, and joins a label to a value that stands below it."""
    joined: list[Line] = []
    for line in _lines(text, path):
        if joined and is_a_bare_label(joined[-1]) and not (heading_of(line) or is_a_bare_label(line)):
            label = joined.pop()
            line = label.with_text(f"{label.rstrip(' :')}: {line}", line.place)
        joined.append(line)
    return joined


def _lines(text: str, path: Path) -> Iterator[Line]:
    lines = lines_of(text)
    if len(lines) + text.count(",") > limits.FILE_VALUES // 10:
        raise FileProblems.at(
            FileLocation(path), f"This text is too long: the limit is {limits.FILE_VALUES // 10:,} lines and commas."
        )
    is_set_apart, may_be_underlined = True, False
    for number, typed in enumerate(lines, 1):
        if len(typed) > limits.TEXT_LETTERS:
            raise FileProblems.at(
                FileLocation(path, number, 1), f"This line is too long: the limit is {limits.TEXT_LETTERS:,} letters."
            )
        bare, indent = _undecorated(typed)
        if _RULE.fullmatch(typed.strip()) or _RULE.fullmatch(bare):
            is_set_apart, may_be_underlined = not may_be_underlined, False
        elif not bare:
            is_set_apart, may_be_underlined = True, False
        else:
            line = Line(bare, FileLocation(path, number, 1))
            line.indent, line.is_set_apart = indent, is_set_apart
            yield line
            is_set_apart, may_be_underlined = False, is_set_apart or bool(heading_of(bare))


def _undecorated(typed: str) -> tuple[str, int]:
    """Gives the line without its markup and bullets, and gives its indent."""
    text = _MARKUP.sub("", typed.replace("\t", "  "))
    bare, indent = without_bullet(text)
    matches = (pattern.match(text.strip()) for pattern in _FRAMED_HEADINGS)
    if framed := next((each for each in matches if each and heading_of(each["heading"])), None):
        bare = f"{framed['heading']}: {text.strip()[framed.end() :].strip()}"
    elif title := _FRAMED_TITLE.fullmatch(text.strip()):
        bare = title[2]
    return re.sub(" {3,}", "  ", bare.replace("[*]", "")).strip(), indent
