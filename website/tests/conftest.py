import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import folder, sheets  # noqa: F401
from website.tests.device import Device
from website.tests.host import hosting

expect.set_options(timeout=30_000)  # Python takes a while to start on a busy machine


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def host():
    with hosting() as started:
        yield started


@pytest.fixture
def phone(playwright, host, tmp_path_factory):
    """It may neither raise an error nor ask anything of another host."""
    with Device(playwright, host.address, tmp_path_factory.mktemp("profile")) as device:
        yield device
    assert device.faults == []
