from dataclasses import replace
from math import ceil
from pathlib import Path
from random import Random

import pytest

from sheets.campaign import spending
from sheets.campaign.briefing import briefed_scenario
from sheets.campaign.forecast import forecast
from sheets.campaign.next_battle import next_scenario
from sheets.campaign.ships import lost_by_name
from sheets.campaign.simulation import play_to_the_end
from sheets.catalog.scenario_copy import copy_of, read_copy
from sheets.errors import UsageError
from sheets.hexes.grid import Hex
from sheets.saved_battles.folder import BattleFolder, BattleOptions
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import REFEREE
from tests.builders import bundled
from tests.campaigns import WAR, fought, record_of, start
from tests.played_battle import Played

pytestmark = pytest.mark.usefixtures("folder")

HURT = {
    "damage": 12,
    "condition": {"weapons_destroyed": [3], "squadrons_lost": {"Viper": 2}, "fires": 2, "damaged": "bridge"},
}


def next_battle(record):
    """It goes through a copy, as a saved battle does, and so through every check of a scenario."""
    return Battle.of(read_copy(copy_of(next_scenario(record.state)), Path("copy")), REFEREE)


def ships_of(record):
    return {piece.design.name: piece for piece in next_battle(record).pieces}


def test_a_ship_keeps_what_its_crew_cannot_repair():
    galactica = ships_of(fought(start(), Galactica=HURT))["Galactica"]
    now = galactica.condition
    assert (now.damage, now.weapons_destroyed, now.fires, now.bridge_damaged) == (12, {3}, 0, False)
    assert [left for _, left in galactica.design.squadrons_left(now)] == [3, 1]
    assert len(galactica.launched) == 3


def test_a_ship_starts_as_its_first_scenario_has_it():
    assert ships_of(fought(start()))["Vigilant"].condition.damage == 4


def test_a_lost_ship_is_left_out_with_its_objectives():
    record = fought(start(), Vigilant="lost", Hauler_1="lost")
    battle = next_battle(record)
    assert list(ships_of(record)) == ["Galactica", "Hauler 2", "Hunter", "Stalker"]
    assert [(each.ships, each.after, each.count) for each in battle.scenario.objectives] == [
        (("Hauler 2",), (), 1),
        (("Galactica",), ("Hauler 2",), None),
        (("Hunter", "Stalker"), (), None),
    ]
    assert "Vigilant was lost in Opening." in briefed_scenario(record.state, "").notes


def test_a_prize_changes_fleets_and_starts_beside_its_captors():
    record = fought(
        start(), Galactica={"fate": "captured", "by": "hunter", "damage": 40, "condition": {"casualties": 11}}
    )
    ships = ships_of(record)
    prize = ships["Galactica"]
    assert (prize.design.side, prize.force.at.distance(ships["Hunter"].force.at)) == ("Cylon", 2)
    assert lost_by_name(prize.design, prize.condition) == {"hull": 40, "Viper": 5, "Raptor": 1}
    assert (prize.design.troops, prize.design.stats.troop_die.sides) == ("centurions", 10)
    assert record.state.ship_named("hunter").captures == ("Galactica",)


ZONES = """---
kind: map
name: Narrows
columns: 20
rows: 12
features: [{type: zone, label: Dock, from: 1807, to: 1808}, {type: planet, at: 1207, radius: 4, destroys: ships}]
"""


@pytest.mark.parametrize(
    ("hunter", "stalker", "prize", "apart"),
    [
        ("cylon-escort, name: Hunter, zone: Dock", "zone: Dock", "Vigilant", 1),
        ("cylon-escort, name: Hunter, zone: Dock", "zone: Dock", "Galactica", 1),
        ("cylon-escort, name: Hunter, at: 1207", "at: 1808", "Vigilant", 5),
    ],
)
def test_a_prize_starts_as_near_as_there_is_room(sheets, hunter, stalker, prize, apart):
    text = WAR.replace("basestar, name: Hunter, at: 1807", hunter).replace("at: 1810", stalker)
    record = fought(start(text.replace("kitchen-table", "Narrows") + ZONES), **{prize: "captured"})
    ships, dock = ships_of(record), [Hex(18, 7), Hex(18, 8)]
    anchors = [ships["Hunter"].force.at] if ships["Hunter"].force.at else dock
    assert min(at.distance(each) for at in ships[prize].force.covers for each in anchors) == apart
    assert sheets("replay", Played("war.yaml").open.path).code == 0


def test_a_saved_battle_opens_even_if_its_zone_is_too_small(sheets):
    text = WAR.replace("basestar, name: Hunter, at: 1807", "basestar, name: Hunter, zone: Dock")
    scenario = next_scenario(start(text.replace("kitchen-table", "Narrows") + ZONES).state)
    forces = (*scenario.forces[:-1], scenario.forces[-1].model_copy(update={"at": None, "zone": "Dock"}))
    BattleFolder().start(scenario.model_copy(update={"forces": forces}), BattleOptions())
    assert sheets("replay", "output/opening.battle").code == 0


def test_a_recaptured_ship_takes_its_own_place_again():
    record = fought(fought(start(), "draw", Vigilant="captured"), Vigilant="captured")
    vigilant = ships_of(record)["Vigilant"]
    assert (str(vigilant.force.at), record.state.ship_named("Vigilant").team) == ("0510", "Colonial")


@pytest.mark.parametrize(
    ("winners", "following", "winner"),
    [
        (["colonial"], "Chase", None),
        (["draw"], "Opening", None),
        (["cylon"], None, "Cylon"),
        (["colonial", "colonial"], None, "Colonial"),
        (["colonial", "draw"], None, None),
    ],
)
def test_a_result_picks_the_next_battle_or_ends_the_campaign(winners, following, winner):
    record = start()
    for each in winners:
        record = fought(record, each)
    state = record.state
    assert (None if state.is_over else state.next_battle().name, state.winner) == (following, winner)


def test_a_side_with_no_ship_can_replace_one_or_forfeit(sheets):
    state = fought(start(WAR.replace("budget: 20", "budget: 80")), Hunter="lost", Stalker="captured").state
    assert "No ship of the Cylons is left for Chase" in sheets("kit", "war.yaml").err
    assert state.after(spending.replacing(state, state.ship_named("stalker"))).forfeit() is None
    assert sheets("campaign", "war.yaml", "forfeit", "--yes").code == 0
    assert (record_of().state.winner, record_of().state.fought[-1]) == ("Colonial", ("Chase", "Colonial", True))


@pytest.mark.parametrize("damage", [12, 45])
def test_each_hull_box_costs_the_same_share_of_the_points_that_they_all_add(damage):
    state = fought(start(), Galactica={"damage": damage}).state
    ship, design = state.ship_named("galactica"), bundled("galactica")
    after = state.after(spending.repairing(state, ship, spending.loss_named(ship, "hull"), 5))
    boxes = design.hull - 1
    price = ceil(5 / boxes * (design.worth().number - design.worth(design.condition(boxes)).number))
    assert (after.ship_named("galactica").lost, after.points["Colonial"]) == ({"hull": damage - 5}, 70 - price)
    assert price > 5


def test_a_replacement_is_new_and_takes_the_lost_ships_place():
    record = fought(start(), Vigilant="lost", Stalker="lost")
    state = record.state
    escort, destroyer = (bundled(name).worth().number for name in ("cylon-escort", "destroyer"))
    with pytest.raises(UsageError, match=f"costs {escort} points, and the budget of the Cylons has 20 left"):
        spending.replacing(state, state.ship_named("stalker"))
    record = record.add(spending.replacing(state, state.ship_named("vigilant")))
    new = ships_of(record)["Vigilant II"]
    assert (str(new.force.at), new.condition.damage, record.state.points["Colonial"]) == ("0510", 0, 70 - destroyer)
    assert ("Vigilant II",) in [each.wreck for each in next_battle(record).scenario.objectives]
    with pytest.raises(UsageError, match="Vigilant II has replaced Vigilant"):
        spending.replacing(record.state, state.ship_named("vigilant"))


def test_the_computer_spends_what_it_can_and_no_more():
    state = fought(start(), Galactica=HURT | {"damage": 40}, Hauler_1="lost").state
    after = state.after(spending.computers_spending(state, "Colonial"))
    assert 0 <= after.points["Colonial"] < 5
    assert after.holder_of("Hauler 1").name == "Hauler 1 II"


def test_the_briefing_says_when_losses_have_made_a_battle_one_sided():
    state = fought(start(), "draw", Hunter="lost").state
    assert "it strongly favours the Colonials" in forecast(state).words


@pytest.mark.parametrize("seed", range(6))
def test_any_losses_leave_a_battle_that_passes_every_check(seed):
    chance, record = Random(seed), record_of("long-retreat") if seed % 2 else start()
    while not record.state.is_over:
        if forfeit := record.state.forfeit():
            record = record.add(forfeit)
            continue
        ships = record.state.ships_in_next_battle()
        assert {each.name for each in ships} <= set(ships_of(record))
        fates = {each.name: chance.choice(["survived", "survived", "lost", "captured"]) for each in ships}
        record = fought(record, chance.choice(["colonial", "draw"]), **fates)
        for team in () if record.state.is_over else record.campaign.teams:
            if (spent := spending.computers_spending(record.state, team)).items:
                record = record.add(spent)


@pytest.mark.parametrize("game", ["cortex", "sfb"])
def test_every_loss_of_every_ship_comes_back_from_a_scenario(sheets, game):
    sheets("new", "campaign", "--game", game)
    state = record_of("my-campaign.yaml").state
    hurt = [replace(ship, lost={each.name: (each.most + 2) // 3 for each in ship.losses}) for ship in state.ships]
    copy = read_copy(copy_of(next_scenario(replace(state, ships=tuple(hurt)))), Path("copy"))
    pieces = {piece.design.name: piece for piece in Battle.of(copy, REFEREE).pieces}
    assert [lost_by_name(ship.design, pieces[ship.name].condition) for ship in hurt] == [ship.lost for ship in hurt]


def test_a_game_without_points_repairs_for_nothing(sheets):
    sheets("new", "campaign", "--game", "cortex")
    state = fought(record_of("my-campaign.yaml"), "draw", Resolute={"damage": 13, "condition": {"stun": 4}}).state
    ship = state.ship_named("resolute")
    assert (ship.lost, spending.repairing(state, ship, ship.losses[0], 3).price) == ({"Wounds": 13}, 0)
    assert forecast(state).words.startswith("The Colonials bring 9")


def test_the_computer_plays_the_bundled_campaign_the_same_way_from_a_seed():
    start = record_of("long-retreat").state
    first, again = (play_to_the_end(start, "1", {}) for _ in range(2))
    assert first.fought == again.fought
    assert first.fought[-1].battle == "The Red Line"
    assert [ship.lost for ship in first.ships] == [ship.lost for ship in again.ships]
