"""A guest sees only what is public, and a side only its own secrets as well."""

from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from lxml import html

from sheets.web import served_catalog
from sheets.web.app import companion
from tests.secret_battle import EVERYONE, FILES, owners_in, write_files
from tests.web_client import Guest, filled, said

ROOM = "192.168.1.20"
GUESSES = [
    *("/problems?secrets=on", "/join/my/trap", "/side/0", "/design?from=my/zqcylon-ambusher", "/design?from=ambusher"),
    *("/design/battle", "/design/battle?from=my/trap"),
    *("/print/ships/my/zqcylon-ambusher", "/pdf/ships/ambusher", "/thumbnail/craft/wasp", "/pdf/craft/my/zqcylon-wasp"),
    *("/resolve/shot?at=ambusher", "/resolve/salvo?from=wasp&battle=my/trap", "/rules?q=rule&battle=my/trap"),
    *("/rules?battle=my/trap", "/turn/battlefleet/1?battle=my/trap"),
    *("/rules?q=ambusher+armor", "/rules?q=wasp+speed&battle=my/trap", "/rules?q=house+rules&battle=my/trap"),
    *(f"/pdf/scenarios/my/trap?what={side} secrets" for side in ("Colonial", "Cylon", "Hidden side", "Referee")),
]


@pytest.fixture
def host(folder):
    write_files(folder)
    return Guest(companion(folder, [ROOM], 7575))


def phone(host, whose=None, battle="my/trap"):
    guest = Guest(host.app)
    guest.client.environ_base["REMOTE_ADDR"] = "192.168.1.21"
    if whose:
        (panel,) = [each for each in host.page(f"/join/{battle}").select("details") if whose in each.summary.text]
        guest.page(urlsplit(panel.figcaption.text).path)
    return guest


def addresses_on(page):
    for address in page.xpath("//a[starts-with(@href, '/')]/@href | //img/@src"):
        yield address.partition("#")[0]
    for button in page.xpath("//button[@formaction]"):
        yield f"{button.get('formaction')}?{urlencode({'what': button.get('value', '')})}"


def is_worth_fetching(address):
    """Bundled things cannot hold these secrets, and other battles only repeat the pages."""
    path, _, query = address.partition("?")
    is_bundled = path.startswith(("/print/", "/pdf/", "/thumbnail/", "/campaign/")) and "/my/" not in path
    is_another_battle = "battle=" in query and "battle=my/trap" not in query
    return not (is_bundled or is_another_battle or path.startswith("/rules/") or "game=" in query or "phase=" in query)


def crawl(guest):
    """The owners of the markers on each page that the guest can reach, or might guess."""
    found, waiting = {}, ["/", *GUESSES]
    while waiting:
        if (address := waiting.pop()) in found:
            continue
        response = guest.send(address)
        assert response.status_code < 500
        found[address] = owners_in(response.data)
        if response.mimetype == "text/html":
            waiting += filter(is_worth_fetching, addresses_on(html.fromstring(response.text)))
    for name in ("ambusher", "ambusher.yaml", "wasp", "my/trap", "trap.yaml", "ambushr"):
        for text in (f"name: Q\nextends: {name}", f"name: Q\nextends: hauler\nhangar: [1 {name}]"):
            found[text] = owners_in(guest.send("/design", {"yaml": text}).data)
    return found


@pytest.mark.parametrize(
    ("whose", "owners"),
    [(None, set()), ("Colonial", {"colonial"}), ("Cylon", {"cylon"}), ("hidden", {"third"}), ("referee", EVERYONE)],
)
def test_every_page_shows_a_guest_just_the_secrets_of_their_link(host, whose, owners):
    found = crawl(phone(host, whose))
    assert len(found) > 90
    assert {address: seen - owners for address, seen in found.items() if seen - owners} == {}
    assert found["/print/scenarios/my/trap"] == owners
    assert found["/rules?battle=my/trap"] == found["/turn/battlefleet/1?battle=my/trap"] == owners
    assert found["/resolve/blast?battle=my/trap"] == owners - {"referee"}


def test_an_address_does_not_tell_what_a_side_entered_for_a_hidden_ship(host):
    cylon = phone(host, "Cylon")
    hidden = "my/trap:zqcylon_ambusher"
    page = cylon.page(f"/resolve/blast?battle=my/trap&at=my/trap:galactica&picked=at={hidden}&hull=7&distance=1")
    address = page.main["data-address"]
    assert owners_in(address) == owners_in(phone(host, "Colonial").send(address).data) - {"colonial"} == set()
    back = filled(page.select_one("#question"), {"at": hidden})
    assert "hull 7" in said(cylon.page(f"/resolve/blast?{urlencode(list(back.items(multi=True)))}"), ".asked")[0]


def test_the_host_sees_a_secret_only_by_asking_for_it(host):
    pages = ["/", "/print", "/print/scenarios/my/trap", "/pdf/scenarios/my/trap", "/join", "/join/my/trap", "/design"]
    pages.append("/design/battle")
    assert [page for page in pages if owners_in(host.send(page).data)] == []
    assert owners_in(host.send("/pdf/scenarios/my/trap?what=Cylon secrets").data) == {"cylon"}


def test_the_lurker_is_only_for_those_who_may_see_it(host):
    def sees(guest):
        return ["Lurker" in guest.send(page).text for page in ("/print?game=sfb", "/print/ships/sfb/asteroid-ship")]

    guests = [host, phone(host), phone(host, "Colonial", "rock-hunt"), phone(host, "Cylon")]
    assert [sees(guest) for guest in guests] == [[False, False]] * 4
    assert sees(phone(host, "Cylon", "rock-hunt")) == [True, True]


def test_a_bundled_ship_stays_on_offer_when_the_host_hides_one(host):
    assert "Pegasus" in said(phone(host).page("/print"), ".gallery strong")


@pytest.mark.parametrize(
    "mistake",
    [
        ("at: 2010", "at: 9999"),
        ("forces:", "forces: [["),
        ("hidden}", "hiden}"),
        ("ship: ambusher", "ship: ambsher"),
        (FILES["trap.yaml"], ""),
    ],
)
def test_a_mistake_in_the_scenario_gives_no_ship_away(host, monkeypatch, mistake):
    monkeypatch.setattr(served_catalog, "_FRESH_SECONDS", 0)
    Path("trap.yaml").write_text(FILES["trap.yaml"].replace(*mistake))
    assert [owners_in(guest.send(page).data) for guest in (host, phone(host)) for page in ("/print", "/problems")] == [
        set()
    ] * 4
    assert "trap.yaml" in said(host.page("/"), "#file-problems")[0]


def test_a_link_outlasts_an_edit_but_not_the_companion(host, folder, monkeypatch):
    monkeypatch.setattr(served_catalog, "_FRESH_SECONDS", 0)
    cylon = phone(host, "Cylon")
    Path("trap.yaml").write_text("# Edited\n" + FILES["trap.yaml"])
    assert said(cylon.page("/"), ".side span") == ["You see Trap as the Cylon side."]
    next_day, key = Guest(companion(folder)), cylon.client.get_cookie("side").value
    assert "Ask the host for a new one" in next_day.page(f"/side/{key}", status=404).text
    next_day.client.set_cookie("side", key)
    assert owners_in(next_day.send("/print").data) == set()
    assert said(cylon.page("/side/leave", {}), ".side") == []


@pytest.mark.parametrize(("name", "mistake"), [("ambusher.yaml", "hul:"), ("ambusher - Copy.yaml", "hull:")])
def test_a_mistake_in_a_hidden_ship_or_a_copy_of_its_file_gives_nothing_away(folder, name, mistake):
    write_files(folder)
    Path(name).write_text(FILES["ambusher.yaml"].replace("hull:", mistake))
    assert owners_in(Guest(companion(folder)).send("/print").data) == set()
