from pathlib import Path
from random import Random

import pytest

from sheets.scenario.in_play.player_orders import Mark, Undo
from sheets.web.app import companion
from sheets.web.play.battle_page import order_text
from tests.played_battle import Played
from tests.secret_battle import owners_in, write_files
from tests.web_client import Guest, filled, said

pytestmark = pytest.mark.usefixtures("folder")


class Phone(Guest):
    def __init__(self, app, address="192.168.1.21"):
        super().__init__(app)
        self.client.environ_base |= {"REMOTE_ADDR": address, "HTTP_X_HAS_MAT": "1"}

    def start(self, battle, way="map", **more):
        return self.client.post("/play", data={"battle": battle, "way": way} | more).location

    def tap(self, page, button, status=200):
        return self.page(page.select_one("#orders")["action"], {"order": button["value"]}, status)

    def accept(self, address):
        page = self.page(address)
        return self.tap(page, page.select_one("#dock button.main"))


@pytest.fixture
def table(folder):
    write_files("files")
    return Phone(companion(Path("files")), "127.0.0.1")


def joined(table, address):
    """A phone in each seat, by the seat's name."""
    phones = {}
    for seat in table.page(f"{address}players").select("details[name=seat]"):
        if link := seat.select_one("a.button"):
            phones[said(seat, "summary")[0].partition(" It ")[0]] = phone = Phone(table.app)
            phone.page(link["href"])
    return phones


def test_only_the_host_starts_and_removes_battles(table):
    guest, address = Phone(table.app), table.start("ragnar")
    guest.page("/play", {"battle": "ragnar", "way": "map"}, 403)
    guest.page(f"{address}remove", {}, 403)
    assert said(guest.page("/"), "a.next b") == ["Ragnar Anchorage"]
    assert [path.name for path in Path("output").iterdir()] == ["ragnar-anchorage.battle"]
    table.page(f"{address}remove", {})
    assert (list(Path("output").iterdir()), guest.send(address).status_code) == ([], 404)


def test_a_double_tap_starts_one_battle_and_a_new_one_never_replaces_it(table):
    addresses = [table.start("first-contact", page=page) for page in ("a", "a", "b")]
    assert addresses == ["/play/first-contact/"] * 2 + ["/play/first-contact-2/"]


def test_a_phone_without_a_link_only_watches(table):
    address, guest = table.start("first-contact"), Phone(table.app)
    button = table.page(address).select_one("#dock button.main")
    assert "You are only watching" in said(guest.tap(guest.page(address), button, 409), ".problem")[0]
    assert not guest.page(f"{address}players").select("details[name=seat]")
    guest.page(f"{address}seat/0123", status=404)


def test_a_seat_outlasts_the_companion(table):
    address = table.start("first-contact")
    phone = joined(table, address)["For the Cylons"]
    phone.client.application = companion()
    assert said(phone.page(f"{address}players"), "details[name=seat] summary") == ["For the Cylons"]


def test_a_damaged_file_is_listed_as_such_and_does_not_hide_the_others(table):
    table.start("first-contact")
    Path("output/old.battle").write_text("not a battle")
    assert sorted(said(table.page("/play"), "a[href^='/play/'] b")) == ["First Contact", "old"]
    assert "is not a saved battle" in said(table.page("/play/old/", status=400), ".problem")[0]


def test_a_rule_that_is_only_text_is_shown_in_its_phase_which_waits_for_it(table):
    rule = "special_rules: [{name: Ion storm, text: 'In Game Effects, every ship loses 1 hull.'}]"
    Path("files/storm.yaml").write_text(f"kind: scenario\nname: Storm\nextends: first-contact\n{rule}")
    table.app.extensions["catalogs"].refresh()
    address = table.start("my/storm", computer="Cylon=veteran:best-range")
    page = table.page(address)
    assert (said(page, ".own-rules strong"), said(page, "#dock .main")) == (["Ion storm"], ["Play on"])
    assert said(table.accept(address), ".own-rules") == []


@pytest.mark.parametrize("way", ["map", "sheets"])
def test_hidden_forces_and_secret_rules_reach_only_their_own_side(table, way):
    address = table.start("my/trap", way, dice="own")
    phones = joined(table, address) | {"watching": Phone(table.app), "shared": table}
    referee = phones.pop("For the referee")
    allowed = {"For the Colonials": {"colonial"}, "For the Cylons": {"cylon"}, "For the hidden side": {"third"}}
    paths = [
        "",
        "?unit=201",
        "?unit=301",
        "ships",
        "ships/201",
        "ships/301",
        "log",
        "players",
        "sheets.pdf",
        "report.pdf",
    ]
    paths += ["roll/volley?from=201&at=301"] if way == "sheets" else []
    seen = {name: set() for name in phones}
    while "Ships fire" not in said(referee.page(address), "#status")[0]:
        for name, phone in phones.items():
            seen[name] |= owners_in(phone.send(address).data)
        referee.accept(address)
    for name, phone in phones.items():
        seen[name] |= {owner for path in paths for owner in owners_in(phone.send(address + path).data)}
    assert seen == {name: allowed.get(name, set()) for name in phones}


@pytest.mark.parametrize(("battle", "way"), [("ragnar", "map"), ("boarding-action", "map"), ("fleet-action", "sheets")])
def test_any_taps_leave_a_page_and_a_battle_that_opens(table, sheets, battle, way):
    chance, address = Random(battle), table.start(battle, way)
    page = table.page(address)
    for _ in range(70):
        links = [each["href"] for each in page.select("a[data-select], .roster a")] or [address]
        buttons = [each for each in page.select("button[form=orders]") if "EndBattle" not in each["value"]]
        if chance.random() < 0.4 or not buttons:
            response = table.send(chance.choice([*links, *links, address]))
        else:
            button = chance.choice([chance.choice(buttons), buttons[-1]])
            response = table.send(page.select_one("#orders")["action"], {"order": button["value"]})
        assert response.status_code in (200, 409)
        page = table.parsed(response)
    assert sheets("replay", *Path("output").glob("*.battle")).code == 0


@pytest.mark.parametrize(
    "order", ["", "7", "{}", '{"type": "Mark"}', '{"type": "AddPoints", "team": "Cylon", "points": 1e99}', "[" * 9000]
)
def test_what_is_no_order_is_refused(table, order):
    page = table.page(table.start("first-contact"))
    assert "not an order" in said(table.tap(page, {"value": order}, 409), ".problem")[0]


def test_resolve_in_a_battle_uses_the_ships_as_they_stand(table):
    address = table.start("first-contact", "sheets")
    sheet = table.page(f"{address}ships/2")
    table.tap(sheet, sheet.select(".boxes button")[6])
    page = table.page(f"{address}roll/volley?from=1&at=2&arc=F&range=1")
    left = len(sheet.select_one(".boxes").select("button")) - 7
    assert said(page, ".asked")[0].endswith(f", hull {left}")
    after = table.page(page.select_one("#roll")["formaction"], filled(page.select_one("#question")))
    assert after.select("#news .die")
    assert after.select_one("#news .rule-link")["href"] == "/rules/battlefleet/to-hit"


def test_names_stay_text(table):
    name = "<b>x</b>\\\"'"
    forces = f'[{{ship: destroyer, name: "{name}", side: "<i>y"}}, {{ship: cylon-escort}}]'
    Path("files/odd.yaml").write_text(f'{{kind: scenario, name: "../<u>z", forces: {forces}}}')
    table.app.extensions["catalogs"].refresh()
    address = table.start(
        next(name for name, each in table.app.extensions["catalogs"].catalog().battles.items() if "<" in each.name)
    )
    for _ in range(3):
        table.accept(address)
    assert address == "/play/u-z/"
    for path in ("", "?unit=1", "ships", "ships/1", "log", "players"):
        text = table.send(address + path).text
        assert ("&lt;i&gt;y" in text, [tag for tag in ("<b>x", "<i>y", "<u>z") if tag in text]) == (True, [])


def test_the_log_tells_an_undo_between_what_came_before_and_after_it(table):
    address = table.start("first-contact", "sheets")
    for order in (Mark("1", "hull", 1), Mark("1", "hull", 2), Undo(), Mark("1", "hull", 3)):
        table.tap(table.page(address), {"value": order_text(order)})
    lines = said(table.page(f"{address}log"), ".event")
    assert [("took back" in line, line.split(" go from ")[1].split(" by hand")[0]) for line in lines] == [
        (False, "12 to 1"),
        (True, "1 to 2"),
        (False, "1 to 3"),
    ]


def test_a_form_on_sheets_offers_only_what_can_happen(folder):
    played = Played("ragnar", sheets_only=True)
    for sheet in played.battle.sheets(None):
        for label in (label for line in sheet.piece.squadrons for label in line if label not in ("Vp1", "Vp2", "Rd1")):
            played.mark(sheet.piece.tag, f"lost {label}")
    host, address = Phone(companion(), "127.0.0.1"), f"/play/{played.name}/roll"
    dogfight = host.page(f"{address}/dogfight?from=Vp1")
    assert [
        each["value"] for each in dogfight.select("select[name=at] option") if each["value"][:2] in ("Vp", "Rd")
    ] == ["Rd1"]
    strafe = host.page(f"{address}/strafe?from=Vp1")
    assert [each["value"] for each in strafe.select("input[name=fighters][type=radio]")] == ["1", "2"]
    assert not host.page(f"{address}/critical?at=1").select("[name=fires], [name=damaged]")
    assert "No ship can take part" in host.page(f"{address}/infiltration?from=Rd1").get_text()
