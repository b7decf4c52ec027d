"""Cuts the type family down to the letters that the plain pages need, which keeps the front page small."""

from io import BytesIO

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from sheets.paper.fonts import FontStyle

_LETTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "–—‘’“”•…†−→≤≥")]
_COPYRIGHT_AND_LICENCE = [0, 13, 14]
"""Its other names go, since the licence keeps the family's name for the unchanged font."""


def web_fonts() -> dict[str, bytes]:
    return {f"static/{face.name.lower()}.woff": _cut_down(face) for face in FontStyle}


def _cut_down(face: FontStyle) -> bytes:
    font, file = TTFont(face.path, recalcTimestamp=False), BytesIO()
    subsetter = Subsetter(Options(name_IDs=_COPYRIGHT_AND_LICENCE, hinting=False))
    subsetter.populate(unicodes=_LETTERS)
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(file)
    return file.getvalue()
