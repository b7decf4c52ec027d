import pytest

from tests.playthroughs import BATTLES, FOLDER, captain_who_repeats, playthrough


@pytest.mark.parametrize("name", BATTLES)
def test_the_same_orders_and_dice_give_the_same_battle(name):
    stored = (FOLDER / f"{name}.txt").read_text("utf-8")
    assert playthrough(name, captain_who_repeats(stored)) == stored, (
        "If you meant to change this, run: make playthroughs"
    )
