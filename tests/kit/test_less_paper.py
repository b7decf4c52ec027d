"""A kit wastes no paper, and a ship that shares its page loses no box."""

from collections import Counter
from itertools import pairwise

import pypdfium2
import pytest

from sheets.paper.pdf import pdf
from sheets.paper.shapes import marks
from sheets.scenario.secrets import secret_holders
from tests.builders import GUN, SHIP, bundled, design, kit, pages_of, scenario, secrets_of
from tests.measure import box_of, faults, find, marked, words

BATTLES = ["first-contact", "ragnar", "boarding-action", "fleet-action", "hold-the-line", "rock-hunt"]
BOXES = [
    *("hull box", "casualty", "boarder", "waiting", "weapon box", "special box", "critical", "fire", "reactor roll"),
    *("shut down", "immune", "nuke", "squadron"),
]


def share_used(page):
    """Each millimetre of height counts from its leftmost mark to its rightmost. Footers and notes do not count."""
    (area,) = find([page], "area")
    boxes = [box_of(*mark) for mark in marks(page.paper)]
    used = 0
    for y in range(int(area.y), int(area.y + area.height) - 4):
        across = [box for box in boxes if box.top - 1.5 <= y <= box.bottom + 1.5]
        used += max(box.right for box in across) - min(box.left for box in across) if across else 0
    notes = sum(panel.width * panel.height for panel in find([page], "panel Notes"))
    return (used - notes) / (area.width * area.height)


def test_the_ragnar_kit_is_ten_pages_with_its_track():
    pages = kit(bundled("ragnar")).pages
    assert (len(pages), len(find(pages, "turn box"))) == (10, 10)


@pytest.mark.parametrize("name", BATTLES)
def test_no_page_is_a_third_empty_but_the_last_of_its_stock(name):
    battle = bundled(name)
    stocks = kit(battle, split=True, solo=None if battle.conventions.needs else "Cylon").values()
    pairs = (pair for stock in stocks for pair in pairwise(stock.pages))
    # No filler pads out the last page of cards.
    full = (page for page, following in pairs if not find([page], "card") or find([following], "card"))
    shares = [round(share_used(page), 2) for page in full]
    assert min(shares) >= 2 / 3, shares
    assert [fault for stock in stocks for fault in faults(stock.pages, smallest=5)] == []


def test_no_page_of_a_sides_secrets_is_mainly_notes():
    battle = bundled("rock-hunt")
    pages = [page for holder in secret_holders(battle) for page in secrets_of(battle, holder).pages]
    assert max((panel.width * panel.height for panel in find(pages, "panel Notes")), default=0) < 194 * 263 / 4


@pytest.mark.parametrize("name", ["freighter", "destroyer", "cylon-escort"])
def test_a_compact_sheet_has_every_box_of_the_full_one(name):
    (shared,) = [page for page in kit(scenario({"ship": name, "count": 2})).pages if find([page], "hull box")]
    full = pages_of(bundled(name))
    assert len(full) == 1
    assert {role: len(find([shared], role)) for role in BOXES} == {role: 2 * len(find(full, role)) for role in BOXES}
    assert min(box.width for box in find([shared], "hull box")) >= 3.5
    assert min((cell.width, cell.height) for cell in find([shared], "helm cell")) >= (10, 6)


def test_a_compact_sheet_has_its_hangar_its_notes_and_its_losses():
    tender = SHIP | {"weapons": [GUN], "hangar": "2 Vipers", "notes": "Old and slow."}
    hurt = {"damage": 4, "condition": {"fires": 1, "weapons_destroyed": [1], "squadrons_lost": {"Viper": 1}}}
    pages = kit(design({"name": "T", "forces": [{"ship": "Atlas"} | hurt, {"ship": "Atlas"}]}, tender)).pages
    sheets = [page for page in pages if find([page], "hull box")]
    assert (len(sheets), len(find(sheets, "squadron")), words(sheets).count("Old and slow.")) == (1, 4, 2)
    assert [marked(sheets, role, "cross") for role in ("hull box", "weapon box", "squadron")] == [4, 1, 1]
    assert (len(find(sheets, "flame")), faults(sheets)) == (1, [])


def test_small_ships_share_pages_with_cut_lines_and_a_lone_one_keeps_its_full_sheet():
    pages = kit(scenario({"ship": "freighter", "count": 4})).pages
    sheets = [page for page in pages if find([page], "hull box")]
    assert [(len(find([page], "cut line")), len(find([page], "panel Arcs"))) for page in sheets] == [(2, 0), (0, 1)]


def test_each_player_has_their_own_pages_and_bookmark():
    document = kit(
        scenario(
            {"ship": "freighter", "name": "One", "player": "Ann"},
            {"ship": "basestar", "name": "Two"},
            {"ship": "freighter", "name": "Three", "player": "Bo"},
            {"ship": "freighter", "name": "Four", "player": "ann"},
        )
    )
    marks = [(each.level, each.get_title()) for each in pypdfium2.PdfDocument(pdf(document)).get_toc()]
    first = marks.index((0, "Sheets for Ann"))
    assert marks[first : first + 6] == [
        (0, "Sheets for Ann"), (1, "One and Four"), (0, "Sheets for Cylon"), (1, "Two"),
        (0, "Sheets for Bo"), (1, "Three"),
    ]  # fmt: skip
    assert "Sheets for Bo, page 5." in words(document.pages[:2])


def test_a_named_squadron_has_its_name_and_label_on_its_card_and_counter():
    pages = kit(scenario({"ship": "galactica"}, {"ship": "raptor", "name": "Laura"})).pages
    assert "Laura Rp2, Raptor" in words(find(pages, "card")[0])
    assert Counter(words(each).split()[0] for each in find(pages, "counter content") if "Laura" in words(each)) == {
        "Rp2": 1
    }


def test_three_sides_are_not_said_to_be_against_each_other():
    forces = [{"ship": "galactica"}, {"ship": "freighter", "side": "Civilian"}, {"ship": "basestar"}]
    assert "Colonial, Civilian and Cylon" in words(kit(scenario(*forces)).pages[:1])
    assert "Colonial and Civilian against Cylon" in words(
        kit(scenario(*forces, allies={"Civilian": "Colonial"})).pages[:1]
    )


@pytest.mark.parametrize("columns", [20, 35, 50])
def test_the_tags_of_a_zones_ships_lie_in_the_zone(columns):
    hexmap = {
        "name": "M",
        "columns": columns,
        "rows": 21,
        "features": [{"type": "zone", "from": "1203", "to": "1218", "label": "Z"}],
    }
    battle = design({"name": "T", "map": "M", "forces": [{"ship": "basestar", "count": 4, "zone": "Z"}]}, hexmap)
    tags = find(find(kit(battle).pages[:1], "overview")[0], "tag")
    ships = [each for each in tags if words(each) in ("1", "2", "3", "4")]
    (zone,) = [each for each in tags if words(each) == "A"]
    assert [each.x + each.width / 2 for each in ships] == pytest.approx([zone.x + zone.width / 2] * 4)


def test_a_player_with_only_squadrons_has_a_page_with_a_box_for_each():
    forces = [{"ship": "galactica", "player": "Ann"}, {"ship": "viper", "count": 3, "edge": "west", "player": "Bo"}]
    (page,) = [page for page in kit(scenario(*forces)).pages if page.section == "Sheets for Bo"]
    assert list(map(words, find([page], "squadron"))) == ["Vp6", "Vp7", "Vp8"]
    assert ("Dogfight" in words([page]), "On the west edge" in words([page]), faults([page])) == (True, True, [])


def test_a_player_with_nothing_but_a_card_gets_that():
    forces = [{"ship": "basestar", "player": "Ann"}, {"ship": "cylon-missile", "player": "Bo"}]
    (page,) = [page for page in kit(scenario(*forces)).pages if page.section == "Sheets for Bo"]
    assert len(find([page], "card")) == 1


def test_one_fighter_has_one_card():
    assert len(find(kit(scenario({"ship": "galactica"}, {"ship": "viper"})).pages, "card")) == 1


def test_score_tracks_end_at_the_highest_score_and_the_page_is_used():
    ships = ["destroyer"] * 2 + ["cylon-escort"] * 3
    forces = [{"ship": ship, "player": f"Player {number}"} for number, ship in enumerate(ships)]
    pages = kit(scenario(*forces, turns=8, objectives=[{"wreck": "enemy", "points": 1}])).pages
    (track,) = [page for page in pages if page.bookmark == "Battle track"]
    assert "".join(map(words, find([track], "score box"))) == "0123012"
    assert share_used(track) > 2 / 3


def test_forces_of_one_name_are_told_apart():
    escort, raptor = {"ship": "cylon-escort"}, {"ship": "raptor"}
    forces = [escort, escort | {"arrives": 2}, escort | {"count": 2, "arrives": 3}, raptor, raptor | {"arrives": 4}]
    said = words(kit(scenario(*forces)).pages[:2])
    for turn, name in enumerate(["Cylon Escort 2", "Each of Cylon Escort 3 and Cylon Escort 4", "Raptor Rp2"], 2):
        assert f"{name} arrives in turn {turn}." in said
        assert f"{name} arrives at the start of turn {turn}." in said


def test_scattered_rocks_have_a_symbol_in_the_key_and_no_tags():
    (set_up,) = find(kit(bundled("rock-hunt")).pages, "panel Set-up")
    assert (sorted(map(words, find(set_up, "tag"))), len(find(set_up, "symbol"))) == (["1", "B", "B"], 1)
