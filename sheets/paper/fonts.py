"""Loads our type family, and the user's own font for letters that it lacks."""

import unicodedata
from enum import Enum
from functools import cache
from itertools import groupby
from pathlib import Path
from struct import error as StructError
from typing import NamedTuple
from zlib import crc32

import font_source_sans_pro
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from sheets.errors import SheetsError


class FontStyle(Enum):
    REGULAR = "Regular"
    BOLD = "Bold"
    BLACK = "Black"
    ITALIC = "It"
    """The italic face has only Latin letters, so it must not be used for users' text."""

    @property
    def path(self) -> Path:
        return Path(font_source_sans_pro.font_directory, f"SourceSansPro-{self.value}.ttf")


class Font:
    def __init__(self, path: Path, name: str) -> None:
        self.path, self.name = path, name
        self.truetype = TTFont(name, str(path), asciiReadable=False)  # embed only the letters that are used
        # reportlab has no documented way to tell which letters a font has.
        widths, glyphs = self.truetype.face.charWidths, self.truetype.face.charToGlyph
        self.widths: dict[str, float] = {chr(code): widths[code] / 1000 for code, glyph in glyphs.items() if glyph}


class TextRun(NamedTuple):
    """A run is some letters in one font, with their width in ems."""

    font: Font
    text: str
    ems: float


class MissingLetter(SheetsError):
    def __init__(self, letter: str, extra: Font | None) -> None:
        lacking = f"Neither our font nor {extra.path.name} has" if extra else "Our font does not have"
        named = f"{letter} (U+{ord(letter):04X} {unicodedata.name(letter, 'unnamed').lower()})"
        super().__init__(f"{lacking} {named}. Name a TrueType font that does with --font FILE.")
        self.letter = letter


@cache
def our_font(face: FontStyle) -> Font:
    return Font(face.path, face.path.stem)


def users_font(path: Path) -> Font:
    try:
        return Font(path, f"Extra-{crc32(path.read_bytes()):08x}")
    except OSError as error:
        raise SheetsError(f"{path}: Cannot read this font: {error.strerror}.") from None
    except (TTFError, StructError, LookupError, ValueError):
        raise SheetsError(f"{path}: Cannot use this font. It must be TrueType (.ttf) and allow embedding.") from None


def runs(text: str, face: FontStyle, extra: Font | None) -> tuple[TextRun, ...]:
    ours = our_font(face)
    if text and ours.widths.keys() >= set(text):
        return (TextRun(ours, text, sum(map(ours.widths.__getitem__, text))),)

    def font_for(letter: str) -> Font:
        if letter in ours.widths:
            return ours
        if extra and letter in extra.widths:
            return extra
        raise MissingLetter(letter, extra)

    groups = [(font, "".join(letters)) for font, letters in groupby(text, font_for)]
    return tuple(TextRun(font, letters, sum(map(font.widths.__getitem__, letters))) for font, letters in groups)
