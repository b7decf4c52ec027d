"""Workbooks with hidden sheets and rows."""

from pathlib import Path

import pytest
from openpyxl import Workbook

from sheets.catalog.loader import Loader
from sheets.errors import FileProblems

HEAD = "Name,Hull,Armor,Speed,Turn"
ATLAS = f"{HEAD}\nAtlas,20,8,2,1"
LURKER = f"{HEAD}\nLurker,30,9,2,1"
GUNS = "Weapon,Arcs,To Hit,Damage"
GUN = "Gun,F,2d10,4d9"
LEFT_OUT = "The sheet 'Secret' is hidden, so it is left out."
PARTLY_USED = "The sheet 'Secret' is hidden, so only what the visible ships need is taken from it."


def saved(state="hidden", **sheets):
    """The sheet named Secret is hidden, and so is each row that starts with a tilde."""
    book = Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = state if title == "Secret" else "visible"
        for number, line in enumerate(text.splitlines(), 1):
            sheet.append([cell or None for cell in line.removeprefix("~").split(",")])
            sheet.row_dimensions[number].hidden = line.startswith("~")
    book.save("fleet.xlsx")
    return Path("fleet.xlsx")


def read(**sheets):
    library = Loader()
    entries = library.named_in(saved(**sheets))
    library.raise_problems()
    return [entry.as_written() for entry in entries], [remark.message for remark in library.remarks]


def names(entries):
    return [each["name"] for each in entries]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
@pytest.mark.parametrize(
    "secret",
    [
        LURKER,
        "Name,Hull,Armor,Specails,Twist\nLurker,thick,#REF!,x,traitor\n,9,8,7,6\nTotal,9",
        f"{HEAD},{GUNS}\nAtlas,20,8,2,1,{GUN}\nAtlas,,,,,{GUN}",
        f"{ATLAS}\nShip,{GUNS}\nAtlas,{GUN}",
        "Just a list\nof words",
    ],
    ids=["a ship", "mistakes", "an old copy", "an old copy in two tables", "no table"],
)
def test_a_hidden_sheet_changes_nothing_and_only_its_name_is_mentioned(folder, state, secret):
    assert read(state=state, Secret=secret, Ships=ATLAS) == (read(Ships=ATLAS)[0], [LEFT_OUT])


def test_what_visible_ships_need_is_taken_from_a_hidden_sheet(folder):
    ships = f"{HEAD},Extends,Hangar\nAtlas,,,,,Base,4 Wasps"
    secret = (
        f"{LURKER}\nBase,25,7,2,1\n"
        "Name,Kind,Defense,Speed,Damage\nWasp,fighter,7,8\n,,,99\nDart,missile,8,,3d12\nSpy,fighter,broken\n"
        "Ship,Weapon,Arcs,Launches\nBase,Tube,F,Dart\nLurker,Tube,F,Spy"
    )
    entries, remarks = read(Ships=ships, Secret=secret)
    atlas = entries[0]
    assert names(entries) == ["Atlas", "Base", "Wasp", "Dart"]
    assert (atlas["hull"], atlas["hangar"][0]["craft"], atlas["weapons"][0]["launches"]) == (25, "Wasp", "Dart")
    assert remarks == ["This row has no name, and is left out.", PARTLY_USED]


def test_a_ship_may_extend_a_hidden_one_of_its_own_name(folder):
    entries, _ = read(Ships="Name,Extends,Hull\nAtlas,Atlas,33", Secret=ATLAS)
    assert (entries[0]["hull"], entries[0]["armor"]) == (33, 8)


def test_a_visible_craft_wins_over_a_hidden_one_of_its_name(folder):
    craft = "Name,Defense,Speed\nWasp,{},8"
    entries, remarks = read(
        Ships=f"{HEAD},Hangar\nAtlas,20,8,2,1,2 Wasps", Craft=craft.format(7), Secret=craft.format(9)
    )
    assert ([each.get("defense") for each in entries], remarks) == ([None, 7], [LEFT_OUT])


@pytest.mark.parametrize(("more", "remarks"), [("", []), (f"\nLurker,{GUN}", [PARTLY_USED])])
def test_a_hidden_sheet_of_weapons_still_arms_the_visible_ships(folder, more, remarks):
    (atlas,), said = read(Ships=ATLAS, Secret=f"Ship,{GUNS}\nAtlas,{GUN}\n,Aft,A,2d8,2d9{more}")
    assert (names(atlas["weapons"]), said) == (["Gun", "Aft"], remarks)


def test_the_visible_weapons_of_a_hidden_ship_are_left_out_with_it(folder):
    entries, remarks = read(Ships=ATLAS, Secret=LURKER, Guns=f"Ship,{GUNS}\nLurker,{GUN}\nAtlas,{GUN}")
    assert (names(entries), names(entries[0]["weapons"])) == (["Atlas"], ["Gun"])
    assert remarks == [LEFT_OUT, "Row 2 of the sheet 'Guns' is left out, because its ship is hidden."]


def test_a_ship_on_a_hidden_row_is_left_out_with_its_weapons(folder):
    text = f"{HEAD},{GUNS}\nAtlas,20,8,2,1\n~Lurker,30,9,2,1\n,,,,,{GUN}\n~Atlas,19,8,2,1,{GUN}\nHauler,9,6,2,1"
    entries, remarks = read(Ships=text)
    assert [(each["name"], each["weapons"]) for each in entries] == [("Atlas", []), ("Hauler", [])]
    assert remarks == ["Rows 3-5 of the sheet 'Ships' are left out, because their ships are hidden."]


@pytest.mark.parametrize(
    "rows",
    [
        f"Atlas,20,8,2,1,{GUN}\n~,,,,,Aft,A,2d8,2d9",
        f"Atlas,20,8,2,1,{GUN}\n~Atlas,,,,,Aft,A,2d8,2d9",
        f"~Atlas,20,8,2,1,{GUN}\nAtlas,20,8,2,1,Aft,A,2d8,2d9",
    ],
)
def test_a_filter_never_takes_a_weapon_from_a_visible_ship(folder, rows):
    (atlas,), remarks = read(Ships=f"{HEAD},{GUNS}\n{rows}")
    assert (names(atlas["weapons"]), remarks) == (["Gun", "Aft"], [])


def test_a_workbook_that_hides_every_ship_says_so(folder):
    with pytest.raises(FileProblems, match="has no visible ships"):
        read(Cover="Our fleet", Secret=LURKER)


@pytest.mark.parametrize("command", [["print", "-o", "out.svg"], ["import", "-o", "out.yaml"]])
def test_a_hidden_ship_is_neither_written_nor_named(sheets, command):
    answer = sheets(*command, saved(Ships=ATLAS, Secret=LURKER))
    written = Path(command[-1]).read_text("utf-8")
    assert (answer.code, LEFT_OUT in answer.err, "Atlas" in written) == (0, True, True)
    assert "Lurker" not in answer.out + answer.err + written
