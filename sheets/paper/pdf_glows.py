"""Defines the PDF objects behind a glow, which reportlab has no public way to draw."""

from itertools import pairwise
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, xObjectName
from reportlab.pdfgen.canvas import Canvas

from sheets.paper.shapes import Fade


class GlowForms:
    """Keeps one form for each colour and fade. A form is a disc of radius 1, seen through a soft mask."""

    def __init__(self, canvas: Canvas) -> None:
        self._document = canvas._doc  # type: ignore[attr-defined]
        self._names: dict[tuple[str, Fade], str] = {}
        self._masks: dict[Fade, Any] = {}

    def name(self, rgb: str, fade: Fade) -> str:
        if (rgb, fade) not in self._names:
            self._names[rgb, fade] = name = f"glow{len(self._names)}"
            if fade not in self._masks:
                self._masks[fade] = self._document.Reference(_mask(fade))
            state = _dictionary(SMask=_dictionary(S="/Luminosity", G=self._masks[fade]))
            form = _form(f"/Fade gs {rgb} rg -1 -1 2 2 re f", "/DeviceRGB", ExtGState=_dictionary(Fade=state))
            self._document.Reference(form, xObjectName(name))
        return self._names[rgb, fade]


def _mask(fade: Fade) -> PDFStream:
    steps = [
        _dictionary(FunctionType=2, Domain=[0, 1], C0=[inner], C1=[outer], N=1)
        for (_, inner), (_, outer) in pairwise(fade)
    ]
    bounds = [place for place, _ in fade[1:-1]]
    function = _dictionary(FunctionType=3, Domain=[0, 1], Functions=steps, Bounds=bounds, Encode=[0, 1] * len(steps))
    shading = _dictionary(ShadingType=3, ColorSpace="/DeviceGray", Coords=[0, 0, 0, 0, 0, 1], Function=function)
    return _form("/Fade sh", "/DeviceGray", Shading=_dictionary(Fade=shading))


def _form(content: str, color_space: str, **resources: object) -> PDFStream:
    group = _dictionary(S="/Transparency", CS=color_space)
    entries = _dictionary(
        Type="/XObject", Subtype="/Form", BBox=[-1, -1, 1, 1], Group=group, Resources=_dictionary(**resources)
    )
    return PDFStream(entries, content)


def _dictionary(**entries: object) -> PDFDictionary:
    return PDFDictionary({key: PDFArray(each) if isinstance(each, list) else each for key, each in entries.items()})
