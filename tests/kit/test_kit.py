import re
from pathlib import Path

import pypdfium2
import pytest

from sheets import bundled as data
from sheets.catalog.file_index import bundled_in
from sheets.catalog.loader import Loader
from sheets.errors import UsageError
from sheets.kit.mats import named_mat, tiles_document
from sheets.paper.pdf import pdf
from sheets.scenario.battle import Battle
from tests.builders import SHIP, bundled, design, drawn, kit, print_settings, scenario
from tests.measure import faults, find, words

BATTLES = list(bundled_in(data.SCENARIOS))


def panel(document, title):
    return " ".join(words(each) for each in find(document.pages, f"panel {title}"))


@pytest.mark.parametrize(("paper", "margin"), [("letter", None), ("a4", 20)])
@pytest.mark.parametrize("name", BATTLES)
def test_each_bundled_battle_prints_cleanly(name, paper, margin):
    pages = kit(bundled(name), paper=paper, margin=margin).pages
    assert faults([page for page in pages if not find([page], "counter")]) == []
    assert faults(pages[-1:], smallest=5 if bundled(name).game == "sfb" else 6.5) == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("name", [name for name in BATTLES if bundled(name).map or bundled(name).game != "cortex"])
def test_a_bundled_battles_mat_is_little_work(name, paper):
    mat = named_mat(print_settings(paper), str(data.SCENARIOS / f"{name}.yaml"), Loader(), None)
    assert len(drawn(tiles_document(print_settings(paper), mat, 10)).pages) <= (6 if name == "first-contact" else 12)


def test_the_bookmarks_and_the_cover_agree_on_where_things_are():
    document = kit(bundled("ragnar"), with_mat=True)
    marks = {
        each.get_title(): each.get_dest().get_index() + 1
        for each in pypdfium2.PdfDocument(pdf(document)).get_toc()
        if not each.level
    }
    assert list(marks) == ["Briefing", "Record sheets", "Rules", "Gauges", "Counters", "Mat"]
    instructions = panel(document, "Print, cut and bring")
    assert {title: int(first) for title, first in re.findall(r"([A-Z][a-z ]+), pages? (\d+)", instructions)} | {
        "Briefing": 1
    } == marks
    assert f"–{len(document.pages)}. Print at actual size" in instructions
    assert f"cut out {len(find(document.pages, 'counter content'))} counters of 18.5 mm" in instructions
    assert "at least 1d6, 3d8, 4d10 and 4d12" in instructions


def test_split_gives_the_same_pages_by_stock():
    whole, parts = kit(bundled("ragnar"), with_mat=True), kit(bundled("ragnar"), with_mat=True, split=True)
    assert list(parts) == ["paper", "card", "mat"]
    assert [page for part in parts.values() for page in part.pages][2:] == whole.pages[2:]
    assert "Counters, page 2 of the card file" in panel(parts["paper"], "Print, cut and bring")


def test_the_force_lists_count_copies():
    convoy = {"ship": "Atlas", "count": 3, "damage": 5, "side": "colonial"}
    battle = design({"name": "T", "forces": [convoy, {"ship": "basestar", "count": 2}]}, SHIP | {"points": 40})
    document = kit(battle)
    assert "In all: 3 ships, 45 hull, 120 points." in panel(document, "Colonial")
    points = 2 * bundled("basestar").worth().number
    totals = f"In all: 2 ships, 120 hull, {points} unofficial points, 12 × Raider, 4 × Heavy Raider."
    assert totals in panel(document, "Cylon")
    assert [page.bookmark for page in document.pages if find([page], "hull box")] == [
        "Atlas 1, Atlas 2 and Atlas 3", "Basestar 1", "Basestar 2",
    ]  # fmt: skip


def test_a_sheet_has_its_name_place_facing_damage_and_launched_squadrons():
    force = {"ship": "galactica", "name": "Old Girl", "at": "0310", "facing": 3, "damage": 7, "velocity": 4}
    (page,) = [page for page in kit(scenario(force | {"launched": {"viper": 2}})).pages if page.bookmark == "Old Girl"]
    assert "No. 1, at 0310, facing 3" in words(find([page], "header")[0])
    assert "Velocity 4 Facing 3" in words(find([page], "panel Helm log")[0])
    assert len(find([page], "cross")) == 7
    assert [words(box) for box in find([page], "squadron") if find(box, "slash")] == ["Vp1", "Vp2"]


def test_the_sides_points_count_earlier_damage():
    def points(damage):
        document = kit(scenario({"ship": "galactica", "count": 2}, {"ship": "basestar", "damage": damage}))
        return list(map(int, re.findall(r"(\d+) unofficial points", words(document.pages[:1]))))

    galactica, basestar = (bundled(name).worth().number for name in ("galactica", "basestar"))
    assert points(0) == [2 * galactica, basestar]
    assert points(30)[1] < 0.8 * basestar


def test_the_set_up_map_tags_every_ship_and_feature():
    (overview,) = find(kit(bundled("ragnar")).pages, "overview")
    assert sorted(words(tag) for tag in find(overview, "tag")) == list("123456ABCD")


def test_counters_follow_the_hexes_of_a_mat_that_you_own():
    assert {each.width for each in find(kit(bundled("first-contact"), hex_size=38.1).pages, "counter content")} == {23}


def test_a_sides_kit_is_the_same_whatever_the_other_side_hides():
    seen = [{"ship": "pegasus", "zone": "West"}, {"ship": "cylon-escort", "zone": "East"}]
    own = {"ship": "valkyrie", "hidden": True, "zone": "West"}
    secret = {"ship": "command-basestar", "name": "Cylon Escort", "hidden": True, "at": "2010", "facing": 9}
    rule = {"name": "Trap", "text": "Wait.", "for": "Cylons"}
    with_secrets = scenario(secret, *seen, own, map="open-space", special_rules=[rule])
    assert pdf(kit(with_secrets, "Colonials")) == pdf(kit(scenario(*seen, own, map="open-space"), "colonial"))
    cylon, referee = (words(kit(with_secrets, side).pages) for side in ("cylon", "referee"))
    assert ("Trap" in cylon, "Valkyrie" in cylon, "Trap" in referee, "Valkyrie" in referee) == (True, False, True, True)


def test_labels_are_unique_in_a_battle_and_alike_in_every_sides_kit():
    battle = scenario(
        *({"ship": ship, "hidden": hidden} for ship in ("galactica", "basestar", "viper") for hidden in (True, False))
    )

    def labels(side):
        counters = " ".join(map(words, find(kit(battle, side).pages, "counter content")))
        return re.findall(r"\b[ab]?[A-Z][A-Za-z]\d+\b", counters)

    everything = labels("referee")
    assert len(everything) == len(set(everything))
    assert {*labels("colonial"), *labels("cylon")} == set(everything)


def test_a_crowded_scenario_with_long_texts_runs_on_cleanly():
    forces = [
        {"ship": "freighter", "side": f"House {n % 5} " + "W" * 40, "name": "W" * 150, "zone": "West"}
        for n in range(12)
    ]
    document = kit(scenario(*forces, map="open-space", name="W" * 200, briefing="word " * 1900, victory="won " * 900))
    assert faults(document.pages) == []
    assert words(document.pages).split().count("word") == 1900


@pytest.mark.parametrize(
    ("arguments", "written"),
    [
        ("kit first-contact", ["first-contact.pdf"]),
        (
            "kit first-contact --split --for cylon",
            [f"first-contact-cylon-{part}.pdf" for part in ("card", "mat", "paper")],
        ),
        ("print first-contact", ["first-contact-sheets.pdf"]),
        ("counters first-contact", ["first-contact-counters.pdf"]),
        ("mat first-contact --poster", ["first-contact-poster.pdf"]),
        ("mat --grid 3x3 --overlap 0 -o output/m.svg", ["m-1.svg", "m-2.svg"]),
    ],
)
def test_commands_name_their_files(sheets, arguments, written):
    assert sheets(*arguments.split())[::2] == (0, "")
    assert sorted(path.name for path in Path("output").iterdir()) == written


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("kit galactica", "is a capital ship, not a scenario"),
        ("kit ragnar --for pirates", "Choose from Colonial, Cylon or referee"),
        ("kit ragnar --hex 12mm", "Counters do not fit"),
        ("print kitchen-table", "sheets mat"),
        ("counters ragnar galactica", "one scenario by itself"),
        ("counters viper --count 20001", "20,000"),
        ("counters basestar --count 2000", "20,000"),
        ("counters viper --size 2in", "0.5in"),
        ("counters viper --back-offset 1,1", "--backs duplex"),
        ("mat", "Give either a map"),
        ("mat ragnar --grid 3x3", "Give either a map"),
        ("mat --size 72x48", "not a length"),
        ("mat --grid 3", "not a grid"),
        ("tables --game chess", "Unknown game"),
    ],
)
def test_wrong_usage_gets_one_line(sheets, folder, arguments, says):
    answer = sheets(*arguments.split())
    assert (answer.code, answer.err.count("\n"), list(folder.iterdir())) == (2, 1, [])
    assert says in answer.err


def test_two_factions_with_one_mark_keep_their_secrets_from_each_other():
    rebel = {"ship": "cylon-escort", "name": "Ambusher", "side": "Cylon Rebels", "hidden": True}
    battle = scenario({"ship": "basestar", "side": "Cylon Loyalists"}, rebel)
    assert ["Ambusher" in words(kit(battle, side).pages) for side in ("cylon loyalists", "cylon rebels")] == [
        False,
        True,
    ]


def test_a_wholly_hidden_side_leaves_no_trace_in_labels_or_messages():
    seen = [{"ship": "galactica"}, {"ship": "pegasus", "hidden": True}, {"ship": "basestar"}]
    battle = scenario(*seen, {"ship": "freighter", "side": "Bandits", "hidden": True})
    assert kit(battle, "colonial") == kit(scenario(*seen), "colonial")
    with pytest.raises(UsageError, match=r"Choose from Colonial, Cylon or referee\.$"):
        kit(battle, "bandit king")


def test_a_captured_craft_keeps_its_outline_and_takes_its_new_mark():
    def drawn(side):
        pages = kit(scenario({"ship": "viper", "side": side})).pages
        outline = find(pages, "counter content")[0].shapes[-1].runs
        return outline, {each.role for each in find(pages, "emblem")}

    assert drawn("cylon") == (drawn("colonial")[0], {"emblem cylon"})


def test_names_stay_unique_and_hexes_are_numbered_as_on_the_mat():
    forces = [
        {"ship": "freighter", "name": "Hauler", "count": 2},
        {"ship": "freighter", "name": "Hauler 1", "at": "0610"},
    ]
    battle = design({"name": "T", "map": "Wide", "forces": forces}, {"name": "Wide", "columns": 120, "rows": 20})
    assert [piece.design.name for piece in Battle.of(battle).pieces] == ["Hauler 2", "Hauler 3", "Hauler 1"]
    assert "At 006010" in panel(kit(battle), "Colonial")


def test_a_full_zone_shows_all_its_ships():
    battle = scenario(
        {"ship": "viper", "count": 25, "zone": "West"},
        {"ship": "freighter", "count": 20, "zone": "West"},
        map="open-space",
    )
    (overview,) = find(kit(battle).pages, "overview")
    assert {str(number) for number in range(1, 21)} <= {words(tag) for tag in find(overview, "tag")}


def test_a_ship_without_points_is_left_out_of_its_sides_total():
    forces = [{"ship": "Atlas", "side": "colonial"}, {"ship": "destroyer"}, {"ship": "basestar"}]
    document = kit(design({"name": "T", "forces": forces}, SHIP | {"armor": 13}))
    assert f"{bundled('destroyer').worth()} where given" in panel(document, "Colonial")
