"""Writes the page model as PDF."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from math import cos, radians, sin
from typing import cast

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from sheets import __version__
from sheets.paper.fonts import Font, FontStyle, TextRun, our_font
from sheets.paper.pdf_glows import GlowForms
from sheets.paper.shapes import (
    Block,
    Circle,
    Clipped,
    Document,
    Dots,
    Glow,
    Image,
    Lines,
    Mark,
    Paint,
    Point,
    Rect,
    Rotated,
    Text,
    marks,
)
from sheets.paper.sizes import POINT

_CURVE_HANDLE_SHARE = 1 - 0.5523  # where a curve's handles end, for a quarter circle
_VERSION = (1, 7)  # PrintScaling came with 1.6, and Duplex with 1.7
rl_config.useA85 = 0  # it only makes files larger


def pdf(document: Document) -> bytes:
    file = BytesIO()
    first_font = _register_font(our_font(FontStyle.REGULAR))  # or Helvetica would be listed, and not embedded
    canvas = Canvas(file, invariant=True, initialFontName=first_font, lang="en", pdfVersion=_VERSION)  # type: ignore[arg-type]
    canvas.setTitle(document.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"battlesheets {__version__}")
    canvas.setViewerPreference("PrintScaling", "None")
    encoder, glows, depth = _TextEncoder(canvas), GlowForms(canvas), 0
    duplex = []
    for number, page in enumerate(document.pages):
        duplex.append(page.is_duplex)
        canvas.setPageSize((page.paper.width / POINT, page.paper.height / POINT))
        if page.section:
            _bookmark(canvas, f"section{number}", page.section, 0)
            depth = 1
        if page.bookmark:
            _bookmark(canvas, f"page{number}", page.bookmark, depth)
        canvas.setLineJoin(1)
        _Painter(canvas, encoder, glows, page.paper.height).paint(page.paper)
        canvas.showPage()
    if duplex and all(duplex):  # the hint is for the whole file, and would put mat tiles back to back too
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    canvas.save()
    return file.getvalue()


@cache
def _register_font(font: Font) -> str:
    pdfmetrics.registerFont(font.truetype)
    return font.name


def _bookmark(canvas: Canvas, key: str, title: str, depth: int) -> None:
    canvas.bookmarkPage(key)
    canvas.addOutlineEntry(title, key, depth)


class _TextEncoder:
    """Turns text into the codes of the document's font subsets, once for each run of letters."""

    def __init__(self, canvas: Canvas) -> None:
        # The public text objects would make writing a kit take about 1.7 times as long.
        self._document = canvas._doc  # type: ignore[attr-defined]
        self.codes = cache(self._codes)

    def _codes(self, run: TextRun) -> list[tuple[str, str]]:
        _register_font(run.font)
        font, document = run.font.truetype, self._document
        pieces = font.splitString(run.text, document)
        return [(font.getSubsetInternalName(subset, document), codes.hex()) for subset, codes in pieces]


class _Painter:
    """Draws a block. It writes paths and text itself, because the canvas spends most of its time formatting numbers."""

    def __init__(self, canvas: Canvas, encoder: _TextEncoder, glows: GlowForms, top: float) -> None:
        self._canvas, self._encoder, self._glows, self._top = canvas, encoder, glows, top
        self._write = canvas.addLiteral
        self._state: dict[str, str] = {}

    def paint(self, block: Block, left: float = 0, down: float = 0) -> None:
        for is_text, group in groupby(marks(block, left, down), lambda placed: isinstance(placed[0], Text)):
            if is_text:
                self._texts(cast(Iterable[tuple[Text, float, float]], group))
                continue
            for mark, x, y in group:
                if isinstance(mark, Rect | Circle | Lines) and mark.paint.opacity < 1:
                    with self._translucent(mark.paint.opacity):
                        self._mark(mark, x, y)
                else:
                    self._mark(mark, x, y)

    @contextmanager
    def _translucent(self, opacity: float) -> Iterator[None]:
        self._canvas.setFillAlpha(opacity)
        self._canvas.setStrokeAlpha(opacity)
        yield
        self._canvas.setFillAlpha(1)
        self._canvas.setStrokeAlpha(1)

    def _mark(self, mark: Mark, x: float, y: float) -> None:
        match mark:
            case Rect():
                self._rect(mark, x, y)
            case Circle():
                across = 2 * mark.radius
                self._rect(
                    Rect(mark.x, mark.y, across, across, mark.paint, mark.radius), x - mark.radius, y - mark.radius
                )
            case Lines():
                self._lines(mark, x, y)
            case Dots():
                self._use_paint(Paint(stroke=mark.color, width=mark.size))
                starts = self._points(mark.centres, x, y)
                ends = self._points(mark.centres, x + mark.length, y) if mark.length else starts
                dots = "".join(f"{start} m {end} l\n" for start, end in zip(starts, ends, strict=True))
                self._write(f"1 J {dots}S 0 J")
            case Glow():
                self._glow(mark, x, y)
            case Image():
                corner = self._point(x + mark.x, y + mark.y + mark.height)
                self._canvas.drawImage(ImageReader(BytesIO(mark.png)), *corner, mark.width / POINT, mark.height / POINT)
            case Clipped(block):
                self._write(f"q {self._clip_path(mark, x + block.x, y + block.y)} W n")
                _Painter(self._canvas, self._encoder, self._glows, self._top).paint(block, x, y)
                self._write("Q")
            case Rotated(block, degrees):
                along, across = cos(radians(degrees)), sin(radians(degrees))
                left, top = self._point(x + block.x, y + block.y)
                self._write(f"q {along:.5f} {-across:.5f} {across:.5f} {along:.5f} {left} {top} cm")
                _Painter(self._canvas, self._encoder, self._glows, 0).paint(block.at(0, 0))
                self._write("Q")

    def _clip_path(self, clipped: Clipped, x: float, y: float) -> str:
        if clipped.outline:
            first, *rest = self._points(clipped.outline, x, y)
            return f"{first} m {' l '.join(rest)} l h"
        left, bottom = self._point(x, y + clipped.block.height)
        return f"{left} {bottom} {clipped.block.width / POINT:.2f} {clipped.block.height / POINT:.2f} re"

    def _glow(self, glow: Glow, x: float, y: float) -> None:
        along, across = cos(radians(glow.degrees)) / POINT, sin(radians(glow.degrees)) / POINT
        (long, short), (left, top) = glow.radii, self._point(x + glow.x, y + glow.y)
        self._canvas.saveState()
        self._canvas.setFillAlpha(glow.opacity)
        self._write(f"{long * along:.2f} {-long * across:.2f} {short * across:.2f} {short * along:.2f} {left} {top} cm")
        self._canvas.doForm(self._glows.name(_rgb(glow.color), glow.fade))
        self._canvas.restoreState()

    def _point(self, x: float, y: float) -> Point:
        return round(x / POINT, 2), round((self._top - y) / POINT, 2)

    def _points(self, points: Iterable[Point], x: float, y: float) -> list[str]:
        top = self._top - y
        return [f"{(x + across) / POINT:.2f} {(top - down) / POINT:.2f}" for across, down in points]

    def _set(self, operator: str, value: str) -> None:
        if self._state.get(operator) != value:
            self._state[operator] = value
            self._write(f"{value} {operator}")

    def _use_paint(self, paint: Paint) -> str:
        """Sets the paint's colours and line style, and returns the operator that paints a path with them."""
        settings, painting = _operators(paint)
        for operator, value in settings:
            self._set(operator, value)
        return painting

    def _rect(self, rect: Rect, x: float, y: float) -> None:
        operator, corner = self._use_paint(rect.paint), self._points([(rect.x, rect.y + rect.height)], x, y)[0]
        width, height = rect.width / POINT, rect.height / POINT
        if rect.radius:
            self._write(f"q 1 0 0 1 {corner} cm {_rounded_rect_path(width, height, rect.radius / POINT)} {operator} Q")
        else:
            self._write(f"{corner} {width:.2f} {height:.2f} re {operator}")

    def _lines(self, lines: Lines, x: float, y: float) -> None:
        runs = (self._points(run, x, y) for run in lines.runs)
        end = " l h" if lines.closed else " l"
        path = "\n".join(f"{run[0]} m {' l '.join(run[1:])}{end}" for run in runs)
        self._write(f"{path} {self._use_paint(lines.paint)}")

    def _texts(self, texts: Iterable[tuple[Text, float, float]]) -> None:
        """Writes one text object, with each text placed from the one before, so that a mat's regular steps compress."""
        self._write("BT")
        last = 0.0, 0.0
        for text, x, y in texts:
            here = self._point(x + text.x, y + text.y)
            color, spacing, size = _text_settings(text.color, text.size, text.tracking)
            self._set("rg", color)
            self._set("Tc", spacing)
            self._write(f"{here[0] - last[0]:.2f} {here[1] - last[1]:.2f} Td")
            for run in text.runs:
                for font, codes in self._encoder.codes(run):
                    self._set("Tf", f"{font} {size}")
                    self._write(f"<{codes}> Tj")
            last = here
        self._write("ET")


@lru_cache(256)
def _operators(paint: Paint) -> tuple[list[tuple[str, str]], str]:
    settings = [("rg", _rgb(paint.fill))] if paint.fill else []
    if not paint.stroke:
        return settings, "f*"
    dashes = f"[{paint.dash / POINT:.2f}] 0" if paint.dash else "[] 0"
    settings += [("RG", _rgb(paint.stroke)), ("w", f"{paint.width / POINT:.2f}"), ("d", dashes)]
    return settings, "B*" if paint.fill else "S"


@lru_cache(256)
def _text_settings(color: str, size: float, tracking: float) -> tuple[str, str, str]:
    return _rgb(color), f"{tracking * size:.3f}", f"{size:g}"


@lru_cache(256)
def _rounded_rect_path(width: float, height: float, radius: float) -> str:
    """Returns the path of a rounded rectangle from 0, 0. A circle is one that is all corners."""
    near, pull = radius, radius * _CURVE_HANDLE_SHARE
    right, top = width - radius, height - radius
    corners = [
        (right, 0, width - pull, 0, width, pull, width, near),
        (width, top, width, height - pull, width - pull, height, right, height),
        (near, height, pull, height, 0, height - pull, 0, top),
        (0, near, 0, pull, pull, 0, near, 0),
    ]
    curves = ("{:.2f} {:.2f} l {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} c".format(*each) for each in corners)
    return f"{near:.2f} 0 m {' '.join(curves)} h"


def _rgb(color: str) -> str:
    return " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(color[1:]))
