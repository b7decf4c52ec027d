"""Whatever a player taps or types, the page answers, and the file keeps its comments."""

from pathlib import Path
from random import Random

import pytest

from sheets import bundled
from tests.web.workshop.form import Form, host_of

TYPED = ["", "0", "7", "0505", "9999", "x", "2d12", "Max 3", "a: b", "Viper: 2", "#", "[", "Galactica", "null", "漢"]
STARTS = {"/design": bundled.SHIPS / "battlefleet/galactica.yaml", "/design/battle": bundled.SCENARIOS / "ragnar.yaml"}
_REPLACING = ("new:", "example:", "copy", "open", "balance")


def do_something(form, chance):
    fields = form.page.select("#draft :is(input[id], select, textarea, [type=checkbox], [type=radio]):not([type=file])")
    changes = {}
    for field in chance.sample([each for each in fields if each.get("name", "yaml") != "yaml"], 2):
        values = [each["value"] for each in field.select("option")] or [field.get("value", "")]
        changes[field["name"]] = chance.choice(values if field.name == "select" or field.get("type") else TYPED)
    buttons = [each["value"] for each in form.page.select("[name=do]:not([formaction])")]
    buttons = [each for each in buttons if not each.startswith(_REPLACING)]
    buttons += [f"tap:{chance.randrange(170)},{chance.randrange(110)}"] * 9 if form.page.select("#map") else []
    form.press(chance.choice(buttons), changes)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("address", STARTS)
def test_any_taps_get_an_answer(folder, address, seed):
    Path("wasp.yaml").write_text("{kind: fighter, name: Wasp, defense: 9, speed: 5}")
    chance, text = Random(seed), STARTS[address].read_text("utf-8").replace("}\n", "}  # kept\n")
    form = Form(host_of(folder), address).upload(text)
    for _ in range(20):
        do_something(form, chance)
        assert form.text.count("# kept") == text.count("# kept")
