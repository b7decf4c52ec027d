"""Events are checked, put into words and kept secret. So are objectives about a squadron or a special."""

import json
from pathlib import Path

import pytest

from sheets import limits
from sheets.catalog.scenario_copy import copy_of, read_copy
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import REFEREE
from sheets.scenario.scenario_rules import scenario_rules
from sheets.scenario.victory_terms import victory_terms
from tests.builders import design, problems

MAP = """
kind: map
name: Table
columns: 20
rows: 12
features: [{type: zone, at: 1006, radius: 1, label: Orbit}]
"""
BATTLE = """name: Test
map: Table
turns: 8
forces:
  - {ship: galactica}
  - {ship: pegasus}
  - {ship: freighter, count: 3}
  - {ship: raptor, name: Scout}
  - {ship: basestar, name: Hunter}
  - {ship: cylon-escort, name: Lurker, hidden: true}
  - {ship: cylon-escort, name: Stalker, hidden: true}
objectives: [{wreck: enemy, points: 1}, GOAL]
events:
"""
FIRST_LINE = 14


def text(*events, goal=""):
    lines = "".join(f"  - {{{event}}}\n" for event in events)
    return f"{BATTLE.replace('GOAL', goal and f'{{{goal}}}')}{lines}---{MAP}"


def words(battle, viewer=None):
    return [rule.text for rule in scenario_rules(Battle.of(battle, viewer)) if rule.kind == "events"]


@pytest.mark.parametrize(
    ("event", "said"),
    [
        ("turn: 3, jump: freighter, to: orbit", "In Game Effects of turn 3, each Freighter jumps to Orbit."),
        (
            "damaged: Hunter, count: 20, arrive: pegasus",
            "Once the damage to Hunter in this battle comes to 20, in the next Game Effects Pegasus arrives.",
        ),
        (
            "wrecked: freighter, count: 2, jump: [galactica, pegasus]",
            "Once 2 of the Freighters are wrecked, in the next Game Effects Galactica and Pegasus jump away.",
        ),
        (
            "captured: [freighter, galactica], side: cylon, points: 1",
            "Once any Freighter or Galactica is captured, the Cylons score 1 point.",
        ),
        (
            "wrecked: pegasus, special: tactical net, jump: Hunter, to: 0505, needs: ccia",
            "Once Pegasus loses its tactical net, "
            "in the next Game Effects Hunter jumps to 0505 if its ccia still works.",
        ),
        (
            "entered: Orbit, by: Scout, arrive: pegasus, side: colonial, points: 2",
            "Once Scout ends a phase in Orbit, the Colonials score 2 points, "
            "and in the next Game Effects Pegasus arrives.",
        ),
    ],
)
def test_an_event_is_put_into_words_and_survives_a_copy(event, said):
    battle = design(text(event))
    assert words(battle)[0] == said
    assert words(read_copy(copy_of(battle), Path("copy"))) == words(battle)


@pytest.mark.parametrize(
    ("event", "message"),
    [
        ("arrive: pegasus", "Say what sets the event off"),
        ("turn: 2", "Say what happens then"),
        ("turn: 2, wrecked: Hunter, jump: pegasus", "One thing sets an event off"),
        ("wrecked: Huntr, jump: pegasus", "No ship of this battle is called 'Huntr'. Did you mean 'Hunter'?"),
        ("wrecked: viper, jump: pegasus", "only if it is a force of its own"),
        ("wrecked: enemy, jump: pegasus", "write a side in place of 'enemy'"),
        ("turn: 2, arrive: Pegasos", "No force of this battle is called 'Pegasos'. Did you mean 'Pegasus'?"),
        ("entered: Orbt, by: Scout, jump: Scout", "The map has no zone 'Orbt'. Did you mean 'Orbit'?"),
        ("entered: Orbit, jump: Scout", "Say which ships must enter it"),
        ("turn: 2, jump: pegasus, to: 3030", "3030 is off the map"),
        ("turn: 9, jump: pegasus", "The battle ends with turn 8"),
        ("turn: 2, points: 3", "Say who scores"),
        ("turn: 2, arrive: pegasus, to: Orbit", "'to' goes only with 'jump'"),
        ("damaged: Scout, jump: pegasus", "'damaged' is for capital ships, and 'Scout' is a squadron"),
        ("wrecked: freighter, count: 4, jump: pegasus", "it names only 3 ships"),
        ("wrecked: Hunter, special: FTL, jump: pegasus", "'Hunter' has no special 'FTL'"),
        ("damaged: pegasus, arrive: pegasus", "waits for 'Pegasus', which arrives only by the event on line 14"),
        ("damaged: Lurker, arrive: pegasus", "'Lurker' is hidden, so this event is its side's secret"),
        ("when: Hunter, jump: pegasus", "as a key of the event itself"),
    ],
)
def test_a_mistake_in_an_event_is_reported_on_its_line(event, message):
    found = problems(text(event))
    assert {each.partition(":")[0] for each in found} == {str(FIRST_LINE)}
    assert any(message in each for each in found), found


def test_events_that_wait_for_each_other_are_a_loop_unless_a_third_breaks_it():
    loop = "wrecked: galactica, arrive: pegasus", "damaged: pegasus, arrive: galactica"
    first, second = problems(text(*loop))
    assert (first[:3], "on line 15" in first, second[:3], "on line 14" in second) == ("14:", True, "15:", True)
    assert problems(text(*loop, "turn: 3, arrive: pegasus")) == []


def test_the_number_of_events_has_a_limit():
    assert problems(text(*["turn: 2, jump: pegasus"] * limits.EVENTS)) == []
    (problem,) = problems(text(*["turn: 2, jump: pegasus"] * (limits.EVENTS + 1)))
    assert f"limit is {limits.EVENTS}" in problem


def test_an_event_about_hidden_ships_is_their_sides_secret():
    public = "damaged: Hunter, jump: Hunter"
    secret = "wrecked: Hunter, arrive: Lurker", "damaged: Lurker, jump: Stalker, to: Orbit"
    plain, battle = design(text(public)), design(text(*secret, "damaged: Hunter, jump: [Hunter, Stalker]"))
    for viewer in (None, "Colonial"):
        assert words(battle, viewer) == words(plain, viewer)
        assert json.dumps(copy_of(battle, viewer)) == json.dumps(copy_of(plain, viewer))
    assert words(battle, "Cylon") == words(battle, REFEREE)
    assert "Lurker arrives" in words(battle, "Cylon")[0]


@pytest.mark.parametrize(
    ("goal", "said"),
    [
        ("wreck: pegasus, special: tactical net, points: 2", "2 if Pegasus loses its tactical net"),
        (
            "survive: pegasus, special: tactical net, result: win",
            "win if Pegasus survives uncaptured to the end of turn 8 with its tactical net working.",
        ),
        ("escape: Scout, by: Orbit, result: win", "The Colonials win at once if Scout escapes."),
        ("escape: galactica, points: 4", "4 if Galactica escapes"),
    ],
)
def test_objectives_about_squadrons_specials_and_jumps_are_put_into_words(goal, said):
    assert said in victory_terms(Battle.of(design(text("turn: 5, jump: galactica", goal=goal))))


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ("capture: Scout, points: 1", "'capture' is for capital ships"),
        ("wreck: Scout, points: hull", "'points: hull' is for capital ships"),
        ("escape: Scout, by: east edge, points: 1", "'by: east edge' is for capital ships"),
        ("capture: Hunter, special: ccia, points: 1", "'special' goes only with 'wreck' or 'survive'"),
        ("wreck: Hunter, special: FTL, points: 1", "'Hunter' has no special 'FTL'"),
        ("escape: pegasus, points: 1", "A ship escapes in one way"),
    ],
)
def test_an_objective_that_cannot_be_met_is_reported(goal, message):
    (problem,) = problems(text("turn: 5, jump: galactica", goal=goal))
    assert (problem[:3], message in problem) == ("12:", True), problem


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("type: nebula, drifts: 2, radius: 5", "wholly on the map"),
        ("type: asteroids, drifts: 3", "through the side of a hex"),
        ("type: zone, label: A, drifts: 2", "cannot drift"),
    ],
)
def test_terrain_that_cannot_drift_is_reported(keys, message):
    (problem,) = problems(f"{{kind: map, name: M, columns: 9, rows: 9, features: [{{at: 0505, {keys}}}]}}")
    assert message in problem
