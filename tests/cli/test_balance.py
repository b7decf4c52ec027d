"""`balance` plays a battle many times, and says what came of it."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from sheets.balance import runs
from sheets.balance.runs import WorkerPool
from sheets.balance.tally import Tally
from sheets.balance.verdict import Balance, interval
from sheets.fate import Fate
from sheets.kit.balance_report import balance_document
from sheets.scenario.battle import Battle
from tests.builders import print_settings, scenario
from tests.measure import faults, find, words

ONE_SHOT = """
name: One shot
map: open-space
turns: 1
forces: [{ship: A, at: 1803, facing: 6, velocity: 0}, {ship: B, at: 1809, facing: 12, velocity: 0}]
---
name: A
side: colonial
hull: 1
armor: 7
speed: 0
turn: 0
weapons: [{name: G, arcs: turret, to_hit: 1d10, damage: 1d12}]
---
{name: B, extends: A, side: cylon, armor: 1}
"""
TEXT_RULES = """
name: Text
map: M
victory: Be brave.
special_rules: [{name: Static, text: It crackles.}, {name: Sleeper, text: Shh., for: cylon}]
objectives: [{escape: Ark, turn: 2, needs: FTL Drive, points: 1}]
forces: [{ship: Ark}, {ship: cylon-escort}]
---
name: M
columns: 20
rows: 9
features: [{type: nebula, at: 1005, label: Fog, text: It is thick.}, {type: planet, at: 1001, destroys: all}]
---
{name: Ark, extends: destroyer, specials: [{name: FTL Drive, text: It jumps.}, {name: Ram, text: It rams.}]}
"""


def answer(sheets, *arguments, battles=10):
    done = sheets(
        "balance", *arguments, "--battles", battles, "--json", *([] if "--jobs" in arguments else ["--jobs", 1])
    )
    assert done.code == 0, done.err
    return json.loads(done.out)


def test_the_results_are_those_of_the_exact_odds(sheets):
    """A wrecks B half the time, and B wrecks A a quarter of the time, both at once."""
    Path("duel.yaml").write_text(ONE_SHOT)
    result = answer(sheets, "duel.yaml", "--seed", 1, "--captain", "veteran:best-range", battles=2000)
    assert list(result["wins"]) == ["Colonial", "Cylon"]
    assert [*result["wins"].values(), result["draws"]] == pytest.approx([750, 250, 1000], abs=60)
    assert sum(result["wins"].values()) + result["draws"] == result["battles"] == 2000
    assert [ship["survives"] for ship in result["ships"]] == pytest.approx([0.75, 0.5], abs=0.03)
    assert [(each["side"], each["source"]) for each in result["damage"]] == [("Colonial", "guns"), ("Cylon", "guns")]
    assert [each["hull"] for each in result["damage"]] == pytest.approx([0.5, 0.25], abs=0.03)


def test_a_seed_gives_the_same_answer_on_any_number_of_cores_and_in_spawned_processes(sheets, monkeypatch):
    alone = answer(sheets, "boarding-action", "--seed", 7)
    assert (
        answer(sheets, "boarding-action", "--seed", 8)
        != alone
        == answer(sheets, "boarding-action", "--seed", 7, "--jobs", 2)
    )
    spawning = multiprocessing.get_context("spawn")
    monkeypatch.setattr(runs, "WorkerPool", lambda jobs, **rest: WorkerPool(jobs, **rest | {"mp_context": spawning}))
    assert answer(sheets, "boarding-action", "--seed", 7, "--jobs", 3) == alone


@pytest.mark.parametrize("name", ["first-contact", "ragnar", "boarding-action", "fleet-action"])
def test_a_bundled_battle_is_played_in_full(sheets, name):
    assert answer(sheets, name, battles=1)["left_out"] == []


def test_rules_that_are_only_text_are_named_first(sheets):
    Path("text.yaml").write_text(TEXT_RULES)
    assert answer(sheets, "text.yaml", "--for", "referee")["left_out"] == ["Victory", "Static", "Sleeper", "Fog", "Ram"]
    said = " ".join(sheets("balance", "text.yaml", "--battles", 2, "--jobs", 1, "--for", "referee").out.split())
    assert said.startswith("These rules are only text, so they were left out: Victory, Static, Sleeper, Fog and Ram.")
    assert "Computer captains played 2 battles, not people" in said


@pytest.mark.parametrize(
    ("line", "sides", "ships"),
    [
        ("destroyer --against cylon-escort", ["Colonial", "Cylon"], 2),
        ("destroyer --against destroyer --against monitor", ["Blue", "Red"], 3),
        ("destroyer cylon-escort --against first-contact:stranger", ["Blue", "Red"], 3),
    ],
)
def test_two_fleets_meet_whatever_their_designs_sides(sheets, line, sides, ships):
    result = answer(sheets, *line.split(), battles=2)
    assert (list(result["wins"]), len(result["ships"])) == (sides, ships)


def test_two_designs_with_one_name_stay_two_designs(sheets):
    for folder, hull in (("old", 1), ("new", 90)):
        Path(folder).mkdir()
        Path(folder, "ship.yaml").write_text(f"name: Atlas\nextends: destroyer\nhull: {hull}\n")
    assert answer(sheets, "old/ship.yaml", "--against", "new/ship.yaml", "--seed", 1)["wins"] == {"Blue": 0, "Red": 10}


def test_a_captain_for_one_side_wins_over_one_for_all(sheets):
    result = answer(sheets, "first-contact", "--captain", "The Cylons=Random", "--captain", "cards", battles=1)
    assert result["captains"] == {"Colonial": "cards", "Cylon": "random"}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hold-the-line", "Only Colonial Battlefleet can be played"),
        ("rock-hunt", "needs the Star Fleet Battles rulebook"),
        ("galactica --against sfb/pegasus", "Only Colonial Battlefleet can be played"),
        ("galactica", "like 'sheets balance galactica --against basestar'"),
        ("ragnar first-contact", "Name one scenario"),
        ("destroyer --against basestar cylon-escort", "Which fleet is 'cylon-escort' in?"),
        ("viper --against raider", "No side has a capital ship"),
        ("ragnar --captain vetran", "Did you mean 'veteran'?"),
        ("ragnar --captain cylon=veteran:close", "Unknown plan 'close'. Did you mean 'close-in'? Choose from"),
        ("ragnar --captain cylon=veteran:", "Unknown plan"),
        ("ragnar --captain cards:close-in", "Only the veteran has plans."),
        ("ragnar --captain cylon=close-in", "That is a plan, so write veteran:close-in."),
        ("ragnar --captain cylon:close-in", "That is a side, so write cylon=veteran:close-in."),
        ("ragnar --captain veteran:close-in+stand-off", "cannot follow both 'close-in' and 'stand-off'"),
        ("ragnar --captain pirate=cards", "No force is on the side 'pirate'."),
        ("ragnar --captain cards --captain random", "cannot both play one side"),
        ("ragnar --battles 0", "Choose from 1 to 1,000,000"),
        ("ragnar -o report.txt", "must end in .pdf, .svg or .png"),
        ("alone.yaml", "All the ships are on one side"),
    ],
)
def test_what_cannot_be_played_is_refused_in_one_line(sheets, line, message):
    Path("alone.yaml").write_text("name: Alone\nforces: [{ship: galactica}]")
    done = sheets("balance", *line.split())
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert message in done.err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups of this kind.")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_the_battles_so_far_and_leaves_no_process(folder, jobs):
    command = [
        sys.executable,
        "-m",
        "sheets",
        "balance",
        "first-contact",
        "--battles",
        "5000",
        "--captain",
        "veteran:best-range",
        "--keep",
        "kept",
        "--json",
        "--jobs",
        jobs,
    ]
    process = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while len(list(Path("kept").glob("*.battle"))) < 20 and process.poll() is None:
        time.sleep(0.05)
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=60)
    result = json.loads(out)
    assert (process.returncode, result["stopped"], "Traceback" in err) == (130, True, False)
    assert 0 < result["battles"] == sum(result["wins"].values()) + result["draws"] < 5000
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def test_a_second_run_keeps_the_battles_of_the_first(sheets):
    for _ in range(2):
        answer(sheets, "first-contact", "--seed", 1, "--keep", "kept", battles=1)
    assert sorted(path.name for path in Path("kept").iterdir()) == [
        "first-contact-seed-1-1.battle",
        "first-contact-seed-1-run-2-1.battle",
    ]


def test_a_run_that_cannot_keep_its_battles_stops_with_one_line(sheets):
    Path("file").touch()
    done = sheets("balance", "first-contact", "--keep", "file", "--jobs", 2)
    assert (done.code, done.err.count("\n"), "file is not a folder" in done.err, multiprocessing.active_children()) == (
        1,
        1,
        True,
        [],
    )


def balance_of(colonial, cylon, draws, ships=1):
    battle = Battle.of(scenario({"ship": "galactica", "count": ships}, {"ship": "basestar"}, turns=10))
    battles = colonial + cylon + draws
    fates = Counter(
        {
            (piece.tag, fate): number
            for piece in battle.pieces
            for fate, number in ((Fate.SURVIVED, colonial), (Fate.WRECKED, cylon + draws))
        }
    )
    tally = Tally(
        Counter({"Colonial": colonial, "Cylon": cylon, None: draws}),
        Counter({5: battles - 1, 10: 1}),
        fates,
        Counter({("Cylon", "guns"): 9000}),
    )
    return Balance.of(battle, tally, dict.fromkeys(("Colonial", "Cylon"), "veteran"), 1, 10)


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ((480, 470, 50), "This battle is fair."),
        ((580, 420, 0), "This battle is probably fair, with a small edge for the Colonials."),
        ((385, 615, 0), "This battle probably favours the Cylons. More battles would make that sure."),
        ((700, 300, 0), "This battle favours the Colonials."),
        ((50, 950, 0), "This battle is one-sided: the Cylons win most of the time."),
        ((300, 300, 400), "This battle is fair. It often ends in a draw."),
        ((10, 10, 980), "This battle nearly always ends in a draw, so neither side can expect to win it."),
        ((9, 1, 0), "That is too few battles to tell whether this one is fair."),
        ((55, 45, 0), "This battle is probably fair."),
        ((3, 2, 0), "That is too few battles to tell whether this one is fair."),
    ],
)
def test_the_verdict(counts, verdict):
    assert balance_of(*counts).verdict == verdict


def test_the_interval_is_wilsons():
    assert [*interval(0.5, 100), *interval(0, 10)] == pytest.approx([0.4038, 0.5962, 0, 0.2775], abs=1e-4)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_page_draws_the_shares_to_scale(paper):
    pages = balance_document(print_settings(paper), balance_of(700, 200, 100)).pages
    colonial, cylon = (bar.width for bar in find(pages, "bar")[:2])
    assert (len(pages), colonial / cylon, faults(pages)) == (1, pytest.approx(3), [])
    assert "Computer captains played 1,000 battles, not people" in words(pages)


def test_the_page_runs_on_for_a_large_fleet():
    pages = balance_document(print_settings(), balance_of(5, 5, 0, ships=60)).pages
    assert (faults(pages), "Galactica 60" in words(pages)) == (
        [],
        True,
    )
