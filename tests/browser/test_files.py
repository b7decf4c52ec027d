from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from sheets import limits
from tests.builders import SHIP_TEXT
from tests.campaigns import WAR, fought, record_of, start
from tests.web_client import said

ATLAS, BATTLE = SHIP_TEXT.encode(), "output/first-contact.battle"


def zipped(files):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_the_zip_brings_all_to_another_device_and_adds_nothing_the_second_time(tab, new_tab):
    tab.upload({"atlas.yaml": ATLAS})
    tab.upload({"atlas.yaml": ATLAS.replace(b"20", b"21"), "atlas.png": b"kept for the installed program"})
    tab.start(computer="Cylon")
    tab.page(tab.page("/play/first-contact/begin").select_one("a.spot[href*=change]:not(.chosen)")["href"])
    everything, other = tab.send("/files/all.zip").body, new_tab()
    assert len(tab.stored) == 5
    other.upload({"backup.zip": everything})
    assert other.stored == tab.stored
    assert other.upload({"backup.zip": everything}).startswith("You already have")
    assert other.stored == tab.stored


@pytest.mark.parametrize("top", ["", "My Fleet/", "My Fleet\\", "./", "../../"])
def test_a_folder_is_taken_as_people_zip_it(tab, top):
    clutter = {"__MACOSX/._atlas.yaml": b"\0", f"{top}.DS_Store": b"\0", f"{top}Thumbs.db": b"\0"}
    files = {f"{top}ships/atlas.yaml": ATLAS, f"{top}output/atlas.pdf": b"%PDF", f"{top}war.yaml.txt": WAR.encode()}
    message = tab.upload({"FLEET.ZIP": zipped(files | clutter)})
    assert tab.stored == {"ships/atlas.yaml": ATLAS, "war.yaml": WAR.encode()}
    assert "Left out atlas.pdf." in message
    assert "Atlas" in tab.page("/print").text


def test_another_version_is_used_and_the_spare_can_be_swapped_back_once(tab):
    tougher = ATLAS.replace(b"20", b"44")
    tab.upload({"atlas.yaml": ATLAS})
    assert "is a spare copy" in tab.upload({"ATLAS.yaml": tougher})
    assert tab.stored == {"atlas.yaml": tougher, "atlas.yaml.spare": ATLAS}
    form = tab.page("/files").select_one("form[action*='/use']")
    for _ in range(2):
        tab.page(form["action"], {"stamp": form.button["value"]})
    assert tab.stored == {"atlas.yaml": ATLAS, "atlas.yaml.spare": tougher}
    assert said(tab.page("/files"), "#report") == []


def test_a_second_download_of_a_ship_takes_its_place(tab):
    tab.upload({"atlas.yaml": ATLAS})
    tab.upload({"atlas (1).yaml": ATLAS})
    tab.upload({"atlas (2).yaml": ATLAS + b"notes: Refitted"})
    assert tab.stored == {"atlas.yaml": ATLAS + b"notes: Refitted", "atlas.yaml.spare": ATLAS}


@pytest.mark.parametrize("other", [ATLAS.replace(b"Atlas", b"Titan"), b"name: [Atlas"])
def test_another_file_that_only_has_the_same_name_gets_a_new_one(tab, other):
    tab.upload({"my-ship.yaml": ATLAS})
    assert "is called my-ship-2.yaml" in tab.upload({"my-ship.yaml": other})
    assert tab.stored == {"my-ship.yaml": ATLAS, "my-ship-2.yaml": other}


def test_a_battle_is_known_by_what_is_in_it_and_the_further_one_is_used(tab, new_tab):
    page = tab.start(computer="Cylon")
    early = tab.stored[BATTLE]
    while "Ships move" in said(page, "#status")[0]:
        page = tab.accept(page)
    played = page.select_one("#orders")["data-version"]
    late, other = tab.stored[BATTLE], new_tab()
    other.start()
    own = other.stored[BATTLE]
    other.upload({"first-contact.battle": early})
    assert "turn 1" in other.page("/play/first-contact-2/").text.lower()
    other.upload({"first-contact (1).battle": late})
    assert "has been played further" in other.upload({"whatever.BATTLE": early})
    second = "output/first-contact-2.battle"
    assert other.stored == {BATTLE: own, second: late, f"{second}.spare": early}
    assert len({each.split("·")[1] for each in said(other.page("/files"), ".file > summary")[::2]}) == 2
    assert other.page("/play/first-contact-2/").select_one("#orders")["data-version"] == played


def test_a_campaigns_results_find_their_campaign(folder, new_tab):
    fought(start())
    own, bundled = Path("war.campaign").read_bytes(), Path(__file__).parents[1] / "play/released/format-1.campaign"
    assert record_of().state.number == 2
    tab = new_tab()
    tab.upload({"fleet.zip": zipped({"wars/War.yaml": WAR.encode(), "atlas.yaml": ATLAS})})
    tab.upload({"war (1).campaign": own, "long-retreat.campaign": bundled.read_bytes()})
    assert {"wars/War.campaign", "output/long-retreat.campaign"} < tab.stored.keys()
    assert "Battle 2" in said(tab.page("/campaign/?name=my/small-war"), "h2")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.zip": zipped({"atlas.yaml": ATLAS * 50})[:-30]}, "is damaged, or is not a zip"),
        ({"a.zip": zipped({"atlas.yaml": ATLAS}).replace(b"atlas.yaml", b"atlas.yamlX", 1)}, "is damaged"),
        ({"a.zip": zipped({})}, "There was no file in that"),
        ({"a.zip": zipped({"atlas.yaml": b" " * 60_000})}, "too much to open at once"),
        ({"a.zip": zipped({f"{number}.yaml": b"" for number in range(21)})}, "too much to open at once"),
        ({"atlas.yaml": b" " * 400_000}, "too much to open at once"),
        ({"atlas.yaml": b"\x89PNG\0\0"}, "atlas.yaml:1:5: This is not plain text"),
        ({"empty.yaml": b""}, "Not opened: empty.yaml: The file is empty."),
        ({"fleet.xlsx": b"PK"}, "fleet.xlsx"),
        ({"first-contact.battle": b"SQLite format 3\0" + bytes(5000)}, "first-contact.battle is not a saved battle"),
        ({"long-retreat.campaign": b'{"format": 1'}, "long-retreat.campaign is damaged"),
        ({"long-retreat.campaign": b'{"format": 99}'}, "was saved by a newer version"),
        ({"<b>kit.pdf": b"%PDF"}, "Left out -b-kit.pdf."),
    ],
)
def test_what_cannot_be_opened_is_named_and_changes_nothing(tab, monkeypatch, files, message):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 50_000)
    monkeypatch.setattr(limits, "UPLOAD_FILES", 20)
    tab.upload({"atlas.yaml": ATLAS})
    said = tab.upload(files)
    assert (message in said, "/tmp" in said or "'sheets" in said, tab.stored) == (True, False, {"atlas.yaml": ATLAS})


def test_a_file_is_deleted_or_downloaded_only_by_a_name_that_is_listed(tab, folder):
    (folder / "outside.yaml").write_bytes(ATLAS)
    tab.upload({"atlas.yaml": ATLAS})
    assert [tab.send(f"/files/download?name={name}").status for name in ("atlas.yaml", "../outside.yaml")] == [200, 404]
    for name in ("atlas.yaml", "atlas.yaml", "../outside.yaml"):
        assert tab.send(f"/files/delete?name={name}", b"").status == 200
    assert (tab.stored, (folder / "outside.yaml").exists(), "Atlas" in tab.page("/print").text) == ({}, True, False)


def test_a_ship_that_a_battle_needs_is_deleted_only_after_that_battle(tab):
    tab.upload({"atlas.yaml": ATLAS, "duel.yaml": b"{kind: scenario, name: Duel, forces: [{ship: Atlas}]}"})
    messages = [said(tab.page(f"/files/delete?name={name}.yaml", {}), "#report") for name in ("atlas", "duel", "atlas")]
    assert messages == [
        ["atlas.yaml was not deleted, because duel.yaml would no longer work. Change or delete that first."],
        ["duel.yaml is deleted."],
        ["atlas.yaml is deleted."],
    ]
