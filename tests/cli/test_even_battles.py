"""`balance --even` and `new scenario --points` make battles that are even."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
import yaml

from sheets.balance.changes import Changes
from sheets.balance.even_step import Effort, StepSearch
from sheets.balance.generator import battle as generator
from sheets.balance.generator.head_start import can_be_even, even_start
from sheets.balance.make_even import LEAST, MOST
from sheets.balance.tally import Tally
from sheets.catalog.loader import Loader
from sheets.catalog.scenario_copy import copy_of, read_copy
from sheets.lookup.arguments import first_of_kind
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import REFEREE, Scenario

DUEL = """
name: Duel
map: kitchen-table
turns: 6
forces:
  - {{ship: Gunboat, side: colonial, at: 0807, facing: 3, {colonial}}}
  - {{ship: Gunboat, side: cylon, at: 1607, facing: 9, {cylon}}}
{more}
---
name: Gunboat
hull: 24
armor: 7
speed: 1
turn: 1
weapons: [{{name: Gun, count: 3, arcs: turret, to_hit: 2d12, damage: 3d10}}]
"""
JUMP = "objectives: [{escape: Blue, turn: 1, result: win}, {wreck: Blue, result: win}]"
RAID = """
name: Raid
map: kitchen-table
turns: 4
objectives:
  - {side: cylon, damage: enemy, points: 1}
  - {side: colonial, escape: galactica, turn: 3, points: 20}
starting_points: {Cylon: 3}
forces:
  - {ship: galactica, at: 0507, facing: 3, damage: 5, condition: {fires: 1}}
  - {ship: pegasus, side: cylon, at: 1807, facing: 9}
  - {ship: cylon-escort, at: 1810, facing: 9, arrives: 2}
"""


def balance(sheets, *options, colonial="name: Blue", cylon="name: Red", more=""):
    Path("duel.yaml").write_text(DUEL.format(colonial=colonial, cylon=cylon, more=more))
    return sheets("balance", "duel.yaml", "--jobs", 1, *options)


def written_into(text, edits):
    """Does to a file what a player is told to."""
    scenario, *others = yaml.load_all(text, yaml.BaseLoader)
    for line, part, number in edits:
        values = yaml.load(line, yaml.BaseLoader)
        if part and not number:
            scenario[part] += values
        else:
            (scenario[part][number - 1] if part else scenario).update(values)
    Path("changed.yaml").write_text(yaml.dump_all([scenario, *others]))
    return first_of_kind("changed.yaml", Loader(), Scenario)


def as_played(scenario):
    """It leaves out the order of the designs, and what differs only in how it was written."""
    written = copy_of(read_copy(copy_of(scenario), Path("copy")))[0]
    forces = [each | {"ship": force.ship.name} for each, force in zip(written["forces"], scenario.forces, strict=True)]
    return written | {"forces": forces}


@pytest.mark.parametrize("weaker", ["Colonial", "Cylon"])
def test_what_a_change_says_to_write_gives_the_battle_that_is_measured(folder, weaker):
    changes = Changes(Battle.of(written_into(RAID, []), REFEREE), weaker)
    kinds = (
        changes.of_time(4),
        changes.of_score_and_damage(),
        changes.of_arrivals_and_hangars(),
        changes.of_more_ships(),
    )
    assert all(kinds)
    for change in (ladder[-1] for kind in kinds for ladder in kind):
        measured = read_copy(change.copy, Path("copy"))
        assert as_played(written_into(RAID, change.edits)) == as_played(measured), change.words


def test_a_ship_that_jumps_too_soon_is_first_offered_a_later_turn(sheets, monkeypatch):
    monkeypatch.setattr("sheets.balance.make_even.MOST_OFFERED", 1)
    monkeypatch.setattr("sheets.balance.make_even.battles_for_plans", lambda *_: 70)  # a duel has few plans
    answer = json.loads(balance(sheets, "--even", "--battles", 100, "--seed", 1, "--json", more=JUMP).out)
    assert answer["shares"]["Cylon"]["share"] < 0.2
    (even,) = answer["even"]
    assert even["change"].startswith("Move the jump from turn 1 to turn")
    assert (even["side"], LEAST <= even["share"] <= MOST) == ("Cylon", True)
    written_into(Path("duel.yaml").read_text(), [each.values() for each in even["edits"]])
    changed = json.loads(sheets("balance", "changed.yaml", "--battles", 150, "--seed", 9, "--jobs", 1, "--json").out)
    assert changed["shares"]["Cylon"]["share"] == pytest.approx(0.5, abs=0.2)


class KnownOdds:
    """In these trials a step is its own chance to win. The team's best plan is worth 20 points more."""

    def __init__(self, draws=0):
        self.draws = draws

    def plans(self, *_):
        return {"Cylon": "best"}

    def tally(self, chance, battles, seed, doing, plans):
        chance = min(1, chance + (0.2 if plans else 0))
        weights = [chance, 1 - chance, self.draws]
        return Tally(Counter(Random(seed).choices(["Cylon", "Colonial", None], weights, k=battles)))


@pytest.mark.parametrize("seed", range(5))
def test_the_step_is_even_with_the_plans_for_the_changed_battle(seed):
    search = StepSearch(KnownOdds(), Effort(battles=1000, for_plans=1, margin=0.03), seed)
    found = search.nearest_even([each / 50 for each in range(40)], float, "Cylon", {}, "")
    assert found.step == pytest.approx(0.3, abs=0.065)


def test_a_battle_that_is_even_only_by_draws_is_not_offered():
    search = StepSearch(KnownOdds(draws=1), Effort(battles=400, for_plans=1, margin=0.05), seed=1)
    assert search.nearest_even([0.2, 0.3, 0.4, 0.9], float, "Cylon", {}, "") is None


def test_an_even_battle_needs_no_change(sheets):
    assert "it needs no change" in " ".join(balance(sheets, "--even", "--battles", 300, "--seed", 1).out.split())


def test_three_sides_are_refused_at_once(sheets):
    done = balance(sheets, "--even", more="  - {ship: Gunboat, side: pirates, at: 1202}")
    assert (done.code, done.out) == (2, "")
    assert "two sides" in done.err


@pytest.mark.parametrize(
    ("leads", "start", "is_even"),
    [
        (range(-3, 14), -5, True),
        (range(-20, -3), 12, True),
        ([-40, -30, 30, 40], 0, True),
        ([-5, 7, 7, 7, 9], -7, False),
    ],
)
def test_the_head_start_is_read_from_the_scores(leads, start, is_even):
    assert (even_start(Counter(leads)), can_be_even(Counter(leads))) == (start, is_even)


@pytest.fixture
def few_battles(monkeypatch):
    """`benchmarks/generated_battles.py` measures how even the battles are after the whole search."""
    monkeypatch.setattr("sheets.balance.runs.available_cores", lambda: 1)
    less = {"_FIRST_LOOKS": [(0, 8)], "_FOR_PLANS": 0, "_BATTLES": 10, "_TO_MAKE_SURE": 5, "_EVEN": 0.3}
    for name, value in less.items():
        monkeypatch.setattr(generator, name, value)


def test_a_new_battle_is_near_its_points_and_comes_again_from_its_seed(sheets, few_battles):
    assert sheets("new", "scenario", "--points", 150, "--seed", 2).code == 0
    assert (
        sheets("new", "scenario", "--points", 150, "--seed", 2, "-o", "-").out == Path("my-scenario.yaml").read_text()
    )
    ships = json.loads(sheets("points", "my-scenario.yaml", "--json").out)["ships"]
    totals = [sum(each["points"] for each in ships if each["side"] == side) for side in ("Colonial", "Cylon")]
    assert totals == pytest.approx([150, 150], rel=0.15)
    answer = json.loads(sheets("balance", "my-scenario.yaml", "--battles", 2, "--jobs", 1, "--json").out)
    assert answer["left_out"] == []
    assert sheets("kit", "my-scenario.yaml", "--no-mat").code == 0


def test_a_new_battle_that_stays_lopsided_is_refused(sheets, monkeypatch):
    monkeypatch.setattr("sheets.balance.trials.Trials.tally", lambda *_: Tally(leads=Counter({99: 12})))
    monkeypatch.setattr("sheets.balance.generator.pairs._DRAWS", 20)
    done = sheets("new", "scenario", "--points", 100, "--seed", 618279)
    assert (done.code, "nothing was written" in done.err, list(Path().iterdir())) == (1, True, [])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("scenario --points 99", "Choose from 100 to 1,500"),
        ("scenario --points 1501", "Choose from 100 to 1,500"),
        ("ship --points 300", "--points makes a Battlefleet battle"),
        ("sfb/scenario --points 300", "--points makes a Battlefleet battle"),
        ("scenario --seed 3", "--seed goes only with --points"),
    ],
)
def test_a_new_battle_that_cannot_be_made_writes_nothing(sheets, line, message):
    done = sheets("new", *line.split())
    assert (done.code, list(Path().iterdir())) == (2, [])
    assert message in done.err
