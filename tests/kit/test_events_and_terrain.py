"""A kit serves events, late forces, and terrain that drifts or pulls."""

from collections import Counter
from dataclasses import replace
from functools import cache
from math import dist
from statistics import fmean

import pytest

from sheets.games.battlefleet.battle_setup import battle_setup
from sheets.hexes.grid import Hex
from sheets.kit.mats import battle_mat
from sheets.kit.tables_and_counters import counters_for
from sheets.layout.mat.overview import MapOverview
from sheets.layout.mat.style import MatStyle
from sheets.paper.shapes import INK, WHITE
from sheets.scenario.battle import Battle
from tests.builders import design, kit, print_settings, scenario
from tests.measure import faults, find, words

STAR = {"type": "planet", "at": "1514", "radius": 1, "pulls": 2, "destroys": "all"}
ROCKS = {"type": "asteroids", "at": "1203", "radius": 1, "label": "Wreckage", "drifts": 4, "damage": "2d10"}
ORBIT = {"type": "zone", "at": "2316", "radius": 1, "label": "Orbit"}
FORCES = [
    {"ship": "galactica", "at": "0508", "facing": 4},
    {"ship": "pegasus", "at": "0403", "facing": 4},
    {"ship": "freighter", "count": 3, "edge": "west"},
    {"ship": "basestar", "name": "Hunter", "at": "2808", "facing": 9},
    {"ship": "cylon-escort", "name": "Straggler", "edge": "north"},
]
EVENTS = [
    {"turn": 6, "jump": "freighter", "name": "The fleet jumps"},
    {"entered": "Orbit", "by": "galactica", "arrive": "pegasus", "side": "colonial", "points": 5},
    {"damaged": "Hunter", "count": 20, "jump": "Hunter", "to": "Orbit"},
    {"turn": 8, "arrive": "Straggler"},
    {"wrecked": "freighter", "count": 2, "side": "cylon", "points": 20},
    {"captured": "galactica", "jump": "pegasus"},
]
LONG_RULES = [{"name": f"Rule {number}", "text": "The star blinds every sensor near it. " * 9} for number in range(4)]


def battle(*features, **keys):
    hexmap = {"kind": "map", "name": "M", "columns": 30, "rows": 18, "hex": "1in", "features": [*features, ORBIT]}
    stated = {"name": "T", "map": "M", "turns": 10, "missile_life": 4, "forces": FORCES, "events": EVENTS}
    return design(stated | {"objectives": [{"wreck": "enemy", "points": 1}]} | keys, hexmap)


@cache
def front_pages(paper="letter"):
    pages = kit(battle(STAR, ROCKS, special_rules=LONG_RULES), paper=paper).pages
    return pages[: [page.section for page in pages].index("Record sheets")]


def mat_of(*features):
    return battle_mat(print_settings(), battle(*features), None)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_six_events_and_long_rules_leave_a_large_map_and_break_no_panel(paper):
    pages = front_pages(paper)
    assert (len(pages), faults(pages)) == (3, [])
    assert set(Counter(panel.role for panel in find(pages[:2], "panel")).values()) == {1}
    assert find(pages, "overview")[0].height > 90
    assert words(pages[:2]).count("each Freighter jumps away") == 1


def test_the_track_marks_the_turns_of_events_and_has_a_box_for_each_other_one():
    track = front_pages()[-1:]
    tags = {turn: list(map(words, find(each, "tag"))) for turn, each in enumerate(find(track, "whole turn"), 1)}
    assert {turn: each for turn, each in tags.items() if each} == {6: ["E1"], 8: ["E4", "7"]}
    assert len(find(track, "event box")) == 4
    assert "Pegasus arrives after its event. Straggler arrives in turn 8." in words(track)


def test_score_tracks_allow_for_points_from_events():
    ones = list(map(str, range(10)))
    assert list(map(words, find(front_pages(), "score box"))) == [*ones[:8], "0", "10", "20", *ones]


def test_a_secret_event_is_only_on_its_sides_track_and_changes_no_label():
    forces = [*FORCES, {"ship": "cylon-escort", "name": "Lurker", "hidden": True}]
    secret = battle(forces=forces, events=[{"wrecked": "Hunter", "arrive": "Lurker"}, *EVENTS])
    public, own = (words(find(kit(secret, side).pages, "panel Events")[-1]) for side in (None, "cylon"))
    assert "Lurker" not in public
    assert own.replace(" E7 Once Hunter is wrecked, in the next Game Effects Lurker arrives.", "") == public


def test_forces_that_wait_for_an_event_have_white_numbers_on_the_set_up_map():
    fills = {words(each): each.shapes[0].paint.fill for each in find(find(front_pages(), "overview")[0], "tag")}
    assert [fills[number] for number in "1267"] == [INK, WHITE, INK, WHITE]


@pytest.mark.parametrize(
    ("force", "event", "marks"),
    [
        ({"arrives": 9}, None, {"out 4·8·12", "out 5·9·13"}),
        ({}, {"turn": 8}, {"out 7·11", "out 4·8·12", "out 5·9·13"}),
        ({"arrives": 10}, {"damaged": "galactica"}, {"out 5·9·13"}),
        ({}, {"damaged": "galactica"}, {"out 4·8·12", "out 5·9·13", "out 6·10", "out 7·11"}),
    ],
)
def test_a_ship_that_starts_late_has_missiles_only_for_its_own_turns(force, event, marks):
    events = [event | {"arrive": "basestar"}] if event else []
    late = battle(forces=[FORCES[0], {"ship": "basestar"} | force], events=events)
    counters = counters_for(Battle.of(late).pieces, late)
    assert Counter(each.front.caption for each in counters if each.front.label == "CM") == dict.fromkeys(marks, 6)


@pytest.mark.parametrize("style", MatStyle)
def test_a_mat_has_only_an_outline_and_arrows_for_terrain_that_drifts(style):
    with_rocks, without = (replace(mat_of(*each), style=style) for each in ([ROCKS | {"label": None}], []))
    drawn, bare = (each.through(each.scaled.whole).shapes[0] for each in (with_rocks, without))
    (start,) = find(drawn, "drift start")
    assert [each for each in drawn.shapes if getattr(each, "role", "") != "drift start"] == bare.shapes
    edges, arrows = start.shapes
    assert (len(edges.runs), len(arrows.runs)) == (18, 7)
    tip, ahead = arrows.runs[0][0], with_rocks.scaled.centre(Hex(12, 3))  # the first is in 1103
    assert dist(tip, ahead) == pytest.approx(25.4 * 0.8)


def test_each_drifting_hex_on_the_map_has_a_counter_with_its_direction():
    drifting = battle(ROCKS, ROCKS | {"at": ["0101", "0102", "0201"], "radius": 0, "label": "Dust", "drifts": 6}, STAR)
    faces = [each.front for each in counters_for(Battle.of(drifting).pieces, drifting) if each.is_terrain]
    assert Counter((each.label, each.caption, each.detail, each.pointer) for each in faces) == {
        ("A", "Wreckage", "4 o’clock", True): 7,
        ("B", "Dust", "6 o’clock", True): 3,
    }


@pytest.mark.parametrize("turn", [1, 4, 40])
def test_a_small_map_has_drifting_terrain_where_the_engine_has_it(turn):
    at_the_edge = ROCKS | {"at": "0205"}
    mat = replace(mat_of(at_the_edge), turn=turn)
    assert {at for art in mat.art if art.feature.drifts for at in art.hexes} == set(
        battle_setup(battle(at_the_edge)).drifted_to(turn).hits
    )
    overview = MapOverview(mat, 150, 90)
    overview.label_features()
    drawn = overview.drawn()
    assert (len(find(drawn, "drift arrows")), "A" in words(drawn).split()) == ((1, True) if turn < 40 else (0, False))


def test_the_reach_of_a_pull_is_drawn_round_the_hexes_that_are_pulled():
    mat = mat_of(STAR)
    ((edges, teeth),) = (each.shapes for each in find(mat.through(mat.scaled.whole), "reach"))
    hexes = Hex(15, 14).within(4)

    def nearest(run):
        middle = [fmean(axis) for axis in zip(*run, strict=True)]
        return min(hexes, key=lambda each: dist(mat.scaled.centre(each), middle))

    assert len(edges.runs) == 6 * 7
    assert set(map(nearest, teeth.runs)) == {each for each in hexes if each.distance(Hex(15, 14)) == 3}
    assert [len(find(front_pages(), role)) for role in ("reach", "drift arrows")] == [1, 1]


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (
            {"players": "3 to 5", "minutes": 150, "teaches": "escapes"},
            "3 to 5 players, about 2.5 hours · Teaches escapes",
        ),
        ({"players": "1", "minutes": 45}, "1 player, about 45 minutes"),
        ({"teaches": "flak"}, "Teaches flak"),
    ],
)
def test_the_briefing_says_whom_a_battle_suits(keys, line):
    header = find(kit(scenario({"ship": "freighter"}, **keys)).pages, "header")[0]
    assert words(header) == f"Test Colonial {line}"
