"""The workshop says when a ship is beyond the points formula."""

from tests.builders import SHIP_TEXT, bundled
from tests.web.workshop.form import Form
from tests.web_client import said


def test_the_designer_names_the_cause(host):
    form = Form(host, "/design?from=galactica").send({"armor": "13"})
    assert form.status.startswith("No points")
    assert "It has Armor 13" in said(form.page, "#worth dd")[0]


def test_a_sides_total_shows_that_it_leaves_a_ship_out(host):
    battle = "name: Fight\nforces: [{ship: Atlas, side: colonial}, {ship: destroyer}, {ship: basestar}]\n---\n"
    form = Form(host, "/design/battle").upload(battle + SHIP_TEXT.replace("armor: 8", "armor: 13"))
    assert form.status.startswith(f"Colonial {bundled('destroyer').worth().number} + ? · Cylon")
    assert [each.endswith("+ ?") for each in said(form.page, ".total")] == [True, False]
