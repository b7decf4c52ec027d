import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.builders import SHIP_TEXT
from website.offline_copy import VERSION_MARK, WORKER, with_service_worker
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


def test_a_second_tab_takes_over_and_the_first_can_take_it_back(phone):
    first = phone.open()
    save_a_ship(first, "Atlantia")
    expect(first.locator("#status")).to_contain_text("Saved as")
    expect(phone.page.locator("#not-kept")).to_contain_text("would not promise to keep your files")
    tab = phone.browser.new_page()
    tab.goto(f"{phone.site}companion/play")  # as when a link is opened in a new tab
    second = frame_of(tab)
    expect(phone.page.get_by_role("heading", name="It is open in another tab")).to_be_visible()
    start_first_contact(second)
    press(phone.page, "Use it here")
    expect(tab.locator("#other-tab")).to_be_visible()
    assert own_files(frame_of(phone.page)) == ["atlantia.yaml", "first-contact.battle"]


def test_a_tab_that_slept_while_another_played_cannot_write_over_it(phone):
    phone.page.add_init_script("Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} })")
    sleeper = phone.open("design")
    # A sleeping tab answers nothing.
    phone.page.evaluate(
        "() => { window.awake = navigator.serviceWorker.onmessage; navigator.serviceWorker.onmessage = null }"
    )
    tab = phone.browser.new_page()
    save_a_ship(other := phone.open(page=tab), "Atlantia")
    expect(other.locator("#status")).to_contain_text("Saved as")
    tab.close()
    phone.page.evaluate("() => { navigator.serviceWorker.onmessage = window.awake }")
    go_to(sleeper, "Play")
    press(sleeper, "Start First Contact")
    press(phone.page, "Use it here")
    assert own_files(frame_of(phone.page)) == ["atlantia.yaml"]


def test_a_tap_that_the_store_has_no_room_for_does_not_count(phone):
    frame = phone.open()
    start_first_contact(frame)
    accept_the_suggestion(frame)
    played, origin = version(frame), "http://" + urlsplit(phone.site).netloc
    # Chromium remembers for a while that there was room, unless it is started anew.
    phone.restart()
    control = phone.browser.new_cdp_session(phone.page)
    control.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    frame = phone.open("play/first-contact/")
    frame.locator("#dock button.main").first.tap()
    expect(frame.locator("#offline")).to_contain_text("this browser has no room left")
    go_to(frame, "Players")
    expect(frame.locator("#orders")).to_have_attribute("data-version", played)
    assert phone.download(frame.get_by_role("link", name="Download this battle")).stat().st_size > 5000
    control.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    go_to(frame, "Battle")
    expect(frame.locator("#map")).to_be_visible()
    accept_the_suggestion(frame)
    assert int(version(frame)) == int(played) + 1


def test_an_oversized_or_damaged_upload_changes_nothing(phone, tmp_path):
    frame = phone.open("files")
    with (tmp_path / "film.zip").open("wb") as film:
        film.truncate(3 * 10**9)
    frame.locator("#files").set_input_files(tmp_path / "film.zip")
    expect(frame.locator("#offline")).to_contain_text("the limit is 100 MB")
    frame.locator("#files").set_input_files({"name": "half.zip", "mimeType": "application/zip", "buffer": b"PK\3\4"})
    expect(frame.locator("#report")).to_contain_text("is damaged, or is not a zip")
    assert own_files(frame) == []


def test_back_repeats_no_change_and_still_works_after_a_reload(phone):
    def back_to(title):
        phone.page.evaluate("history.back()")
        expect(frame.locator("h1").first).to_have_text(title)

    frame, ship = phone.open(), {"name": "atlas.yaml", "mimeType": "text/plain", "buffer": SHIP_TEXT.encode()}
    for name in ("Rules", "Files"):
        go_to(frame, name)
        expect(frame.locator("h1")).to_have_text(name)
    wait_for_scripts(frame)
    frame.locator("#files").set_input_files(ship)
    frame.locator(".file > summary").tap()
    frame.get_by_text("Delete it", exact=True).tap()
    press(frame, "Delete it for good")
    expect(frame.locator("#report")).to_have_text("atlas.yaml is deleted.")
    wait_for_scripts(frame)
    frame.locator("#files").set_input_files(ship)
    expect(frame.locator("#report")).to_have_text("Opened atlas.yaml.")
    go_to(frame, "Print")
    expect(frame.locator("h1")).to_have_text("Print")
    phone.page.reload()
    expect(frame_of(phone.page).locator("h1")).to_have_text("Print")
    while frame.locator("h1").first.inner_text() != "Rules":
        with phone.page.expect_event("framenavigated", lambda each: each.parent_frame):
            phone.page.evaluate("history.back()")
        expect(frame.locator("h1")).to_be_visible()
    back_to("Resolve")
    assert own_files(frame) == ["atlas.yaml"]


@pytest.fixture
def publish(host, tmp_path):
    """Moves the host to a copy of the site. It gives a function that adds a mark to a style sheet and to a page."""
    host.folder = shutil.copytree(host.folder, tmp_path / "site", copy_function=os.symlink)
    paths = (path for path in host.folder.rglob("*") if path.is_file() and path.suffix not in (".pdf", ""))
    files = {path.relative_to(host.folder).as_posix(): path.read_bytes() for path in paths if path.name != WORKER}
    marked = {
        "companion/static/style.css": files["companion/static/style.css"] + b"main { outline-style: dotted }",
        "app/index.html": files["app/index.html"].replace(b"<body>", b"<body data-new>"),
    }
    stamped = {name: data + VERSION_MARK.encode() for name, data in (files | marked).items() if name.endswith(".html")}
    new = with_service_worker(files | marked | stamped, {})

    def upload(but=""):
        for name in (name for name, data in new.items() if name != but and data != files.get(name)):
            (host.folder / name).unlink()
            (host.folder / name).write_bytes(new[name])

    return upload


def test_an_update_comes_whole_or_not_at_all_and_leaves_the_players_files(phone, host, publish):
    def is_new():
        frame = frame_of(phone.page)
        style = frame.locator("main").evaluate("(main) => getComputedStyle(main).outlineStyle")
        return style == "dotted", phone.page.locator("body[data-new]").count() == 1

    start_first_contact(phone.open())
    publish(but="companion/static/style.css")
    state = phone.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    }""")
    assert state == "redundant"
    publish()
    host.sent.clear()
    phone.page.reload()
    expect(phone.page.locator("#update")).to_be_visible()
    assert is_new() == (False, False)
    assert [each for each in host.sent if each.startswith("python/")] == []
    with phone.page.expect_event("load"):
        press(phone.page, "Update")
    assert is_new() == (True, True)
    expect(frame_of(phone.page).locator("#map")).to_be_visible()


def test_a_first_download_that_breaks_off_can_be_tried_again(phone, host, publish):
    program = host.folder / "python" / "program.bin"
    whole = program.read_bytes()
    program.unlink()
    program.write_bytes(whole[:1000])
    phone.page.goto(f"{phone.site}app/")
    expect(phone.page.get_by_role("heading", name="The download did not finish")).to_be_visible()
    program.write_bytes(whole)
    press(phone.page, "Try again")
    expect(frame_of(phone.page).locator("h1")).to_have_text("Resolve")
