import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image, ImageChops

from sheets.web.app import companion
from tests.secret_battle import owners_in, write_files
from tests.web_client import Guest

DUEL = """
kind: scenario
name: Duel
map: Field
forces: [{{ship: galactica, name: ../../Odd <Name>}}, {{ship: cylon-escort}}]
---
{{kind: map, name: Field, columns: {columns}, rows: {rows}}}
"""


def files_in(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def picture(data):
    return Image.open(BytesIO(data))


@pytest.fixture
def exported(sheets, monkeypatch):
    """It leaves out the sheets, which take most of the time."""
    monkeypatch.setattr("sheets.kit.export.archive._sheets", lambda **_: ())

    def export(columns, rows, *options):
        Path("duel.yaml").write_text(DUEL.format(columns=columns, rows=rows))
        assert sheets("export", "duel.yaml", *options).code == 0
        return files_in("output/duel.zip")

    return export


def dot_near(image, x, y, reach):
    """Gives the centre of the ink near this point, which is the dot in the middle of a hex."""
    left, top = round(x - reach), round(y - reach)
    ink = ImageChops.invert(image.crop((left, top, left + 2 * reach, top + 2 * reach)).convert("L")).tobytes()
    places = [(left + index % (2 * reach) + 0.5, top + index // (2 * reach) + 0.5) for index in range(len(ink))]
    return tuple(
        sum(place[axis] * weight for place, weight in zip(places, ink, strict=True)) / sum(ink) for axis in (0, 1)
    )


@pytest.mark.parametrize(("columns", "rows", "options", "size"), [(36, 13, (), 130), (9, 40, ("--pixels", 73), 73)])
def test_the_hexes_lie_where_the_grid_says_even_at_the_far_corner(exported, columns, rows, options, size):
    files = exported(columns, rows, *options)
    grid = json.loads(files["grid.json"])
    assert (grid["columns"], grid["rows"], grid["hex"]) == (columns, rows, size)
    assert grid["first"] == pytest.approx([size / 3**0.5, size / 2])
    assert grid["roll20"]["column_step"] / grid["roll20"]["hex"] == pytest.approx(69.585 / 79.689, abs=1e-4)
    for name, each, step in (
        ("map.png", grid, size * 3**0.5 / 2),
        ("map-roll20.png", grid["roll20"], grid["roll20"]["column_step"]),
    ):
        image, (x, y) = picture(files[name]), each["first"]
        assert image.size == (each["width"], each["height"])
        for column, row in ((1, 1), (columns, 1), (1, rows), (columns, rows), (columns - 1, rows), (6, 7)):
            centre = x + (column - 1) * step, y + (row - 1 + (column + 1) % 2 / 2) * each["hex"]
            assert dot_near(image, *centre, 10) == pytest.approx(centre, abs=0.3)
    assert picture(files["map.png"]).size == pytest.approx(
        (size * (3 * columns + 1) / 12**0.5, size * (rows + 0.5)), abs=1
    )


def test_a_token_is_clear_outside_its_rim_and_points_up(exported):
    files = exported(5, 5)
    assert all(name.count("/") <= 1 and ".." not in name for name in files)
    tokens = {name: picture(data) for name, data in files.items() if name.startswith("tokens/")}
    for token in tokens.values():
        assert (token.getpixel((3, 3))[3], token.getpixel((140, 140))[3]) == (0, 255)
    (long,) = (token for token in tokens.values() if token.size != (280, 280))
    assert long.size == (280, 560)
    red, green, blue, _ = long.getpixel((140, 58))  # the arrow at its bow
    assert red < green < blue < 128
    text = pypdfium2.PdfDocument(files["grid-settings.pdf"])[0].get_textpage().get_text_range()
    assert all(words in text for words in ("We have not loaded", "grid size of 140 pixels", "Hex Horizontal"))


@pytest.mark.parametrize(
    "words",
    ["export huge.yaml", "export first-contact --pixels 400", "mat --grid 180x180 --poster -o huge.png"],
)
def test_a_picture_that_is_too_large_is_refused_before_anything_is_drawn(sheets, monkeypatch, words):
    Path("huge.yaml").write_text(DUEL.format(columns=300, rows=300))
    monkeypatch.setattr("sheets.layout.mat.mat.Mat.through", pytest.fail)
    answer = sheets(*words.split())
    assert (answer.code, "the limit is 40 million" in answer.err, Path("output").exists()) == (2, True, False)


def test_secrets_go_into_a_zip_for_each_side(sheets, monkeypatch):
    """Each picture is swapped for the PDF that it is rendered from, whose text can be read."""
    from sheets.paper.pdf import pdf
    from sheets.paper.shapes import Document, Page

    for module in ("archive", "tokens"):
        monkeypatch.setattr(f"sheets.kit.export.{module}.images", lambda blocks, *_, **__: blocks)
        monkeypatch.setattr(f"sheets.kit.export.{module}.as_png", lambda block, *_: pdf(Document("", [Page(block)])))
    write_files(".")
    assert sheets("export", "trap", "--pixels", 50).code == 0
    owners = {
        path.stem: {
            owner
            for name, data in files_in(path).items()
            if "map" not in name
            for owner in owners_in(name) | owners_in(data)
        }
        for path in Path("output").iterdir()
    }
    assert owners == {
        "trap": set(),
        "trap-secrets-colonial": {"colonial"},
        "trap-secrets-cylon": {"cylon"},
        "trap-secrets-hidden-side": {"third"},
        "trap-secrets-referee": {"colonial", "cylon", "third", "referee"},
    }


def test_the_companion_gives_the_host_the_zip_and_no_guest():
    host = Guest(companion())
    address = (
        host.page("/print/scenarios/first-contact").select_one("[formaction^='/zip']")["formaction"] + "?what=Pictures"
    )
    files = files_in(BytesIO(host.send(address).data))
    assert picture(files["sheets/01-briefing.png"]).size == (1275, 1650)
    assert {"map.png", "grid.json", "tokens/colonial-1-vigilant.png"} <= files.keys()
    host.client.environ_base["REMOTE_ADDR"] = "192.168.1.21"
    assert host.send(address).status_code == 404


def test_a_page_can_be_a_png_and_several_are_numbered(sheets):
    assert sheets("print", "viper", "-o", "card.PNG", "--paper", "a4").code == 0
    card = Image.open("card.PNG")
    assert (card.size, card.getpixel((0, 0)), round(card.info["dpi"][0])) == ((1654, 2339), (255, 255, 255), 200)
    assert card.convert("L").getextrema() == (0, 255)
    Path("ships-3.png").touch()
    said = sheets("print", "destroyer", "freighter", "-o", "ships.png").out
    assert ("ships-1.png to ships-2.png" in said, "ships-3.png is left over" in said) == (True, True)


@pytest.mark.parametrize(("options", "share"), [((), 3.14 / 4), (("--shape", "square"), 1)])
def test_tokens_have_the_shape_that_was_chosen(exported, options, share):
    ink = picture(exported(4, 4, "--pixels", 50, *options)["tokens/turn.png"]).getchannel("A")
    ink = ink.crop(ink.getbbox())
    assert sum(ink.tobytes()) / 255 / ink.width / ink.height == pytest.approx(share, abs=0.03)


def test_terrain_that_drifts_has_a_token(sheets, exported):
    rocks = "4, features: [{type: asteroids, at: [0202, 0203], label: Debris, drifts: 4}]"
    assert "tokens/a-debris.png" in exported(4, rocks, "--pixels", 50)
