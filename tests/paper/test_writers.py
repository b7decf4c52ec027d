from io import BytesIO
from xml.etree import ElementTree

import pdfplumber
import pytest
from pdfminer.pdftypes import resolve1

from sheets.paper.pdf import pdf
from sheets.paper.shapes import Document
from sheets.paper.sizes import POINT
from sheets.paper.svg import svg
from tests.builders import bundled, pages_of, ship
from tests.measure import box_of, find, texts

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = ["R&D <Mk II>", "{{ 7*7 }}", "[bold]", "Déjà – Жук", "(a\\b)"]


def opened(pages):
    return pdfplumber.open(BytesIO(pdf(Document("A title", pages))))


@pytest.mark.parametrize(("paper", "size"), [("letter", (215.9, 279.4)), ("a4", (210, 297))])
def test_a_pdf_is_true_to_size(paper, size):
    pages = pages_of(bundled("galactica"), paper=paper)
    page = opened(pages).pages[0]
    assert (page.width * POINT, page.height * POINT) == pytest.approx(size, abs=0.01)
    drawn = [[rect[edge] * POINT for edge in ("x0", "top", "x1", "bottom")] for rect in page.rects]
    for box in find(pages, "hull box"):
        assert pytest.approx(box_of(box), abs=0.02) in map(tuple, drawn)
    assert pytest.approx(50, abs=0.02) in [line["width"] * POINT for line in page.lines]


def test_a_pdf_is_ready_for_a_printer():
    document = opened(pages_of(bundled("galactica"), bundled("viper")))
    assert document.metadata["Title"] == "A title"
    assert resolve1(document.doc.catalog["ViewerPreferences"])["PrintScaling"].name == "None"
    assert [entry[1] for entry in document.doc.get_outlines()] == ["Galactica", "Viper"]
    fonts = resolve1(document.pages[0].page_obj.resources["Font"]).values()
    assert all("FontFile2" in resolve1(resolve1(font)["FontDescriptor"]) for font in fonts)


def test_text_in_a_pdf_is_as_wide_as_the_layout_measured():
    pages = pages_of(ship(name="Wavy Atlas"))
    (name,) = [text for text in texts(pages) if text.words == "Wavy Atlas"]
    (found,) = opened(pages).pages[0].search("Wavy Atlas")
    assert (found["x1"] - found["x0"]) * POINT == pytest.approx(name.width, abs=0.02)


@pytest.mark.parametrize("name", AWKWARD)
def test_names_come_out_as_typed(name):
    pages = pages_of(ship(name=name))
    assert name in opened(pages).pages[0].extract_text(use_text_flow=True)
    assert name in [text.text for text in ElementTree.fromstring(svg(pages[0], name)).iter(f"{SVG}text")]


def test_an_svg_has_the_same_page_at_true_size_with_its_fonts():
    pages = pages_of(bundled("galactica"))
    root = ElementTree.fromstring(svg(pages[0], "Galactica"))
    assert (root.get("width"), root.get("viewBox")) == ("215.9mm", "0 0 215.9 279.4")
    assert [text.text for text in root.iter(f"{SVG}text")] == [text.words for text in texts(pages)]
    assert sum(float(rect.get("width")) == float(rect.get("height")) == 5 for rect in root.iter(f"{SVG}rect")) == 50
    style = root.find(f"{SVG}defs/{SVG}style").text
    families = {text.get("font-family").split(",")[0] for text in root.iter(f"{SVG}text")}
    assert all(f"font-family:{family};src:url(data:font/ttf;base64," in style for family in families)


def test_a_pdf_declares_the_version_that_has_its_printing_hints():
    assert pdf(Document("A title", pages_of(ship()))).startswith(b"%PDF-1.7")


@pytest.mark.parametrize(
    ("command", "hint"),
    [
        ("counters galactica cortex/viper --backs duplex", "DuplexFlipLongEdge"),
        ("counters first-contact --backs duplex", "DuplexFlipLongEdge"),
        ("counters galactica --backs fold", None),
        ("kit first-contact --backs duplex", None),
    ],
)
def test_only_a_file_of_nothing_but_duplex_counters_asks_for_both_sides(sheets, command, hint):
    assert sheets(*command.split(), "-o", "out.pdf").code == 0
    with pdfplumber.open("out.pdf") as document:
        duplex = resolve1(document.doc.catalog["ViewerPreferences"]).get("Duplex")
    assert (duplex and duplex.name) == hint
