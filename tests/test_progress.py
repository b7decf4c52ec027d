import pytest

from sheets import progress


@pytest.mark.parametrize(
    ("terminal", "seconds_each", "shown"), [(True, 0.6, True), (True, 0.1, False), (False, 0.6, False)]
)
def test_progress_shows_on_a_terminal_after_a_second_and_is_then_wiped(
    capsys, monkeypatch, terminal, seconds_each, shown
):
    clock = [0]
    monkeypatch.setattr("sheets.progress.time.monotonic", lambda: clock[0])
    monkeypatch.setattr("sys.stderr.isatty", lambda: terminal)
    with progress.shown():
        for _ in progress.tracked("abcd", "Drawing tile"):
            clock[0] += seconds_each
    drawn = [line.strip() for line in capsys.readouterr().err.split("\r") if line]
    assert drawn == (["Drawing tile 3 of 4", "Drawing tile 4 of 4", ""] if shown else [])
