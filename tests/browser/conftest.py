from itertools import count

import pytest

from tests.browser.tab import Tab


@pytest.fixture(autouse=True)
def _the_computer_keeps_to_its_usual_plan(monkeypatch):
    monkeypatch.setattr("sheets.web.play.starting.with_plans", lambda scenario, captains, seed: captains)


@pytest.fixture
def new_tab(folder):
    """Each starts with nothing in memory, as after a reload. Only the newest can be used."""
    numbers = count()
    return lambda *stored: Tab(folder / f"memory-{next(numbers)}", *stored)


@pytest.fixture
def tab(new_tab):
    return new_tab()
