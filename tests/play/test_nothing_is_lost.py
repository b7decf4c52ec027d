"""No acknowledged order is lost or counted twice, and the battle always opens."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from sheets import limits
from sheets.saved_battles.open_battle import OpenBattle
from sheets.scenario.in_play import player_orders as orders
from sheets.scenario.in_play.player_orders import Refused
from tests.forked_server import playing
from tests.play.crashing import A_POINT, ask
from tests.played_battle import Played

pytestmark = pytest.mark.usefixtures("folder")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It forks, or sets another process's limits.")
FILE = Path("output/first-contact.battle")


def points():
    return OpenBattle(FILE).history().battle.state.extra_points.get("Colonial", 0)


@on_linux
def test_the_server_is_killed_at_random_moments_in_50_runs():
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    run = subprocess.run(
        [sys.executable, "-m", "tests.play.crashing", "50"], env=environment, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    acknowledged, saved, _ = json.loads(run.stdout)
    assert saved == acknowledged


def test_a_step_that_a_crash_left_half_written_is_cleared_away():
    played = Played("first-contact")
    with closing(sqlite3.connect(played.open.path)) as database:
        database.execute("PRAGMA cache_size = 1")
        database.execute("INSERT INTO steps VALUES (2, zeroblob(900000), '', 0)")
        for suffix in ("", "-journal"):
            shutil.copy(f"{played.open.path}{suffix}", f"crashed.battle{suffix}")
    assert Path("crashed.battle").stat().st_size > 500_000
    assert OpenBattle(Path("crashed.battle")).history().version == 1


def test_eight_phones_send_each_order_twice_and_all_at_once():
    with playing("first-contact", "--sheets-only") as (address, _), ThreadPoolExecutor(8) as phones:
        port, path = urlsplit(address).port, urlsplit(address).path
        pages = [number // 2 for number in range(80)]
        answers = phones.map(lambda page: ask(port, f"{path}?page={page}&version=1", A_POINT)[0], pages)
        assert (set(answers), points()) == ({303}, 40)
        next_phase = json.dumps({"type": "GoToPhase", "phase": 1})
        answers = phones.map(lambda page: ask(port, f"{path}?page=turn{page}&version=41", next_phase)[0], range(8))
        assert sorted(answers) == [303] + [409] * 7
        assert OpenBattle(FILE).history().battle.turn == 2


def test_an_order_that_comes_again_after_its_undo_stays_undone():
    played = Played("first-contact")
    again = (orders.AddPoints("Colonial", 1), played.seat(), "the same", 1, True)
    played.open.give(*again)
    played.give(orders.Undo())
    OpenBattle(FILE).give(*again)
    assert points() == 0


def test_two_companions_can_share_one_file():
    played = Played("first-contact")
    battles = [played.open, OpenBattle(FILE)]
    with ThreadPoolExecutor(2) as threads:
        gift = orders.AddPoints("Colonial", 1), played.seat()
        list(threads.map(lambda number: battles[number % 2].give(*gift, str(number), 1, True), range(30)))
    assert points() == 30


@on_linux
def test_an_order_that_the_disk_refuses_does_not_count_until_it_is_sent_again():
    import resource

    with playing("first-contact") as (address, server):
        port, path, unlimited = urlsplit(address).port, urlsplit(address).path, resource.RLIM_INFINITY
        assert ask(port, f"{path}?page=first&version=1", A_POINT)[0] == 303
        for room in (0, 5_000):  # for nothing, and for a part of the step
            resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (room, unlimited))
            status, page = ask(port, f"{path}?page=second&version=2", A_POINT)
            assert (status, "could not save it" in page, ask(port, f"{path}version")[1].split("-")[0], points()) == (
                503,
                True,
                "2",
                1,
            )
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert (ask(port, f"{path}?page=second&version=2", A_POINT)[0], points()) == (303, 2)


def test_a_guest_cannot_fill_the_disk_or_lock_the_host_out(monkeypatch):
    monkeypatch.setattr(limits, "PLAYED_BATTLE_BYTES", limits.LimitForGuests(10**6, for_guests=40_000))
    played = Played("first-contact")
    gift = orders.AddPoints("Colonial", 1), played.seat()
    with pytest.raises(Refused, match="only the host’s computer can add"):
        [played.open.give(*gift, f"guest {number}", 1, False) for number in range(200)]
    assert FILE.stat().st_size < 50_000
    before = points()
    played.give(orders.AddPoints("Colonial", 1))
    assert points() == before + 1
