"""The page model as PDF."""

from functools import cache
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from sheets import __version__
from sheets.paper.fonts import Face, Font, our_font
from sheets.paper.shapes import Block, Circle, Document, Image, Lines, Paint, Rect, Text, marks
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
    for number, page in enumerate(document.pages):
        canvas.setPageSize((page.paper.width / POINT, page.paper.height / POINT))
        if page.bookmark:
            canvas.bookmarkPage(f"page{number}")
            canvas.addOutlineEntry(page.bookmark, f"page{number}")
        _Painter(canvas, page.paper.height).paint(page.paper)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@cache
def _registered(font: Font) -> str:
    pdfmetrics.registerFont(font.truetype)
    return font.name


class _Painter:
    """Draws one page, and tells the canvas only what changes."""

    def __init__(self, canvas: Canvas, height: float) -> None:
        self._canvas, self._height = canvas, height
        self._fill: str | None = None
        self._stroke: tuple[str, float] | None = None
        canvas.setLineJoin(1)

    def paint(self, block: Block) -> None:
        for mark, x, y in marks(block):
            match mark:
                case Text():
                    self._text(mark, *self._point(x + mark.x, y + mark.y))
                case Rect():
                    self._rect(mark, *self._point(x + mark.x, y + mark.y + mark.height))
                case Circle():
                    centre = self._point(x + mark.x, y + mark.y)
                    self._canvas.circle(*centre, mark.radius / POINT, *self._use(mark.paint))
                case Lines():
                    self._lines(mark, x, y)
                case Image():
                    corner = self._point(x + mark.x, y + mark.y + mark.height)
                    self._canvas.drawImage(
                        ImageReader(BytesIO(mark.png)), *corner, mark.width / POINT, mark.height / POINT
                    )

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return round(x / POINT, 2), round((self._height - y) / POINT, 2)

    def _use(self, paint: Paint) -> tuple[bool, bool]:
        """Whether to stroke, and whether to fill."""
        if paint.fill and paint.fill != self._fill:
            self._fill = paint.fill
            self._canvas.addLiteral(f"{_rgb(paint.fill)} rg")
        if paint.stroke and (paint.stroke, paint.width) != self._stroke:
            self._stroke = paint.stroke, paint.width
            self._canvas.addLiteral(f"{_rgb(paint.stroke)} RG {paint.width / POINT:.2f} w")
        return bool(paint.stroke), bool(paint.fill)

    def _path(self, path: str, paint: Paint) -> None:
        # Written out here because the canvas spends most of a page's time on formatting numbers.
        stroke, fill = self._use(paint)
        self._canvas.addLiteral(f"{path} {'B*' if stroke and fill else 'S' if stroke else 'f*'}")

    def _rect(self, rect: Rect, x: float, y: float) -> None:
        width, height = rect.width / POINT, rect.height / POINT
        if rect.radius:
            self._canvas.roundRect(x, y, width, height, rect.radius / POINT, *self._use(rect.paint))
        else:
            self._path(f"{x} {y} {width:.2f} {height:.2f} re", rect.paint)

    def _lines(self, lines: Lines, x: float, y: float) -> None:
        top, path = self._height - y, []
        for run in lines.runs:
            first, *rest = [f"{(x + across) / POINT:.2f} {(top - down) / POINT:.2f}" for across, down in run]
            path.append(f"{first} m {' l '.join(rest)} l{' h' if lines.closed else ''}")
        self._path("\n".join(path), lines.paint)

    def _text(self, text: Text, x: float, y: float) -> None:
        self._use(Paint(text.color))
        written = self._canvas.beginText(x, y)
        if text.tracking:
            written.setCharSpace(text.tracking * text.size)
        for run in text.runs:
            written.setFont(_registered(run.font), text.size)
            written.textOut(run.text)
        if text.tracking:
            written.setCharSpace(0)
        self._canvas.drawText(written)


@cache
def _rgb(color: str) -> str:
    return " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(color[1:]))
