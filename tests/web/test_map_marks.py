import pytest

from sheets.web.app import companion
from tests.played_battle import Played
from tests.web_client import Guest

pytestmark = pytest.mark.usefixtures("folder")

RUN = """
kind: scenario
name: Run
map: Corner
turns: 4
objectives:
  - {wreck: enemy, points: hull}
  - {side: colonial, escape: Vigil, by: east edge, points: 5}
  - {hold: Relay, points: 3}
  - {side: cylon, escape: Lurker, by: west edge, points: 9}
forces:
  - {ship: galactica, name: Vigil, at: 0304, facing: 3, damage: 10}
  - {ship: cylon-escort, name: Fang, at: 1004, facing: 9}
  - {ship: cylon-escort, name: Lurker, at: 1107, facing: 9, hidden}
---
{kind: map, name: Corner, columns: 12, rows: 8, features: [{type: zone, label: Relay, from: 0602, to: 0603}]}
"""


@pytest.mark.parametrize(
    ("computer", "starred"),
    [
        ("Cylon", {"Escape: east edge": 8, "Hold: Relay": 2, "Vigil": 0}),
        ("Colonial", {"Escape: east edge": 8, "Hold: Relay": 2, "Vigil": 0, "Escape: west edge": 8, "Lurker": 0}),
    ],
)
def test_the_map_marks_the_objectives_that_the_seat_knows_and_each_hull(folder, computer, starred):
    played = Played(RUN, captains={computer: "cards"})
    page = Guest(companion(folder)).page(f"/play/{played.name}/")
    labels = {label.select_one("text").text: label for label in page.select(".map-label")}
    marked = {text[2:]: len(label.get("data-at", "").split()) for text, label in labels.items() if text[0] == "★"}
    assert marked == starred
    assert "Fang" in labels
    health = played.sheet("1").health
    assert health.left < health.full
    assert labels["★ Vigil"].select_one(".hull-bar .left")["width"] == f"{100 * health.left / health.full:.1f}%"
