from pathlib import Path

import pytest
import yaml

from sheets.campaign.next_battle import next_scenario
from sheets.catalog.loader import Loader
from sheets.errors import SheetsError
from sheets.kit.kit import secret_sheets
from sheets.lookup.arguments import first_of_kind
from sheets.rule_search.battle_rules import battle_rules
from sheets.scenario.battle import Battle
from sheets.scenario.in_play.player_orders import GoToPhase, Mark, MarkScene, Refused, Roll, RollScene, Undo
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.scenario.written_scenario import as_written_for
from tests.builders import kit, print_settings
from tests.campaigns import fought, start
from tests.measure import faults, find, words
from tests.played_battle import Played

pytestmark = pytest.mark.usefixtures("folder")

FORCES = """\
game: cortex
kind: scenario
name: Picket
turns: 3
forces:
  - {ship: battlestar}
  - {ship: viper-squadron, name: Blue}
  - {ship: cag}
  - {ship: mk1-basestar}
  - {ship: raider-group}
  - {ship: raider-squadron, name: Lurker, hidden: true}
scenes:
"""
RESOLUTE, BLUE, CAG, BASESTAR, RAIDERS = "12345"
PICKET = f"""{FORCES}\
  - name: Duel
    who: cag
    attribute: agility
    skill: pilot
    difficulty: hard
    success:
      - {{who: Blue, attack: +2, defense: -1}}
      - {{who: cag, test: +1, lasts: battle}}
    failure: [{{who: cylon, attack: +1, lasts: battle}}, The screen is flanked]
  - {{name: Jam, attribute: d12, skill: d10, difficulty: 7, success: {{who: battlestar, defense: total}}}}
  - {{name: Late, round: 2, attribute: will, difficulty: easy, success: {{who: Blue, attack: +1}}}}
  - name: Trap
    attribute: d6
    difficulty: easy
    success: {{who: [Lurker, raider-group], defense: +1}}
"""


def scenario_of(text):
    Path("picket.yaml").write_text(text)
    return first_of_kind("picket.yaml", Loader(), Scenario)


@pytest.fixture
def played():
    return Played(PICKET, sheets_only=True, own_dice=True)


def question(played, action, attacker, target, **more):
    texts = {key: [text] for key, text in {"from": attacker, "at": target, **more}.items()}
    return played.battle.question(Roll(action, texts))


def title(*arguments, **more):
    return question(*arguments, **more).title.replace("\xa0", " ").partition(": ")[2].partition(";")[0]


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("who: Resolut, success: x", "Did you mean 'Resolute'"),
        ("who: colonial, success: x", "Only one can roll"),
        ("who: cag, skill: piolt, success: x", "skill: 'piolt' is unknown"),
        ("skill: d7, success: x", "Cortex has no d7"),
        ("round: 4, success: x", "ends with turn 3"),
        ("text: x", "with 'success' or 'failure'"),
        ("success: {attack: +1}", "whose rolls"),
        ("success: {who: Blue}", "which rolls"),
        ("success: {who: enemy, test: 1}", "for no side"),
        ("success: {who: Blue, attack: +5}", "from -4 to +4"),
        ("success: {who: Blue, attack: 1, lasts: ever}", "round or battle"),
        ("success: {who: Blue, defense: total}", "only of a capital ship"),
        ("failure: {who: Resolute, defense: total}", "Only a success"),
        ("success: [a, b, c, d, e]", "the limit is 4"),
    ],
)
def test_a_mistake_is_reported_with_its_line(keys, says):
    with pytest.raises(SheetsError) as error:
        scenario_of(f"{FORCES}  - {{name: A, attribute: agility, difficulty: hard, {keys}}}\n")
    assert says in str(error.value)
    assert "picket.yaml:13:" in str(error.value)


SCENE = "  - {name: A, attribute: d6, difficulty: 3, success: x}\n"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (FORCES + SCENE * 2, "on line 13 is called 'A' too"),
        (FORCES + SCENE * 21, "21 scenes: the limit is 20"),
        (FORCES + SCENE.replace("d6", "charm"), "attribute: 'charm' is unknown"),
        (FORCES + SCENE.replace("3", "tough"), "difficulty: 'tough' is unknown"),
        (f"kind: scenario\nname: B\nforces: [{{ship: galactica}}]\nscenes:\n{SCENE}", "no use for 'scenes'"),
        (f"kind: scenario\nname: B\nforces: [{{ship: sfb/pegasus}}]\nscenes:\n{SCENE}", "no use for 'scenes'"),
    ],
)
def test_scenes_that_cannot_be_played_are_refused(text, says):
    with pytest.raises(SheetsError, match=says):
        scenario_of(text)


@pytest.mark.parametrize(("viewer", "knows"), [(None, False), ("Colonial", False), ("Cylon", True), (REFEREE, True)])
def test_a_scene_about_a_hidden_force_is_its_sides_secret(viewer, knows, played):
    scenario = played.history.saved.scenario
    written = yaml.safe_dump_all(as_written_for(scenario, viewer))
    rules = battle_rules(Battle.of(scenario, viewer))
    played.give(MarkScene("Trap", True), "Cylon")
    played.roll("attack", 1, 1, 1, 1, from_=BLUE, at=RAIDERS)
    for seen in (written, rules, played.battle.scenes(viewer), played.told(viewer)):
        assert ("Trap" in str(seen), "Lurker" in str(seen)) == (knows, knows)


def test_written_scenes_mean_the_same_when_they_are_read_again():
    scenario = scenario_of(PICKET)
    again = scenario_of(yaml.safe_dump_all(as_written_for(scenario, REFEREE)))
    assert battle_rules(Battle.of(again, REFEREE)) == battle_rules(Battle.of(scenario, REFEREE))


def test_a_secret_scene_is_open_to_all_once_its_force_is_revealed(played):
    with pytest.raises(Refused, match="no such scene"):
        played.give(MarkScene("Trap", True), "Colonial")
    played.give(Mark(played.battle.unseen(None)[0], "found", 1), "Cylon")
    played.give(MarkScene("Trap", True), "Colonial")
    assert title(played, "attack", BLUE, RAIDERS) == "d6 + d6 against d10 + d4 (+1 step from “Trap”)"


def test_a_rolled_success_shifts_the_right_rolls_for_as_long_as_it_lasts(played):
    played.give(RollScene("Duel"))
    played.throw(5, 6)
    assert "“Duel” succeeds. Blue gets +2\xa0steps on attacks" in played.told()[-1]
    assert title(played, "attack", BLUE, RAIDERS) == "d10 + d6 (+2 steps from “Duel”) against d8 + d4"
    assert title(played, "attack", RAIDERS, BLUE) == "d8 + d4 against d4 + d6 (−1 step from “Duel”)"
    assert title(played, "contest", BLUE, RAIDERS) == "d6 + d6 against d8 + d4"
    played.give(GoToPhase(1))
    assert played.told()[-1] == "The shift that “Duel” gave for one round is over."
    assert title(played, "attack", BLUE, RAIDERS) == "d6 + d6 against d8 + d4"
    assert "against Alertness d10 + Perception d6 (+1 step" in title(played, "contest", RAIDERS, CAG)
    assert title(played, "contest", BLUE, RAIDERS, crew=CAG).startswith("d8 + Perception d6 (+1 step")


def test_a_clash_shifts_each_exchange_by_itself(played):
    played.give(MarkScene("Duel", True))
    odds = question(played, "clash", BLUE, RAIDERS).odds()
    assert (max(odds["kills"].weights), max(odds["losses"].weights)) == (10 + 6 - 2, 8 + 4 - 2)
    played.roll("clash", 10, 6, 1, 1, 8, 4, 4, 1, from_=BLUE, at=RAIDERS)
    assert (played.marks(RAIDERS), played.marks(BLUE)) == ({"wounds": 14}, {"wounds": 14})


def test_plot_points_and_the_lent_step_help_a_scenes_test(played):
    played.give(RollScene("Duel", plot_points=2, has_lent_step=True))
    assert [die.sides for die in played.history.throw().needs.needs.each] == [12, 10, 4]


def test_a_failure_can_shift_a_whole_side_and_undo_takes_it_back(played):
    played.give(MarkScene("Duel", False))
    assert played.told()[-1].endswith("on attacks for the rest of the battle. The screen is flanked.")
    assert title(played, "attack", BASESTAR, RESOLUTE, weapon="railgun").startswith("Alertness d12 ")
    assert "fire of Alertness d12 " in title(played, "jam-fire", CAG, BASESTAR)
    with pytest.raises(Refused, match="played already"):
        played.give(MarkScene("Duel", True))
    played.give(Undo())
    assert title(played, "attack", BASESTAR, RESOLUTE, weapon="railgun").startswith("Alertness d10 ")
    played.give(MarkScene("Duel", True))


def test_a_total_is_a_ships_defense_unless_the_difficulty_is_higher(played):
    with pytest.raises(Refused, match="at least 7"):
        played.give(MarkScene("Jam", True))
    played.give(RollScene("Jam"))
    played.throw(6, 5)
    assert title(played, "attack", RAIDERS, RESOLUTE).endswith("against 11 (the total from “Jam”)")
    assert title(played, "attack", RAIDERS, RESOLUTE, difficulty="15").endswith("against Formidable (15)")
    assert title(played, "attack", BLUE, BASESTAR).endswith("against Easy (3)")
    played.roll("attack", 7, 3, from_=RAIDERS, at=RESOLUTE)
    assert played.told()[-1].endswith("A miss.")


def test_a_scene_waits_for_its_round_and_shifts_add_up_in_a_reopened_battle(played):
    with pytest.raises(Refused, match="from round 2"):
        played.give(MarkScene("Late", True))
    played.give(GoToPhase(1))
    with pytest.raises(Refused, match="Roll them at the table"):
        played.give(RollScene("Late"))
    played.give(MarkScene("Late", True))
    played.give(MarkScene("Duel", True))
    played.open = type(played.open)(played.open.path)
    assert title(played, "attack", BLUE, RAIDERS).startswith("d12 + d6 (+2 steps from “Duel”, +1 step from “Late”)")


@pytest.mark.parametrize(
    ("name", "sheets_only"), [("rock-hunt", True), ("first-contact", True), ("first-contact", False)]
)
def test_other_games_refuse_a_scene(name, sheets_only):
    with pytest.raises(Refused):
        Played(name, sheets_only=sheets_only).give(MarkScene("Duel", True))


def test_cards_give_exact_odds_where_the_dice_are_known_and_keep_secrets():
    scenario = scenario_of(PICKET)
    pages = kit(scenario).pages
    duel, jam, late = (" ".join(words(card).split()) for card in find(pages, "panel Scene"))
    assert "55%" in duel  # 55 of the 100 throws of 2d10 reach 11
    assert "88%" in jam
    assert "%" not in late
    assert "Any character rolls Willpower against Easy (3)." in late
    assert "Trap" not in words(pages)
    secret = [page for each in secret_sheets(print_settings(), Battle.of(scenario, "Cylon")) for page in each.pages]
    assert ["Trap" in words(card) for card in find(secret, "panel Secret scene")] == [True]
    assert not find(secret, "panel Scene")


def test_a_long_scene_runs_on_to_more_cards():
    pages = kit(scenario_of(FORCES + SCENE.replace("x}", f"{'Far too long. ' * 150}The end}}"))).pages
    assert "The end." in " ".join(words(pages).split())
    assert faults([page for page in pages if not find([page], "counter")]) == []


def test_a_campaign_leaves_out_the_scenes_of_a_lost_force():
    Path("picket.yaml").write_text(PICKET)
    record = start(
        "game: cortex\nkind: campaign\nname: War\nbattles: [{scenario: picket.yaml, win: Picket}]\n"
        "fleets: [{side: colonial, ships: [Resolute, Blue]}, {side: cylon, ships: [Mk I Basestar]}]"
    )
    assert [scene.name for scene in next_scenario(record.state).scenes] == ["Duel", "Jam", "Late", "Trap"]
    record = fought(record, Blue="wrecked")
    assert [scene.name for scene in next_scenario(record.state).scenes] == ["Jam", "Trap"]
