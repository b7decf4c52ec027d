"""Events, named squadrons and terrain that moves, as a player meets them in a saved battle."""

import pytest

from sheets.fate import Fate
from sheets.hexes.grid import Hex
from sheets.saved_battles.folder import BattleFolder
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.map_screen import SpotKind
from tests.eventful_battle import EVENTFUL
from tests.played_battle import Played

pytestmark = pytest.mark.usefixtures("folder")


@pytest.fixture
def played():
    played = Played(EVENTFUL, captains={"Cylon": "cards"})
    played.tap(next(pick for pick in played.screen().for_all if pick.text == "Turn suggestions off"))
    return played


def spot(played, unit, at):
    return next(each for each in played.screen(unit=unit).spots if each.at == Hex.parse(at))


def line(screen, name):
    return next(each for each in screen.orders if each.lead == name)


def test_a_move_into_the_way_of_drifting_terrain_is_marked_and_comes_true(played):
    assert spot(played, "2", "0605").kind is SpotKind.THREATENED
    screen = played.tap(spot(played, "2", "0605"))
    assert "Next turn it is struck by drifting terrain." in [each.text for each in screen.facts]
    assert line(screen, "Tender").is_warning
    played.accept_until("Come out of the jump")
    assert any(text.startswith("Tender takes") and "terrain in 0605" in text for text in played.told())


@pytest.mark.parametrize(("start", "end", "kind"), [("0608", "0709", SpotKind.LOST), ("0507", "0607", SpotKind.OPEN)])
def test_a_move_into_a_pull_says_where_the_ship_will_be(start, end, kind):
    played = Played(EVENTFUL.replace("at: 0505", f"at: {start}").replace("0310", "1003"), captains={"Cylon": "cards"})
    assert spot(played, "2", end).kind is kind
    (told,) = [each.text for each in played.tap(spot(played, "2", end)).facts if each.text.startswith("Next turn")]
    played.accept_until("Come out of the jump")
    tender = played.battle.state.units["2"]
    assert told.startswith(f"Next turn it is pulled into {tender.at}")
    assert ("destroyed" in told, tender.condition.fate is Fate.WRECKED) == (kind is SpotKind.LOST,) * 2


def test_nothing_drifts_after_the_last_turn():
    last = EVENTFUL.replace("turns: 6", "turns: 1").replace("turn: 2", "turn: 1").replace("jump: Vigil", "jump: Fang")
    played = Played(last.replace(", needs: Drive", ""), captains={"Cylon": "cards"})
    assert spot(played, "2", "0605").kind is SpotKind.OPEN


def test_a_squadron_is_warned_of_drifting_terrain(played):
    played.accept_until("Move squadrons")
    assert spot(played, "Vp1", "0804").kind is SpotKind.LOST
    assert line(played.tap(spot(played, "Vp1", "0804")), "Scout").is_warning
    played.accept_until("Come out of the jump")
    assert "Scout is destroyed." in played.told()


def test_a_jump_is_placed_by_taps_and_survives_undo_and_reopening(played):
    played.accept_until("Come out of the jump")
    screen = played.tap(spot(played, "1", "1512"))
    assert (screen.summary, screen.buttons[0].text) == ("Vigil jumps to 1512, facing 3", "Jump")
    played.accept()
    assert played.battle.state.units["1"].at == Hex.parse("1512")
    played.give(orders.Undo())
    state, reopened = played.battle.state, BattleFolder().open(played.name).history().battle.state
    assert played.screen().title == "Come out of the jump"
    assert reopened.jumping == state.jumping == {"1": 0}
    assert Hex.parse("0605") in reopened.board.hits


def test_a_squadron_escapes_under_its_own_name(played):
    played.accept_until("Move squadrons")
    played.tap(spot(played, "Vp1", "0302"))
    played.accept_until("Jump away")
    screen = played.tap(played.screen().rows[0].picks[0])
    assert (screen.summary, screen.buttons[0].text) == ("Scout jumps away", "Jump")
    assert "Scout" in [each.short_name for each in screen.pieces]
    played.accept()
    assert [text for text in played.told() if "Scout" in text][-2:] == ["Scout flies to 0302.", "Scout escapes."]


def test_on_sheets_a_marked_zone_sets_its_event_off():
    played = Played(EVENTFUL, sheets_only=True)
    played.mark("2", "zone Beacon")
    played.give(orders.GoToPhase(1))
    assert played.battle.turns_of_events() == {0: 2, 1: 1}
    assert {"The Colonials score 2 points for an event.", "Relief arrives.", "Vigil jumps to its new place."} <= set(
        played.told()
    )


def test_on_sheets_a_squadron_is_marked_as_escaped_and_scores():
    played = Played(EVENTFUL, sheets_only=True)
    played.mark("Vp1", "escaped")
    assert (played.battle.scores(None)["Colonial"], played.sheet("Vp1").health.troubles) == (4, ["escaped"])
    played.mark("Vp1", "escaped", 0)
    assert (played.battle.scores(None)["Colonial"], played.marks("Vp1")) == (0, {})


@pytest.mark.parametrize(("is_hidden", "name"), [("false", "Viper"), ("true", "Viper Vp1")])
def test_an_objective_singles_out_a_squadron_unless_that_could_tell_a_secret(is_hidden, name):
    text = EVENTFUL.replace("name: Scout, ", "").replace("Scout", "viper").replace("true}", f"{is_hidden}}}")
    assert Played(text, sheets_only=True).battle.names(None).unit("Vp1") == name
