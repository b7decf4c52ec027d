"""`points` says what ships are worth."""

import json
from pathlib import Path

from tests.builders import SHIP_TEXT, bundled


def answer(sheets, *names):
    return json.loads(sheets("points", *names, "--json").out)


def test_the_total_is_the_sum_of_the_ships(sheets):
    priced = answer(sheets, "galactica", "destroyer", "viper")
    assert [(each["name"], each["points"]) for each in priced["ships"]] == [
        (bundled(name).name, bundled(name).worth().number) for name in ("galactica", "destroyer", "viper")
    ]
    assert priced["total"] == sum(each["points"] for each in priced["ships"])


def test_the_parts_multiply_to_the_points(sheets):
    (ship,) = answer(sheets, "pegasus")["ships"]
    figures = {part["name"]: float(part["figure"].lstrip("× ")) for part in ship["parts"]}
    product = figures["Together"] * figures["Speed and turn"] * figures["Specials"]
    assert abs(product - ship["points"]) < 0.015 * ship["points"]
    assert "these are ours" in sheets("points", "pegasus").out


def test_the_points_in_a_file_win(sheets):
    Path("atlas.yaml").write_text(f"{SHIP_TEXT}points: 500")
    (ship,) = answer(sheets, "atlas.yaml")["ships"]
    assert (ship["points"], ship["unofficial"]) == (500, False)
    assert f"500 points, from its file. Our formula gives {ship['by_formula']}." in " ".join(
        sheets("points", "atlas.yaml").out.split()
    )


def test_a_scenario_is_priced_as_it_starts(sheets):
    Path("fight.yaml").write_text("name: Fight\nforces: [{ship: galactica, damage: 25}, {ship: basestar, count: 2}]")
    hurt, *basestars = answer(sheets, "fight.yaml")["ships"]
    assert hurt["points"] < 0.8 * bundled("galactica").worth().number
    assert f"Cylon: {sum(each['points'] for each in basestars)} points" in sheets("points", "fight.yaml").out


def test_a_ship_beyond_the_formula_has_no_points_and_leaves_no_total(sheets):
    Path("atlas.yaml").write_text(SHIP_TEXT.replace("armor: 8", "armor: 13"))
    priced = answer(sheets, "atlas.yaml", "galactica")
    atlas = priced["ships"][0]
    assert (priced["total"], atlas["points"], atlas["by_formula"], atlas["parts"]) == (None, None, None, [])
    said = " ".join(sheets("points", "atlas.yaml", "galactica").out.split())
    assert "Atlas: no points. It has Armor 13, and our formula holds only up to 11." in said
    assert "In all: no total, since a ship has no points" in said


def test_another_game_has_no_formula(sheets):
    done = sheets("points", "cortex/cygnus")
    assert (done.code, done.out) == (2, "")
    assert "our formula is only for Battlefleet" in done.err


def test_the_list_gives_the_points(sheets):
    ships = {each["id"]: each for each in json.loads(sheets("list", "--json").out)["ships"]}
    assert ships["galactica"]["points"] == bundled("galactica").worth().number
    assert "points" not in ships["cortex/cygnus"]
