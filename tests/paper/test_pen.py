import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.errors import SheetsError
from sheets.paper.fonts import Face
from sheets.paper.pen import Pen, Type
from tests.measure import faults, letters, words


@given(st.text("Wiж \n", min_size=1, max_size=80), st.floats(5, 60))
def test_wrapping_keeps_every_letter_inside_the_width(text, width):
    paragraph = Pen().paragraph(width, ("Lead.", Type(9, Face.BOLD)), (text, Type(8)))
    assert faults(paragraph) == []
    assert letters(paragraph) == "Lead." + "".join(text.split())


def test_lines_break_at_spaces_and_at_the_users_own_breaks():
    lines = Pen().lines(18, ("one two three\xa0four\n\nfive", Type(9)))
    assert [words(line) for line in lines] == ["one two", "three four", "", "five"]


def test_a_letter_that_cannot_be_printed_is_named():
    with pytest.raises(SheetsError, match=r"大 \(U\+5927.*--font"):
        Pen().label("大和", Type(9))
