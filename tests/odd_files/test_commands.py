"""Whatever `check` accepts, every command takes. SHEETS_ODD_FILES=100 tries a hundred times as many files."""

import json
import os
import re
from pathlib import Path

import pytest
import yaml

from sheets.catalog.loader import Loader
from sheets.dice.roller import DiceRoller
from sheets.dice.sources import SeededDice
from sheets.fate import Fate
from sheets.games.battlefleet.play.on_map.battle import starting_battle
from sheets.scenario.in_play.draft import Draft
from sheets.scenario.in_play.seats import seats_of
from sheets.scenario.scenario import REFEREE
from tests.odd_files import features
from tests.odd_files.battlefleet import battlefleet_file
from tests.odd_files.chance import Chance
from tests.odd_files.cortex import cortex_file
from tests.odd_files.sfb import sfb_file

SCALE = int(os.environ.get("SHEETS_ODD_FILES", "1"))
FIRST_SEED = {battlefleet_file: 10, cortex_file: 0, sfb_file: 14}
"""A short run must have all the features, so a change to the generators may need another first seed."""
FILE = "odd.yaml"
DOCUMENTED_LIMITS = (
    "That is too many",
    "Counters do not fit hexes",
    "The computer can play a missile that is a force of its own only if",
    "All the ships are on one side",
    "No side has a capital ship that can fight",
)
"""These start the refusals that docs/players/limits.md lists."""


class OddFiles:
    def __init__(self, sheets):
        self.sheets, self.found, self.answers = sheets, set(), []

    def try_each(self, make, number, *steps):
        accepted, seeds = 0, range(FIRST_SEED[make], FIRST_SEED[make] + number * SCALE)
        for seed in seeds:
            documents = make(Chance(seed))
            Path(FILE).write_text(yaml.dump_all(documents, Dumper=yaml.CSafeDumper, sort_keys=False))
            try:
                checked = self.sheets("check", FILE)
                assert all(re.match(rf"{FILE}(:\d+:\d+)?: ", line) for line in checked.err.splitlines())
                if checked.code == 0:
                    accepted += 1
                    self.found |= features.features_of(documents)
                    for step in steps:
                        step(self, seed)
            except BaseException as error:
                error.add_note(f"That was seed {seed}, whose file is {Path(FILE).resolve()}")
                raise
        assert accepted >= 0.8 * len(seeds)
        assert self.answers.count(None) <= 0.15 * len(self.answers)

    def run(self, command, *options):
        """Gives what the command says, or None if the file is past one of its limits."""
        answer = self.sheets(command, FILE, *options)
        is_refused = answer.code and any(line.startswith(DOCUMENTED_LIMITS) for line in answer.err.splitlines())
        assert answer.code == 0 or is_refused, answer.err
        self.answers.append(None if is_refused else answer.out)
        return self.answers[-1]


def on_paper(files, seed, *for_the_referee):
    paper = ["--paper", "a4", "--margin", "1in"] if seed % 3 == 0 else []
    kit = [["--no-mat"], ["--no-mat", "--for", REFEREE, *for_the_referee], ["--no-mat", "--split"], []][seed % 4]
    for said in (files.run("print", "--for", REFEREE, *paper), files.run("kit", *kit, *paper)):
        assert said is None or said.startswith("Wrote ")


def on_paper_with_cards(files, seed):
    on_paper(files, seed, "--solo", "cylon")


def priced(files, seed):
    ships = json.loads(files.run("points", "--for", REFEREE, "--json"))["ships"]
    assert all(ship["why_unpriced"] or ship["by_formula"] >= 0 for ship in ships)


def played(files, seed):
    for captain in ("random", "cards", "veteran"):
        options = "--captain", captain, "--battles", 1, "--jobs", 1, "--seed", seed, "--for", REFEREE, "--json"
        if not (said := files.run("balance", *options)):
            return
        files.found |= {fate for ship in json.loads(said)["ships"] for fate, share in ship["fates"].items() if share}
    _accept_the_suggestions_for_two_turns(seed)


def _accept_the_suggestions_for_two_turns(seed):
    scenario, roller = Loader().named_in(Path(FILE))[0], DiceRoller(SeededDice(seed))
    seats = {seat.viewer: seat for seat in seats_of(scenario)}
    battle, _ = starting_battle(scenario, str(seed), {scenario.teams[-1]: "cards"}, ()).after(None, roller)
    while not battle.is_over and battle.turn <= 2:
        seat = seats[battle.state.decision.team if battle.state.decision else None]
        _check_drifting_terrain(scenario, battle.state)
        battle, _ = battle.after(
            None if battle.plays_on() else battle.screen(seat, {}, Draft()).buttons[0].order, roller
        )


def _check_drifting_terrain(scenario, state):
    """The engine must play it where the maps draw it."""
    drawn = [each.in_turn(state.turn) for each in scenario.map.features] if scenario.map else ()
    assert {at for each in drawn if each.damage for at in each.hexes} & state.board.hexes == state.board.hits.keys()


@pytest.fixture
def files(sheets):
    return OddFiles(sheets)


def test_odd_battlefleet_files_are_printed_priced_and_played(files):
    files.try_each(battlefleet_file, 12, on_paper_with_cards, priced, played)
    assert files.found >= features.IN_BATTLEFLEET | set(Fate)
    assert files.found >= features.AT_THE_LIMITS or SCALE < 100


@pytest.mark.parametrize(
    ("make", "wanted"), [(cortex_file, features.IN_CORTEX), (sfb_file, features.IN_SFB)], ids=["cortex", "sfb"]
)
def test_odd_files_of_the_other_games_are_printed(files, make, wanted):
    files.try_each(make, 3, on_paper)
    assert files.found >= wanted
