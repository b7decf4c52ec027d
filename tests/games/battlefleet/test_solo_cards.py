"""The paper opponent: its cards, and the captain that plays them."""

import re
from random import Random

import pytest

from sheets.fate import Fate
from sheets.games.battlefleet.captains.captain import play
from sheets.games.battlefleet.captains.cards.captain import cards_captain
from sheets.games.battlefleet.captains.cards.tables import Difficulty, course_for
from sheets.games.battlefleet.captains.cards.targets import label_order
from sheets.games.battlefleet.engine.orders import (
    Attack,
    BoardShip,
    DestroySpecial,
    Fire,
    Launch,
    MoveMissiles,
    MoveShip,
    MoveSquadron,
    Pass,
    Place,
)
from sheets.games.battlefleet.engine.state import Choice, Decision
from sheets.games.battlefleet.engine.units import Location
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.kit.solo_pages import solo_pages
from sheets.scenario.battle import Battle
from tests.builders import bundled, print_settings
from tests.measure import faults, find, words
from tests.prepared_battle import GUN, PreparedBattle, at, blue, craft, launcher, prepared_scenario, red

GATE = {"type": "zone", "from": "0302", "to": "0504", "label": "Gate"}


class Shows(int):
    """A die that always shows this face."""

    def choice(self, _):
        return int(self)


def orders(battle, choice, die=1):
    battle.until(choice, "Colonial")
    return list(cards_captain(battle.state.view("Colonial"), battle.state.decision, Shows(die)))


def played(battle):
    for _ in play(battle.state, dict.fromkeys(battle.state.setup.teams, cards_captain), battle.roller, Random(1)):
        continue
    return battle


def cards_of(scenario, team="Colonial", viewer=None, **options):
    return solo_pages(print_settings(**options), Battle.of(scenario, viewer), team)


def is_within(number, span):
    least, _, most = span.rstrip("+").partition("–")
    return int(least) <= number <= (99 if span.endswith("+") else int(most or least))


def test_the_printed_table_is_the_one_that_the_captain_plays():
    (card,) = find(cards_of(bundled("ragnar"), "Cylon"), "panel Moving")
    ranges = re.findall(r"Range (\S+)", words(card))
    rows = re.findall(r"(\S+) (\w+), (\d) (\w+), (\d)", words(card))
    for distance in range(40):
        (column,) = [index for index, span in enumerate(ranges) if is_within(distance, span)]
        for die in range(1, 7):
            heading, velocity = course_for(distance, die)
            printed = [row[1 + 2 * column : 3 + 2 * column] for row in rows if is_within(die, row[0])]
            assert printed == [(heading.capitalize(), str(velocity))]


@pytest.mark.parametrize(("name", "team"), [("first-contact", "Cylon"), ("ragnar", "Cylon"), ("ragnar", "Colonial")])
@pytest.mark.parametrize("options", [{}, {"paper": "a4", "margin": 25}])
def test_the_cards_are_one_page_of_at_most_450_words(name, team, options):
    pages = cards_of(bundled(name), team, **options)
    assert (len(pages), faults(pages)) == (1, [])
    assert len(words(pages).split()) <= 450


def test_the_cards_say_only_what_the_battle_uses():
    duel = words(cards_of(bundled("first-contact"), "Cylon")).lower()
    assert re.findall("squadron|torpedo|terrain|goal|running|prize|placing|shelter", duel) == []
    assert "within 18 hexes" in duel
    escape = words(cards_of(bundled("ragnar")))
    assert "Galactica, Long Haul, Pilgrim and Last Light have to reach Jump Point." in escape
    assert "Broadside" not in escape


def test_the_cards_give_no_hidden_ship_away():
    ships = blue("1010", weapons=[GUN]), red("2010")
    with_a_secret = prepared_scenario(*ships, blue("0505", hidden=True, weapons=[launcher()]))
    assert words(cards_of(with_a_secret)) == words(cards_of(prepared_scenario(*ships)))
    assert "its missiles" in words(cards_of(with_a_secret, viewer="Colonial"))


def test_a_long_list_of_ships_runs_on_to_another_page():
    convoy = {"ship": "freighter", "name": "Long Haul " * 5 + "Again", "count": 90}
    pages = cards_of(prepared_scenario(convoy, blue("1010", weapons=[GUN]), red("2010")))
    assert (len(pages) > 1, faults(pages), words(pages).count("Again")) == (True, [], 90)


@pytest.mark.parametrize(
    ("line", "message"),
    [("ragnar --solo cylno", "Did you mean 'Cylon'"), ("hold-the-line --solo cylon", "Only Colonial Battlefleet")],
)
def test_a_side_that_cards_cannot_play_is_refused(sheets, folder, line, message):
    done = sheets("kit", *line.split(), "--no-mat")
    assert (done.code, message in done.err, list(folder.rglob("*.pdf"))) == (2, True, [])


def test_labels_go_by_letters_and_then_by_number():
    assert sorted(["Rd10", "10", "HR2", "Rd9", "2"], key=label_order) == ["2", "10", "HR2", "Rd9", "Rd10"]


@pytest.mark.parametrize(
    ("ship", "enemy", "die", "course"),
    [
        ({"at": "0510", "facing": 2, "velocity": 2}, "2510", 4, (3, 3)),
        ({"at": "0510", "facing": 3, "velocity": 0}, "2510", 4, (3, 2)),
        ({"at": "1010", "facing": 5, "velocity": 2}, "1610", 2, (6, 3)),
        ({"at": "1010", "facing": 4, "velocity": 2}, "2610", 1, (6, 0)),
        ({"at": "1510", "facing": 12, "velocity": 3}, "1110", 4, (11, 2)),
        ({"at": "1510", "facing": 2, "velocity": 2}, "1110", 1, (3, 2)),
    ],
    ids=["toward", "as fast as it can", "broadside", "any facing at 0", "turns all it can", "away"],
)
def test_a_ship_moves_as_the_table_says(ship, enemy, die, course):
    battle = PreparedBattle(blue(**ship, weapons=[GUN]), red(enemy))
    (order,) = orders(battle, Choice.MOVE_SHIPS, die)
    assert (order.facing, order.velocity) == course


@pytest.mark.parametrize(("speed", "end", "velocity"), [(2, "1501", 2), (1, "1502", 1)])
def test_a_ship_leaves_itself_room_to_brake(speed, end, velocity):
    battle = PreparedBattle(blue("1503", velocity=2, speed=speed, weapons=[GUN]), red("1103"))
    assert orders(battle, Choice.MOVE_SHIPS, 2) == [MoveShip("1", at(end), 12, velocity)]


def test_a_ship_that_must_last_until_it_jumps_runs():
    ships = blue("1510", facing=3, velocity=2, weapons=[launcher()]), red("2010", immobile=True, armor=13)
    keys = {"objectives": [{"escape": "Ship 1", "turn": 6, "result": "win"}], "turns": 8}
    battle = played(PreparedBattle(*ships, **keys))
    assert (battle["1"].status, battle["1"].at.distance(at("2010")) >= 15) == (Fate.ESCAPED, True)
    cards = words(cards_of(prepared_scenario(*ships, **keys)))
    assert ("Ship 1 runs from the enemy." in cards, "Broadside" in cards) == (True, False)


def test_a_ship_goes_round_a_planet_to_its_goal():
    planet = {"type": "planet", "at": "0906", "radius": 2, "destroys": "all"}
    goal = {"escape": "Ship 1", "by": "Gate", "result": "win"}
    ships = blue("1308", facing=10), red("2818", immobile=True)
    battle = PreparedBattle(*ships, objectives=[goal], turns=9, features=[GATE, planet])
    assert played(battle)["1"].status is Fate.ESCAPED


def test_a_squadron_goes_to_its_goal():
    forces = blue("2002"), red("2818", immobile=True), craft("Wasp", "colonial", "1515") | {"name": "Scout"}
    keys = {"objectives": [{"escape": "Scout", "by": "Gate", "result": "win"}], "turns": 5, "features": [GATE]}
    assert played(PreparedBattle(*forces, **keys)).state.outcome.winner == "Colonial"
    assert "Scout Ws1 has to reach Gate." in words(cards_of(prepared_scenario(*forces, **keys)))


def test_a_ship_that_jumps_to_a_zone_is_placed_nearest_to_the_middle():
    ships = blue("2002", weapons=[GUN]), red("2818")
    keys = {"events": [{"turn": 2, "jump": "Ship 1", "to": "Gate"}], "features": [GATE]}
    assert orders(PreparedBattle(*ships, **keys), Choice.PLACE) == [Place("1", at("0404"), 4)]
    assert "Placing." in words(cards_of(prepared_scenario(*ships, **keys)))


@pytest.mark.parametrize("terrain", [{"at": "1010", "pulls": 6}, {"at": "1910", "radius": 1, "drifts": 8}])
@pytest.mark.parametrize("facing", [3, 6, 9])
def test_a_ship_keeps_clear_of_moving_terrain(terrain, facing):
    ships = blue("1412", facing=facing, weapons=[GUN]), red("0207", immobile=True, armor=13)
    keys = {"features": [{"type": "planet", "destroys": "all"} | terrain], "turns": 11}
    assert played(PreparedBattle(*ships, **keys))["1"].status is Location.ON_THE_MAP
    assert "Moving terrain." in words(cards_of(prepared_scenario(*ships, **keys)))


def test_of_two_targets_as_near_it_fires_at_the_weaker_and_then_at_the_first():
    def target(damage):
        battle = PreparedBattle(blue("1010", weapons=[GUN]), red("1005"), red("1015", damage=damage))
        return orders(battle, Choice.FIRE)

    assert (target(0), target(1)) == ([Fire("1", (1,), "2"), Pass("1")], [Fire("1", (1,), "3"), Pass("1")])


def test_missiles_launch_to_strike_and_then_turn_toward_their_target():
    near = PreparedBattle(blue("1010", weapons=[launcher(count=2)]), red("1004"))
    assert orders(near, Choice.FIRE)[0] == Launch("1", "Dart", 2, at("1009"), 12)
    far = PreparedBattle(blue("0102"), red("2005"), craft("Dart", "colonial", "1015", facing=12))
    assert orders(far, Choice.MOVE_MISSILES) == [MoveMissiles("Dr1", 1)]


@pytest.mark.parametrize(("prize", "end"), [("Ship 2", "1012"), ("Scout", "1005")])
def test_a_fighter_goes_for_a_squadron_that_scores_or_else_the_nearest_enemy(prize, end):
    own = blue("0102"), craft("Wasp", "colonial", "1010"), craft("Pod", "colonial", "1612")
    enemy = craft("Wasp", "cylon", "1013"), craft("Gnat", "cylon", "1004") | {"name": "Scout"}
    battle = PreparedBattle(*own, red("1610", name="Ship 2"), *enemy, objectives=[{"wreck": prize, "points": 1}])
    assert orders(battle, Choice.MOVE_SQUADRONS) == [BoardShip("Pd1", "2"), MoveSquadron("Ws1", at(end)), Pass()]


def test_a_fighter_goes_for_a_special_that_scores():
    specials = ["tactical net", {"name": "FTL", "text": "It can jump."}]
    forces = blue("0102"), red("1013"), red("1004", specials=specials), craft("Wasp", "colonial", "1010")
    objectives = [{"wreck": "Ship 3", "special": "FTL", "points": 1}]
    battle = PreparedBattle(*forces, objectives=objectives)
    battle.order(*orders(battle, Choice.MOVE_SQUADRONS)[:1])
    assert orders(battle, Choice.ATTACK) == [Attack("Ws1", "3", Critical.SPECIAL_SYSTEM)]
    choice = Decision(Choice.DESTROY_SPECIAL, "Colonial", ["3"])
    assert cards_captain(battle.state, choice, Random(1)) == [DestroySpecial("3", "FTL")]
    assert "destroy the FTL of Ship 3." in words(cards_of(prepared_scenario(*forces, objectives=objectives)))


@pytest.mark.parametrize(("difficulty", "mean"), list(zip(Difficulty, (91 / 36, 3.5, 161 / 36), strict=True)))
def test_a_setting_takes_the_lower_or_the_higher_of_two_dice(difficulty, mean):
    chance = Random(1)
    assert sum(difficulty.roll(chance) for _ in range(4000)) / 4000 == pytest.approx(mean, abs=0.08)
