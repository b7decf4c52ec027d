from pathlib import Path
from shutil import copy

import pytest

from sheets.games.battlefleet.engine.orders import Attack, Fire, FireBack, Pass
from sheets.games.battlefleet.engine.state import Choice
from sheets.games.battlefleet.play.saved_form import as_saved
from sheets.saved_battles.folder import key_of
from sheets.saved_battles.open_battle import OpenBattle
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.player_orders import Refused
from sheets.scenario.in_play.seats import seats_of
from sheets.web.app import companion
from sheets.web.play.battle_page import order_text
from tests.played_battle import Played
from tests.web_client import Guest, said

pytestmark = pytest.mark.usefixtures("folder")

TWO_AGAINST_ONE = """
kind: scenario
name: Two Against One
turns: 3
forces:
  - {ship: Gunboat, name: Near, side: colonial, at: 0510, facing: 3, immobile: true}
  - {ship: Gunboat, name: Next, side: colonial, at: 0508, facing: 3, immobile: true}
  - {ship: Gunboat, name: Far, side: cylon, at: 1110, facing: 9, immobile: true}
---
name: Gunboat
hull: 19
armor: 5
speed: 1
turn: 1
weapons: [{name: Gun, arcs: F, to_hit: 1d8, damage: 2d6, count: 2}]
"""
DOGFIGHT = """
kind: scenario
name: Dogfight
turns: 3
forces:
  - {ship: viper, side: colonial, at: 0510}
  - {ship: viper, side: colonial, at: 0509}
  - {ship: raider, side: cylon, at: 0610}
  - {ship: raider, side: cylon, at: 0609}
  - {ship: Hulk, side: colonial, at: 0202, facing: 3, immobile: true}
  - {ship: Hulk, side: cylon, at: 2015, facing: 3, immobile: true}
---
name: Hulk
hull: 9
armor: 5
speed: 1
turn: 1
weapons: [{name: Gun, arcs: F, to_hit: 1d6, damage: 1d6}]
"""
FOUR_GUNS = (7, 6, 5, 1, 2, 8, 1, 2)
"""The first gun does damage, two miss, and the last hits for none."""


def give(played, *given, side=None):
    played.give(orders.GiveOrders(list(map(as_saved, given))), side)


def firing(**options):
    """Both Colonial ships have been told to fire both guns, in one order."""
    played = Played(TWO_AGAINST_ONE, own_dice=True, **options)
    played.throw(6, 1)
    give(played, Fire("1", (1, 2), "3"), Fire("2", (1, 2), "3"), Pass("1"), Pass("2"))
    return played


class Screen(Guest):
    def __init__(self, played, seat=None):
        super().__init__(companion(battles=played.folder))
        self.client.environ_base["HTTP_X_HAS_MAT"] = "1"
        self.address = f"/play/{played.name}/"
        if seat:
            self.page(f"{self.address}seat/{key_of(played.seat(seat), played.history.saved)}")

    def says(self, selector):
        return said(self.page(self.address), selector)

    def tap(self, words):
        page = self.page(self.address)
        (button,) = (each for each in page.select("#dock button") if " ".join(each.text.split()) == words)
        self.page(page.select_one("#orders")["action"], {"order": button["value"]})


def note(played):
    return played.history.saved.steps[-1].note


def test_each_die_comes_back_by_itself_after_the_computer_has_replied_and_the_order_can_be_cancelled():
    played = firing(captains={"Cylon": "veteran"})
    screen, asked = Screen(played), []
    while throw := played.history.throw():
        asked.append((throw.so_far, str(throw.needs), played.battle.state))
        played.throw((*FOUR_GUNS, 1, 1)[len(asked) - 1])
    assert (played.battle.phase, played.marks("3")) == (8, {"hull": 3})
    for before in reversed(asked):
        screen.tap("Undo one die")
        throw = played.history.throw()
        assert (throw.so_far, str(throw.needs), played.battle.state) == before
    assert note(played) == "The Colonials took back a die, which showed 7."
    played.throw(*FOUR_GUNS)
    screen.tap("Cancel the order")
    assert (played.history.throw(), played.battle.state.declared, len(played.history.steps)) == (None, [], 3)


def test_each_guns_outcome_is_beside_the_keys_until_the_next_has_one():
    played = firing(captains={"Cylon": "veteran"})
    screen, shown = Screen(played), []
    for face in FOUR_GUNS:
        played.throw(face)
        shown += screen.says("#dock .last-throw")
    assert shown[:-1] == [
        *["To hit: 7, a hit at range 6."] * 2,
        "Near fires Gun 1 at Far. 3 damage.",
        "Near fires Gun 2 at Far. To hit: 1, a miss at range 6.",
        "Next fires Gun 1 at Far. To hit: 2, a miss at range 6.",
        *["To hit: 8, a hit at range 6."] * 2,
    ]
    assert shown[-1].startswith("Next fires 2 guns at Far")
    assert shown[-1].endswith("No damage.")
    assert screen.says("#dock .glance") == ["Far fires Gun 1 at Near"]


def test_roll_the_rest_rolls_one_throw_and_gives_the_same_dice_after_an_undo():
    played = firing()
    screen = Screen(played)
    played.throw(7, 6)
    screen.tap("Roll the rest of this throw")
    throw = OpenBattle(played.open.path).history().throw()
    assert (throw.so_far.text, throw.so_far.steps) == ("Near fires Gun 2 at Far", [])
    assert [die.face for step in throw.last.steps for die in step.dice][:2] == [7, 6]
    screen.tap("Undo one roll")
    assert played.history.throw().needs.so_far.faces == (6,)
    screen.tap("Roll the rest of this throw")
    assert played.history.throw().last == throw.last


def test_one_throw_at_a_time_the_app_rolls_the_dice_that_it_would_roll_all_at_once():
    at_once, one_by_one = (firing(captains={"Cylon": "veteran"}) for _ in range(2))
    Screen(at_once).tap("Roll all to the next choice")
    while one_by_one.history.throw():
        one_by_one.give(orders.RollTheRest())
    assert (at_once.history.throw(), at_once.battle.phase) == (None, 8)
    assert at_once.history.told(None).phases == one_by_one.history.told(None).phases
    assert one_by_one.history.version > at_once.history.version + 4


def test_nothing_tells_of_a_cancel_where_there_is_no_order():
    played = Played(TWO_AGAINST_ONE, own_dice=True)
    played.throw(6)
    with pytest.raises(Refused, match="still to be thrown") as refusal:
        played.mark("1", "hull")
    assert "cancel" not in " ".join([str(refusal.value), *Screen(played).says("#dock")]).lower()


def test_only_the_side_that_fires_is_given_the_keys_and_anyone_throws_for_the_computer():
    played = firing()
    colonial, cylon = Screen(played, "Colonial"), Screen(played, "Cylon")
    assert (len(colonial.says(".keypad button")), cylon.says(".keypad button")) == (8, [])
    assert cylon.says("#dock .glance, #dock .wide") == ["Near fires Gun 1 at Far", "Waiting for the Colonials"]
    played = firing(captains={"Cylon": "veteran"})
    played.throw(*FOUR_GUNS)
    assert len(Screen(played, "Colonial").says(".keypad button")) == 8


def test_in_two_attacks_of_one_order_each_side_throws_its_own_and_the_first_outcome_stays():
    played = Played(DOGFIGHT, own_dice=True)
    played.throw(6, 1)
    while played.battle.phase < 8:
        give(played, *map(Pass, played.battle.state.decision.waiting))
    units = played.battle.state.squadrons
    vipers, raiders = ([label for label in units if units[label].team == team] for team in ("Colonial", "Cylon"))
    give(played, *map(Attack, vipers, raiders))
    throws = []
    while played.history.throw() or played.battle.state.decision.choice is Choice.FIRE_BACK:
        if not (throw := played.history.throw()):
            give(played, FireBack(played.battle.state.decision.waiting[0]))
        else:
            throws.append((throw.needs.purpose, throw.thrower.name, throw.last and throw.last.steps[-1].outcome))
            played.throw(1)
    assert {each[:2] for each in throws} == {("attack", "the Colonials"), ("return fire", "the Cylons")}
    assert [outcome for purpose, _, outcome in throws if purpose == "attack"][-1] == "a miss"


def test_on_sheets_the_last_die_comes_back_with_its_damage():
    played = Played(TWO_AGAINST_ONE, sheets_only=True, own_dice=True)
    played.give(orders.GoToPhase(4))
    played.roll("volley", 7, 6, 5, from_=1, at=3, arc="F", range=6)
    screen = Screen(played)
    assert screen.says(".last-throw")[0].endswith("3 damage.")
    played.throw(1)
    assert played.battle.waiting_damage(None) == [("Far", "3 damage")]
    screen.tap("Undo one die")
    assert (played.battle.waiting_damage(None), played.history.last.faces) == ([], [7, 6, 5])
    screen.tap("Cancel the order")
    assert note(played) == "The players took back a roll. The dice had shown 7, 6 and 5."


@pytest.mark.parametrize(
    ("options", "order", "side", "words"),
    [
        (
            {"captains": {"Cylon": "veteran"}},
            orders.GiveOrders([as_saved(Pass("1"))]),
            None,
            "The Colonials took back the last orders for “Ships fire”.",
        ),
        ({}, orders.Mark("1", "hull", 2), "Cylon", "The Cylons took back a change: “Near"),
        ({}, orders.UseOwnDice(True), None, "The players took back the choice of dice."),
        ({"sheets_only": True}, orders.GoToPhase(3), None, "The players took back the end of “Game effects”."),
        ({"sheets_only": True}, orders.Mark("1", "hull", 2), None, "The players took back a change: “Near"),
    ],
)
def test_an_undo_says_who_took_back_what(options, order, side, words):
    played = Played(TWO_AGAINST_ONE, **options)
    played.give(order)
    played.give(orders.Undo(), side)
    assert note(played).startswith(words)


@pytest.mark.parametrize("name", ["battlefleet", "cortex", "sfb", "skirmish"])
def test_every_step_of_a_released_battle_can_be_taken_back_in_words(name, folder):
    battle = OpenBattle(Path(copy(Path(__file__).parents[1] / f"play/released/format-1-{name}.battle", folder)))
    while (history := battle.history()).steps[1:]:
        battle.give(orders.Undo(), seats_of(history.saved.scenario)[-1], str(history.version), history.version, True)
        words = battle.history().saved.steps[-1].note
        assert (" took back " in words, "shared screen" in words, "a step" in words) == (True, False, False)


def test_a_start_form_that_is_sent_again_never_opens_a_battle_that_has_been_played():
    host = Guest(companion())

    def start():
        return host.client.post("/play", data={"battle": "first-contact", "way": "sheets", "page": "a"}).location

    first = start()
    assert start() == first
    host.page(host.page(first).select_one("#orders")["action"], {"order": order_text(orders.GoToPhase(2))})
    assert start() == start() != first
    assert len(list(Path("output").iterdir())) == 2
