"""Commands know ships by the names on their sheets."""

from pathlib import Path

import pytest

from tests.yard import SHIP_TEXT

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
