import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.errors import SheetsError
from sheets.paper.fonts import FontStyle
from sheets.paper.pen import Pen, TextStyle
from tests.measure import faults, letters, words


@given(st.text("Wiж \n", min_size=1, max_size=80), st.floats(5, 60))
def test_wrapping_keeps_every_letter_inside_the_width(text, width):
    paragraph = Pen().paragraph(width, ("Lead.", TextStyle(9, FontStyle.BOLD)), (text, TextStyle(8)))
    assert faults(paragraph) == []
    assert letters(paragraph) == "Lead." + "".join(text.split())


def test_lines_break_at_spaces_and_at_the_users_own_breaks():
    lines = Pen().lines(18, ("one two three\xa0four\n\nfive", TextStyle(9)))
    assert [words(line) for line in lines] == ["one two", "three four", "", "five"]


def test_a_letter_that_cannot_be_printed_is_named():
    with pytest.raises(SheetsError, match=r"大 \(U\+5927.*--font"):
        Pen().label("大和", TextStyle(9))
