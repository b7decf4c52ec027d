"""A battle's briefing, goal, tips and ending, and the way back to it from a rule."""

import pytest

from sheets.saved_battles.folder import key_of
from sheets.scenario.in_play.player_orders import AddPoints, GoToPhase
from sheets.web.app import companion
from sheets.web.prose import prose
from tests.played_battle import Played
from tests.web_client import Guest, said

pytestmark = pytest.mark.usefixtures("folder")
SOLO = {"Cylon": "veteran"}


@pytest.fixture
def app(folder):
    return companion()


class Player(Guest):
    def __init__(self, app, played, side=None):
        super().__init__(app)
        self.client.environ_base["HTTP_X_HAS_MAT"] = "1"
        self.home = f"/play/{played.name}/"
        if side:
            self.look(f"seat/{key_of(played.seat(side), played.history.saved)}")

    def look(self, path=""):
        return self.page(self.home + path)

    def follow(self, page, text):
        return self.page(page.find("a", string=text)["href"])

    def tap(self, page, text):
        return self.page(page.select_one("#orders")["action"], {"order": page.find("button", string=text)["value"]})

    def accept(self):
        return self.tap(page := self.look(), page.select_one("#dock button.main").string)

    def tips(self, path=""):
        return [tip.a.text for tip in self.look(path).select("#tips p")]


@pytest.mark.parametrize(
    ("name", "sheets_only"), [("first-contact", False), ("ragnar", True), ("hold-the-line", True), ("rock-hunt", True)]
)
def test_each_browser_opens_on_the_briefing_until_one_tap_goes_on(app, name, sheets_only):
    played = Played(name, sheets_only=sheets_only)
    one, other = Player(app, played, "Colonial"), Player(app, played, "Cylon")
    played.give(AddPoints("Cylon", 1))
    page = one.look()
    terrain = ["Terrain"] if name in ("ragnar", "rock-hunt") else []
    assert said(page, "#briefing h2") == ["Your goal", *terrain, "The story", "The forces"]
    after = one.follow(page, "To the battle")
    assert (said(after, "#briefing"), said(after, "#dock")) == ([], said(page, "#dock"))
    assert said(other.look(), "#briefing .your-side") == ["You play the Cylons."]
    assert said(one.follow(one.look(), "Goal"), "#goal") == said(page, "#goal")


def test_an_order_also_goes_on_from_the_briefing_and_a_new_battle_has_its_own(app):
    played = Played("first-contact", captains=SOLO)
    player = Player(app, played)
    assert not said(player.accept(), "#briefing")
    player.page(f"{player.home}remove", {})
    assert Played("first-contact", captains=SOLO).name == played.name
    assert said(player.look(), "#briefing .your-side") == ["You play the Colonials."]


def test_the_goal_is_told_from_the_seat(app):
    def goal(name, side):
        page = Player(app, Played(name, sheets_only=True), side).look("goal")
        return {each.text: said(each.find_next_sibling(), "li") for each in page.select("#goal h3")}

    cylon = goal("first-contact", "Cylon")
    assert cylon["How you win"][0] == "You win at once if Vigilant is wrecked."
    assert cylon["How you lose"][0] == "You lose at once if Stranger is wrecked."
    ragnar = goal("ragnar", "Colonial")
    assert ragnar["How you score"][0] == "2 points for each Freighter that escapes"
    assert ragnar["How the Cylons score"] == ["5 points at the start"]
    fleets = goal("fleet-action", "Cylon")
    assert fleets["How the Colonials score"][0] == "Points equal to the full hull of each ship of yours that is wrecked"


def test_the_score_says_what_the_points_are_for(app):
    played = Played("first-contact", sheets_only=True)
    played.mark("2", "hull", 4)
    player = Player(app, played)
    page = player.page(player.look().select_one("#status a")["href"])
    assert said(page, "#score tr") == ["Colonial 4", "Stranger has taken 4 damage 4", "Cylon 0"]


SECRET = """
kind: scenario
name: Secret
map: open-space
turns: 3
objectives: [{wreck: enemy, result: win}, {survive: Lurker, points: 3}]
forces:
  - {ship: destroyer, at: 0505, facing: 3}
  - {ship: cylon-escort, at: 2010, facing: 9}
  - {ship: cylon-escort, name: Lurker, at: 2015, facing: 9, hidden: true}
"""


def test_a_secret_objective_reaches_only_its_side(app):
    played = Played(SECRET, sheets_only=True)
    pages = [Player(app, played, side).look("goal") for side in ("Cylon", "Colonial", None)]
    assert [("Lurker" in page.text, "3 points" in page.text) for page in pages] == [(True, True), *[(False, False)] * 2]


def test_terms_are_real_lists_wherever_they_are_shown(app):
    played = Played("ragnar", sheets_only=True)
    played.give(GoToPhase(8))
    player = Player(app, played)
    player.look("begin")
    for address in (player.home, f"{player.home}goal", "/rules?battle=ragnar", "/turn/battlefleet/8?battle=ragnar"):
        page = player.page(address)
        assert ("2 for each Freighter that escapes" in said(page, "li"), "- 2 for" in page.text) == (True, False)
    assert prose("<b>\n- <i>") == "<p>&lt;b&gt;</p>\n<ul><li>&lt;i&gt;</li></ul>"


def test_giving_up_asks_first(app):
    player = Player(app, Played("first-contact", captains=SOLO))
    page = player.look("goal")
    assert said(page, "#give-up:not([open]) :is(summary, button)") == ["Give up", "Yes, give up"]
    ended = player.tap(page, "Yes, give up")
    assert said(ended, "#result :is(h2, .verdict)") == [
        "You have lost",
        "The Cylons win, because the Colonials gave up.",
    ]


@pytest.mark.parametrize(
    ("name", "answer", "result"),
    [
        ("hold-the-line", "We have won", "The Colonials win"),
        ("rock-hunt", "We have lost: the Cylons win", "The Cylons win"),
        ("hold-the-line", "It is a draw", "The battle is a draw"),
    ],
)
def test_where_the_players_judge_a_side_can_name_each_result_and_is_asked_once(app, name, answer, result):
    played = Played(name, sheets_only=True)
    while not played.battle.is_over:
        played.give(GoToPhase(1))
    player = Player(app, played, "Colonial")
    player.tap(player.look(), answer)
    page = player.look()
    assert said(page, "#result .verdict") == [f"{result}, because the players agreed on that result."]
    assert not page.select("#page button")


def test_a_draw_by_the_rules_asks_nothing(app):
    played = Played("first-contact", sheets_only=True)
    while not played.battle.is_over:
        played.give(GoToPhase(1))
    page = Player(app, played).look()
    assert (said(page, ".verdict")[0].startswith("The battle is a draw"), page.select("#page button")) == (True, [])


def test_first_contact_explains_each_thing_once_from_the_position(app):
    played = Played("first-contact", captains=SOLO)
    player, tips = Player(app, played), []
    assert player.tips() == player.tips("?unit=1") == player.tips() == ["Velocity", "Facing"]
    page = player.look()
    while played.battle.turn < 8 and len(tips) < 9:
        assert len(page.select("#tips p")) <= 2
        tips += [(tip.a.text, tip.text, tip.a["href"]) for tip in page.select("#tips p")]
        page = player.accept()
    texts = {title: text for title, text, _ in tips}
    assert sorted(title for title, *_ in tips) == sorted(texts)
    assert texts.keys() >= {"Velocity", "Facing", "Arcs", "Range", "Armor", "Critical", "Missile"}
    assert "Vigilant is at velocity 2 and can change that by 3, so it can go 0 to 5 hexes" in texts["Velocity"]
    assert "facing from 12 round to 4" in texts["Facing"]
    assert "must roll 16 or more on 2d10 to hit. The chance is 15%" in texts["Range"]
    assert "a 7 takes 1 hull, up to 3 for a 9" in texts["Armor"]
    assert {player.send(rule).status_code for *_, rule in tips} == {200}


def test_tips_are_switched_for_one_browser_and_in_any_battle(app):
    first, other = Played("first-contact", captains=SOLO), Played("boarding-action", captains=SOLO)
    player = Player(app, first)
    player.follow(player.look(), "Turn tips off")
    assert (player.tips(), Player(app, first).tips()) == ([], ["Velocity", "Facing"])
    other.accept_until("Move ships")
    player = Player(app, other)
    assert player.tips() == []
    player.follow(player.look("goal"), "Turn tips on")
    assert player.tips() == ["Velocity", "Facing"]


def test_every_rule_leads_back_to_the_battle_until_it_is_left(app):
    player = Player(app, Played("first-contact"))
    assert not player.page("/rules").select(".way-back")
    player.look("log?turn=1")
    for rule in ("/rules/battlefleet/velocity", "/rules/battlefleet/facing", "/rules?q=armor", "/turn/battlefleet/3"):
        assert player.page(rule).find("a", string="Back to the battle")["href"] == f"{player.home}log?turn=1"
    player.follow(player.look(), "Leave")
    assert not player.page("/rules").select(".way-back")
    player.look()
    player.page(f"{player.home}remove", {})
    assert not player.page("/rules").select(".way-back")
