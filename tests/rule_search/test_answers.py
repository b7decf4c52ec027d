"""What an answer says: its game, its sentence, a ship's numbers, and the words that it changed."""

import json
from pathlib import Path

import pytest

from tests.rule_search.asking import ask

pytestmark = pytest.mark.usefixtures("folder")
ATLAS = "{name: Old Atlas, hull: 33, armor: 6, speed: 3, turn: 2}"


@pytest.mark.parametrize(
    ("question", "in_hand", "game", "key"),
    [
        ("how fast can my ship go", "battlefleet", "battlefleet", "velocity"),
        ("how far can a viper move", "battlefleet", "battlefleet", "fighter"),
        ("how fast is a viper", "sfb", "sfb", "small-craft"),
        ("how does initiative work in cortex", "battlefleet", "cortex", "command-initiative"),
        ("how do i spend plot points", "battlefleet", "cortex", "plot-points"),
        ("who can open a warp tunnel", "cortex", "sfb", "warp-tunnels"),
        ("what does ciws do", "sfb", "battlefleet", "ciws"),
    ],
)
def test_the_game_in_hand_answers_unless_the_question_is_plainly_another_games(question, in_hand, game, key):
    rules = [each.rule for each in ask(question, in_hand).rules]
    assert (rules[0].key, {rule.game for rule in rules}) == (key, {game})


def test_a_game_that_is_given_is_never_left(sheets):
    found = json.loads(sheets("rule", "--game", "battlefleet", "plot points", "--json").out)
    assert (found["rules"], found["in_other_games"][0]["key"]) == ([], "plot-points")


def test_a_subject_with_no_rule_is_named_and_another_games_rule_is_only_offered(sheets):
    code, out, _ = sheets("rule", "can i raise my shields")
    assert (code, out.splitlines()[0]) == (0, "Colonial Battlefleet has no rule for energy shields.")
    assert "In another game: Armor pool (SFB conversion)\n  sheets rule sfb armor pool" in out
    assert json.loads(sheets("rule", "tractor beam", "--json").out)["rules"] == []


@pytest.mark.parametrize(
    ("question", "replaced", "ignored"),
    [
        ("how does initiatvie work", {"initiatvie": "initiative"}, []),
        ("how do torpedose turn", {"torpedose": "torpedoes"}, []),
        ("dogfi", {"dogfi": "dogfight"}, []),
        ("does damage affect speed", {}, []),
        ("can a reactor bridle explode", {}, ["bridle"]),
        ("i rolled 4 and 11 to hit", {}, []),
    ],
)
def test_a_mistyped_word_is_repaired_but_a_real_one_never(question, replaced, ignored):
    answer = ask(question)
    assert (answer.replaced, answer.ignored) == (replaced, ignored)


def test_changed_words_are_told(sheets):
    said = " ".join(sheets("rule", "reactro bridle").out.split())
    assert said.startswith("'reactro' was read as 'reactor'. No rule or ship has the word 'bridle', so it was ignored.")


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        ("may i repair my hull", "cannot be repaired"),
        ("could galactica go backwards", "A ship never goes backwards"),
        ("i threw three of a kind", "Our ruling: Three of a kind is one critical."),
    ],
)
def test_the_sentence_that_answers_comes_first(sheets, question, sentence):
    paragraph = sheets("rule", question).out.split("--\n")[1].split("\n\n")[0]
    assert sentence in " ".join(paragraph.split())
    assert paragraph.count(".") == 1


@pytest.mark.parametrize(
    ("question", "game", "facts"),
    [
        ("viper speed", "battlefleet", ["Viper has speed 8."]),
        ("Galactica's armour?", "battlefleet", ["Galactica has Armor 9."]),
        ("how fast are heavy raiders", "battlefleet", ["Heavy Raider has speed 7."]),
        ("viper vs raider defense", "battlefleet", ["Viper has Defense 8.", "Raider has Defense 7."]),
        ("monitor speed", "battlefleet", ["Colonial Monitor is lumbering, with speed Max 4."]),
        ("how many hit points does a basestar have", "battlefleet", ["Basestar has 60 hull."]),
        ("how many nukes does galactica have", "battlefleet", ["Galactica can launch 2 nuclear torpedoes."]),
        ("basestar range", "battlefleet", ["Basestar reaches range 1 with its Point Defense."]),
        ("can a viper hurt galactica's hull", "battlefleet", []),
        ("viper speed", "sfb", ["Upgraded Viper has speed 20, or 30 with turbos."]),
        ("viper mark 7 speed", "battlefleet", ["Viper Mk VII has speed 10."]),
        ("viper mk 9 speed", "battlefleet", []),
        ("galactica speed", "sfb", ["Galactica has 52 power, and spends 1.5 on each hex that it moves."]),
        ("galactica turn", "battlefleet", ["Galactica has Turn 1."]),
        ("how many vipers does pegasus have", "sfb", ["Pegasus carries 16 × Upgraded Viper and 2 × Upgraded Shuttle."]),
        ("raider speed", "sfb", ["Upgraded Raider has speed 18."]),
        ("pegasus armor", "sfb", ["Pegasus has 60 armor."]),
        ("cygnus life points", "battlefleet", ["Cygnus has 16 Life Points."]),
        ("raider group armor", "cortex", ["Raider Group has armor 0W, 0S."]),
    ],
)
def test_a_named_ship_gives_its_number(question, game, facts):
    assert [fact.text for fact in ask(question, game).facts] == facts


def test_a_players_own_ship_is_known_by_its_name():
    Path("mine.yaml").write_text(ATLAS)
    assert [fact.text for fact in ask("old atlas armor").facts] == ["Old Atlas has Armor 6."]
    answer = ask("can old atlas fly backwards")
    assert (answer.best.rule.key, answer.notes) == ("velocity", [])


@pytest.mark.parametrize("name", ["Athena's Wrath", "St. Elmo (BS-62)", "Hermès", "Galactica II"])
def test_a_name_is_found_whatever_its_punctuation_and_accents(name):
    Path("fleet.csv").write_text(f"Name,Hull,Armor,Speed,Turn\n{name},77,6,2,1\n", "utf-8")
    for typed in (name, name.lower().replace("è", "e").replace("'", "").replace("ii", "2")):
        assert [fact.text for fact in ask(f"{typed} hull").facts] == [f"{name} has 77 hull."]


def test_a_bundled_ship_can_be_asked_for_beside_ones_own(sheets):
    Path("mine.yaml").write_text(ATLAS.replace("Old Atlas", "Pegasus"))
    assert sheets("rule", "pegasus hull").out.startswith("Pegasus has 33 hull.")
    assert sheets("rule", "battlefleet/pegasus hull").out.startswith("Pegasus has 60 hull.")


def test_a_name_alone_gives_the_main_numbers():
    said = " ".join(fact.text for fact in ask("pegasus", "sfb").facts)
    assert "4 × Phaser-2 (FX)" in said
    assert "has 60 armor" in said


def test_a_mistake_in_the_ships_file_is_told_and_the_rule_still_comes(sheets):
    Path("atlas.yaml").write_text(ATLAS.replace("33", "lots"))
    code, out, err = sheets("rule", "what is the armor of atlas, and what do damage dice need to penetrate it")
    assert (code, "Compare each damage die" in out, "has a mistake" in err) == (0, True, True)


def test_a_battles_ship_has_the_numbers_that_it_starts_with():
    condition = "{nukes_spent: 1, squadrons_lost: {Viper: 2}}"
    Path("after.yaml").write_text(f"name: After\nforces: [{{ship: galactica, damage: 12, condition: {condition}}}]")
    questions = ["galactica hull", "galactica nukes", "galactica hangar"]
    assert [ask(question, scenario="after").facts[0].text for question in questions] == [
        "Galactica has 50 hull, and starts this battle with 38.",
        "Galactica can launch 1 nuclear torpedo.",
        "Galactica carries 3 squadrons of Viper and 1 squadron of Raptor.",
    ]


@pytest.mark.parametrize(
    ("forces", "question", "facts"),
    [
        (
            "{ship: valkyrie, name: Ajax, damage: 7}, {ship: valkyrie, name: Hector, damage: 3}",
            "valkyrie hull",
            [
                "Ajax has 45 hull, and starts this battle with 38.",
                "Hector has 45 hull, and starts this battle with 42.",
            ],
        ),
        ("{ship: cortex/raider-group, damage: 50}", "raider group damage", ["Raider Group has a damage die of d4W."]),
        (
            "{ship: cortex/cygnus, condition: {craft_lost: {Raptors: 2}}}",
            "cygnus craft",
            ["Cygnus carries 6 Raptors (2 lost) and 2 shuttles."],
        ),
    ],
)
def test_each_ship_that_a_name_means_has_its_own_losses(forces, question, facts):
    Path("after.yaml").write_text(f"name: After\nforces: [{forces}]")
    assert [fact.text for fact in ask(question, scenario="after").facts] == facts
