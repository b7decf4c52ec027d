import gc
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, Phase, settings

from sheets.cli import main
from tests.compiled_templates import share_compiled_templates

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
share_compiled_templates()
gc.set_threshold(200_000)  # as the command does, and early enough for the collection of the tests


@pytest.fixture(scope="module", autouse=True)
def _old_objects_are_not_searched_for_cycles():
    """Searching all the tests and caches again and again would take a tenth of the time."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _no_test_sees_the_users_campaigns(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHEETS_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _warnings_are_errors_in_other_processes_too(pytestconfig):
    """A companion that a test starts must not get past a captain's mistake either."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONWARNINGS", ",".join(pytestconfig.getini("filterwarnings")))
        yield


class Answer(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def folder(tmp_path, tmp_path_factory, monkeypatch):
    """An empty folder to work in."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SHEETS_HOME", str(tmp_path_factory.mktemp("home")))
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
