import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.catalog.loader import Loader
from sheets.errors import FileProblems
from tests.builders import design

SHIP = {
    "game": "cortex",
    "name": "Kestrel",
    "scale": "vehicle",
    "details": {"length": "31 ft", "crew": "2 standard, 3 max"},
    "attributes": {
        "agility": "d8",
        "strength": "d12+d2",
        "vitality": "d6",
        "alertness": "d10",
        "intelligence": "d4",
        "willpower": "d6",
    },
    "life": 19,
    "initiative": "2d8",
    "speed": "7 (SL/JC)",
    "armor": "2W, 3S",
    "skills": {"heavy weapons": "d6", "technical engineering/ECM": "d4"},
    "traits": ["Fast d4", {"name": "Ugly d2", "text": "Only close up, or in daylight"}, "Loved"],
    "weapons": [
        {"name": "Light Point Defense", "damage": "d6W", "range": "skirmish", "scale": "vehicle"},
        {"name": "20mm Guns", "count": 2, "damage": "d12+d4W", "range": "short DRADIS", "scale": "vehicle"}
        | {"or": {"name": "Bombs", "count": 4, "damage": "d8B", "range": "capital", "scale": "spacecraft"}},
    ],
    "craft": ["2 drones", "a dinghy"],
}
IN_SECTIONS = """\
Kestrel

DIMENSIONS:\xa0 Length: 31′\xa0\xa0 Scale: Vehicle\xa0 Crew: 2 standard, 3 max

ATTRIBUTES: Agility d8, Strength d12+d2, Vitality d6\xa0\xa0 Alertness: d10\xa0\xa0 Intelligence: d4 Willpower: d6

SECONDARY ATTRIBUTSE: Life Points 19,\xa0 Armor: 2W, 3S, Initiative 2d8 Speed: 7 [SL/JC]

TRAITS:Fast [d4]; Ugly [d2] (Only close up, or in daylight), Loved

SKILLS:Heavy Weapons [d6], Technical engineering/ECM [d4]

ARMAMENTS: Light Skirmish Range Point Defense [d6W Vehicle-scale], \
2 20mm Guns [d12+d4 Short-DRADIS range, Vehicle-Scale] \
or 4 Capital-Range Bombs [d8B, Spacecraft-scale]

AUXILIARY CRAFT:\xa0 2 drones, a dinghy
"""
ABBREVIATED = """\
[b]Kestrel[/b]
LENGTH: 31'     CREW: 2 standard, 3 max     SCALE: Planetcraft
AGL: d8   STR: d12+d2   VIT: d6   ALE: d10   INT: d4   WIL: d6
INIT: 2d8   LIFE: 19  SPEED: 7 (SL/JC)   ARMOR: 2 wound, 3 stun

**SKILLS:**
Heavy Weapons d6, Technical Engineering/ECM d4

TRAITS:
Fast d4, Ugly d2 (Only close up, or in daylight), Loved

ARMAMENT:
Light Skirmish Range Point Defense: d6W Planetary-scale
2 Short Dradis-range 20mm Guns:  d12+d4W, Vehicle-scale or 4 Bombs: d8B Capital-range Spacecraft-scale

AUXILIARY VEHICLES:
2 drones, a dinghy
"""
ONE_A_LINE = """\
Name: Kestrel
Length: 31 ft
Crew: 2 standard, 3 max
Scale: vehicle
Attributes
Agility d8
Strength: D12 + D2
Vitality d6,
Alertness d10
Intelligence d4
Willpower d6
Life Points 19
Initiative 2d8
Armour 2W, 3S
Speed 7 [SL/JC]
Skills
- Heavy Weapons [d6]
- Technical Engineering/ECM [d4]
Traits:
Fast [d4]
Ugly [d2] (Only close up, or in daylight)
Loved
Weapons:
Light Point Defense [d6W skirmish, vehicle]
2 20mm Guns [d12+d4 Short DRADIS range, Vehicle-scale]
or 4 Bombs [d8B Capital-range, Spacecraft-scale]
Auxiliary craft:
2 drones
a dinghy
"""


def read(text, encoding="utf-8"):
    Path("block.txt").write_bytes(text.encode(encoding, errors="replace"))
    library = Loader()
    entries = library.named_in(Path("block.txt"))
    library.raise_problems()
    return [entry.as_written() for entry in entries], list(map(str, library.remarks))


@pytest.mark.parametrize(
    "text",
    [
        IN_SECTIONS,
        ABBREVIATED,
        ONE_A_LINE,
        ONE_A_LINE.replace("\n", "\r\n\r\n"),
        ONE_A_LINE.replace("\nor ", "\nor\n")
        .replace("range, ", "range\n\n")
        .replace(" [d6W skirmish, vehicle]", ":\nd6W skirmish vehicle"),
    ],
    ids=["sections", "abbreviated", "one a line", "double spaced", "broken weapons"],
)
def test_each_way_of_writing_a_block_gives_the_same_ship(folder, text):
    assert read(text, "utf-16") == ([design(SHIP).as_written()], [])


def test_several_blocks_in_a_post_and_the_words_between_them(folder):
    classed = ABBREVIATED.replace("SCALE", "CLASS: Hawk  TYPE: Scout  SCALE")
    text = f"Here are two ships.\n\n{IN_SECTIONS}\nShe leaks, sadly.\n\n{classed}"
    (first, second), remarks = read(text)
    assert (first["notes"], first["craft"]) == ("She leaks, sadly.", SHIP["craft"])
    assert (second["class"], second["details"]["class"], "notes" in second) == ("Scout", "Hawk", False)
    assert remarks == [
        "block.txt:1:1: This is left out: Here are two ships.",
        "block.txt:19:1: 'She leaks, sadly.' is not understood, and is kept in the notes.",
    ]


def test_what_is_not_understood_is_reported_and_kept(folder):
    text = (
        IN_SECTIONS.replace("Speed:", "Luck d4, Speed:")
        .replace("[d4]\n\nARM", "[d4], Knitting\n\nARM")
        .replace("[d6W Veh", "[d6W ignores armor, Veh")
    )
    (ship,), remarks = read(text.replace("Spacecraft-scale]", "Spacecraft-scale], a ram"))
    assert ship["notes"].split("\n\n") == ["Luck d4", "Knitting", "ignores armor", "a ram"]
    assert (len(remarks), ship["weapons"][0]["text"]) == (4, "ignores armor")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Vitality d6", "Vitality d7", "block.txt:5:42: vitality: Cortex has no d7"),
        ("Willpower: d6", "", "Add willpower"),
        ("Speed:", "Life 20, Speed:", "'life' is given twice"),
    ],
)
def test_problems_name_their_line(folder, old, new, message):
    with pytest.raises(FileProblems, match=message):
        read(IN_SECTIONS.replace(old, new))


@pytest.mark.parametrize("between", ["\t", " - ", " = ", ":\n", "\n"])
def test_whatever_stands_between_a_label_and_its_value(folder, between):
    text = ONE_A_LINE.replace("Agility d8", f"AGL{between}d8").replace("Length: ", f"Length{between}")
    assert read(text.replace("Armour 2W, 3S", f"ARMOR{between}Wound 2, Stun 3")) == ([design(SHIP).as_written()], [])


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("", "block"),
        ("Scout: Kestrel", "Scout: Kestrel"),
        *((each, "Kestrel") for each in ("Kestrel\nA light scout", "Kestrel\n=======\nA light scout", "== Kestrel ==")),
    ],
)
def test_titles(folder, title, name):
    assert read(IN_SECTIONS.replace("Kestrel", title))[0][0]["name"] == name


def test_numbers_among_names(folder):
    lists = "Weapons: 30 mm Cannon [d8W], 1,200 Rockets [d4], Railgun x4 [d6]\n"
    lists += "Craft: 1,200 Raiders\nSkills: Pilot d6 (Viper d10)"
    (ship,), _ = read(ONE_A_LINE.partition("Skills")[0] + lists)
    assert [(each["name"], each.get("count")) for each in ship["weapons"]] == [
        ("30 mm Cannon", None),
        ("Rockets", 1200),
        ("Railgun", 4),
    ]
    assert (ship["craft"], ship["skills"]) == (["1200 Raiders"], {"pilot": "d6", "pilot/viper": "d10"})


@pytest.mark.parametrize(
    "frame",
    [
        *("-{}-", "== {} ==", "[{}]", "--- {} ---", "[ {} ]", "<{}>", "*{}*", "~~{}~~", "## {} ##", "-=[ {} ]=-"),
        *("── {} ──", "-{}:-", "{} -----", "{}\n------", "=====\n{}\n=====", "{}:\n~~~~~\n", "* * *\n_{}_"),
    ],
)
def test_decorated_headings_give_the_same_ship_as_plain_ones(folder, frame):
    text = ONE_A_LINE.replace("Name: Kestrel\n", "Kestrel\n\nDimensions\n")
    headings = r"(?m)^(Dimensions|Attributes|Skills|Traits|Weapons|Auxiliary craft):?$"
    text = re.sub(headings, lambda found: frame.format(found[1].upper()), text)
    assert read(text) == ([design(SHIP).as_written()], [])


@pytest.mark.parametrize("frame", [r"-\1- ", r"[\1] ", r"== \1 ==: "])
def test_a_decorated_heading_may_share_a_line_with_its_list(folder, frame):
    assert read(re.sub(r"(?m)^([A-Z ]{5,}):", frame, IN_SECTIONS)) == ([design(SHIP).as_written()], [])


@pytest.mark.parametrize("scale", ["[Vehicle-scale]", "- Vehicle-scale"])
def test_a_line_that_only_starts_like_a_framed_heading_is_none(folder, scale):
    (ship,), _ = read(f"{ONE_A_LINE.partition('Skills')[0]}Weapons:\nCannon d8W\n{scale}\nBomb d6W")
    assert ([each["name"] for each in ship["weapons"]], ship["weapons"][0]["scale"]) == (["Cannon", "Bomb"], "vehicle")


def test_a_line_across_the_text_parts_two_ships(folder):
    ships, remarks = read(ABBREVIATED + "----------\n" + ABBREVIATED.replace("Kestrel", "Hawk"))
    assert ([each["name"] for each in ships], ships[0]["craft"], remarks) == (["Kestrel", "Hawk"], SHIP["craft"], [])


SPECIALTIES = [
    *(
        (f"Pilot d4\nPerception d6\n{lead}Tactics d10", "pilot d4, perception d6, perception/tactics d10")
        for lead in ("- ", "-", "  • ", "– ", "    ", "\t")
    ),
    *(
        (f"Pilot d6{between}Shuttle d8, Perception d4", "pilot d6, pilot/shuttle d8, perception d4")
        for between in (" | ", "|", "/", " / ", " - ")
    ),
    (
        "- Pilot d6\n  - Viper d8\n  - Raptor d10\n- Cooking d4",
        "pilot d6, pilot/viper d8, pilot/raptor d10, cooking d4",
    ),
    ("Pilot [d6] | Viper [d8] | Raptor [d12 + d2]", "pilot d6, pilot/viper d8, pilot/raptor d12+d2"),
    ("Pilot d6 (Viper d8, Raptor d10), Cooking d4", "pilot d6, pilot/viper d8, pilot/raptor d10, cooking d4"),
    ("Heavy Weapons d4 | Pilot d6 | Viper d8", "heavy weapons d4, pilot d6, pilot/viper d8"),
    ("Heavy Weapons d4\n- Pilot d6\n- Cooking d4", "heavy weapons d4, pilot d6, cooking d4"),
    ("Pilot d6,\n    Cooking d4", "pilot d6, cooking d4"),
]


def skills_of(ship):
    return ", ".join(f"{name.lower()} {dice}" for name, dice in ship["skills"].items())


@pytest.mark.parametrize(("typed", "skills"), SPECIALTIES)
def test_specialties_belong_to_their_skill_in_a_block_and_in_a_cell(folder, typed, skills):
    (ship,), remarks = read(f"{ONE_A_LINE.partition('Skills')[0]}Skills:\n{typed}\n")
    assert (skills_of(ship), remarks) == (skills, [])
    (ship,), remarks = read(f'Name,AGL,STR,VIT,ALE,INT,WIL,Skills\nKestrel,d6,d6,d6,d6,d6,d6,"{typed}"\n')
    assert (skills_of(ship), remarks) == (skills, [])


def test_skills_that_are_only_lined_up_under_the_first_are_no_specialties(folder):
    (ship,), _ = read(f"{ONE_A_LINE.partition('Skills')[0]}Skills: Pilot d6\n        Cooking d4\n        - Soup d8\n")
    assert skills_of(ship) == "pilot d6, cooking d4, cooking/soup d8"


def test_a_specialty_never_passes_over_a_skill_without_a_die(folder):
    (ship,), (remark,) = read(f"{ONE_A_LINE.partition('Skills')[0]}Skills:\nPilot d6\nPerception\n- Tactics d10\n")
    assert (skills_of(ship), "'Perception' is not understood" in remark) == ("pilot d6, perception/tactics d10", True)


def test_a_block_imports_and_prints(sheets):
    Path("kestrel.txt").write_text(ABBREVIATED)
    assert [sheets(*each)[::2] for each in (["import", "kestrel.txt"], ["print", "kestrel.txt"])] == [(0, "")] * 2
    assert design(Path("kestrel.yaml").read_text("utf-8")).as_written() == design(SHIP).as_written()


WORD = st.sampled_from([*IN_SECTIONS.split(" "), *ONE_A_LINE.splitlines(keepends=True), "\n", "[", ")", " or ", ":"])


@settings(max_examples=300)
@given(st.lists(WORD | st.text(max_size=5), max_size=40), st.integers(0, len(ONE_A_LINE)))
def test_any_text_gives_a_ship_or_our_own_error(folder, words, cut):
    Path("block.txt").write_bytes(f"{ONE_A_LINE[:cut]}{' '.join(words)}{ONE_A_LINE[cut:]}".encode(errors="replace"))
    library = Loader()
    assert library.named_in(Path("block.txt")) or library.problems
