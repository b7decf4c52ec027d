"""Events, squadrons, specials and moving terrain in the battle builder."""

import pytest

from sheets.files.yaml_editing import entries_in
from tests.eventful_battle import EVENTFUL
from tests.web.workshop.form import Form
from tests.web_client import said


@pytest.fixture
def form(host):
    return Form(host, "/design/battle").upload(EVENTFUL)


def events(form):
    return entries_in(form.text)[0]["events"]


def options(form, name):
    return [each["value"] for each in form.page.select(f'input[name="{name}"], select[name="{name}"] option')]


def test_a_file_comes_back_from_the_form_as_it_was(form):
    before = entries_in(form.text)
    assert (entries_in(form.send().text), form.problems) == (entries_in(EVENTFUL), {})
    form.send({"minutes": "45", "events.0.turn": "3", "map.features.3.drifts": "4", "map.features.5.pulls": "3"})
    before[0]["minutes"], before[0]["events"][0]["turn"] = "45", "3"
    before[2]["features"][3]["drifts"], before[2]["features"][5]["pulls"] = "4", "3"
    assert entries_in(form.text) == before


@pytest.mark.parametrize(
    ("trigger", "words"),
    [
        ("turn", "In Game Effects of turn 2, Fang jumps away."),
        ("damaged", "Once Vigil loses a hull box, in the next Game Effects Fang jumps away."),
        ("wrecked", "Once Vigil is wrecked, in the next Game Effects Fang jumps away."),
        ("captured", "Once Vigil is captured, in the next Game Effects Fang jumps away."),
        ("entered", "Once Vigil ends a phase in Gate, in the next Game Effects Fang jumps away."),
    ],
)
def test_each_preset_needs_one_tick_and_is_then_put_into_words(form, trigger, words):
    form.press(f"add:events:{trigger}")
    assert list(form.problems.values()) == ["Choose what happens then: ships arrive, ships jump or a side scores."]
    assert not options(form, "events.5.to")
    form.send({"events.5.jump": "Fang"})
    assert (said(form.page, '[id="events.5"] > summary small'), form.problems) == ([words], {})
    assert options(form, "events.5.to")


def test_a_mistake_is_shown_at_a_field_that_is_on_the_page(form):
    form.press("add:events:turn").send({"events.5.side": "Cylon", "events.2.damaged": ""})
    assert form.problems["events.5.side"] == "Give the points that this side scores."
    assert form.problems["events.2.damaged"] == "Choose what sets this event off."


def test_squadrons_and_specials_are_offered_where_they_can_be_named(form):
    names = ("objectives.0.wreck", "objectives.1.escape", "events.3.wrecked", "events.1.by", "events.2.damaged")
    assert ["Scout" in options(form, name) for name in names] == [True, True, True, True, False]
    assert "Drive" in options(form, "objectives.0.special")


def test_events_follow_a_new_name(form):
    form.send({"forces.1.name": "Tug", "forces.2.name": "Help", "forces.3.name": "Eyes"})
    form.send({"map.features.1.label": "Buoy", "map.features.2.label": "Far Side"})
    assert [events(form)[1][key] for key in ("entered", "by", "arrive")] == ["Buoy", ["Tug"], ["Help"]]
    assert (events(form)[0]["to"], events(form)[3]["jump"], form.problems) == ("Far Side", ["Tug"], {})
    assert entries_in(form.text)[0]["objectives"][1]["escape"] == ["Eyes"]


def test_events_follow_the_new_name_of_a_design(host):
    form = Form(host, "/design/battle").upload(EVENTFUL.replace("jump: Vigil", "jump: Jumper"))
    assert events(form.press("show:1").send({"name": "Hopper"}))[0]["jump"] == "Hopper"


def test_a_force_that_waits_for_an_event_looks_like_one_that_arrives_later(form):
    def picture():
        return str(form.page.select_one("#map-picture svg"))

    at_once = picture()
    form.send({"events.2.arrive": ["Lurker", "Tender"], "events.3.jump": "Fang"})
    waiting = picture()
    assert "arrives with an event" in said(form.page, '[id="forces.1"] > summary')[0]
    form.send({"events.2.arrive": "Lurker", "forces.1.arrives": "2"})
    assert at_once != waiting == picture()


def test_an_objective_or_a_rule_can_be_given_to_a_player(form):
    form.press("add:special_rules:rule", {"forces.0.player": "Cain", "forces.1.player": "Adama"})
    assert options(form, "objectives.0.player") == ["", "Cain", "Adama"]
    assert {"Cain", "Adama", "Cylon"} < set(options(form, "special_rules.0.for"))
    form.send({"objectives.0.player": "Cain", "objectives.0.hidden": "true"})
    assert entries_in(form.text)[0]["objectives"][0].items() >= {"player": "Cain", "hidden": "true"}.items()
