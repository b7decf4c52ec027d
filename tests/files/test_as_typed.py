"""YAML from Notepad, a word processor or a forum."""

from pathlib import Path

import pytest

from tests.builders import SHIP_TEXT, design, problems

REST = SHIP_TEXT.partition("\n")[2]
CLEAN = SHIP_TEXT + "specials: [ccia]\nweapons:\n" + "  - {name: Gun, arcs: [F, P, S], to_hit: 2d12, damage: 4d9}\n" * 2


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("Atlas", "“Atlas”")
        .replace("Gun", "‘Gun’")
        .replace("[ccia]", "[„ccia“]")
        .replace("hull", "“hull”"),
        CLEAN.replace(" ", "\xa0").replace("\n", "\r\n"),
        f"```yaml\n{CLEAN}```\n",
        CLEAN.replace("2d12", "2D12", 1).replace("2d12", "2 d 12").replace("[ccia]", "ccia"),
        CLEAN.replace("[F, P, S]", "F/P/S", 1).replace("[F, P, S]", "FPS"),
        CLEAN.replace("[F, P, S]", '"forward, port, starboard"').replace("20", "２０").replace("8", "8.0"),
        SHIP_TEXT + "specials: ccia\nweapons:\n  - &gun {name: Gun, arcs: FPS, to_hit: 2d12, damage: 4d9}\n  - *gun\n",
        "common: &gun {name: X, arcs: FPS, to_hit: 2d12, damage: 4d9}\n"
        + SHIP_TEXT
        + "specials: ccia\nweapons:\n"
        + "  - {<<: *gun, name: Gun}\n" * 2,
        "- " + CLEAN.replace("\n", "\n  "),
    ],
    ids=["curly", "web spaces", "fence", "dice", "arcs", "words", "alias", "merge", "list"],
)
def test_it_is_the_same_ship(text):
    assert design(text).as_written() == design(CLEAN).as_written()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *(
            (each, each)
            for each in ("No", "007", "1.10", "R&D <Mk II>", "../x", "CON", "The “Beast”", "“Lucky” Seven", "Say, “Hi”")
        ),
        ("“Mk II: Refit #2”", "Mk II: Refit #2"),
        ("‘Kara’s’  # hers", "Kara’s"),
        ("“Kara's”", "Kara's"),
        ("'“Lucky”'", "“Lucky”"),
        ('"a, “b”, c"', "a, “b”, c"),
    ],
)
def test_names_stay_as_typed(typed, name):
    assert design(f"class: é\nname: {typed}\n{REST}").name == name


def test_curly_quotes_in_a_block_of_text_are_kept():
    ship = design(f"name: “A”\n{REST}notes: |\n  He said: “Go”\n  - “Now”\nclass: “B”\n")
    assert (ship.name, ship.notes, ship.class_) == ("A", "He said: “Go”\n- “Now”", "B")


@pytest.mark.parametrize(
    "name",
    [
        "{{ 7*7 }}",
        "[bold]",
        "[bold] x",
        "Mk II: Refit",
        "&Sons Hauler",
        "*Star",
        "!x y",
        "@home",
        "%x",
        "#1",
        "Viper #1",
        "`x`",
        "- x",
        "> x",
        "| x",
        "? x",
        "'Tis",
        '"A" B',
    ],
)
def test_where_yaml_needs_quotes_the_error_says_so(name):
    found = problems(f"name: {name}\n{REST}")
    assert [each for each in found if each.startswith("1:") and "quotes" in each], found


def test_a_key_that_holds_nothing_used_is_still_unknown():
    assert "Unknown key 'common'" in problems(f"common: &gun {{a: 1}}\n{SHIP_TEXT}")[0]


def test_wildcards_reach_spreadsheets_and_a_folder_says_that_it_does_not(sheets):
    Path("in/deep").mkdir(parents=True)
    Path("in/deep/a.yaml").write_text(SHIP_TEXT)
    for name in ("in/b.csv", "in/~$b.csv"):
        Path(name).write_text("Name,Hull,Armor,Speed,Turn\nB,9,8,2,1\n")
    assert [sheets("check", each).out for each in ("in", "in/**/*", "in/*.csv")] == [
        f"No problems in {each}.\n" for each in ("1 file", "2 files", "1 file")
    ]
    assert "This spreadsheet is skipped" in sheets("check", "in").err


@pytest.mark.parametrize(
    "text",
    [
        f"name: Squadron 7 #2\n{REST}",
        f"{SHIP_TEXT}class: Type 45 #2\n",
        f"{SHIP_TEXT}notes:\n  - Built at Dock 9 #2\n",
        f"{SHIP_TEXT}weapons:\n  - name: Mk 4 #2\n    damage: 2d10\n    rules: ciws\n",
    ],
)
def test_a_number_sign_after_a_digit_is_not_silently_cut_from_a_text(text):
    (problem,) = problems(text)
    assert "'#2' would be lost" in problem


def test_a_comment_that_starts_with_a_digit_may_follow_a_number_or_dice():
    text = (
        "name: Mk 7 # 2 were built\nhull: 30 #2 more than before\narmor: 8.0 #9 at first\n"
        "speed: Max 4 #5 once\nturn: lumbering\n"
        "weapons:\n  - name: Gun\n    count: 2 #1 is spare\n    arcs: F\n"
        "    to_hit: 2d8+1 #2d8 before\n    damage: 4d9 #3d9\n"
    )
    ship = design(text)
    assert (ship.name, ship.hull, ship.weapons[0].count, str(ship.weapons[0].damage)) == ("Mk 7", 30, 2, "4d9")
