import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets import lengths
from sheets.dice.dice import Dice


@pytest.mark.parametrize(
    ("text", "mm"),
    [("10mm", 10), ("1,5 cm", 15), (".5in", 12.7), ("3/4IN", 19.05), ('1 1/2"', 38.1), ("2ft", 609.6), ("1.2m", 1200)],
)
def test_lengths(text, mm):
    assert lengths.length(text) == pytest.approx(mm)


@pytest.mark.parametrize("text", ["10", "mm", "-3mm", "1/0in", "3 furlongs", "1 2mm", "1,200mm"])
def test_what_is_no_length_or_is_ambiguous_is_refused(text):
    with pytest.raises(ValueError, match=r"not a length|two ways"):
        lengths.length(text)


@pytest.mark.parametrize("text", ["72x48in", "6x4ft", "6ft X 48 in", "6' by 4'", "182.88×121.92cm"])
def test_sizes(text):
    assert lengths.size(text) == pytest.approx((1828.8, 1219.2))


@pytest.mark.parametrize(("text", "mm"), [("1.5,-2", (1.5, -2)), ("-1mm, +0.1in", (-1, 2.54)), ("0.1,0in", (2.54, 0))])
def test_offsets(text, mm):
    assert lengths.offset(text) == pytest.approx(mm)


@given(st.text("0123456789 ,./xdD+-mcinft'\"×", max_size=14) | st.text(max_size=8))
@settings(max_examples=500)
def test_any_text_gives_a_length_dice_or_our_own_error(text):
    for read in (lengths.length, lengths.size, lengths.offset, Dice.parse):
        try:
            read(text)
        except ValueError as error:
            assert str(error).startswith("'"), (read, error)  # ours begin with what was typed  # noqa: PT017
