import re
from pathlib import Path
from zipfile import ZipFile

import pypdfium2
import pytest
from playwright.sync_api import expect

from sheets.bundled import SCENARIOS
from tests.builders import SHIP_TEXT
from tests.campaign.test_handicaps import DUELS
from website.tests.device import (
    accept_the_suggestion,
    frame_of,
    go_to,
    own_files,
    press,
    save_a_ship,
    start_first_contact,
    version,
    wait_for_scripts,
)

pytestmark = pytest.mark.usefixtures("folder")


def texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def go_offline(phone, host):
    host.is_reachable = False
    phone.browser.set_offline(True)


def test_one_visit_is_enough_for_a_night_offline_and_the_next_day(phone, host, sheets):
    phone.page.goto(phone.site)
    expect(phone.page.locator("#offline-copy")).to_contain_text("works without internet")
    go_offline(phone, host)
    phone.page.reload()
    phone.page.get_by_role("link", name="Ask a rule").tap()
    frame = frame_of(phone.page)
    frame.locator("#q").fill("can two ships shre a hex")
    expect(frame.locator("#announcement")).to_contain_text("Sharing hexes")

    save_a_ship(frame, "Atlantia")
    expect(frame.locator("#status")).to_contain_text("Saved as atlantia.yaml")
    press(frame, "Build a battle with it")
    expect(frame.get_by_label("A ship for the Cylon side")).to_be_visible()
    wait_for_scripts(frame)
    frame.get_by_label("A ship for the Cylon side").select_option("cylon-escort")
    press(frame, "Add it to the Cylon side")
    press(frame, "Test the balance")
    expect(frame.locator("#balance")).to_contain_text(re.compile("Played [0-9]"))
    expect(frame.locator("#balance .verdict")).to_be_visible(timeout=60_000)
    expect(frame.locator("#balance")).to_contain_text(re.compile("[0-9] battles, not people"))

    go_to(frame, "Print")
    frame.get_by_role("link", name="Ragnar Anchorage").tap()
    kit = phone.download(frame.get_by_role("button", name="Kit (PDF)"))
    assert sheets("kit", "ragnar").code == 0
    assert (kit.name, texts(kit)) == ("ragnar-anchorage-kit.pdf", texts("output/ragnar.pdf"))

    start_first_contact(frame)
    while not re.search("Turn 2|over", frame.locator("#status").inner_text()):
        accept_the_suggestion(frame)
    played = version(frame)

    phone.restart()
    go_offline(phone, host)
    frame = phone.open("play")
    frame.get_by_role("link", name=re.compile("first-contact · ")).tap()
    expect(frame.locator("#orders")).to_have_attribute("data-version", played)
    go_to(frame, "Players")
    battle = phone.download(frame.get_by_role("link", name="Download this battle"))
    replay = sheets("replay", battle)
    assert (replay.code, "Vigilant moves" in replay.out) == (0, True)
    go_to(frame, "Leave")
    assert own_files(frame) == ["atlantia.yaml", "first-contact.battle"]
    ZipFile(phone.download(frame.get_by_role("link", name="Download everything"))).extractall()
    assert sheets("print", "atlantia").code == sheets("replay", "output/first-contact.battle").code == 0
    assert [each for each in host.sent if each.startswith("/")] == []


def test_a_ready_kit_is_made_on_the_spot_when_there_is_no_network(phone, host):
    phone.open()
    go_offline(phone, host)
    files = {
        "Scar, on A4 paper": "kits/scar-a4.pdf",
        "Cylon secrets, on Letter": "secrets/scar-cylon-secrets-letter.pdf",
    }
    for link, file in files.items():
        phone.page.goto(phone.site)
        phone.page.locator("#scar summary").tap()
        made = phone.download(phone.page.locator("#scar").get_by_role("link", name=link))
        assert texts(made) == texts(host.folder / file)


def test_every_bundled_battle_prints_as_it_did_for_the_front_page_and_can_be_started(phone, host):
    frame = phone.open()
    for name in (path.stem for path in SCENARIOS.glob("*.yaml")):
        with phone.page.expect_download() as kit:
            phone.page.evaluate("(name) => fetch(`../companion/pdf/scenarios/${name}?paper=a4`)", name)
        assert (name, texts(kit.value.path())) == (name, texts(host.folder / "kits" / f"{name}-a4.pdf"))
        start = "async (_, battle) => (await fetch('play', {method: 'POST', body: new URLSearchParams({battle})})).ok"
        assert frame.locator("main").evaluate(start, name), name


def test_the_installed_programs_files_open_and_a_ship_prints_without_its_picture(phone, sheets):
    Path("atlas.yaml").write_bytes(f"{SHIP_TEXT}\nnotes:\tCafé\npicture: atlas.png\n".encode("cp1252"))
    assert sheets("new", "spreadsheet", "-o", "fleet.xlsx").code == 0
    released = sorted(Path(__file__).parents[2].glob("tests/play/released/*.battle"))
    frame = phone.open("files")
    frame.locator("#files").set_input_files(["atlas.yaml", "fleet.xlsx", *released])
    expect(frame.locator("#report")).to_contain_text("Opened atlas.yaml, fleet.xlsx")
    assert frame.locator(".problem:visible").all_inner_texts() == []
    assert len(own_files(frame)) == 2 + len(released) > 2
    frame = phone.open("print/ships/my/atlas")
    expect(frame.locator(".aside")).to_contain_text("only the installed program")
    assert "Café" in texts(phone.download(frame.get_by_role("button", name="Sheet (PDF)")))[0]


def test_a_campaign_takes_a_handicap_and_a_result_and_the_installed_program_goes_on_with_it(phone, sheets):
    Path("duels.yaml").write_text(DUELS)
    frame = phone.open("files")
    frame.locator("#files").set_input_files("duels.yaml")
    expect(frame.locator("#report")).to_contain_text("Opened duels.yaml")
    go_to(frame, "Play")
    frame.get_by_role("link", name="Duels").tap()
    go_to(frame, "How even is it now?")
    press(frame, "Accept the handicap")
    expect(frame.locator(".handicap")).to_contain_text("the Cylons start")
    frame.get_by_role("link", name="Fill in the form").tap()
    frame.get_by_label("Colonial", exact=True).check()
    frame.locator("button.main").tap()
    press(frame, "Record it")
    expect(frame.get_by_role("heading", name="Battle 2")).to_be_visible()
    phone.page.reload()
    expect(frame.get_by_role("heading", name="Battle 2")).to_be_visible()
    go_to(frame, "Files")
    ZipFile(phone.download(frame.get_by_role("link", name="Download everything"))).extractall("unpacked")
    assert "battle 2 of Duels" in sheets("kit", "unpacked/duels.yaml", "--no-mat").err
