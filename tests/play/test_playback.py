import re
from functools import cache

import pytest

from sheets.games.battlefleet.engine.units import Source
from sheets.games.battlefleet.log.highlights import Highlight, Kind, headline
from sheets.games.battlefleet.play.saved_form import from_saved
from sheets.scenario.in_play.player_orders import Mark
from sheets.scenario.in_play.seats import WATCHER
from sheets.scenario.replay import ToldEvent
from sheets.web.play.story import Passage, latest_playback
from tests.played_battle import Played
from tests.secret_battle import FILES

pytestmark = pytest.mark.usefixtures("folder")


@cache
def ragnar():
    played = Played("ragnar", seed=2, captains={"Cylon": "veteran"})
    while played.battle.turn < 5 and not played.battle.is_over:
        played.accept()
    return played.history


def each_step(history, viewer=None):
    """The playback of each step, with its events and the battle after it."""
    for index, step in enumerate(history.steps):
        log = [from_saved(event) for entry in step.entries for event in entry.events]
        yield history.battle_after(index).playback([step.entries], viewer), log, history.battle_after(index + 1)


def saved(log, *types):
    return [event for event in log if type(event).__name__ in types]


def test_scenes_lead_from_one_position_to_the_next_by_the_moves_in_the_log():
    table, launches = {}, 0
    for playback, log, battle in each_step(ragnar()):
        moves = set()
        for scene in playback.scenes:
            assert {each.start.label: each.start.at for each in scene.pieces if not each.is_new} == table
            table = {each.end.label: each.end.at for each in scene.pieces if not each.is_gone}
            moves |= {(each.end.label, each.start.at, each.end.at) for each in scene.pieces}
        state = battle.state
        assert table == {each.label: each.at for each in (*state.on_the_map(), *state.salvos.values())}
        assert {(each.unit, each.start, each.at) for each in saved(log, "ShipMoved", "SquadronMoved")} <= moves
        assert {(each.unit, each.at) for each in saved(log, "MissilesMoved")} <= {(unit, at) for unit, _, at in moves}
        for launch in saved(log, "SquadronLaunched"):
            assert (launch.unit, state.units[state.units[launch.unit].sheet_label].at, launch.at) in moves
            launches += 1
    assert launches > 10


def test_every_shot_is_drawn_and_every_loss_is_called_out_and_in_the_headline():
    losses = 0
    for playback, log, battle in each_step(ragnar()):
        shots, called = [], " | ".join(each.text for scene in playback.scenes for each in scene.callouts)
        for scene in playback.scenes:
            at = {each.end.label: each.end.at for each in scene.pieces}
            lines = {(shot.start, shot.end) for shot in scene.shots}
            shots += [(one, other) for one in at for other in at if (at[one], at[other]) in lines]
        assert {(each.unit, each.target) for each in saved(log, "GunFired", "Attacked")} <= set(shots)
        assert bool(shots) <= bool(saved(log, "GunFired", "Attacked", "FlakFired", "MissileStruck"))
        for loss in saved(log, "Removed"):
            unit = battle.state.units[loss.unit]
            name = unit.setup.name if unit.is_capital else unit.label
            assert re.search(rf"\b{name} (lost|wrecked|escapes)", called)
            assert re.search(rf"\b{name}\b", playback.headline)
            losses += 1
    assert losses > 10


def test_a_shot_shows_whether_it_hit_and_the_damage_is_called_out():
    played, hits = Played("first-contact", seed=3), set()
    while not played.battle.is_over:
        played.accept()
    for playback, log, battle in each_step(played.history):
        drawn = [shot.is_hit for scene in playback.scenes for shot in scene.shots]
        if not saved(log, "CraftFiredAt"):
            assert any(drawn) == any(each.damage for each in saved(log, "DamageRolled"))
        hits |= set(drawn)
        called = [each.text for scene in playback.scenes for each in scene.callouts]
        for ship in battle.state.ships.values():
            lost = sum(each.hull for each in saved(log, "Damaged") if each.unit == ship.label)
            told = re.findall(r"−([0-9]+) hull", " ".join(each for each in called if each.startswith(ship.setup.name)))
            assert sum(map(int, told)) == lost
    assert hits == {True, False}


def test_a_hidden_force_is_played_back_only_to_its_own_side(folder):
    for name, text in FILES.items():
        (folder / name).write_text(text)
    played = Played("trap.yaml", captains={"Cylon": "veteran", "Zqthird Raiders": "veteran"})
    while played.battle.turn < 2:
        played.accept("Colonial")

    def leaks(viewer):
        """Gives the sides of the pieces that are shown while they are still hidden."""
        sides = set()
        for playback, _, battle in each_step(played.history, viewer):
            shown = {each.end.label for scene in playback.scenes for each in scene.pieces}
            for label, unit in battle.state.hidden.items():
                if label in shown or unit.setup.name in repr(playback):
                    sides.add(unit.side)
        return sides

    assert (leaks(None), leaks("Colonial"), leaks("Cylon")) == (set(), set(), {"Cylon"})
    assert "Zqcylon ambusher is revealed." in latest_playback(played.history, WATCHER)[1].headline


def test_a_mark_is_not_played_back_and_leaves_the_last_order_to_be_seen_again():
    played = Played("first-contact", seed=3, captains={"Cylon": "veteran"})
    played.accept()
    before = latest_playback(played.history, played.seat())
    played.give(Mark("1", "hull", 3))
    assert before[1].scenes
    assert latest_playback(played.history, played.seat()) == before


def test_a_ship_that_stays_where_it_is_is_news_too():
    played = Played("first-contact", seed=3)
    played.accept()
    played.accept()
    assert latest_playback(played.history, played.seat())[1].headline == "Stranger holds its position."


def lost(team, *squadrons):
    return [Highlight(Kind.SQUADRON_LOST, each, team) for each in squadrons]


def damage(ship, hull):
    return Highlight(Kind.DAMAGED, ship, amount=hull)


MOVE, BOARDING = Highlight(Kind.MOVED, team="Cylon"), Highlight(Kind.BOARDED, "1", "Cylon")


@pytest.mark.parametrize(
    ("found", "told"),
    [
        ([MOVE, MOVE, Highlight(Kind.MISSILES_MOVED)], "The Cylons move."),
        ([MOVE, Highlight(Kind.MISSILES_LAUNCHED, "", "Cylon", 6)], "The Cylons move. The Cylons launch 6 missiles."),
        ([MOVE, damage("1", 1), damage("5", 2), damage("1", 2)], "Galactica loses 3 hull and Hunter 2."),
        ([damage("3", 20), Highlight(Kind.WRECKED, "3")], "Pilgrim is wrecked."),
        ([Highlight(Kind.MISSED, "1"), Highlight(Kind.HIT, "1"), Highlight(Kind.MISSED, "2")], "Long Haul misses."),
        (
            [
                damage("2", 1),
                damage("5", 12),
                *lost("Colonial", "Vp1", "Vp3"),
                BOARDING,
                *lost("Colonial", "Vp4"),
                Highlight(Kind.WRECKED, "3"),
                Highlight(Kind.ARRIVED, "6"),
            ],
            "Hunter loses 12 hull. The Colonials lose Vp1, Vp3 and Vp4. The Cylons board Galactica. "
            "Pilgrim is wrecked. Warden arrives.",
        ),
    ],
)
def test_the_headline_tells_what_matters_most_in_the_order_in_which_it_happened(found, told):
    battle = ragnar().battle
    assert headline(found, battle.state, battle.names(None)) == told


def test_only_routine_events_that_follow_each_other_are_folded_together():
    move, shot = ToldEvent("move", "It moves.", is_routine=True), ToldEvent("shot", "It fires.")
    assert Passage(1, 1, [move, move, shot, move], "").runs() == [[move, move], [shot], [move]]


def test_the_headline_tells_the_side_that_fires_second_how_hard_it_has_been_hit():
    battle = Played("first-contact").battle
    state = battle.state.copy()
    state.ships["1"].hit(Source.GUNS, "Cylon", 10, 0)
    told = headline([Highlight(Kind.MOVED, team="Colonial")], state, battle.names(None))
    assert told == "Vigilant is hit for 10, which counts once all have fired."
