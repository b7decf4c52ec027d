import json

import pytest


@pytest.mark.parametrize(
    ("typed", "faces", "total", "usual"),
    [
        ("2d6 - 1", "2,3", 4, "2d6-1"),
        ("2d6 -1", "2,3", 4, "2d6-1"),
        ("-1 + 2d6", "2,3", 4, "2d6-1"),
        ("3+2d8", "3,4", 10, "2d8+3"),
        ("10 + 2d8", "3,4", 17, "2d8+10"),
        ("d10+2+d4", "8,3", 13, "d10+d4+2"),
        ("d 12", "7", 7, "d12"),
    ],
)
def test_dice_and_numbers_may_be_typed_in_any_order_and_with_spaces(sheets, typed, faces, total, usual):
    rolled = sheets("roll", *typed.split(), "--dice", faces, "--json")
    assert json.loads(rolled.out)["result"] == {"total": total}
    assert sheets("odds", *typed.split()) == (0, sheets("odds", usual).out, "")


@pytest.mark.parametrize("typed", ["2d6 - d4", "2d6 -d4"])
def test_subtracting_dice_is_refused_with_the_reason(sheets, typed):
    assert "Only a number can be subtracted" in sheets("roll", *typed.split()).err


@pytest.mark.parametrize(
    ("line", "typed", "usual"),
    [
        ("odds shot --range 5 --damage 2d9 --armor 6 --to-hit", "1 + 2d8", "2d8+1"),
        ("odds contest --attribute d8 --skill d6 --against", "d8+3+d4", "d8+d4+3"),
    ],
)
def test_the_options_of_actions_read_dice_the_same_way(sheets, line, typed, usual):
    assert sheets(*line.split(), typed) == (0, sheets(*line.split(), usual).out, "")
