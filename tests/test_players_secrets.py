"""A player's objectives are checked and worded, and a player's secret reaches only that player."""

import json
from pathlib import Path

import pypdfium2
import pytest

from sheets.campaign.next_battle import next_scenario
from sheets.catalog.scenario_copy import copy_of, read_copy
from sheets.saved_battles.folder import key_of
from sheets.scenario.battle import Battle
from sheets.scenario.in_play.draft import Draft
from sheets.scenario.in_play.player_orders import EndBattle, SetCaptain
from sheets.scenario.scenario import REFEREE
from sheets.scenario.secrets import file_owners, viewer_named
from sheets.scenario.victory_terms import victory_terms
from sheets.web.app import companion
from tests.builders import design, problems
from tests.campaigns import fought, start
from tests.played_battle import Played
from tests.test_public_is_the_same import (
    all_that_is_public,
    contents,
    in_each_folder,  # noqa: F401
)
from tests.web_client import Guest, said

TRAP = """kind: scenario
name: Trap
map: Corner
turns: 4
objectives: [{{wreck: enemy, points: 1}}, {{player: Adama, survive: own, points: 2}}, {objectives}]
special_rules: [{rules}]
forces:
  - {{ship: destroyer, name: Vigil, at: 0303, facing: 3, player: Adama}}
  - {{ship: destroyer, name: Razor, at: 0306, facing: 3, player: Cain}}
  - {{ship: cylon-escort, name: Fang, at: 1003, facing: 9, player: Cavil}}
  - {{ship: cylon-escort, name: Claw, at: 1006, facing: 9}}
  {forces}
---
{{kind: map, name: Corner, columns: 12, rows: 8, features: [{{type: zone, label: West, from: 0102, to: 0103}}]}}
"""
FANG = "{player: Cain, damage: Fang, points: 731, hidden}"
CAINS = {"objectives": FANG, "rules": "{name: Zqcain, text: Zqcain text., for: cain}"}
SECRETS = {
    "a ship to harm": CAINS,
    "a zone to hold": {"objectives": "{player: Cain, hold: West, turn: 2, points: 5, hidden}"},
    "an enemy's rule": {"rules": "{name: Bluff, text: Say so before ships move., for: Cavil}"},
}
COMMANDS = ["kit trap.yaml --no-mat", "show trap.yaml", "rule --scenario trap.yaml", "balance trap.yaml"]


def trap(**parts):
    return TRAP.format(**dict.fromkeys(("objectives", "rules", "forces"), "") | parts)


def phone(app, played, viewer):
    guest = Guest(app)
    guest.client.environ_base["REMOTE_ADDR"] = "192.168.1.21"
    guest.page(f"/play/{played.name}/seat/{key_of(played.seat(viewer), played.history.saved)}")
    return guest


def text_of(path):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))


@pytest.mark.parametrize(
    ("parts", "line", "words"),
    [
        ({"objectives": "{player: Kain, wreck: Fang, points: 1}"}, 5, "the player 'Kain'. Did you mean 'Cain'?"),
        ({"objectives": "{player: Cain, wreck: Fang, result: win}"}, 5, "cannot decide the battle"),
        ({"objectives": "{player: Cain, wreck: Fang}"}, 5, "like 'points: 2'."),
        ({"objectives": "{player: Cain, side: colonial, wreck: Fang, points: 1}"}, 5, "a 'side' or a 'player'"),
        ({"objectives": "{side: colonial, wreck: Fang, points: 1, hidden}"}, 5, "Only a player's objective can be"),
        ({"objectives": "{player: Cain, damage: Vigil, points: 1}"}, 5, "needs an enemy's ships"),
        ({"objectives": "{player: Cain, escape: own, by: West, points: 1}"}, 5, "Put 'by' in an objective for the"),
        ({"objectives": "{player: Cain, escape: own, points: 1}"}, 5, "have no way to escape"),
        ({"rules": "{name: A, text: B, for: Kain}"}, 6, "No side or player is called 'Kain'. Did you mean 'Cain'?"),
        ({"forces": "- {ship: basestar, player: Adama}"}, 12, "'Adama' has forces on two sides, Colonial and Cylon."),
        (
            {
                "forces": "- {ship: basestar, player: Cylon}",
                "objectives": "{player: Cylon, wreck: enemy, points: 1, hidden}",
            },
            5,
            "Give the player another name",
        ),
    ],
)
def test_a_mistake_is_reported_once_with_its_line(parts, line, words):
    (problem,) = problems(trap(**parts))
    assert problem.startswith(f"{line}:")
    assert words in problem


def test_one_person_may_still_play_two_sides_if_no_player_has_a_secret():
    assert problems(trap(forces="- {ship: basestar, player: Cain}")) == []


def test_a_sides_name_wins_over_a_players_and_a_colonel_is_no_typing_mistake():
    forces = "- {ship: monitor, player: Cylon}\n  - {ship: monitor, player: Colonel Tigh}"
    scenario = design(
        trap(forces=forces, rules="{name: A, text: A, for: cylon}, {name: B, text: B, for: Colonel Tigh}")
    )
    viewers = ("cylon", "cavil", "colonial", "colonel tigh")
    seen = [[rule.name for rule in scenario.rules_seen_by(viewer_named(scenario, each))] for each in viewers]
    assert seen == [["A"], ["A"], [], ["B"]]


def test_the_briefing_words_them_after_the_sides_terms():
    scenario = design(trap(**CAINS))
    assert victory_terms(Battle.of(scenario, viewer_named(scenario, "cain"))).split("\n\n")[-3:] == [
        "Adama’s own points:\n- 2 for each ship of Adama’s that survives uncaptured to the end of turn 4",
        "Cain’s own points:\n- 731 for each hull box that Fang loses in this battle (secret)",
        "The side’s result comes first, and the players of a side then compare their own points. "
        "Harm to an enemy counts whoever does it. Any player may also have secret objectives.",
    ]


def test_every_player_gets_a_file_with_their_sides_secrets_and_their_own(sheets):
    Path("trap.yaml").write_text(trap(**CAINS, forces="- {ship: monitor, name: Lurker, at: 0108, facing: 12, hidden}"))
    assert "trap-secrets-cain.pdf (only for Cain)" in sheets("kit", "trap.yaml", "--no-mat").out
    texts = {path.stem.removeprefix("trap-secrets-"): text_of(path) for path in Path("output").iterdir()}
    assert {name: [word for word in ("731", "Zqcain", "Lurker") if word in text] for name, text in texts.items()} == {
        "trap": [],
        "adama": ["Lurker"],
        "cain": ["731", "Zqcain", "Lurker"],
        "cavil": [],
        "cylon": [],
        "referee": ["731", "Zqcain", "Lurker"],
    }


def test_a_player_whose_forces_are_all_hidden_is_not_named():
    forces, objective = "- {ship: monitor, player: Ann, hidden}", "{player: Ann, wreck: Fang, points: 1}"
    scenario = design(trap(forces=forces, objectives=f"{FANG}, {objective}"))
    assert list(file_owners(scenario).values()) == ["Cylon", "Adama", "Cain", "Cavil", "Hidden player", REFEREE]
    assert ["Ann" in victory_terms(Battle.of(scenario, each)) for each in (None, "Colonial")] == [False, True]


@pytest.mark.parametrize("viewer", [None, "colonial", "adama", "cain", "referee"])
def test_show_writes_a_file_that_loads_with_only_what_the_viewer_knows(sheets, viewer):
    Path("trap.yaml").write_text(trap(**CAINS))
    shown = sheets("show", "trap.yaml", *(["--for", viewer] if viewer else [])).out
    knows = viewer in ("cain", "referee")
    assert ("731" in shown, "Zqcain" in shown, design(shown).has_player_secrets) == (knows, knows, knows)


def test_all_that_others_see_is_the_same_whatever_the_secret(sheets, in_each_folder):  # noqa: F811
    def observe(parts):
        Path("trap.yaml").write_text(trap(**parts))
        played = Played("trap.yaml", sheets_only=True)
        played.mark("3", "hull", 3)
        played.give(EndBattle("Colonial"))
        pages = [f"/play/trap/{page}" for page in ("", "goal", "ships/2", "log", "players", "report.pdf")]
        replays = [f"replay output/trap.battle{each}" for each in ("", " --json", " --for adama", " --for colonial")]
        seen = all_that_is_public(sheets, [*COMMANDS, *replays], ["/rules?battle=my/trap", *pages])
        adama = phone(companion(Path()), played, "Adama")
        seen |= {("Adama", page): contents(adama.send(page).data) for page in pages}
        return seen | {"file": contents(Path("output/trap-secrets-adama.pdf").read_bytes())}

    first, differences = in_each_folder(SECRETS, observe)
    assert differences == {}
    assert "Adama has 2 points. Vigil has survived (2)." in first["replay output/trap.battle"][1]


@pytest.mark.parametrize(("captains", "differs"), [([], False), (["2"], False), ([""], True)])
def test_only_a_computer_that_plays_the_whole_side_acts_on_a_secret(folder, captains, differs):
    def story(target):
        played = Played(trap(objectives=f"{{player: Cain, wreck: {target}, points: 9, hidden}}"))
        for ship in captains:
            played.give(SetCaptain("Colonial", ship, "veteran"))
        while played.battle.turn < 3 and not played.battle.is_over:
            played.accept()
        return played.told()

    assert (story("Fang") != story("Claw")) == differs


def test_a_phone_shows_its_player_their_own_points_and_gives_the_sides_orders(folder, sheets):
    played, app = Played(trap(**CAINS), sheets_only=True), companion()
    played.mark("3", "hull", 2, side="Cavil")
    page = phone(app, played, "Cain").page("/play/trap/goal")
    assert said(page, ".your-side") == ["You are Cain, and you play the Colonials."]
    assert said(page, "#player-points tr") == ["Cain you 1462", "Fang has taken 2 damage 1462", "Adama 0"]
    assert said(page, "#goal h3")[:3] == ["How you win", "How you lose", "Your own points"]
    assert said(page, ".scores li")[-1] == "You 1462"
    played.give(EndBattle("Cylon", "Colonial"), side="Adama")
    for viewer in (None, "Colonial", "Adama", "Cavil", "Cain", REFEREE):
        guest, knows = phone(app, played, viewer), viewer in ("Cain", REFEREE)
        assert ("1462" in str(said(guest.page("/play/trap/"), "#result"))) == knows
        assert ("Zqcain" in guest.page("/play/trap/players").text) == knows
        assert ("1462" in guest.pdf("/play/trap/report.pdf")[0]) == knows
    told = json.loads(sheets("replay", played.open.path, "--for", "cain", "--json").out)
    assert {player: each["points"] for player, each in told["players"].items()} == {"Adama": 2, "Cain": 1462}


def test_the_players_of_a_side_share_its_draft_but_not_their_links(folder):
    played = Played(trap(**CAINS))
    adama, cain = played.seat("Adama"), played.seat("Cain")
    played.open.drafts.change(adama, lambda draft: Draft(has_suggestions=False))
    assert [played.open.drafts.of(each).has_suggestions for each in (cain, played.seat("Cavil"))] == [False, True]
    host = Guest(companion())
    assert len({each["href"] for each in host.page("/play/trap/players").select("details.line a.button")}) == 6
    host.page(f"/play/trap/seat/{key_of(adama, played.history.saved)}")
    offered = [each.split(" It")[0] for each in said(host.page("/play/trap/players"), "details[name=seat] summary")]
    assert offered == ["For Adama", "For the shared screen"]


def test_a_players_link_offers_only_their_own_file(folder):
    Path("trap.yaml").write_text(trap(**CAINS))
    host = Guest(companion(Path()))
    links = {said(each, "summary")[0]: each.a["href"] for each in host.page("/join/my/trap").select("details.line")}
    assert list(links) == ["For the Cylon side", "For Adama", "For Cain", "For Cavil", "For the referee"]
    for player, other in (("Adama", "Cain"), ("Cain", "Adama")):
        guest = Guest(host.app)
        guest.client.environ_base["REMOTE_ADDR"] = "192.168.1.21"
        text = guest.page(links[f"For {player}"]).text
        assert (f"{player} secrets" in text, f"{other} secrets" in text) == (True, False)
        assert ("Zqcain" in guest.page("/rules?battle=my/trap").text) == (player == "Cain")


def test_balance_gives_each_players_mean_points(sheets):
    Path("trap.yaml").write_text(trap(objectives="{player: Cain, survive: Razor, turn: 1, points: 7, hidden}"))
    words = ["balance", "trap.yaml", "--for", "referee", "--battles", 2, "--jobs", 1, "--seed", 1, "--captain", "cards"]
    means = json.loads(sheets(*words, "--json").out)["player_points"]
    assert (list(means), means["Cain"]) == (["Adama", "Cain"], 7)
    assert f"are Adama {means['Adama']:.1f} and Cain 7.0." in " ".join(sheets(*words).out.split())


WAR = """kind: campaign
name: War
fleets: [{{side: colonial, ships: [Vigil, Razor]}}, {{side: cylon, ships: [Fang, Claw]}}]
battles: [Trap, Again]
---
{trap}
---
{{extends: Trap, name: Again}}
"""


@pytest.mark.parametrize(("lost", "is_kept"), [("Claw", True), ("Fang", False), ("Razor", False)])
def test_a_campaign_keeps_a_secret_while_it_can_be_met_and_nobody_can_tell(folder, sheets, lost, is_kept):
    record = fought(
        start(WAR.format(trap=trap(**CAINS if lost == "Razor" else {"objectives": FANG}))), **{lost: "lost"}
    )
    scenario = read_copy(copy_of(next_scenario(record.state)), Path("copy"))
    assert (any(each.hidden for each in scenario.objectives), scenario.has_player_secrets) == (is_kept, True)
    assert sheets("campaign", "war.yaml", "--for", "adama") == sheets("campaign", "war.yaml", "--for", "colonial")
