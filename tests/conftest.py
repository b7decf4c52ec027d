from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, Phase, settings

from sheets.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class Answer(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder to work in."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SHEETS_PAPER", raising=False)
    return tmp_path


@pytest.fixture
def sheets(folder, capsys):
    """Runs the command."""

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(list(map(str, arguments)))
        return Answer(ended.value.code or 0, *capsys.readouterr())

    return run
