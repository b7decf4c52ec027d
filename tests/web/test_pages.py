"""The rules, the gallery and the designer."""

from io import BytesIO
from pathlib import Path

import pytest

from sheets.catalog import registry
from sheets.catalog.arguments import first_in
from sheets.web import served_catalog
from sheets.web.app import companion
from tests.builders import BATTLEFLEET, SHIP_TEXT, bundled
from tests.web_client import Guest, filled, said


def ship_form(guest, start="galactica", **changes):
    return filled(guest.page(f"/design?from={start}").select_one("#ship"), changes)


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


@pytest.mark.parametrize("name", BATTLEFLEET)
def test_a_ship_passes_through_the_form_unchanged(guest, folder, name):
    Path("mine.yaml").write_bytes(guest.send("/design", ship_form(guest, name, download="yaml")).data)
    assert first_in("mine.yaml").as_written() | {"source": ""} == bundled(name).as_written() | {"source": ""}


@pytest.mark.parametrize(
    ("source", "credit"), [("Us", "Adapted from: Us"), ("Adapted from: Us",) * 2, ("W" * 200,) * 2], ids=len
)
def test_the_form_credits_the_ship_that_it_starts_from(folder, source, credit):
    Path("atlas.yaml").write_text(f"{SHIP_TEXT}source: '{source}'")
    page = Guest(companion(folder)).page("/design?from=my/atlas")
    assert (page.select_one("#source")["value"], said(page, "[data-for]")) == (credit, [])


def test_each_problem_stands_at_its_field(guest):
    page = guest.page("/design", ship_form(guest, **{"armor": "thick", "weapons.1.damage": "4x9", "hull": ""}))
    wrong = {each["data-for"]: each.text for each in page.select("[data-for]") if each.text}
    assert list(wrong) == ["hull", "armor", "weapons.1.damage"]
    assert "'thick'" in wrong["armor"]
    assert not page.select("[name=download]")


def test_weapons_come_and_go(guest):
    page = guest.page("/design", ship_form(guest, "destroyer", remove="weapons.0"))
    assert len(page.select("#weapons .line")) == len(bundled("destroyer").weapons) - 1
    page = guest.page("/design", filled(page.select_one("#ship"), {"add": "weapons"}))
    line = page.select_one("#weapons .line[open]")["id"]
    gun = {f"{line}.{key}": value for key, value in {"name": "Lance", "to_hit": "2d8", "damage": "1d12"}.items()}
    form = filled(page.select_one("#ship"), gun | {f"{line}.arcs": ["F"], "download": "pdf"})
    assert "Lance" in guest.pdf("/design", form)[0]


@pytest.mark.parametrize("game", registry.GAMES)
def test_any_games_ship_can_be_pasted(guest, game):
    text = guest.page(f"/design/paste?starter={game}").textarea.text
    name = next(line for line in text.splitlines() if line.startswith("name:"))[5:].partition("#")[0].strip()
    assert name in guest.pdf("/design/paste", {"yaml": text, "download": "pdf"})[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_upload_is_read_as_a_file_is(guest, encoding):
    upload = BytesIO(SHIP_TEXT.replace("Atlas", "Déjà Vu").encode(encoding)), "ship.yaml"
    assert "Déjà Vu" in said(guest.page("/design/paste", {"file": upload}), "#preview text")


def test_an_empty_upload_is_named(guest):
    assert "is empty" in said(guest.page("/design/paste", {"file": (BytesIO(), "a.yaml")}), "#problems .problem")[0]


def test_a_pasted_problem_has_its_line(guest):
    page = guest.page("/design/paste", {"yaml": SHIP_TEXT.replace("armor: 8", "armor: x")})
    assert said(page, "#problems .problem")[0].startswith("Line 3: armor")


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
