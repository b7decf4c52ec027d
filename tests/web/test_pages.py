"""The rules, the gallery and the designer."""

from pathlib import Path

import pytest

from sheets.catalog import registry
from sheets.web import served_catalog
from sheets.web.app import companion
from tests.builders import SHIP_TEXT, bundled
from tests.web_client import Guest, said


def test_a_search_finds_the_rule_with_its_diagram(guest):
    first = guest.page("/rules?q=firing+arcs").select_one(".rule")
    assert (said(first, "h2"), len(first.select("svg"))) == (["Arcs"], 1)


@pytest.mark.parametrize("game", registry.GAMES)
def test_every_rule_has_a_page(guest, game):
    links = guest.page(f"/rules?game={game}").select("#found .chips a")
    assert len(links) > 15
    assert [each.text for each in links if each.text not in guest.page(each["href"]).h1.text] == []


@pytest.mark.parametrize(("game", "phases"), [("battlefleet", 8), ("cortex", 6), ("sfb", 5)])
def test_the_turn_guide_goes_round_and_has_every_action_at_hand(guest, game, phases):
    address, at_hand = f"/turn/{game}/1", set()
    for _ in range(phases):
        page = guest.page(address)
        at_hand |= {each["href"].partition("?")[0] for each in page.select(".tiles a")}
        address = page.select_one(".dock .main")["href"]
    assert address == f"/turn/{game}/1"
    assert at_hand >= {f"/resolve/{each.name}" for each in registry.actions(game).ACTIONS}


@pytest.mark.parametrize("game", registry.GAMES)
def test_all_in_the_gallery_previews_and_downloads_within_a_guests_limits(visitor, game):
    items = visitor.page(f"/print?game={game}").select(".gallery a")
    assert len(items) > 15
    for item in (each for each in items if game == "sfb" or "/maps/" not in each["href"]):
        assert visitor.send(item.img["src"]).mimetype == "image/svg+xml"
        page = visitor.page(item["href"])
        assert page.select("#preview svg")
        for button in page.select("button[formaction]"):
            assert visitor.send(f"{button['formaction']}?what={button['value']}").data.startswith(b"%PDF")


def test_a_download_is_the_command_lines_file(host, sheets):
    sheets("print", "pegasus", "--paper", "a4", "--color")
    assert host.send("/pdf/ships/pegasus?paper=a4&color=on").data == Path("output/pegasus.pdf").read_bytes()


def test_a_scenarios_preview_keeps_its_secrets(guest):
    hidden = [force.ship.name for force in bundled_scenario("rock-hunt").forces if force.hidden]
    seen = guest.page("/print/scenarios/rock-hunt").text + guest.send("/thumbnail/scenarios/rock-hunt").text
    seen += "".join(guest.pdf("/pdf/scenarios/rock-hunt")[:1])
    assert hidden
    assert [name for name in hidden if name in seen] == []


def bundled_scenario(name):
    return bundled(name)


def test_the_mat_form_says_what_it_will_print(guest):
    page = guest.page("/print/mat?size=20x10&hex=1in")
    assert said(page, ".verdict")[0].startswith("20 by 10 hexes of 1 in")
    pages = int(said(page, "#summary .main")[0].split()[0])
    assert len(guest.pdf("/pdf/mat?size=20x10&hex=1in")) == pages + 1  # with the assembly plan
    assert len(guest.pdf("/pdf/mat?size=20x10&hex=1in&poster=1")) == 1


def test_a_change_outside_the_folder_is_noticed_too(folder, monkeypatch):
    monkeypatch.setattr(served_catalog, "_FRESH_SECONDS", 0)
    Path("offered").mkdir()
    Path("offered/heir.yaml").write_text("name: Heir\nextends: ../base.yaml")
    Path("base.yaml").write_text(SHIP_TEXT)
    guest = Guest(companion(folder / "offered"))
    Path("base.yaml").write_text(SHIP_TEXT.replace("armor: 8", "armor: 10"))
    assert "armor 10" in said(guest.page("/resolve/shot?from=galactica&at=my/heir&range=3"), ".asked")[0]


def test_the_hosts_folder_is_on_offer_and_stays_fresh(folder, monkeypatch):
    monkeypatch.setattr(served_catalog, "_FRESH_SECONDS", 0)
    Path("atlas.yaml").write_text(SHIP_TEXT)
    Path("broken.yaml").write_text("name: Wreck\nhull: x")
    guest = Guest(companion(folder))
    assert "armor 8" in said(guest.page("/resolve/shot?from=galactica&at=my/atlas&range=3"), ".asked")[0]
    assert "broken.yaml:2:7" in guest.page("/problems").text
    Path("atlas.yaml").write_text(SHIP_TEXT.replace("armor: 8", "armor: 10"))
    assert "armor 10" in said(guest.page("/resolve/shot?from=galactica&at=my/atlas&range=3"), ".asked")[0]
