"""The page model as SVG, with its fonts inside."""

from base64 import b64encode
from functools import cache
from typing import Any

from svgwrite import Drawing

from sheets.paper.fonts import Font
from sheets.paper.shapes import WHITE, Circle, Image, Lines, Mark, Page, Paint, Rect, Text, marks
from sheets.paper.sizes import POINT

# The layout measures letters one by one, so the viewer must neither kern nor join them.
_STYLE = "text{font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision;white-space:pre}"


def svg(page: Page, title: str) -> bytes:
    width, height = _rounded(page.paper.width, page.paper.height)
    drawing = Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    drawing.update({"stroke-linejoin": "round", "fill-rule": "evenodd", "xml:space": "preserve"})
    drawing.set_desc(title=title)
    drawing.add(drawing.rect((0, 0), (width, height), fill=WHITE))
    fonts: dict[Font, None] = {}
    for mark, x, y in marks(page.paper):
        drawing.add(_element(drawing, mark, x, y))
        fonts |= dict.fromkeys(run.font for run in mark.runs) if isinstance(mark, Text) else {}
    drawing.embed_stylesheet(_STYLE + "".join(map(_font_face, fonts)))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def _element(drawing: Drawing, mark: Mark, x: float, y: float) -> Any:
    if isinstance(mark, Lines):
        runs = [" ".join(f"{x + across:.3f},{y + down:.3f}" for across, down in run) for run in mark.runs]
        return drawing.path("".join(f"M{run}{'Z' if mark.closed else ''}" for run in runs), **_paint(mark.paint))
    at = _rounded(x + mark.x, y + mark.y)
    match mark:
        case Rect():
            return drawing.rect(at, _rounded(mark.width, mark.height), rx=mark.radius or None, **_paint(mark.paint))
        case Circle():
            return drawing.circle(at, round(mark.radius, 3), **_paint(mark.paint))
        case Image():
            return drawing.image(_data("image/png", mark.png), at, _rounded(mark.width, mark.height))
        case Text():
            size, spacing = _rounded(mark.size * POINT, mark.tracking * mark.size * POINT)
            family = ", ".join([*dict.fromkeys(run.font.name for run in mark.runs), "'Source Sans Pro'", "sans-serif"])
            tracking = {"letter_spacing": spacing} if spacing else {}
            return drawing.text(mark.words, at, font_size=size, font_family=family, fill=mark.color, **tracking)


def _paint(paint: Paint) -> dict[str, object]:
    stroke = {"stroke": paint.stroke, "stroke_width": paint.width} if paint.stroke else {}
    return {"fill": paint.fill or "none", **stroke}


def _rounded(*lengths: float) -> tuple[float, ...]:
    return tuple(round(length, 3) for length in lengths)


def _data(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


@cache
def _font_face(font: Font) -> str:
    return f"@font-face{{font-family:{font.name};src:url({_data('font/ttf', font.path.read_bytes())})}}"
