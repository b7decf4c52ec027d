import locale

import pytest

from sheets.files.text import read_text


@pytest.mark.parametrize(
    ("name", "saved_in", "own_code_page"),
    [
        ("Галактика", "cp1251", "cp1251"),
        ("Błyskawica Żółć", "cp1250", "cp1250"),
        ("Галактика", "utf-8", "cp1251"),
        ("Галактика", "utf-16", "cp1251"),
        ("Déjà Vu", "cp1252", "UTF-8"),
        ("Déjà Vu", "cp1252", "ANSI_X3.4-1968"),
    ],
)
def test_a_file_is_read_as_this_computer_saved_it(tmp_path, monkeypatch, name, saved_in, own_code_page):
    text, path = f"Name;Hull\r\n{name};9\r\n", tmp_path / "fleet.csv"
    path.write_bytes(text.encode(saved_in))
    monkeypatch.setattr(locale, "getencoding", lambda: own_code_page)
    assert read_text(path) == text
