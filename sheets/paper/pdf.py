"""The page model as PDF."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from itertools import groupby
from math import cos, radians, sin
from typing import cast

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from sheets import __version__
from sheets.paper.fonts import Face, Font, Run, our_font
from sheets.paper.shapes import (
    Block,
    Circle,
    Clipped,
    Document,
    Dots,
    Image,
    Lines,
    Mark,
    Paint,
    Point,
    Rect,
    Text,
    Turned,
    marks,
)
from sheets.paper.sizes import POINT

rl_config.useA85 = 0  # it only makes files larger


def pdf(document: Document) -> bytes:
    file = BytesIO()
    first_font = _registered(our_font(Face.REGULAR))  # or Helvetica would be listed, and not embedded
    canvas = Canvas(file, invariant=True, initialFontName=first_font, lang="en")  # type: ignore[arg-type]
    canvas.setTitle(document.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"battlesheets {__version__}")
    canvas.setViewerPreference("PrintScaling", "None")
    lettering, depth = _Lettering(canvas), 0
    for number, page in enumerate(document.pages):
        canvas.setPageSize((page.paper.width / POINT, page.paper.height / POINT))
        if page.section:
            _bookmark(canvas, f"section{number}", page.section, 0)
            depth = 1
        if page.bookmark:
            _bookmark(canvas, f"page{number}", page.bookmark, depth)
        canvas.setLineJoin(1)
        _Painter(canvas, lettering, page.paper.height).paint(page.paper)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@cache
def _registered(font: Font) -> str:
    pdfmetrics.registerFont(font.truetype)
    return font.name


def _bookmark(canvas: Canvas, key: str, title: str, depth: int) -> None:
    canvas.bookmarkPage(key)
    canvas.addOutlineEntry(title, key, depth)


class _Lettering:
    """Text in the codes of the document's font subsets, worked out once for each run of letters."""

    def __init__(self, canvas: Canvas) -> None:
        self._document = canvas._doc  # type: ignore[attr-defined]
        self.codes = cache(self._codes)

    def _codes(self, run: Run) -> list[tuple[str, str]]:
        _registered(run.font)
        font, document = run.font.truetype, self._document
        pieces = font.splitString(run.text, document)
        return [(font.getSubsetInternalName(subset, document), codes.hex()) for subset, codes in pieces]


class _Painter:
    """Draws a block. It writes paths and text itself, because the canvas spends most of its time formatting numbers."""

    def __init__(self, canvas: Canvas, lettering: _Lettering, top: float) -> None:
        self._canvas, self._lettering, self._top = canvas, lettering, top
        self._write = canvas.addLiteral
        self._state: dict[str, str] = {}

    def paint(self, block: Block, left: float = 0, down: float = 0) -> None:
        for is_text, group in groupby(marks(block, left, down), lambda placed: isinstance(placed[0], Text)):
            if is_text:
                self._texts(cast(Iterable[tuple[Text, float, float]], group))
                continue
            for mark, x, y in group:
                self._mark(mark, x, y)

    def _mark(self, mark: Mark, x: float, y: float) -> None:
        match mark:
            case Rect():
                self._rect(mark, *self._point(x + mark.x, y + mark.y + mark.height))
            case Circle():
                self._canvas.circle(*self._point(x + mark.x, y + mark.y), mark.radius / POINT, *self._use(mark.paint))
            case Lines():
                self._lines(mark, x, y)
            case Dots():
                self._use(Paint(stroke=mark.color, width=mark.size))
                dots = "".join(f"{point} m {point} l\n" for point in self._points(mark.centres, x, y))
                self._write(f"1 J {dots}S 0 J")
            case Image():
                corner = self._point(x + mark.x, y + mark.y + mark.height)
                self._canvas.drawImage(ImageReader(BytesIO(mark.png)), *corner, mark.width / POINT, mark.height / POINT)
            case Clipped(block):
                left, bottom = self._point(x + block.x, y + block.y + block.height)
                self._write(f"q {left} {bottom} {block.width / POINT:.2f} {block.height / POINT:.2f} re W n")
                _Painter(self._canvas, self._lettering, self._top).paint(block, x, y)
                self._write("Q")
            case Turned(block, degrees):
                along, across = cos(radians(degrees)), sin(radians(degrees))
                left, top = self._point(x + block.x, y + block.y)
                self._write(f"q {along:.5f} {-across:.5f} {across:.5f} {along:.5f} {left} {top} cm")
                _Painter(self._canvas, self._lettering, 0).paint(block.at(0, 0))
                self._write("Q")

    def _point(self, x: float, y: float) -> Point:
        return round(x / POINT, 2), round((self._top - y) / POINT, 2)

    def _points(self, points: Iterable[Point], x: float, y: float) -> list[str]:
        top = self._top - y
        return [f"{(x + across) / POINT:.2f} {(top - down) / POINT:.2f}" for across, down in points]

    def _set(self, operator: str, value: str) -> None:
        if self._state.get(operator) != value:
            self._state[operator] = value
            self._write(f"{value} {operator}")

    def _use(self, paint: Paint) -> tuple[bool, bool]:
        """Whether to stroke, and whether to fill."""
        if paint.fill:
            self._set("rg", _rgb(paint.fill))
        if paint.stroke:
            self._set("RG", _rgb(paint.stroke))
            self._set("w", f"{paint.width / POINT:.2f}")
            self._set("d", f"[{paint.dash / POINT:.2f}] 0" if paint.dash else "[] 0")
        return bool(paint.stroke), bool(paint.fill)

    def _path(self, path: str, paint: Paint) -> None:
        stroke, fill = self._use(paint)
        self._write(f"{path} {'B*' if stroke and fill else 'S' if stroke else 'f*'}")

    def _rect(self, rect: Rect, x: float, y: float) -> None:
        width, height = rect.width / POINT, rect.height / POINT
        if rect.radius:
            self._canvas.roundRect(x, y, width, height, rect.radius / POINT, *self._use(rect.paint))
        else:
            self._path(f"{x} {y} {width:.2f} {height:.2f} re", rect.paint)

    def _lines(self, lines: Lines, x: float, y: float) -> None:
        runs = (self._points(run, x, y) for run in lines.runs)
        end = " l h" if lines.closed else " l"
        self._path("\n".join(f"{run[0]} m {' l '.join(run[1:])}{end}" for run in runs), lines.paint)

    def _texts(self, texts: Iterable[tuple[Text, float, float]]) -> None:
        """In one text object, each placed from the one before: a mat's regular steps then compress to nothing."""
        self._write("BT")
        last = 0.0, 0.0
        for text, x, y in texts:
            here = self._point(x + text.x, y + text.y)
            self._set("rg", _rgb(text.color))
            self._set("Tc", f"{text.tracking * text.size:.3f}")
            self._write(f"{here[0] - last[0]:.2f} {here[1] - last[1]:.2f} Td")
            for run in text.runs:
                for font, codes in self._lettering.codes(run):
                    self._set("Tf", f"{font} {text.size:g}")
                    self._write(f"<{codes}> Tj")
            last = here
        self._write("ET")


@cache
def _rgb(color: str) -> str:
    return " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(color[1:]))
