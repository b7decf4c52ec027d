"""The battle track, and the cut-out gauges."""

from collections import Counter
from math import dist

import pytest

from sheets.games.battlefleet.rules.movement import missile_steps
from sheets.hexes.grid import Hex
from sheets.paper.shapes import Text, marks
from tests.builders import bundled, kit, scenario
from tests.measure import faults, find, words


def track_of(battle, **options):
    return [page for page in kit(battle, **options).pages if page.bookmark == "Battle track"]


def test_the_track_has_the_turns_the_phases_the_arrivals_and_each_sides_score():
    track = track_of(bundled("ragnar"))
    assert [len(find(track, f"{role} box")) for role in ("turn", "phase", "initiative")] == [10, 8, 1]
    assert "Warden arrives in turn 3." in words(track)
    (score,) = find(track, "panel Score")
    assert "2 for each Freighter that escapes" in words(score)
    assert "Cylon: The score stays at 5." in words(score)
    assert " ".join(map(words, find(score, "score box"))) == "0 10 0 1 2 3 4 5 6 7 8 9"


@pytest.mark.parametrize("name", ["first-contact", "ragnar", "boarding-action", "fleet-action"])
def test_each_row_of_the_track_has_its_marker(name):
    pages = kit(bundled(name)).pages
    markers = Counter(word for counter in find(pages, "counter content") for word in words(counter).split())
    assert (markers["Turn"], markers["Phase"], markers["Initiative"]) == (1, 1, 2)
    assert markers["1s"] + markers["10s"] + markers["100s"] == len({box.y for box in find(pages, "score box")})


def test_the_public_track_names_no_hidden_arrival():
    battle = scenario({"ship": "galactica"}, {"ship": "basestar", "name": "Lurker", "hidden": True, "arrives": 2})
    assert ["Lurker" in words(track_of(battle, side=side)) for side in (None, "cylon")] == [False, True]


@pytest.mark.parametrize(("size", "length"), [(18, 6), (25.4, 6), (30, 4), (38.1, 4), (50, 2)])
def test_the_gauge_has_every_hex_of_a_missiles_paths_at_the_mats_size(size, length):
    pages = [page for page in kit(bundled("first-contact"), hex_size=size).pages if page.bookmark == "Gauges"]
    (gauge,) = find(pages, "missile gauge")
    printed = [
        (int(mark.words), (x + mark.x + mark.width / 2, y + mark.y))
        for mark, x, y in marks(gauge)
        if isinstance(mark, Text) and mark.words.isdigit()
    ]
    start = Hex(20, 20)
    wanted = {(each.step, each.at) for facing in (3, 4) for each in missile_steps(start, facing) if each.step <= length}

    def shape(steps):
        """Gives each step with its distance from the highest one."""
        top = min((at for _, at in steps), key=lambda at: at[1])
        return sorted((step, round(dist(at, top), 1)) for step, at in steps)

    assert shape(printed) == shape([(step, tuple(size * each for each in at.centre())) for step, at in wanted])
    assert faults(pages) == []


def test_a_disc_for_each_sort_of_facing_shows_the_four_arcs():
    discs = find(kit(bundled("ragnar")).pages, "arc gauge")
    assert list(map(words, discs)) == ["F S A P facing a side", "F S A P facing a point"]
