import re
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup

from sheets.catalog import registry
from sheets.scenario.secrets import file_owners
from sheets.web.app import companion
from tests.web.conftest import PHONE
from website import PROJECT
from website.tests.host import SITE
from website.tests.sizes import APP_BYTES, FRONT_PAGE_BYTES, app_bytes, front_page_bytes
from website.tests.test_a_game_night import texts

PAGES = {path.relative_to(SITE).as_posix(): BeautifulSoup(path.read_bytes(), "lxml") for path in SITE.rglob("*.html")}
CATALOG = companion().extensions["catalogs"].catalog()


def test_every_link_is_relative_and_leads_somewhere():
    broken, elsewhere = [], set()
    for name, page in PAGES.items():
        for each in page.select("[href], [src]"):
            address = urlsplit(urljoin(f"http://host/sub/{name}", each.get("href") or each["src"]))
            path = re.sub(r"(^|/)$", r"\1index.html", unquote(address.path).removeprefix("/sub/"))
            if address.netloc != "host":
                elsewhere.add(each.name)
            elif path.startswith("/") or not (SITE / path).is_file():
                broken.append((name, path))
            elif address.fragment and path != "app/index.html" and not PAGES[path].find(id=address.fragment):
                broken.append((name, address.fragment))
    assert (broken, elsewhere) == ([], {"a"})


def test_each_link_into_the_companion_is_one_of_its_pages():
    links = {link["href"].partition("#")[2] for page in PAGES.values() for link in page.select("a[href*='app/#']")}
    client = companion().test_client()
    assert len(links) > len(CATALOG.battles)
    assert [each for each in links if client.get(each.partition("#")[0]).status_code != 200] == []


@pytest.mark.parametrize("name", ["first-contact", "resurrection-ship", "rock-hunt", "road-to-aresium"])
def test_a_battles_kit_and_secrets_are_the_command_lines_files(name, sheets):
    card = PAGES["index.html"].find(id=name)
    for paper in ("letter", "a4"):
        sheets("kit", name, "--paper", paper, "-o", f"{paper}/{name}.pdf")
        kit, *secrets = (SITE / each["href"] for each in card.select(f"a[href$='-{paper}.pdf']"))
        assert kit.read_bytes() == Path(f"{paper}/{name}.pdf").read_bytes()
        assert sorted(map(texts, secrets)) == sorted(map(texts, Path(paper).glob("*secrets*")))


def test_every_battle_has_a_picture_and_a_kit_and_its_secrets_are_folded_away():
    for name, scenario in CATALOG.battles.items():
        card, owners = PAGES["index.html"].find(id=name), file_owners(scenario) if scenario.has_secrets else {}
        assert [len(card.select(each)) for each in ("img", ":scope > .row a[href$='.pdf']")] == [1, 2]
        assert len(card.select("details:not([open]) a[href*='secrets/']")) == 2 * len(owners)


def test_a_hidden_ship_is_named_on_no_plain_page_but_the_manual():
    forces = [force for scenario in CATALOG.battles.values() for force in scenario.forces]
    public = {each.name for each in CATALOG.ships.values()} | {each.name for each in forces if not each.hidden}
    hidden = {name for each in forces if each.hidden for name in (each.name, each.ship.name) if name} - public
    assert "Lurker" in hidden
    shown = PAGES["sheets.html"].text + "".join(each.text for each in PAGES["index.html"].select(".battles .row"))
    assert [name for name in hidden if name in shown] == []


def test_every_public_ship_rule_and_page_of_the_manual_is_there():
    listed = {row.span.contents[0].strip() for row in PAGES["sheets.html"].select(".row")}
    assert listed >= {each.name for each in CATALOG.ships.values()}
    for game in registry.GAMES:
        rules = [key for keys in registry.rulebook(game).topics.values() for key in keys]
        assert [each["id"] for each in PAGES[f"rules/{game}.html"].select(".rule")] == rules
    linked = {link["href"] for link in PAGES["manual/index.html"].select("table a")}
    assert linked == {f"{path.stem}.html" for path in (PROJECT / "docs" / "players").glob("*.md")}


def test_the_front_page_and_the_app_are_within_their_sizes(phone, host):
    assert 200_000 < front_page_bytes(phone, host) < FRONT_PAGE_BYTES
    assert app_bytes() <= APP_BYTES


def test_the_plain_pages_fit_a_phone_and_the_app_says_when_it_cannot_run(phone):
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    for name in PAGES:
        phone.page.goto(phone.site + name)
        assert (name, phone.page.evaluate("document.documentElement.scrollWidth")) == (name, PHONE["viewport"]["width"])
    phone.page.goto(f"{phone.site}app/")
    assert phone.page.locator("#cover h2:visible").all_inner_texts() == ["This browser cannot run the companion"]


def test_chromium_can_install_it_to_the_home_screen(phone):
    phone.open()
    answer = phone.browser.new_cdp_session(phone.page).send("Page.getInstallabilityErrors")
    assert answer["installabilityErrors"] == []
