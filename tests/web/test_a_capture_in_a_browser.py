import re
from pathlib import Path

from sheets.saved_battles.open_battle import OpenBattle
from tests.forked_server import playing
from tests.web.conftest import PHONE

CAPTURE = """
name: Taken
turns: 4
forces:
  - {ship: destroyer, at: 1007, facing: 3, immobile: true, condition: {casualties: 20}}
  - {ship: freighter, side: colonial, at: 0303, facing: 3}
  - {ship: cylon-escort, at: 1407, facing: 9}
  - {ship: heavy-raider, at: 1106}
"""


def test_the_battle_goes_on_when_the_computers_ship_is_captured_just_after_it_launches(browser, folder):
    Path("taken.yaml").write_text(CAPTURE)
    command = "taken.yaml", "--computer", "colonial=cards", "--seed", "11"
    with playing(*command) as (address, _), browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(address)
        while "Turn 3" not in page.locator("#status").text_content():
            version = page.locator("#orders").get_attribute("data-version")
            with page.expect_response(lambda response: response.request.method == "POST") as answer:
                page.locator("#dock button.main").first.dispatch_event("click")
            assert answer.value.status < 400
            page.wait_for_selector(f"#orders:not([data-version='{version}'])", state="attached")
    phases = OpenBattle(next(folder.rglob("*.battle"))).history().told(None).phases
    told = "\n".join(event.text for phase in phases for event in phase.events)
    assert re.search("Destroyer launches Torpedo Tr2.*Cylons capture Colonial Destroyer.*Tr2 flies", told, re.DOTALL)
