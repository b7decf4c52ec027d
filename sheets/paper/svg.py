"""Writes the page model as SVG, with its fonts inside."""

from base64 import b64encode
from functools import cache
from itertools import count
from typing import Any

from svgwrite import Drawing

from sheets.paper.fonts import Font
from sheets.paper.shapes import (
    WHITE,
    Block,
    Circle,
    Clipped,
    Dots,
    Fade,
    Glow,
    Image,
    Lines,
    Page,
    Paint,
    Rect,
    Rotated,
    Text,
    marks,
)
from sheets.paper.sizes import POINT

# The layout measures letters one by one, so the viewer must neither kern nor join them.
_STYLE = "text{font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision;white-space:pre}"


def svg(page: Page, title: str) -> bytes:
    width, height = _rounded(page.paper.width, page.paper.height)
    drawing, painter = _drawing_and_painter(page.paper, "clip")
    drawing.update({"width": f"{width}mm", "height": f"{height}mm"})
    drawing.set_desc(title=title, desc="Made by battlesheets")
    drawing.embed_stylesheet(_STYLE + "".join(map(_font_face, painter.fonts)))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def svg_element(block: Block, title: str, ids: str) -> str:
    """Returns SVG for a web page, which supplies the fonts. `ids` starts each id, to keep several pictures apart."""
    drawing, _ = _drawing_and_painter(block, ids)
    drawing.update({"role": "img", "aria-label": title})
    return str(drawing.tostring())


def svg_thumbnail(block: Block) -> str:
    """Returns SVG for an image, which can load no fonts. The fallback font is squeezed to the measured widths."""
    return str(_drawing_and_painter(block, "clip", squeezes=True)[0].tostring())


def _drawing_and_painter(block: Block, ids: str, squeezes: bool = False) -> "tuple[Drawing, _Painter]":
    width, height = _rounded(block.width, block.height)
    drawing = Drawing(size=(None, None), viewBox=f"0 0 {width} {height}", debug=False)
    drawing.update({"stroke-linejoin": "round", "fill-rule": "evenodd", "xml:space": "preserve"})
    drawing.add(drawing.rect((0, 0), (width, height), fill=WHITE))
    painter = _Painter(drawing, ids, squeezes)
    painter.paint(drawing, block.at(0, 0))
    return drawing, painter


class _Painter:
    def __init__(self, drawing: Drawing, ids: str, squeezes: bool) -> None:
        self.fonts: dict[Font, None] = {}
        self._drawing, self._squeezes = drawing, squeezes
        self._ids = (f"{ids}{number}" for number in count())
        self._gradients: dict[tuple[str, Fade], str] = {}

    def paint(self, parent: Any, block: Block, left: float = 0, top: float = 0) -> None:
        drawing = self._drawing
        for mark, x, y in marks(block, left, top):
            if isinstance(mark, Clipped):
                clip = drawing.defs.add(drawing.clipPath(id=next(self._ids)))
                corner, size = _rounded(x + mark.block.x, y + mark.block.y), _rounded(*mark.block[:2])
                outline = [_rounded(corner[0] + across, corner[1] + down) for across, down in mark.outline]
                clip.add(drawing.polygon(outline) if outline else drawing.rect(corner, size))
                self.paint(parent.add(drawing.g(clip_path=clip.get_funciri())), mark.block, x, y)
            elif isinstance(mark, Rotated):
                move = f"translate({x + mark.block.x:.3f} {y + mark.block.y:.3f}) rotate({mark.degrees:g})"
                self.paint(parent.add(drawing.g(transform=move)), mark.block.at(0, 0))
            elif isinstance(mark, Glow):
                move = f"translate({x + mark.x:.3f} {y + mark.y:.3f}) rotate({mark.degrees:.1f})"
                fill = self._gradient(mark.color, mark.fade)
                parent.add(
                    drawing.ellipse(r=_rounded(*mark.radii), transform=move, fill=fill, fill_opacity=mark.opacity)
                )
            else:
                element = parent.add(_element(drawing, mark, x, y))
                if isinstance(mark, Text):
                    self.fonts |= dict.fromkeys(run.font for run in mark.runs)
                    element.update(_fixed_width_attributes(mark) if self._squeezes else {})

    def _gradient(self, color: str, fade: Fade) -> str:
        if (color, fade) not in self._gradients:
            gradient = self._drawing.defs.add(self._drawing.radialGradient(id=next(self._ids)))
            for place, opacity in fade:
                gradient.add_stop_color(place, color, opacity)
            self._gradients[color, fade] = gradient.get_funciri()
        return self._gradients[color, fade]


def _element(drawing: Drawing, mark: Rect | Circle | Lines | Dots | Text | Image, x: float, y: float) -> Any:
    if isinstance(mark, Dots):
        dots = "".join(f"M{x + across:.3f},{y + down:.3f}h{mark.length:g}" for across, down in mark.centres)
        return drawing.path(dots, stroke=mark.color, stroke_width=round(mark.size, 3), stroke_linecap="round")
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
            return drawing.image(_data_url("image/png", mark.png), at, _rounded(mark.width, mark.height))
        case Text():
            size, spacing = _rounded(mark.size * POINT, mark.tracking * mark.size * POINT)
            family = ", ".join([*dict.fromkeys(run.font.name for run in mark.runs), "'Source Sans Pro'", "sans-serif"])
            tracking = {"letter_spacing": spacing} if spacing else {}
            return drawing.text(mark.words, at, font_size=size, font_family=family, fill=mark.color, **tracking)


def _fixed_width_attributes(text: Text) -> dict[str, object]:
    is_bold = any(weight in run.font.name for run in text.runs for weight in ("Bold", "Black"))
    return {
        "textLength": round(text.width, 2),
        "lengthAdjust": "spacingAndGlyphs",
        "font-weight": 700 if is_bold else 400,
    }


def _paint(paint: Paint) -> dict[str, object]:
    stroke = {"stroke": paint.stroke, "stroke_width": paint.width} if paint.stroke else {}
    dash = {"stroke_dasharray": round(paint.dash, 3)} if paint.dash else {}
    opacity = {"fill_opacity": paint.opacity, "stroke_opacity": paint.opacity} if paint.opacity < 1 else {}
    return {"fill": paint.fill or "none", **stroke, **dash, **opacity}


def _rounded(*lengths: float) -> tuple[float, ...]:
    return tuple(round(length, 3) for length in lengths)


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


@cache
def _font_face(font: Font) -> str:
    return f"@font-face{{font-family:{font.name};src:url({_data_url('font/ttf', font.path.read_bytes())})}}"
