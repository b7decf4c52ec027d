"""Typing a name never changes which ships or zones the rest of a battle means."""

import pytest

from sheets.files.yaml_editing import entries_in
from tests.builders import SHIP_TEXT
from tests.web.workshop.form import Form

CONVOY = """\
name: Convoy
map: Sea
turns: 10
objectives:
  - {wreck: WORD, points: 5}
  - {hold: Gate, points: 5}
forces:
  - {ship: freighter, name: Alpha, side: colonial}
  - {ship: freighter, name: Alpha Two, side: colonial}
  - {ship: freighter, side: colonial}
  - {ship: freighter, side: colonial}
  - {ship: cylon-escort, zone: Gate 2}
---
kind: map
name: Sea
columns: 12
rows: 8
features:
  - {type: zone, label: Gate, from: 0101, to: 0303}
  - {type: zone, label: Gate 2, from: 0505, to: 0707}
"""


def typed(host, word, field, *texts):
    form = Form(host, "/design/battle").upload(CONVOY.replace("WORD", word))
    for text in texts:
        form.send({field: text})
    return form


@pytest.mark.parametrize(
    ("word", "line", "texts", "then"),
    [
        ("Freighter", 2, ["Freighter", "Freighter Beta"], "Freighter"),
        ("Freighter", 4, ["Freighter", "Freighter Hunter"], "Freighter"),
        ("Colonial", 4, ["Colonial", "Colonial One"], "Colonial"),
        ("enemy", 2, ["Enemy", "Enemy Mine"], "enemy"),
        ("Alpha", 2, ["Alpha", "Alpha Three"], "Alpha"),
        ("Alpha Two", 1, ["Alpha", "Alpha Six"], ["Alpha Six"]),
        ("Alpha", 0, ["", "Freighter", "Freighter X"], ["Freighter X"]),
    ],
)
def test_an_objective_keeps_its_ships(host, word, line, texts, then):
    form = typed(host, word, f"forces.{line}.name", *texts)
    assert (entries_in(form.text)[0]["objectives"][0]["wreck"], form.problems) == (then, {})


@pytest.mark.parametrize("word", ["Alpha", "Freighter 2"])
def test_a_name_that_would_change_an_objective_is_a_mistake_at_its_field(host, word):
    form = typed(host, word, "forces.2.name", "Alpha")
    assert "which ships an objective or event means" in form.problems["forces.2.name"]
    assert form.download("Kit").mimetype == "text/html"
    assert form.send({"objectives.0.wreck": "enemy"}).problems == {}


def test_a_zone_keeps_its_objective_and_its_ships_while_its_label_passes_through_anothers(host):
    battle, _ = entries_in(typed(host, "enemy", "map.features.1.label", "Gate", "", "Dock").text)
    assert (battle["objectives"][1]["hold"], battle["forces"][4]["zone"]) == ("Gate", "Dock")


def test_a_name_is_followed_while_its_line_has_another_mistake(host):
    form = typed(host, "Alpha", "forces.0.at", "x").send({"forces.0.name": "Omega"})
    assert (form.values["objectives.0.wreck"], list(form.problems)) == ("Omega", ["forces.0.at"])


def test_new_zones_are_not_one_zone(host):
    form = Form(host, "/design/battle").press("add:map.features:zone").press("add:map.features:zone")
    assert [each["label"] for each in entries_in(form.text)[1]["features"]] == ["Zone", "Zone 2"]


def test_an_objective_follows_a_design_of_its_own_file(host):
    text = CONVOY.replace("WORD", "Atlas").replace("freighter, name: Alpha,", "Atlas,")
    form = Form(host, "/design/battle").upload(f"{text}---\n{SHIP_TEXT}").press("show:2").send({"name": "Titan"})
    assert entries_in(form.text)[0]["objectives"][0]["wreck"] == "Titan"
