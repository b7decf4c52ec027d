"""A ship has a place to mark its missiles and its people, on paper and on its live sheet."""

import pytest

from tests.builders import bundled, design, kit, pages_of, problems, scenario
from tests.games.sfb.ships import SHIP
from tests.measure import faults, find, marked
from tests.played_battle import Played

ROLES = ("missile ring", "crew box", "party box", "crew cell")


@pytest.mark.parametrize(
    ("name", "marks"),
    [("sfb/galactica", [12, 40, 10, 1]), ("sfb/pegasus", [0, 40, 10, 1]), ("asteroid-ship", [8, 20, 10, 1])],
)
def test_a_display_has_a_mark_for_each_missile_crew_unit_and_party(name, marks):
    display = pages_of(bundled(name))[:1]
    assert [len(find(display, role)) for role in ROLES] == marks


def test_a_ship_that_gives_no_crew_has_cells_to_write_in():
    assert [len(find(pages_of(design(SHIP)), role)) for role in ROLES] == [0, 0, 0, 5]


def test_the_missiles_of_a_lost_rack_are_crossed_off():
    battle = scenario({"ship": "galactica", "condition": {"systems_lost": {"missile": 2}}}, game="sfb")
    assert marked(kit(battle).pages, "missile ring", "cross") == 4


def test_the_most_people_and_many_racks_print_whole():
    ship = design(SHIP | {"crew": 200, "boarding_parties": 200, "systems": {"missile": 300}})
    pages = pages_of(ship, margin=25.4)
    assert (faults(pages), [len(find(pages, role)) for role in ROLES]) == ([], [600, 200, 200, 1])
    (message,) = problems(SHIP | {"crew": 201})
    assert "200" in message


def test_a_live_sheet_has_the_same_marks_and_they_are_no_lasting_damage():
    played = Played("last-ship-through", sheets_only=True)
    before = played.battle.as_it_stands(None).pieces[4].condition
    boxes = {"missiles fired": 8, "crew lost": 40, "parties lost": 20, "cannon wait": 16, "tunnel closing": 12}
    assert {key: played.sheet("5").row(key).boxes for key in boxes} == boxes
    for key in boxes:
        played.mark("5", key, 3)
    assert played.marks("5") == dict.fromkeys(boxes, 3)
    assert played.battle.as_it_stands(None).pieces[4].condition == before
    assert [key for key in boxes if played.sheet("2").row(key)] == ["crew lost", "parties lost"]
