"""The battle builder."""

import time
from pathlib import Path

import pytest

from sheets import limits
from sheets.files.yaml_editing import entries_in
from sheets.hexes.grid import Grid, Hex
from sheets.layout.mat.scaled_grid import ScaledGrid
from sheets.lookup.arguments import first_in
from sheets.scenario.battle import Battle
from sheets.scenario.victory_terms import escape_rules, victory_terms
from tests.builders import SHIP_TEXT, bundled
from tests.web.workshop.form import Form
from tests.web_client import filled, said


@pytest.fixture
def duel(host):
    form = Form(host, "/design/battle").press("add-ship:Colonial", {"pick-ship-Colonial": "destroyer"})
    return form.press("add-ship:Cylon", {"pick-ship-Cylon": "cylon-escort"})


def tap(form, *hexes):
    """Finds each hex from the size and place of the picture's own map."""
    for each in hexes:
        frame, grid = form.page.select_one("#map-picture clippath rect"), Grid(23, 14)
        scaled = ScaledGrid(grid, float(frame["width"]) / ScaledGrid(grid, 1).whole.width)
        x, y = scaled.centre(Hex.parse(each))
        form.press(f"tap:{float(frame['x']) + x + 2},{float(frame['y']) + y - 2}")
    return form


def forces(form):
    return [(each.get("at"), each.get("facing")) for each in entries_in(form.text)[0]["forces"]]


def test_new_ships_start_at_their_sides_ends_with_running_totals(duel):
    destroyer, escort = (bundled(name).worth().number for name in ("destroyer", "cylon-escort"))
    duel.press("add-ship:Cylon", {"pick-ship-Cylon": "cylon-escort"})
    assert forces(duel) == [("0407", "3"), ("2007", "9"), ("2005", "9")]
    assert duel.status.startswith(f"Colonial {destroyer} · Cylon {2 * escort} points")
    assert said(duel.send({"forces.0.damage": "15"}).page, ".total")[0] < f"{destroyer} unofficial points"


def test_taps_move_choose_and_turn(duel):
    assert forces(tap(duel, "2314")) == [("0407", "3"), ("2314", "9")]
    assert forces(tap(duel, "0407", "0101", "0101")) == [("0101", "4"), ("2314", "9")]
    assert forces(duel.press("turn:left").press("turn:left"))[0] == ("0101", "2")


@pytest.mark.parametrize(
    ("terrain", "taps", "place"),
    [
        ("planet", ["1010", "1205"], {"at": "1205"}),
        ("asteroids", ["1010", "1205", "0909", "1010"], {"at": ["1205", "0909"]}),
        ("zone", ["0101", "0202", "1003", "1206"], {"from": "1003", "to": "1206"}),
    ],
)
def test_taps_place_terrain(duel, terrain, taps, place):
    duel.press(f"add:map.features:{terrain}")
    assert list(duel.problems.values()) == [f"This {terrain} has no hex yet. Open its line, and tap the map."]
    (feature,) = entries_in(tap(duel, *taps).text)[1]["features"]
    assert ({key: feature[key] for key in place}, duel.problems) == (place, {})


def test_the_map_still_takes_taps_while_two_ships_share_a_hex(duel):
    duel.send({"forces.1.at": "0407"})
    assert duel.problems == {"forces.1.at": "'Cylon Escort' and 'Colonial Destroyer' are both in 0407."}
    assert tap(duel, "1010").problems == {}


@pytest.mark.parametrize("goal", ["wreck", "capture", "damage", "survive", "escape", "hold"])
def test_each_objective_starts_out_playable_and_is_put_into_words(duel, folder, goal):
    tap(duel.press("add:map.features:zone"), "1005", "1208").press(f"add:objectives:{goal}")
    Path("battle.yaml").write_bytes(duel.download("yaml").data)
    battle = first_in("battle.yaml")
    assert [each.goal for each in battle.objectives] == [goal]
    assert duel.page.select_one(".terms").text.split() == victory_terms(Battle.of(battle)).replace("\n- ", " ").split()


@pytest.mark.parametrize("name", ["first-contact", "ragnar", "boarding-action", "fleet-action"])
def test_a_copy_of_a_bundled_battle_is_that_battle(host, folder, name):
    form = Form(host, f"/design/battle?from={name}")
    assert form.text == form.send().text
    Path("copy.yaml").write_text(form.text, "utf-8")
    copy, original = first_in("copy.yaml"), bundled(name)
    assert victory_terms(Battle.of(copy)) == victory_terms(Battle.of(original))
    assert copy.as_written()["forces"] == original.as_written()["forces"]
    assert copy.map.as_written()["features"] == original.map.as_written()["features"]


def test_what_the_form_has_no_field_for_is_kept(host):
    text = "name: B\nmap: kitchen-table\nforces:\n  - {ship: galactica, condition: {fires: 2}, at: 0505, facing: 3}\n"
    form = Form(host, "/design/battle").upload(text).send({"forces.0.launched": "Viper: 2"})
    assert form.text == text.replace("3}", "3, launched: {Viper: 2}}")
    assert entries_in(form.press("map:same").text)[1]["columns"] == "23"


def test_another_map_replaces_the_battles_own_and_follows_its_name(duel):
    duel.press("map", {"pick-map": "map ragnar"}).send({"name": "Ambush"})
    battle, hexmap = entries_in(duel.text)
    assert (battle["map"], hexmap["name"], len(hexmap["features"])) == ("Ambush map", "Ambush map", 4)


def test_a_guest_builds_a_battle_around_an_unsaved_ship(visitor):
    form = Form(visitor).press("add:weapons:gun", {"name": "Atlantia"})
    form.send({"do": "battle-with"}, "/design/battle").press("add-ship:Cylon", {"pick-ship-Cylon": "cylon-escort"})
    assert form.download("Kit").data.startswith(b"%PDF")
    assert [each["name"] for each in entries_in(form.text)] == ["New battle", "New battle map", "Atlantia"]


def test_the_kit_keeps_a_hidden_ship_secret(duel):
    duel.send({"forces.1.hidden": "true", "forces.1.name": "Zqlurker", "no-mat": "on"})

    def has_it(what):
        return "Zqlurker" in "".join(
            duel.guest.pdf("/design/battle", filled(duel.page.select_one("#draft"), {"download": what}))
        )

    assert said(duel.page, "#kit button")[0] == "Public kit (PDF)"
    assert (has_it("Public kit"), has_it("Cylon secrets")) == (False, True)


def test_the_balance_is_tested_meanwhile_and_goes_stale_with_a_change(duel, monkeypatch):
    monkeypatch.setattr(limits, "WORKSHOP_BATTLES", 40)
    page = duel.press("balance", {"forces.1.damage": "33"}).page
    assert page.select("progress")
    while running := page.select_one("[data-poll]"):
        time.sleep(0.05)
        page = duel.guest.page(running["data-poll"])
    assert "the Colonials win most of the time" in said(page, ".verdict")[0]
    assert "40 battles, not people" in page.text
    assert "changed the battle" not in duel.send().page.text
    assert "changed the battle" in duel.send({"forces.1.damage": "3"}).page.text


def test_a_battle_with_one_side_is_not_tested(duel):
    assert "on one side" in duel.press("remove:forces.1").press("balance").status


def test_objectives_follow_a_ship_or_a_zone_that_is_renamed(duel):
    tap(duel.press("add:map.features:zone"), "1005", "1208").press("add:objectives:hold")
    duel.press("add:objectives:wreck", {"forces.1.name": "Larry"}).send({"objectives.1.wreck": "Larry"})
    duel.send({"forces.1.name": "", "map.features.0.label": "Gate"}).send({"forces.1.name": "Sam"})
    hold, wreck = entries_in(duel.text)[0]["objectives"]
    assert (hold["hold"], wreck["wreck"], duel.problems) == ("Gate", ["Sam"], {})


def test_a_side_of_ones_own_can_be_added_and_allies_are_totalled_together(duel):
    duel.press("add-side", {"pick-side": "Miners"}).press("add-ship:Miners", {"pick-ship-Miners": "freighter"})
    assert said(duel.page, "#forces h2") == ["Colonial", "Cylon", "Miners"]
    assert f"3 {bundled('freighter').name}" in said(duel.page, ".pieces span")
    together = sum(bundled(name).worth().number for name in ("destroyer", "freighter"))
    assert duel.send({"allies": "Miners: Colonial"}).status.startswith(f"Colonial {together} · Cylon")


def test_the_terms_say_whose_ships_escape_and_name_no_ship_twice(duel, folder):
    duel.press("add:objectives:escape").press("add:objectives:wreck")
    Path("battle.yaml").write_text(duel.send({"objectives.1.wreck": ["enemy", "Cylon Escort"]}).text)
    battle = Battle.of(first_in("battle.yaml"))
    assert escape_rules(battle).startswith("Any Colonial ship escapes")
    assert "Cylon Escort" not in victory_terms(battle)


def test_a_file_opens_on_the_page_for_what_it_holds(host, duel):
    assert "open it under Battles" in Form(host).upload(duel.text).status
    assert Form(host).upload(f"{duel.text}---\n{SHIP_TEXT}").values["name"] == "Atlas"
    assert "open it under Ships" in duel.upload(SHIP_TEXT).status
