"""Only the hidden part of a scenario or campaign changes, so every public file, page and answer must stay the same."""

import re
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from sheets.errors import SheetsError
from sheets.scenario.in_play.player_orders import EndBattle, GoToPhase
from sheets.web.app import companion
from tests.campaigns import fought, record_of
from tests.played_battle import Played
from tests.web_client import Guest

TRAP = """
kind: scenario
name: Trap
map: Corner
turns: 4
objectives: [{{wreck: enemy, points: hull}}, {{side: colonial, survive: own, points: 1}}, {objectives}]
special_rules: [{{name: Static, text: Everyone knows this.}}, {rules}]
allies: {{{allies}}}
forces: [{first} {{ship: destroyer, name: Vigil, at: 0304, facing: 3}}, {{ship: cylon-escort, name: Fang, at: 1004}},
  {{ship: cylon-escort, name: Claw, at: 1006}}, {last}]
---
{{kind: map, name: Corner, columns: 12, rows: 8, features: [{{type: zone, label: West, from: 0102, to: 0103}}]}}
"""
SCENARIOS = {
    "a Cylon battleship": {"last": "{ship: cylon-battleship, name: Lurker, at: 1102, facing: 9, hidden}"},
    "a Colonial carrier": {"last": "{ship: pegasus, zone: West, arrives: 3, launched: {Viper Mk VII: 2}, hidden}"},
    "many, listed first": {
        "first": "{ship: basestar, count: 3, player: Ann, damage: 9, hidden}, {ship: raider, hidden},"
    },
    "an ally to protect": {
        "last": "{ship: freighter, name: Lurker, side: Pirates, hidden}",
        "allies": "Pirates: Cylon",
        "objectives": "{side: cylon, escape: Lurker, turn: 3, result: win}, {capture: Lurker, points: 500}",
    },
    "only a rule": {"rules": "{name: Bluff, text: Nothing is there. Say so before ships move., for: cylon}"},
}
COMMANDS = [
    *("kit trap.yaml --no-mat --solo cylon", "print trap.yaml", "counters trap.yaml", "points trap.yaml"),
    *("show trap.yaml", "balance trap.yaml --battles 1", "rule --scenario trap.yaml"),
    *("rule how do i win --scenario trap.yaml", "print trap.yaml:nobody", "kit trap.yaml --for nobody"),
    "odds flak --from trap.yaml:vigil --defense 8 --network 1",
    "plot ship --ship trap.yaml:vigil",
]
PAGES = [
    *("/", "/print", "/print/scenarios/my/trap", "/play?battle=my/trap", "/rules?battle=my/trap"),
    *("/resolve/volley?battle=my/trap", "/turn/battlefleet/1?battle=my/trap"),
]
BATTLE_PAGES = ["", "ships", "ships/1", "log", "players", "sheets.pdf", "report.pdf"]


def scenario(changes):
    return TRAP.format(**dict.fromkeys(("objectives", "rules", "allies", "first", "last"), "") | changes)


def without_chance(text):
    """Links and forms have random keys, and a saved battle has the time of day."""
    text = re.sub(r"\b[0-9a-f]{16,24}\b|\d\d:\d\d", "", text)
    return text.replace(str(Path.cwd()), "")


def contents(data):
    if data.startswith(b"PK"):
        with ZipFile(BytesIO(data)) as archive:
            return {name: sha256(archive.read(name)).hexdigest() for name in archive.namelist()}
    return sha256(data).hexdigest() if data.startswith(b"%PDF") else without_chance(data.decode())


def all_that_is_public(sheets, commands, pages):
    public = {}
    for line in commands:
        code, *said = sheets(*line.split())
        public[line] = code, *map(without_chance, said)
    for path in (each for each in Path("output").iterdir() if each.suffix != ".battle"):
        public[path.name] = "-secrets-" in path.name or contents(path.read_bytes())
    host = Guest(companion(Path()))
    guest = Guest(host.app)
    guest.client.environ_base["REMOTE_ADDR"] = "192.168.1.21"
    for address in pages:
        public |= {
            (who, address): contents(each.send(address).data) for who, each in (("host", host), ("guest", guest))
        }
    return public


@pytest.fixture
def in_each_folder(folder, monkeypatch):
    """Gives what differs from the first variant, by variant."""

    def differences(variants, observe):
        seen = {}
        for name, variant in variants.items():
            (folder / name).mkdir()
            monkeypatch.chdir(folder / name)
            seen[name] = observe(variant)
        first = next(iter(seen.values()))
        return first, {
            (name, key): (first.get(key), public.get(key))
            for name, public in seen.items()
            for key in public.keys() | first.keys()
            if public.get(key) != first.get(key)
        }

    return differences


def test_a_scenario(sheets, in_each_folder):
    def observe(changes):
        Path("trap.yaml").write_text(scenario(changes))
        played = Played("trap.yaml", sheets_only=True)
        played.mark("1", "hull", 3)
        pages = [*PAGES, *(f"/play/trap/{page}" for page in BATTLE_PAGES)]
        return all_that_is_public(sheets, [*COMMANDS, "replay output/trap.battle"], pages)

    first, differences = in_each_folder(SCENARIOS, observe)
    assert differences == {}
    assert [first[line][0] for line in COMMANDS] == [0, 0, 0, 0, 0, 2, 0, 0, 1, 2, 0, 0]
    assert "add --for referee" in first["balance trap.yaml --battles 1"][2]
    assert "Vigil" in first["guest", "/play/trap/ships"]


def test_a_battle_on_the_map_against_the_computer(sheets, in_each_folder):
    def observe(hidden):
        Path("trap.yaml").write_text(scenario({"last": hidden}))
        played = Played("trap.yaml", captains={"Cylon": "cards"})
        while played.battle.turn < 2:
            played.accept()
        pages = [f"/play/trap/{page}" for page in ("", "ships", "log")]
        return all_that_is_public(sheets, ["replay output/trap.battle --dice", "print output/trap.battle"], pages)

    hidden = {name: f"{{ship: {name}, at: 1208, facing: 6, arrives: 3, hidden}}" for name in ("raider", "cylon-escort")}
    first, differences = in_each_folder(hidden, observe)
    assert differences == {}
    assert "Vigil" in first["replay output/trap.battle --dice"][1]


def test_a_sides_own_file_is_the_same_whatever_the_enemy_hides(sheets, in_each_folder):
    def observe(changes):
        Path("trap.yaml").write_text(scenario(changes))
        sheets("kit", "trap.yaml", "--no-mat")
        return {"file": contents(Path("output/trap-secrets-colonial.pdf").read_bytes())}

    variants = {name: SCENARIOS[name] for name in ("a Cylon battleship", "an ally to protect", "only a rule")}
    assert in_each_folder(variants, observe)[1] == {}


def test_no_message_counts_the_pages_of_a_secret(sheets):
    Path("trap.yaml").write_text(scenario(SCENARIOS["a Cylon battleship"]))
    lines = sheets("kit", "trap.yaml", "--no-mat", "-o", "kit.svg").out.splitlines()
    assert lines[1:3] == [
        "Wrote kit-secrets-colonial*.svg (only for the Colonial side)",
        "Wrote kit-secrets-cylon*.svg (only for the Cylon side)",
    ]


WAR = """
kind: campaign
name: War
fleets:
  - {{side: colonial, ships: [Vigil, {colonial}], budget: 90}}
  - {{side: cylon, ships: [Fang, Claw, {cylon}], budget: 170}}
battles: [Trap, Again]
---
{trap}
---
{{extends: Trap, name: Again}}
"""
LURKER = "{{ship: {}, name: Lurker, at: {}, facing: 9, damage: {}, hidden}}"
CAMPAIGNS = {
    "a Cylon ship that is never found": ("cylon", LURKER.format("cylon-battleship", 1102, 0), {}, ()),
    "a Colonial one where the prize will start": ("colonial", LURKER.format("monitor", "0104", 0), {}, ()),
    "one that is lost in secret and replaced": (
        "cylon",
        LURKER.format("cylon-escort", 1102, 0),
        {"fate": "lost", "revealed": "no"},
        ("replace", "lurker"),
    ),
    "one that is lost in secret": ("cylon", LURKER.format("basestar", 1102, 0), {"fate": "lost", "revealed": "no"}, ()),
    "one that is hurt in secret and repaired": (
        "cylon",
        LURKER.format("basestar", 1102, 5),
        {"damage": 9, "revealed": "no"},
        ("repair", "lurker", "hull", 2),
    ),
}
CAMPAIGN_COMMANDS = [
    *("campaign war.yaml", "campaign war.yaml --json", "campaign war.yaml print", "campaign war.yaml form"),
    *("kit war.yaml --no-mat", "points war.yaml", "show war.yaml", "campaign war.yaml simulate", "balance war.yaml"),
    *("campaign war.yaml repair nobody hull", "campaign war.yaml spend cylon", "campaign war.yaml undo"),
]
CAMPAIGN_PAGES = ["/play", *(f"/campaign/{page}?name=my/war&even=1" for page in ("", "result", "roster.pdf"))]


def test_a_campaign(sheets, in_each_folder):
    def observe(variant):
        side, force, result, spending = variant
        fleets = {"colonial": "", "cylon": ""} | {side: "Lurker"}
        Path("war.yaml").write_text(WAR.format(trap=scenario({"last": force}), **fleets))
        fought(record_of(), "draw", Fang={"damage": 3}, Claw={"fate": "captured", "by": "Vigil"}, Lurker=result)
        assert not spending or sheets("campaign", "war.yaml", *spending).code == 0
        Played("war.yaml", sheets_only=True).folder.remove("again")  # it passes every check
        return all_that_is_public(sheets, CAMPAIGN_COMMANDS, CAMPAIGN_PAGES)

    first, differences = in_each_folder(CAMPAIGNS, observe)
    assert differences == {}
    assert [first[line][0] for line in CAMPAIGN_COMMANDS] == [0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 0, 1]
    assert ("Lurker" in str(first), "Fang" in first["war-result-2.yaml"]) == (False, True)


@pytest.mark.parametrize("is_revealed", [False, True])
def test_a_campaigns_ship_is_public_once_it_is_revealed_in_play(sheets, is_revealed):
    force = CAMPAIGNS["a Cylon ship that is never found"][1]
    Path("war.yaml").write_text(WAR.format(trap=scenario({"last": force}), colonial="", cylon="Lurker"))
    played = Played("war.yaml", sheets_only=True)
    played.mark("201", "found", int(is_revealed), side="Cylon")
    played.give(EndBattle(None))
    commands = [("result", played.open.path, "--yes"), (), ("form", "-o", "form.yaml"), ("--for", "colonial")]
    said = [sheets("campaign", "war.yaml", *each).out for each in commands]
    assert ["Lurker" in each for each in said] == [is_revealed, is_revealed, False, is_revealed]
    assert "Lurker" not in Path("form.yaml").read_text()  # since it is hidden again in the next battle
    assert "Lurker: Undamaged" in sheets("campaign", "war.yaml", "--for", "cylon").out


@pytest.fixture
def ambush(folder):
    force = LURKER.format("cylon-battleship", 1102, 0)
    Path("war.yaml").write_text(WAR.format(trap=scenario({"last": force}), colonial="", cylon="Lurker"))
    return record_of()


def test_mending_a_result_on_the_public_form_keeps_what_happened_in_secret(sheets, ambush):
    events = fought(ambush, Lurker={"damage": 9, "revealed": "no"}).events
    for words in ("undo", "form -o form.yaml", "result form.yaml"):
        assert sheets("campaign", "war.yaml", *words.split(), "--yes").code == 0
    assert ("Lurker" in Path("form.yaml").read_text(), record_of().events) == (False, events)


def test_a_ship_that_has_attacked_cannot_have_stayed_hidden(ambush):
    with pytest.raises(SheetsError, match="which reveals a ship"):
        fought(ambush, Lurker={"revealed": "no"}, Vigil={"fate": "lost", "by": "Lurker"})


def test_a_refusal_does_not_tell_what_was_spent_in_secret(sheets, ambush):
    fought(ambush, Lurker={"damage": 39, "revealed": "no"}, Fang="lost")
    assert sheets("campaign", "war.yaml", "repair", "lurker", "hull").code == 0
    said = sheets("campaign", "war.yaml", "replace", "fang").err
    assert (said.endswith("rules that out. Add --for and that side.\n"), re.search(r"\d", said)) == (True, None)


def test_a_battle_on_sheets_has_one_final_score(folder):
    played = Played(scenario(SCENARIOS["a Colonial carrier"]), sheets_only=True)
    while not played.battle.is_over:
        played.give(GoToPhase(1))
    assert played.battle.scores(None) == {"Colonial": 2, "Cylon": 0}
    assert "Colonial 2 and Cylon 0" in played.battle.ending(None)
