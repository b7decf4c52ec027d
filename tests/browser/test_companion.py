import os
import re
from collections import Counter
from urllib.parse import urlencode, urlsplit

import yaml

from sheets import bundled, limits, yaml_loader
from sheets.browser import prepared
from sheets.browser.jobs import do_job
from sheets.browser.stored_folder import StoredFile, StoredFolder
from sheets.web import served_files
from tests.browser.tab import ROOT
from tests.web_client import filled, said

_FOR_ANOTHER_COMPUTER = re.compile(r"--lan|sheets serve|\bhost\b|another phone|on phones|virtual tabletop \(ZIP\)")


def version(page):
    return page.select_one("#orders")["data-version"]


def test_every_kind_of_page_keeps_to_its_subfolder_and_offers_nothing_that_needs_a_server(tab):
    tab.start(computer="Cylon")
    tab.start("scar")
    tab.start("hold-the-line", way="sheets")
    waiting, visits, strays = [f"{ROOT}/", f"{ROOT}/nowhere", f"{ROOT}/print/scenarios/scar"], Counter(), []
    while waiting:
        address = waiting.pop()
        parts = urlsplit(address).path.removeprefix(ROOT).split("/")
        visits[kind := tuple(parts[: {"play": 4, "design": 3, "campaign": 3}.get(parts[1], 2)])] += 1
        if visits[kind] > 3 or parts[1] == "pdf" or parts[-1].endswith((".pdf", ".zip")):
            continue  # a few pages stand for all that differ only in a name or in their query
        page = tab.page(address)
        links = [each[key] for key in ("href", "src", "action", "formaction") for each in page.select(f"[{key}]")]
        strays += [(address, each) for each in links if not each.startswith((f"{ROOT}/", "#"))]
        strays += [(address, each) for each in _FOR_ANOTHER_COMPUTER.findall(page.text)]
        waiting += [each["href"] for each in page.select(f"a[href^='{ROOT}']:not([target], [href*=download])")]
    assert strays == []
    assert {"rules", "resolve", "plot", "print", "design", "campaign", "files", "turn"} <= {each[1] for each in visits}
    assert ("", "play", "scar", "players") in visits


def test_a_battle_and_what_the_cookies_remember_outlast_a_reload(tab, new_tab):
    assert tab.start(computer="Cylon").select(".briefing")
    played = version(tab.accept(tab.page("/play/first-contact/begin")))
    chosen = {"paper": "letter", "color": "on"}
    tab.page(f"/print/ships/pegasus?{urlencode(chosen)}")
    again = new_tab(tab.files, tab.cookies)
    assert said(again.page("/rules"), ".way-back") == ["Back to the battle"]
    page = again.page("/play/first-contact/")
    assert (version(page), page.select(".briefing"), played) == ("2", [], "2")
    assert filled(again.page("/print/ships/pegasus").select_one("form.panel")).to_dict().items() >= chosen.items()
    again.page("/play")
    assert again.page("/rules").select(".way-back") == []


def test_a_seat_with_secrets_is_given_up_on_hiding_on_leaving_and_on_a_reload(tab, new_tab):
    def follow(page, words):
        return tab.page(next(each["href"] for each in page.select("a") if each.text == words))

    def as_the_cylons():
        page = follow(follow(tab.page("/play/scar/begin"), "See my secrets"), "Play as the Cylons")
        assert said(page, ".seat span") == ["This is only for the Cylons."]
        return page

    tab.start("scar")
    assert as_the_cylons().select(".briefing")
    assert said(follow(tab.page("/play/scar/begin"), "Hide my secrets"), ".seat span") == ["Everyone may look."]
    assert follow(page := as_the_cylons(), "Leave").h1.text == "Play"
    assert (page.select(".briefing"), said(tab.page("/play/scar/"), ".seat span")) == ([], ["Everyone may look."])
    as_the_cylons()
    assert said(new_tab(tab.files, tab.cookies).page("/play/scar/"), ".seat span") == ["Everyone may look."]


def test_a_tap_that_cannot_be_stored_leaves_no_trace_and_can_be_tried_again(tab):
    page = tab.start(computer="Cylon")
    before, tab.is_full = tab.stored, True
    assert (
        said(tab.accept(page), "main .panel .problem") == said(tab.start("scar"), ".problem") == ["There is no room."]
    )
    assert version(tab.page("/play/first-contact/")) == "1"
    assert len(tab.page("/play").select("a[href$='/']:has(b)")) == 1
    assert tab.stored == before
    tab.is_full = False
    assert version(tab.accept(page)) == "2"


def test_a_change_within_one_tick_of_the_clock_is_noticed(folder):
    stored = StoredFolder(folder, {"a": StoredFile(b"old", 5), "deep/b": StoredFile(b"", 5)})
    assert stored.changes() == {}
    (folder / "a").write_bytes(b"new")
    os.utime(folder / "a", (5, 5))
    (folder / "deep/b").unlink()
    assert stored.changes() == {"a": (b"new", 5), "deep/b": None}


def test_a_balance_test_is_played_elsewhere_and_can_be_stopped(tab, monkeypatch):
    monkeypatch.setattr(limits, "WORKSHOP_BATTLES", 12)
    page = tab.submit(tab.page("/design/battle?from=first-contact").select_one("#draft"), do="balance")
    ((number, work),), poll = tab.jobs, page.select_one("[data-poll]")["data-poll"]
    assert do_job(work, lambda report: tab.companion.jobs.take_report(number, report)) == ""
    assert "Played 12 of 12" in tab.page(poll).text
    page = tab.submit(page.select_one("#draft"), do="stop")
    assert (tab.jobs[1:], "12 battles, not people" in page.text) == ([(number, None)], True)


def test_what_is_prepared_gives_the_same_pages_and_kits_with_no_yaml_parsed(tab, new_tab, folder, monkeypatch):
    addresses = ["/", "/print", "/pdf/scenarios/scar", "/pdf/scenarios/hold-the-line", "/pdf/ships/sfb/pegasus"]
    usual = [tab.send(each).body for each in addresses]
    rules = next((bundled.TEMPLATES / "battlefleet" / "rules").iterdir()).read_bytes()
    monkeypatch.setattr(prepared, "FOLDER", folder / "prepared")
    for module, name in ((served_files, "read_bundled"), (yaml_loader, "Loader")):
        monkeypatch.setattr(module, name, getattr(module, name))  # so that it is put back afterwards
    prepared.prepare(tab.companion.app.jinja_env)
    monkeypatch.setattr(yaml_loader.PythonLoader, "scan_plain", None)
    again = new_tab()
    assert [again.send(each).body for each in addresses] == usual
    assert yaml.load(rules, yaml_loader.Loader) == yaml.load(rules, yaml.CBaseLoader)
