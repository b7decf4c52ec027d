"""However a battle ends, its ending says why."""

import json

import pytest

from sheets.games.battlefleet.engine.corrections import CorrectBattle, CorrectUnit
from sheets.games.battlefleet.engine.orders import Escape, MoveShip
from sheets.games.battlefleet.engine.scoring import scores
from sheets.games.battlefleet.engine.state import Choice
from sheets.games.battlefleet.log.ending import ending_of, points_scored
from sheets.games.battlefleet.log.names import Names
from sheets.saved_battles.battle_file import entries_of
from sheets.saved_battles.open_battle import OpenBattle
from sheets.scenario.in_play.player_orders import AddPoints, EndBattle, GoToPhase, Refused
from sheets.scenario.scenario import REFEREE
from sheets.web.app import companion
from tests.played_battle import Played
from tests.prepared_battle import PreparedBattle, at, blue, red
from tests.web_client import Guest, said

pytestmark = pytest.mark.usefixtures("folder")

GATE = {"type": "zone", "at": ["0505"], "label": "Gate"}
WRECK, DAMAGE = {"wreck": "enemy", "result": "win"}, {"damage": "enemy", "points": 1}
DRAW, WHATEVER = "The battle is a draw, because", "That decides it, whatever the score."


def duel(*objectives, more=(), **keys):
    ships = blue("0505", name="Ark"), red("1010", name="Hive"), *more
    return PreparedBattle(*ships, objectives=list(objectives), features=[GATE], turns=2, **keys).through(1, 1)


def damaged(battle, damage):
    return battle.order(
        *(CorrectUnit(label, condition=battle[label].condition._replace(damage=n)) for label, n in damage.items())
    )


def ending(battle):
    """It is the same for a battle that was saved without its reason."""
    state, names = battle.through(9, 8).state, Names(battle.state.setup, str)
    words = ending_of(state, names)
    state.outcome = state.outcome._replace(reason=None)
    assert ending_of(state, names) == words
    return words


@pytest.mark.parametrize(
    ("objectives", "damage", "words"),
    [
        ([WRECK, DAMAGE], {"1": 20}, "The Cylons win, because Ark is wrecked."),
        (
            [WRECK, DAMAGE | {"side": "colonial"}],
            {"1": 20, "2": 19},
            f"The Cylons win, because Ark is wrecked. {WHATEVER}",
        ),
        (
            [WRECK],
            {"1": 20, "2": 20},
            f"{DRAW} both sides have met their goal at the same moment: Hive is wrecked and Ark is wrecked.",
        ),
        ([WRECK, {"wreck": "Ark", "result": "draw"}], {"1": 20}, f"{DRAW} Ark is wrecked."),
        ([{"survive": "Ark", "result": "win"}], {}, "The Colonials win, because Ark has survived."),
        (
            [{"damage": "Hive", "count": 5, "result": "win"}],
            {"2": 6},
            "The Colonials win, because the damage to Hive has reached 5.",
        ),
        (
            [{"hold": "Gate", "turn": 1, "result": "win"}],
            {},
            "The Colonials win, because the Colonials held Gate at the end of turn 1.",
        ),
        (
            [DAMAGE],
            {"1": 4, "2": 3},
            "The Cylons win, because they have the higher score at the end of turn 2: Cylon 4 and Colonial 3.",
        ),
        ([DAMAGE], {"1": 3, "2": 3}, f"{DRAW} the scores are equal at the end of turn 2: Colonial 3 and Cylon 3."),
        (
            [DAMAGE | {"side": "colonial"}],
            {"1": 20, "2": 3},
            "The Colonials win, because they have the higher score: Colonial 3 and Cylon 0."
            " The battle is over, since the Colonials have no capital ship left on the map.",
        ),
        ([], {"2": 20}, "The Colonials win, because the Cylons have no capital ship left on the map."),
        ([], {"1": 20, "2": 20}, f"{DRAW} no side has a capital ship left on the map."),
        ([], {}, f"{DRAW} no side has won by the end of turn 2."),
    ],
)
def test_each_ending_by_the_rules(objectives, damage, words):
    assert ending(damaged(duel(*objectives), damage)) == words


def test_an_escape_a_ship_off_the_map_and_the_last_of_three_sides():
    escape = PreparedBattle(
        blue("0505", name="Ark"),
        red("1010"),
        objectives=[{"escape": "Ark", "by": "Gate", "result": "win"}],
        features=[GATE],
    )
    escape.until(Choice.ESCAPE)
    assert ending(escape.order(Escape("1"))) == "The Colonials win, because Ark has escaped."
    astray = PreparedBattle(blue("0501", name="Ark"), red("1010"), objectives=[WRECK])
    astray.until(Choice.MOVE_SHIPS, "Colonial")
    astray.order(MoveShip("1", at("0501")._replace(row=0), 12, 1))
    assert ending(astray) == "The Cylons win, because Ark has left the map, and counts as wrecked."
    three = damaged(duel(more=[red("1515", side="Pirate")]), {"1": 20, "2": 20})
    assert ending(three) == "The Pirate side wins, because only one side has capital ships left on the map."


def test_the_parts_of_a_score_add_up_to_it():
    battle = duel(DAMAGE, {"hold": "Gate", "turn": 1, "points": 5}, starting_points={"Colonial": 2})
    state = damaged(battle, {"2": 3}).order(CorrectBattle(extra_points={"Colonial": -1})).through(1, 8).state
    parts = list(points_scored(state, "Colonial", Names(state.setup, str)))
    assert [points for points, _ in parts] == [2, 3, 5, -1]
    assert (parts[1][1], scores(state)["Colonial"]) == ("Hive has taken 3 damage", 9)


def lost_first_contact():
    """The Colonials lead on points, and Vigilant is wrecked."""
    played = Played("first-contact", sheets_only=True)
    played.mark("2", "hull", 29)
    played.mark("1", "hull", 30)
    played.give(GoToPhase(2))
    return played


def test_the_screen_the_replay_and_the_report_give_the_same_reason(sheets):
    played, words = lost_first_contact(), f"The Cylons win, because Vigilant is wrecked. {WHATEVER}"
    host, address = Guest(companion()), f"/play/{played.name}/"
    assert played.battle.scores(None) == {"Colonial": 29, "Cylon": 18}
    assert said(host.page(address), "#result .verdict") == [words]
    assert json.loads(sheets("replay", played.open.path, "--json").out)["ending"] == words
    assert " ".join(sheets("replay", played.open.path).out.split()).count(words) == 1
    assert words in " ".join(host.pdf(f"{address}report.pdf")[0].split())


def test_the_reason_is_saved_and_stays_when_a_sheet_is_corrected_afterwards():
    played = lost_first_contact()
    played.mark("2", "hull", 0)
    assert OpenBattle(played.open.path).history().battle.ending(None).startswith("The Cylons win, because Vigilant is")


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_battle_that_was_saved_without_a_reason_is_told_with_one(by_hand):
    played = Played("first-contact", sheets_only=True) if by_hand else lost_first_contact()
    if by_hand:
        played.give(EndBattle("Cylon"))
    entries = entries_of(played.history.steps)
    for entry in entries:
        for each in (*entry.events, entry.changes.get("outcome", {})):
            each.pop("reason", None)
    told = played.history.battle_after(0).replay(entries, None)
    assert told.ending == told.phases[-1].events[-1].text == played.battle.ending(None)


HIDDEN = """
kind: scenario
name: Hidden
map: open-space
turns: 1
objectives: [{survive: Lurker, %s}]
forces:
  - {ship: destroyer, at: 0505, facing: 3}
  - {ship: cylon-escort, at: 2010, facing: 9}
  - {ship: cylon-escort, name: Lurker, at: 2015, facing: 9, hidden: true}
"""


def test_a_ship_that_is_still_hidden_is_named_only_to_its_side():
    won, scored = (Played(HIDDEN % each, sheets_only=True) for each in ("result: win", "points: 3"))
    for played in (won, scored):
        played.give(GoToPhase(1))
    assert won.battle.ending("Cylon") == "The Cylons win, because Lurker has survived."
    assert won.battle.ending("Colonial") == "The Cylons win, because a secret objective has been met."
    assert ["Lurker" in str(won.told(viewer)) for viewer in (None, "Colonial", REFEREE)] == [False, False, True]
    assert scored.battle.points_scored("Cylon", "Cylon") == [(3, "Lurker has survived")]
    assert scored.battle.points_scored("Cylon", "Colonial") == [(3, "Secret objectives")]


@pytest.mark.parametrize(
    ("name", "sheets_only"), [("first-contact", False), ("first-contact", True), ("hold-the-line", True)]
)
def test_a_side_gives_up_only_for_itself_and_only_to_lose(name, sheets_only):
    played = Played(name, sheets_only=sheets_only)
    for order in (EndBattle("Colonial", "Cylon"), EndBattle("Colonial", "Colonial"), EndBattle(None, "Colonial")):
        with pytest.raises(Refused):
            played.give(order, "Colonial")
    played.give(AddPoints("Cylon", 1))
    played.give(EndBattle("Cylon", "Colonial"), "Colonial")
    words = OpenBattle(played.open.path).history().told(None).ending
    assert words == played.told()[-1] == "The Cylons win, because the Colonials gave up."
