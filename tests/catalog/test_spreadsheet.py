import csv
import io
from datetime import date
from itertools import count
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from sheets.catalog.loader import Loader
from sheets.errors import FileProblems
from sheets.files.yaml_file import parse_yaml
from tests.over_limit import workbook

CLEAN = """\
Name,Side,Hull,Armor,Speed,Turn,Specials,Weapon,Count,Arcs,To Hit,Damage,Rules
Déjà Vu,colonial,40,8,2,1,"tactical net, ccia",Rail Gun,2,F/P,2d10,4d9,
,,,,,,,Flak,,,,3d10,reactive fire
007,cylon,12,6,Max 4,lumbering,,,,,,,
"""
FLEET = """\
name: Déjà Vu
side: colonial
hull: 40
armor: 8
speed: 2
turn: 1
specials: [tactical net, ccia]
weapons:
  - {name: Rail Gun, count: 2, arcs: FP, to_hit: 2d10, damage: 4d9}
  - {name: Flak, damage: 3d10, rules: reactive fire}
---
{name: "007", side: cylon, hull: 12, armor: 6, speed: Max 4, turn: lumbering}
"""
ROWS = list(csv.reader(io.StringIO(CLEAN)))
HEAD = "Name,Hull,Armor,Speed,Turn"


def saved(content, name="fleet.csv", encoding="utf-8"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return Path(name)


def as_workbook(change=lambda book: None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in (sheets or {"Ships": ROWS}).items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([int(each) if str(each).isdigit() and each[0] != "0" else each or None for each in row])
    change(book.worksheets[0])
    book.save("fleet.xlsx")
    return Path("fleet.xlsx")


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def read(path):
    library = Loader()
    entries = library.named_in(path)
    library.raise_problems()
    return [entry.as_written() for entry in entries], list(map(str, library.remarks))


def refusal(path):
    with pytest.raises(FileProblems) as raised:
        read(path)
    return str(raised.value)


@pytest.fixture
def fleet(folder):
    return read(saved(FLEET, "fleet.yaml"))[0]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        as_csv(ROWS, delimiter=";").replace(";8;", ";8,0;"),
        "sep=;\r\n" + as_csv(ROWS, delimiter=";", quoting=csv.QUOTE_ALL),
        as_csv(ROWS, delimiter="\t"),
        as_csv([row[::-1] for row in ROWS]),
        "Our fleet; Friday; second try\n\n,,,\n" + CLEAN.replace("\n", "\n\n"),
        CLEAN.replace(",8,", ",8.0,")
        .replace(",40,", ",4.0E+01,")
        .replace("007", '="007"')
        .replace(",,,,,,,\n", ",-,–,n/a,None,,,\n"),
        CLEAN.replace(
            CLEAN.split("\n")[0],
            "SHIP NAME,faction,Hull Points,Armour,spd,Turn Rate:,Special,"
            "weapon name,Qty,Arc,to-hit,Damage (dice),RULES",
        ),
        CLEAN.replace(",,,,,,,Flak", "Déjà Vu,colonial,40,8.0,2,1,ccia,Flak"),
        CLEAN.replace("\n007", "\n" + CLEAN.split("\n")[0] + "\n007"),
        CLEAN.replace("net, ccia", "net;\nccia").replace(",colonial", ", colonial\xa0"),
        HEAD + ",Side,Special 1,Special 2,Weapon 1,Weapon 1 Count,Arcs 1,To Hit 1,Damage 1,Weapon 2,Damage 2,Rules 2\n"
        "Déjà Vu,40,8,2,1,colonial,tactical net,ccia,Rail Gun,2,FP,2d10,4d9,Flak,3d10,reactive fire\n"
        "007,12,6,Max 4,lumbering,cylon\n",
        HEAD + ",Side,Specials,Weapon,Count,Arcs,To Hit,Damage,Rules,Weapon,Count,Arcs,To Hit,Damage,Rules\n"
        "Déjà Vu,40,8,2,1,colonial,tactical net;ccia,Rail Gun,2,FP,2d10,4d9,,Flak,,,,3d10,reactive fire\n"
        "007,12,6,Max 4,lumbering,cylon\n",
    ],
    ids=count(),
)
def test_a_table_as_people_save_it_gives_the_same_ships(fleet, text):
    assert read(saved(text)) == (fleet, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("name", ["fleet.csv", "FLEET.CSV", "fleet.txt"])
def test_encodings_and_file_names(fleet, name, encoding):
    assert read(saved(as_csv(ROWS, delimiter="\t"), name, encoding)) == (fleet, [])


def test_workbooks_as_people_keep_them(fleet):
    def styled(sheet):
        sheet["A4"], sheet["A4"].number_format = 7, "000"
        sheet["D2"] = 8.0
        for column in "ABC":
            sheet.merge_cells(f"{column}2:{column}3")

    ships = [row[:7] for row in ROWS if row[0]]
    weapons = [["Ship", "Name", *ROWS[0][8:]], *(["déjà vu", *row[7:]] for row in ROWS[1:3])]
    assert read(as_workbook(styled)) == read(as_workbook(Ships=ships, Weapons=weapons)) == (fleet, [])


def test_a_merged_cell_holds_for_every_ship_that_it_spans(folder):
    rows = [[*HEAD.split(","), "Side"], ["A", "9", "8", "2", "1", "cylon"], ["B", "9", "8", "2", "1"]]
    assert [each["side"] for each in read(as_workbook(lambda sheet: sheet.merge_cells("F2:F3"), S=rows))[0]] == [
        "cylon"
    ] * 2


def test_one_stray_cell_far_away_is_reported_and_harms_nothing(fleet):
    ships, (remark,) = read(as_workbook(lambda sheet: sheet.cell(1_048_576, 16_384, "oops")))
    assert (ships, remark) == (
        fleet,
        "fleet.xlsx: sheet 'Ships', row 1048576, column XFD: This row is not a ship, and is left out: oops",
    )


@pytest.mark.parametrize(
    ("cell", "value", "message"),
    [
        ("D2", "thick", "row 2, column D: armor: Expected a whole number"),
        ("D2", 8.5, "row 2, column D: armor: Expected a whole number from 1 to 30, but found '8.5'"),
        ("D4", None, "row 4, column D: '007' needs a value for armor."),
        ("L3", "3d7", "row 3, column L: damage: Unknown die d7"),
        ("H3", None, "row 3, column H: A weapon needs a value for name."),
        ("I2", "=1+1", "row 2, column I: This formula has no result yet."),
        ("A2", "#REF!", "row 2, column A: This cell shows the error #REF!."),
        ("A4", date(2026, 1, 10), "row 4, column A: The spreadsheet took this for a date."),
        ("A4", None, "row 4, column A: This row needs a name"),
        ("G1", "Specails", "row 1, column G: Unknown heading 'Specails'. Did you mean 'specials'?"),
    ],
)
def test_problems_name_the_sheet_the_row_and_the_column(folder, cell, value, message):
    assert f"fleet.xlsx: sheet 'Ships', {message}" in refusal(as_workbook(lambda sheet: sheet.__setitem__(cell, value)))


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (CLEAN.replace('ccia"', "ccia"), "a.csv", 'row 2: A " in this row is never closed'),
        (f"{HEAD},Hull\nA,9,8,2,1,10\n", "a.csv", "row 2, column F: hull: This row also gives '9'"),
        (f"{HEAD},Points\nA,9,8,2,1,1.200\n", "a.csv", "Write it without separators"),
        ("a,b\n1,2\n", "a.csv", "Found no row of headings"),
        (HEAD, "a.csv", "no ships under the headings"),
        (CLEAN, "a.xlsx", "Cannot read this as an Excel workbook"),
        (workbook("<row><c"), "a.xlsx", "Cannot read this as an Excel workbook"),
        (CLEAN, "a.ods", "Save this spreadsheet as .xlsx or .csv"),
        ("Dear diary", "a.txt", "not a ship file, a table of ships or a Cortex stat block"),
    ],
    ids=count(),
)
def test_refusals(folder, content, name, message):
    assert message in refusal(saved(content, name))


def test_what_is_not_understood_is_reported_and_kept(folder):
    text = f"{HEAD},Painted,Weapons,Notes\nCylons\nA,9,8,2,1,half,two big guns,Old,spare\nTotal,9\n"
    (ship,), remarks = read(saved(text))
    assert ship["notes"] == "Old\nPainted: half\nWeapons: two big guns\nspare"
    assert sorted(remark.removeprefix("fleet.csv: ") for remark in remarks) == [
        "row 1, column F: 'Painted' is not understood, and is kept in the notes.",
        "row 1, column G: 'Weapons' is not understood, and is kept in the notes.",
        "row 2, column A: This row has only a name, and is left out: Cylons",
        "row 3, column I: 'spare' has no heading, and is kept in the notes.",
        "row 4, column A: This row is not a ship, and is left out: Total | 9",
    ]


def test_two_ships_of_one_name_stay_two(folder):
    text = f"{HEAD},Weapon,Damage,Rules\nA,9,8,2,1\nA,9,8,2,1\nA,10,8,2,1,G,2d10,ciws\nA,,,,,H,2d10,ciws\n"
    assert [(each["hull"], len(each["weapons"])) for each in read(saved(text))[0]] == [(9, 0), (9, 0), (10, 2)]


ARMED = f"{HEAD},Weapon,Qty,Arcs,To Hit,Damage"
GUN = "Gun,4,F,2d10,4d9"


def test_a_hangar_beside_each_weapon_is_one_hangar(folder):
    text = f"{ARMED},Hangar\nT,9,8,2,1,{GUN},4 Vipers and 2 Raptors\nT,9,8,2,1,Aft,1,A,2d8,2d9,4 Vipers and 2 Raptors\n"
    assert [bay["squadrons"] for bay in read(saved(text))[0][0]["hangar"]] == [4, 2]


def test_a_weapon_merged_over_two_craft_is_one_weapon(folder):
    rows = [f"{ARMED},Craft,Qty", f"T,9,8,2,1,{GUN},Viper,3", ",,,,,,,,,,Raptor,1"]
    book = as_workbook(
        lambda sheet: [sheet.merge_cells(f"{each}2:{each}3") for each in "FGHIJ"], S=[row.split(",") for row in rows]
    )
    (ship,), _ = read(book)
    assert ([each["count"] for each in ship["weapons"]], [bay["squadrons"] for bay in ship["hangar"]]) == ([4], [3, 1])


def test_a_row_without_a_name_never_changes_the_ships_own_values(folder):
    text = f"{ARMED},Side,Points\nA,9,8,2,1\n,,,,,{GUN},,5\n,,,,,,,,,,Cylon\n,,,,,,,,,,,500\nFleet total,9\n"
    (ship,), remarks = read(saved(text))
    assert ({"side", "points"} & ship.keys(), ship["notes"], len(remarks)) == (set(), "Points (Gun): 5", 4)


def test_twins_stay_two_and_cannot_share_a_sheet_of_weapons(folder):
    twins = f"{ARMED}\nT,9,8,2,1,{GUN}\nT,9,8,2,1,{GUN}\n"
    assert [len(each["weapons"]) for each in read(saved(twins))[0]] == [1, 1]
    assert "Several ships are named 'T'" in refusal(saved(f"{twins}Ship,Name,Qty,Arcs,To Hit,Damage\nT,{GUN}\n"))


@pytest.mark.parametrize(
    "text",
    [
        f"Name,Qty,Hull,Armor,Speed,Turn,Weapon,Qty,Arcs,To Hit,Damage\nT,3,9,8,2,1,{GUN}",
        f"{HEAD},Qty,Weapon,Arcs,To Hit,Damage\nT,9,8,2,1,4,Gun,F,2d10,4d9",
        f"{HEAD},Weapon,Arcs,To Hit,Damage,Notes,Qty\nT,9,8,2,1,Gun,F,2d10,4d9,Old,4",
        f"Weapon Count,{HEAD},Weapon,Arcs,To Hit,Damage\n4,T,9,8,2,1,Gun,F,2d10,4d9",
        f"{HEAD}\nT,9,8,2,1\nCount,Ship,Weapon,Arcs,To Hit,Damage\n4,T,Gun,F,2d10,4d9",
        f"{HEAD},Name,Qty,Arcs,To Hit,Damage\nT,9,8,2,1,{GUN}",
        "Class,Hull Pts,Arm,Max Speed,TR,Primary Weapon,Arcs,To Hit,Damage\nT,9,8,2,1,4x Gun,F,2d10,4d9",
        f"{HEAD},Hull #,Weapon,Arcs,To Hit,Damage\nT,9,8,2,1,75,Gun (x4),F,2d10,4d9",
    ],
)
def test_which_number_counts_the_guns(folder, text):
    (ship,), _ = read(saved(text))
    assert (ship["name"], ship["hull"], [(each["name"], each["count"]) for each in ship["weapons"]]) == (
        "T",
        9,
        [("Gun", 4)],
    )


@pytest.mark.parametrize(
    "text",
    [
        f"Count,{HEAD},Weapon,Arcs,To Hit,Damage\n3,T,9,8,2,1,Gun,F,2d10,4d9",
        "Name,Qty,Hull,Armor,Speed,Turn,Weapon,Arcs,To Hit,Damage\nT,3,9,8,2,1,Gun,F,2d10,4d9",
        "Name,Weapon,Arcs,To Hit,Damage,Hull,Armor,Speed,Turn,Count\nT,Gun,F,2d10,4d9,9,8,2,1,3",
        f"{HEAD},Ship Count,Weapon,Arcs,To Hit,Damage\nT,9,8,2,1,3,Gun,F,2d10,4d9",
        f"{HEAD},Count,Weapon,Qty,Arcs,To Hit,Damage\nT,9,8,2,1,3,Gun,1,F,2d10,4d9",
        "Damage,To Hit,Arcs,Qty,Weapon,Turn,Speed,Armor,Hull,Name,Count\n4d9,2d10,F,1,Gun,1,2,8,9,T,3",
        "Count,Name,AGL,STR,VIT,ALE,INT,WIL,Weapon,Damage\n3,T,d6,d6,d6,d6,d6,d6,Gun,d8W",
    ],
)
def test_a_count_among_the_ships_columns_is_not_the_weapons(folder, text):
    (ship,), (remark,) = read(saved(text))
    assert ([each.get("count", 1) for each in ship["weapons"]], ship["notes"][-3:]) == ([1], ": 3")
    assert "is taken as a number of ships" in remark


def test_a_count_of_ships_needs_no_weapons_and_one_after_craft_counts_squadrons(folder):
    assert read(saved(f"Count,{HEAD}\n3,T,9,8,2,1\n3"))[0][0]["notes"] == "Count: 3"
    (ship,), _ = read(saved(f"{HEAD},Weapon,Arcs,To Hit,Damage,Craft,Qty\nT,9,8,2,1,Gun,F,2d10,4d9,Viper,3"))
    assert (ship["weapons"][0]["count"], ship["hangar"][0]["squadrons"]) == (1, 3)


def test_kinds_hangars_and_other_games(folder):
    text = (
        f'{HEAD},Type,Hangar,Defence,Damage\nA,9,8,2,1,Carrier,"4 Wasps, Raptor x2"\n'
        "Wasp,,,8,,,,7\nBig Torpedo,,,,,,,8,3d12\nB,,,,,missile,,8,3d12\n\n"
        "Name,AGL,STR,VIT,ALE,INT,WIL,Armor,Pilot,Skills,Scale,Weapon,Damage,Range\n"
        'C,d6,d8,d8,d6,d8,d8,"3W, 3S",d4,,vehicle,Gun,d8W,skirmish\n,,,,,,,,,,spacecraft,Bomb,d4W\n\n'
        'Game,Name,Armor,Hull,Warp,Craft,Sensor\nsfb,D,30,10,20,6 Raiders,"6, 4, 0"\n'
    )
    carrier, wasp, torpedo, missile, cortex, sfb = read(saved(text))[0]
    assert (carrier["class"], carrier["hangar"]) == (
        "Carrier",
        [{"craft": "Wasp", "squadrons": 4}, {"craft": "Raptor", "squadrons": 2}],
    )
    assert [each["kind"] for each in (wasp, torpedo, missile)] == ["fighter", "torpedo", "missile"]
    assert (cortex["life"], cortex["skills"], cortex["scale"], cortex["weapons"][1]["scale"]) == (
        16,
        {"Pilot": "d4"},
        "vehicle",
        "spacecraft",
    )
    assert (sfb["systems"], sfb["craft"], sfb["tracks"]) == (
        {"hull": 10, "warp": 20},
        ["6 Upgraded Raider"],
        {"sensor": [6, 4, 0]},
    )


@pytest.mark.parametrize("name", ["mine.xlsx", "mine.csv"])
def test_the_starter_prints_checks_and_imports_to_the_same_ships(sheets, name):
    for command in (["new", "spreadsheet", "-o", name], ["check", name], ["print", name], ["import", name]):
        assert sheets(*command)[::2] == (0, "")
    assert read(Path("mine.yaml")) == read(Path(name))
    assert sheets("new", "spreadsheet", "-o", f"again-{name}").code == 0
    assert Path(f"again-{name}").read_bytes() == Path(name).read_bytes()


def test_an_import_is_tidy_keeps_its_remarks_and_replaces_nothing(sheets):
    saved(CLEAN.replace(",8,", ",8.0,") + "Total,,52\n")
    answer = sheets("import", "fleet.csv")
    text = Path("fleet.yaml").read_text("utf-8")
    assert (answer.code, "left out: Total" in answer.err, "left out: Total" in text) == (0, True, True)
    assert "  - {name: Flak, damage: 3d10, rules: [reactive fire]}\n" in text
    assert [list(each) for each in yaml.safe_load_all(text)][1] == ["name", "side", "hull", "armor", "speed", "turn"]
    Path("fleet.yaml").write_text("mine")
    assert (sheets("import", "fleet.csv").code, Path("fleet.yaml").read_text()) == (1, "mine")
    assert (sheets("import", "fleet.csv", "-o", "fleet.csv").code, sheets("import", "fleet.yaml").code) == (2, 2)


def test_an_import_elsewhere_brings_along_the_players_own_craft(sheets):
    saved("kind: fighter\nname: Wasp\ndefense: 7\nspeed: 8\n", "wasp.yaml")
    saved(f"{HEAD},Craft,Squadrons\nA,9,8,2,1,wasp.yaml,2\n")
    assert sheets("import", "fleet.csv", "-o", "far/away.yaml").code == 0
    assert [each["name"] for each in read(Path("far/away.yaml"))[0]] == ["A", "Wasp"]


@pytest.mark.parametrize(
    "name", ["No", "1.10", "“Lucky”", "a: b #1", "{{ 7*7 }}", "*x", "&X y", "null", "It's ‘hers’", "=1+1"]
)
def test_any_name_survives_an_import(sheets, name):
    saved(as_csv([[*HEAD.split(","), "Notes"], [name, 9, 8, 2, 1, f"{name}\n{name}"]]))
    (tree,) = parse_yaml(sheets("import", "fleet.csv", "-o", "-").out, Path()).documents
    assert (tree["name"], tree["notes"]) == (name, f"{name}\n{name}")


CELL = st.sampled_from(
    [
        *ROWS[0],
        *ROWS[1],
        "Kind",
        "Type",
        "Game",
        "sfb",
        "cortex",
        "map",
        "fighter",
        "unit",
        "Craft",
        "Extends",
        "AGL",
        "",
        "-",
        '"',
    ]
)


@settings(max_examples=150)
@given(st.lists(CELL, max_size=6), st.lists(st.lists(CELL | st.text(max_size=4), max_size=8), max_size=4))
def test_any_table_gives_ships_or_our_own_error(folder, headings, rows):
    library = Loader()
    entries = library.named_in(saved(as_csv([["Name", *headings], *rows]).encode(errors="replace")))
    assert entries or library.problems
