"""Every command looks a name up in the same order."""

from pathlib import Path

import pytest

from tests.builders import SHIP_TEXT

BATTLE = "kind: scenario\nname: Test\nforces: [{ship: %s, name: Scout, count: 2}]"


def title(sheets, line):
    answer = sheets("odds", *line.split())
    assert answer.err == ""
    return " ".join(answer.out.partition("\n\n")[0].split())


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("volley --from vigilant --at first-contact:stranger --range 6 --arc F", "Vigilant at Stranger: guns"),
        ("attack --from blue-squadron --at resolute", "Blue Squadron at Resolute:"),
        ("salvo --from hunter --at galactica", "Cylon Missile at Galactica: 6 missiles"),
        (
            "salvo --from hunter --at galactica --missiles 1 --flak none",
            "Cylon Missile at Galactica: 1 missile of defense 9 and 3d12 against no flak",
        ),
    ],
)
def test_a_bundled_battles_names(sheets, line, start):
    assert title(sheets, line).startswith(start)


def test_the_names_in_this_folder_whatever_else_is_broken(sheets):
    Path("mine.yaml").write_text(SHIP_TEXT)
    Path("battle.yaml").write_text(BATTLE % "pegasus")
    Path("broken.yaml").write_text("name: Wreck\nhull: x")
    assert title(sheets, "blast --distance 1 --at atlas").endswith("armor 8, full hull 20")
    assert title(sheets, "blast --distance 1 --at scout-2").endswith("armor 9, full hull 60")
    assert "broken.yaml:2:7" in sheets("odds", "blast", "--at", "wreck").err


def test_two_ships_of_one_name_must_be_told_apart(sheets):
    Path("a.yaml").write_text(BATTLE % "pegasus")
    Path("b.yaml").write_text(BATTLE % "destroyer")
    assert "Write a.yaml:scout or b.yaml:scout." in sheets("odds", "blast", "--at", "scout").err
    assert title(sheets, "blast --distance 1 --at b.yaml:scout").endswith("full hull 30")


OWN_GALACTICA = SHIP_TEXT.replace("Atlas", "Galactica").replace("hull: 20", "hull: 11")
OWN_FILES = {
    "galactica.yaml": OWN_GALACTICA,
    "Fleet.yml": f"{SHIP_TEXT}---\n{OWN_GALACTICA}",
    "fleet.csv": "Name,Hull,Armor,Speed,Turn\nGALACTICA,11,8,2,1\nWreck,x,8,2,1",
    "battle.yaml": f"name: B\nforces: [{{ship: Atlas, name: Galactica}}]\n---\n{SHIP_TEXT.replace('20', '11')}",
}


@pytest.mark.parametrize("file", OWN_FILES)
def test_ones_own_ship_comes_first_in_every_command_and_its_file_is_named(sheets, file):
    Path(file).write_text(OWN_FILES[file])
    line = f"{file}: 'galactica' means the one in this file. For the bundled one, write battlefleet/galactica.\n"
    commands = [
        "print",
        "counters",
        "check",
        "show",
        "odds blast --distance 1 --at",
        "plot ship --at 0505 --facing 2 --ship",
    ]
    assert [sheets(*command.split(), "galactica")[::2] for command in commands] == [(0, line)] * len(commands)
    assert "hull: 11" in sheets("show", "galactica").out
    assert "hull 11" in sheets("odds", "blast", "--distance", 1, "--at", "galactica").out
    assert title(sheets, "blast --distance 1 --at battlefleet/galactica").endswith("hull 50")


def test_a_ship_in_a_workbook_is_found(sheets):
    sheets("new", "spreadsheet")
    name = sheets("show", "my-spreadsheet.xlsx").out.partition("name: ")[2].partition("\n")[0]
    assert sheets("show", name.upper()).out == sheets("show", "my-spreadsheet.xlsx").out


def test_a_scenario_says_when_it_uses_ones_own_ship_in_place_of_a_bundled_one(sheets):
    Path("galactica.yaml").write_text(OWN_GALACTICA)
    Path("battle.yaml").write_text("name: B\nforces: [{ship: galactica}]")
    answer = sheets("show", "battle.yaml")
    assert ("hull: 11" in answer.out, answer.err.startswith("galactica.yaml: 'galactica' means")) == (True, True)


def test_in_a_file_a_spreadsheet_comes_after_the_bundled_ships(sheets):
    Path("fleet.csv").write_text("Name,Hull,Armor,Speed,Turn\nGalactica,11,8,2,1\nAtlas,12,8,2,1")
    Path("battle.yaml").write_text("name: B\nforces: [{ship: galactica}, {ship: atlas}]")
    assert [line for line in sheets("show", "battle.yaml").out.splitlines() if "hull" in line] == [
        "hull: 50",
        "hull: 12",
    ]


def test_it_says_when_a_file_passes_over_a_spreadsheets_ship(sheets):
    Path("fleet.csv").write_text("Name,Hull,Armor,Speed,Turn\nGalactica,11,8,2,1")
    Path("battle.yaml").write_text("name: B\nforces: [{ship: galactica}]")
    assert sheets("check", "battle.yaml").err.startswith(
        "fleet.csv: In battle.yaml, 'galactica' means the bundled one."
    )


def test_bundled_ships_and_battles_keep_their_own_craft(sheets):
    before = [sheets("show", name) for name in ("galactica", "ragnar")]
    Path("viper.yaml").write_text("{kind: fighter, name: Viper, defense: 2, speed: 1}")
    Path("freighter.yaml").write_text(SHIP_TEXT)
    assert [sheets("show", name) for name in ("galactica", "ragnar")] == before


def test_a_name_means_ones_own_only_where_its_kind_and_game_suit(sheets):
    Path("ragnar.yaml").write_text("{kind: map, name: Mine, columns: 3, rows: 3}")
    Path("viper.yaml").write_text("{kind: fighter, name: Viper, defense: 2, speed: 1}")
    assert sheets("mat", "ragnar").out.count("3 by 3") == 1
    assert sheets("kit", "ragnar", "--no-mat")[::2] == (0, "")
    assert title(sheets, "attack --from viper --weapon 1 --at cygnus").startswith("Viper")


def test_ones_own_broken_ship_is_never_passed_over(sheets):
    for text in ("name: Galactica\nhull: x", "name: [Galactica"):
        Path("galactica.yaml").write_text(text)
        assert sheets("print", "galactica").code == 1


def test_a_hidden_force_never_answers_for_a_ship_that_everyone_knows(sheets):
    Path("trap.yaml").write_text("name: T\nforces: [{ship: pegasus, name: Freighter, hidden: yes}]")
    assert sheets("show", "freighter") == sheets("show", "battlefleet/freighter")


def _report_on(sheets, *forces):
    Path("rpg.yaml").write_text(f"game: cortex\nname: RPG\nforces: [{', '.join(forces)}]\n")
    return sheets("odds", "damage-report", "--at", "rpg:mk1-basestar")


@pytest.mark.parametrize(("keys", "name"), [("", "Mk I Basestar"), (", name: Relic", "Relic")])
def test_a_scenarios_ship_answers_to_its_forces_ship(sheets, keys, name):
    hidden = "{ship: mk1-basestar, name: Ghost, hidden: true}"
    answer = _report_on(sheets, hidden, f"{{ship: mk1-basestar, damage: 10{keys}}}")
    assert (answer.code, name in answer.out, "10" in answer.out) == (0, True, True)


def test_a_design_that_several_forces_share_offers_only_the_names_in_sight(sheets):
    seen = [f"{{ship: mk1-basestar, name: {name}}}" for name in ("Relic", "Ruin")]
    hidden = [f"{{ship: mk1-basestar, name: Ghost {letter}, hidden: true}}" for letter in "AB"]
    assert "Write 'Relic' or 'Ruin'." in " ".join(_report_on(sheets, *seen, *hidden).err.split())
    answer = _report_on(sheets, "{ship: cygnus}", *hidden)
    assert (answer.code != 0, "Ghost" in answer.err) == (True, False)
