"""A campaign keeps its results, its saved battles and its ships' weapons through what players do to its files."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sheets.campaign import forecast, story
from sheets.campaign.briefing import briefed_scenario
from sheets.campaign.record_file import write_campaign
from sheets.campaign.saved_battles import battles_under_way
from sheets.campaign.weapons import new_numbers
from sheets.errors import SheetsError
from sheets.saved_battles.folder import BattleFolder, BattleOptions
from sheets.scenario.in_play.player_orders import EndBattle
from sheets.scenario.losses import WeaponDetails
from sheets.web.served_catalog import CatalogCache
from sheets.web.server import Server
from sheets.web.workshop.other_files import check_others_still_work
from tests.campaigns import WAR, fought, record_of, start
from tests.played_battle import Played

pytestmark = pytest.mark.usefixtures("folder")
RELEASED = Path(__file__).parent.parent / "play/released"
GUNS = {
    name: f"{{name: {name}, to_hit: 2d6, damage: {dice}, arcs: F}}"
    for name, dice in (("Ant", "d8"), ("Bee", "d10"), ("Cat", "d12"))
}


def design(*guns, hull=30):
    weapons = ", ".join(GUNS.get(each, each) for each in guns)
    Path("picket.yaml").write_text(
        f"{{name: Picket, side: colonial, hull: {hull}, armor: 6, speed: 3, turn: 2, weapons: [{weapons}]}}"
    )


@pytest.fixture
def picket():
    """Vigilant has a design of the player's own."""
    design("Ant", "Bee")
    return start(WAR.replace("ship: destroyer", "ship: picket.yaml"))


def lost_weapons(ship="Vigilant"):
    return [loss.about for loss in record_of().state.ship_named(ship).losses if loss.weapon and loss.lost]


@pytest.fixture
def play(sheets, monkeypatch):
    """Runs `sheets play` up to where it would serve, and gives its answer and the file of its battle."""

    monkeypatch.setattr(forecast, "_MOST_SHIPS_PLAYED", 0)  # its battles would take most of the time

    def run(campaign):
        folders = []

        def stop(server):
            folders.append(server.app.extensions["battles"])
            server._server.close()

        monkeypatch.setattr(Server, "run", stop)
        answer = sheets("play", campaign, "--sheets-only", "--port", 0, "--no-browser")
        name = answer.out.partition("/play/")[2].partition("/")[0]
        return answer, folders[0].path_of(name).resolve()

    return run


@pytest.mark.parametrize("guns", [("Cat", "Ant", "Bee"), ("Bee",), ("Bee", "Ant")])
def test_the_same_weapon_stays_lost_when_the_design_is_edited(sheets, picket, guns):
    fought(picket, Vigilant={"condition": {"weapons_destroyed": 2}})
    design(*guns)
    number = guns.index("Bee") + 1
    assert lost_weapons() == ["Bee"]
    assert f"Vigilant loses weapon\xa0{number} (Bee)." in story.story(record_of().history)[0].lines
    assert sheets("campaign", "war.yaml", "repair", "vigilant", "weapon", number).code == 0
    design("Ant", "Cat", "Cat", "Bee")
    assert (lost_weapons(), "weapon\xa04 (Bee)" in story.story(record_of().history)[0].spending[0]) == ([], True)


def test_what_has_been_repaired_can_be_taken_out_of_the_design(sheets, picket):
    fought(picket, Vigilant={"damage": 12, "condition": {"weapons_destroyed": 1}})
    for repair in ("hull 6", "weapon 1"):
        sheets("campaign", "war.yaml", "repair", "vigilant", *repair.split())
    design("Bee", hull=8)
    (chapter,) = story.story(record_of().history)
    assert "Vigilant loses 8 hull and Ant\xa0(once weapon 1)." in chapter.lines
    assert (lost_weapons(), "So nothing was changed" in sheets("campaign", "war.yaml", "undo", "--yes").err) == (
        [],
        True,
    )


def test_the_workshop_does_not_save_a_design_that_the_results_do_not_fit(picket):
    fought(picket, Vigilant={"damage": 12})
    files, path = CatalogCache(Path()).catalog().files, Path("picket.yaml").resolve()
    with pytest.raises(SheetsError, match=r"war.yaml would no longer work.*has lost 12 hull"):
        check_others_still_work(path.read_text().replace("hull: 30", "hull: 9"), path, files)


def guns(text):
    return [WeaponDetails(*each) for each in text.split()]


@pytest.mark.parametrize(
    ("then", "now", "numbers"),
    [
        ("AP1 AP1 AS1 AS1", "AF1 AP1 AP1 AS1 AS1", {1: 2, 2: 3, 3: 4, 4: 5}),  # a third mount of the same gun
        ("AP1 AP1 AS1 AS1", "AP1 AS1 AS1", {1: 1, 3: 2, 4: 3}),  # one of a pair is removed
        ("AP1 AS1", "BF2 AS3 AP3", {1: 3, 2: 2}),  # new dice
        ("AP1 AP1 AP1", "AF1 AP1 AP1", {1: 1, 2: 2, 3: 3}),  # a new arc
        ("AP1 BS2", "CF3 DP1 BS2", {1: 2, 2: 3}),  # a new name
        ("AP1 BS2", "CF3 BS2", {2: 2}),  # another gun in its place
    ],
)
def test_a_weapon_is_known_by_its_name_arcs_and_dice(then, now, numbers):
    assert new_numbers(guns(then), guns(now)) == numbers


@pytest.mark.parametrize(
    ("edit", "says"),
    [
        ({"guns": ["Ant", "Cat"]}, "'Vigilant' has lost Bee (once weapon 2), which is no longer in its design"),
        (
            {"guns": ["Ant", "Bee"], "hull": 12},
            "'Vigilant' has lost 12 hull, which is too much for its design, 'Picket'",
        ),
        (
            {"guns": ["Ant", "Bee"], "hull": 11},
            "'Vigilant' has lost 12 hull, which is too much for its design, 'Picket'",
        ),
    ],
)
def test_results_that_a_design_cannot_hold_are_said_not_to_fit(sheets, picket, edit, says):
    fought(picket, Vigilant={"damage": 12, "condition": {"weapons_destroyed": 2}})
    design(*edit["guns"], hull=edit.get("hull", 30))
    for command in ("kit", "campaign", "check"):
        assert f"do not fit the campaign's files. {says}" in sheets(command, "war.yaml").err
    assert sheets("campaign", "war.yaml", "restart", "--yes").code == 0


def test_a_saved_battle_and_a_form_from_before_an_edit_lose_no_other_weapon(sheets, picket):
    played = Played("war.yaml", sheets_only=True)
    played.mark("2", "weapon 2")
    played.give(EndBattle("Colonial"))
    sheets("campaign", "war.yaml", "form", "-o", "old.yaml")
    design("Cat", "Ant", "Bee")
    assert "The fleets have changed" in sheets("campaign", "war.yaml", "result", "old.yaml", "--yes").err
    assert sheets("campaign", "war.yaml", "result", played.open.path, "--yes").code == 0
    assert lost_weapons() == ["Bee"]


def test_a_form_with_the_shorter_code_of_format_1_is_still_taken(sheets):
    start()
    sheets("campaign", "war.yaml", "form", "-o", "a.yaml")
    lines = Path("a.yaml").read_text().replace("winner:", "winner: draw").splitlines()
    Path("a.yaml").write_text("\n".join("fleets_code: x55b49f78" if "fleets_code" in each else each for each in lines))
    assert sheets("campaign", "war.yaml", "result", "a.yaml", "--yes").code == 0


def test_two_campaigns_with_one_first_scenario_have_a_battle_each(sheets, play):
    start()
    shutil.copy("war.yaml", "other.yaml")
    files = [play(name)[1].name for name in ("war.yaml", "other.yaml", "war.yaml", "other.yaml")]
    assert files == ["opening.battle", "opening-2.battle"] * 2
    assert "started for another campaign" in sheets("campaign", "other.yaml", "result", "output/opening.battle").err


@pytest.mark.parametrize("way", ["restart", "move"])
def test_starting_again_starts_a_new_battle(sheets, play, way):
    start()
    old = play("war.yaml")[1]
    if way == "restart":
        assert sheets("campaign", "war.yaml", "restart", "--yes").code == 0
    else:
        Path("war.campaign").rename("old.campaign")
    answer, new = play("war.yaml")
    assert (new != old, "war.campaign are gone, so it starts again" in answer.err) == (True, way == "move")
    assert "another run of this one" in sheets("campaign", "war.yaml", "result", old).err


def test_a_restart_keeps_the_old_record_and_can_be_taken_back(sheets):
    events = fought(start(), "cylon", Galactica={"damage": 12}).events
    assert "campaign war.yaml restart" in sheets("campaign", "war.yaml").out
    assert sheets("campaign", "war.yaml", "restart").code == 1  # it asks first
    assert sheets("campaign", "war.yaml", "restart", "--yes").code == 0
    assert (record_of().state.number, record_of().earlier(1).events) == (1, events)
    assert sheets("campaign", "war.yaml", "undo", "--yes").code == 0
    assert record_of().events == events


def test_the_bundled_campaign_and_its_battle_are_found_from_any_folder(sheets, play, folder, monkeypatch):
    Path("output").mkdir()
    shutil.copy(RELEASED / "format-1.campaign", "output/long-retreat.campaign")
    battle = play("long-retreat")[1]
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    which = f"This is battle 3 of The Long Retreat, Tylium Raid, after the results in {folder / 'output'}"
    commands = ("print", "counters", "points", "mat", "balance --battles 1 --jobs 1")
    for command in (*(f"{each} long-retreat" for each in commands), "odds blast --distance 1 --at long-retreat:elder"):
        assert sheets(*command.split()).err.startswith(which)
    assert play("long-retreat")[1] == battle
    assert not Path("output/long-retreat.campaign").exists()


def test_a_campaign_and_its_battle_follow_a_rename_and_another_working_folder(sheets, play, monkeypatch):
    fought(start(), Galactica={"damage": 12})
    battle = play("war.yaml")[1]
    Path("war.yaml").rename("renamed.yaml")
    battle = battle.rename(battle.with_stem("tuesday"))
    Path("below").mkdir()
    monkeypatch.chdir("below")
    answer, found = play("../renamed.yaml")
    assert (found, "This is battle 2" in answer.err, "has been renamed" in answer.err) == (battle, True, True)
    assert sorted(each.name for each in Path("..").glob("*.campaign")) == ["renamed.campaign"]


def test_a_second_group_has_the_bundled_campaign_in_a_file_of_its_own():
    fought(record_of("long-retreat"))
    Path("tuesday.yaml").write_text("{kind: campaign, extends: long-retreat, name: Tuesday Retreat}")
    assert [record_of(name).state.number for name in ("tuesday.yaml", "long-retreat")] == [1, 2]


def test_a_whole_folder_can_go_to_another_computer(play, folder, monkeypatch):
    Path("a").mkdir()
    monkeypatch.chdir("a")
    fought(start())
    play("war.yaml")
    monkeypatch.chdir(folder)
    Path("a").rename("b")
    monkeypatch.setenv("SHEETS_HOME", "new-home")
    assert play("b/war.yaml")[1] == folder / "b/output/chase.battle"


@pytest.mark.parametrize(("new", "title"), [("moved/war.yaml", "Small War"), ("renamed.yaml", "Great War")])
def test_results_that_may_be_its_own_are_named_before_it_starts_afresh(sheets, new, title):
    fought(start())
    Path("moved").mkdir()
    Path("war.yaml").unlink()
    Path(new).write_text(WAR.replace("Small War", title))
    said = sheets("points", new).err
    assert f"This is battle 1 of {title}, Opening. It has no results yet." in said
    assert (
        f"war.campaign holds results of 'Small War'. To go on with those, move or rename that file to {new[:-5]}"
        in said
    )


def test_play_says_why_it_does_not_go_on_with_the_battle_that_was_started(sheets, play):
    fought(start(), Galactica={"damage": 12})
    first = play("war.yaml")[1]
    sheets("campaign", "war.yaml", "repair", "galactica", "hull", 1, "--yes")
    answer, second = play("war.yaml")
    assert "chase.battle did not start with 'Galactica' as the campaign now has it." in answer.out
    first.unlink()
    second.unlink()
    assert "The saved battle output/chase-2.battle is gone. So a new battle starts." in play("war.yaml")[0].out


def test_a_battle_that_no_record_lists_is_known_by_its_briefing():
    record = start()
    Path("other.yaml").write_text(WAR.replace("Small War", "Other War"))
    BattleFolder().start(briefed_scenario(record.state, ""), BattleOptions(sheets_only=True))
    found = [
        [each.name for each in battles_under_way(record_of(name), BattleFolder())]
        for name in ("war.yaml", "other.yaml")
    ]
    assert found == [["opening"], []]


def test_of_two_commands_at_once_the_second_waits_and_is_refused(monkeypatch):
    """The other command starts while this one is between reading the record and writing it."""
    record, write, others = fought(start(), Galactica={"damage": 12}), write_campaign, []
    script = "from tests.campaigns import record_of; record = record_of(); print('read', flush=True); record.undo()"

    def slow(*arguments):
        root = str(Path(__file__).parent.parent.parent)
        command = [sys.executable, "-c", f"import sys; sys.path.insert(0, {root!r}); {script}"]
        others.append(other := subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        assert other.stdout.readline() == "read\n"
        with pytest.raises(subprocess.TimeoutExpired):
            other.wait(0.5)
        write(*arguments)

    monkeypatch.setattr("sheets.campaign.record.write_campaign", slow)
    fought(record)
    assert "has changed meanwhile" in others[0].communicate()[1]
    assert len(json.loads(Path("war.campaign").read_text())["events"]) == 2


def test_a_battle_is_not_left_behind_if_the_record_cannot_list_it(monkeypatch):
    def refuse(*_):
        raise SheetsError("The disk is full.")

    start()
    monkeypatch.setattr("sheets.campaign.record.write_campaign", refuse)
    with pytest.raises(SheetsError, match="disk is full"):
        Played("war.yaml", sheets_only=True)
    assert BattleFolder().listed() == []
