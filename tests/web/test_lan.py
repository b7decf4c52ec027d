"""`serve --lan` on a private network that the test builds: a host and three phones, each in a network namespace."""

import errno
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from itertools import takewhile

import pytest
import zxingcpp
from PIL import Image

from tests.secret_battle import owners_in, write_files

HOST = "192.168.77.1"
PHONES = 3
FETCH = """
import json, sys, urllib.error, urllib.request as web
from concurrent.futures import ThreadPoolExecutor

opener = web.build_opener(web.ProxyHandler({}), web.HTTPCookieProcessor())
def fetch(address):
    try:
        response = opener.open(address, timeout=60)
    except urllib.error.HTTPError as refusal:
        response = refusal
    return response.status, response.read().decode("latin-1")

first, *rest = sys.argv[1:]
with ThreadPoolExecutor(4) as pool:
    json.dump([fetch(first), *pool.map(fetch, rest)], sys.stdout)
"""


def ip(*words):
    subprocess.run(["ip", *words], check=True, capture_output=True)


@pytest.fixture
def room():
    """The namespaces of the host and the phones. They reach each other and nothing else."""
    host, *phones = names = [f"sheets-{os.getpid()}-{number}" for number in range(PHONES + 1)]
    with ExitStack() as tidy:
        try:
            for name in names:
                ip("netns", "add", name)
                tidy.callback(ip, "netns", "delete", name)
            ip("-n", host, "link", "add", "wifi", "type", "bridge")
        except (OSError, subprocess.CalledProcessError):
            pytest.skip("These tests make network namespaces, which needs Linux, iproute2 and root.")
        ip("-n", host, "address", "add", f"{HOST}/24", "dev", "wifi")
        for link in ("lo", "wifi"):
            ip("-n", host, "link", "set", link, "up")
        for number, phone in enumerate(phones, 2):
            ip("-n", host, "link", "add", f"port{number}", "type", "veth", "peer", "name", "wifi", "netns", phone)
            ip("-n", host, "link", "set", f"port{number}", "master", "wifi", "up")
            ip("-n", phone, "address", "add", f"192.168.77.{number}/24", "dev", "wifi")
            ip("-n", phone, "link", "set", "wifi", "up")
        yield host, phones


def python_in(namespace, *arguments):
    command = [shutil.which("ip"), "netns", "exec", namespace, sys.executable, *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")


def answers(client):
    return [(status, body.encode("latin-1")) for status, body in json.loads(client.communicate()[0])]


def scan(picture):
    (code,) = zxingcpp.read_barcodes(picture)
    return code.text


def scan_terminal(lines):
    """Each letter is two modules, one above the other, and a block is light."""
    rows = [line.rstrip("\n") for line in lines if re.match("[█▀▄]", line)]
    picture = Image.new("L", (len(rows[0]), 2 * len(rows)))
    picture.putdata([255 * (letter in lit) for row in rows for lit in ("█▀", "█▄") for letter in row])
    return scan(picture.resize((picture.width * 8, picture.height * 8), Image.Resampling.NEAREST))


def scan_page(browser, html, whose, folder):
    with browser.new_page() as page:
        page.route("**/*", lambda route: route.abort())
        page.set_content(html.decode())
        panel = page.locator("details", has_text=whose)
        panel.locator("summary").click()
        panel.locator("svg").evaluate("code => code.setAttribute('width', 400)")
        panel.locator("svg").screenshot(path=folder / "code.png")
    return scan(Image.open(folder / "code.png"))


def test_guests_scan_their_codes_and_play_at_once_each_with_their_own_secrets(room, browser, folder):
    host, phones = room
    write_files("fleet")
    with python_in(host, "-m", "sheets", "serve", "fleet", "--lan", "--no-browser") as server:
        try:
            said = list(takewhile(lambda line: "Ctrl-C" not in line, server.stdout))
            table = scan_terminal(said)
            assert (table, owners_in("".join(said))) == (f"http://{HOST}:7575/", set())
            ((_, links),) = answers(python_in(host, "-c", FETCH, "http://127.0.0.1:7575/join/my/trap"))
            scanned = [table, *(scan_page(browser, links, whose, folder) for whose in ("Colonial", "Cylon"))]

            forbidden = ["join/my/trap", "problems", "pdf/scenarios/my/trap?what=Referee+secrets"]
            kits = [f"pdf/scenarios/my/trap?what={side}+secrets" for side in ("Colonial", "Cylon")]
            rolls = [f"resolve/shot?from=galactica&at=basestar&range=3&seed={seed}" for seed in range(20)]
            paths = [*forbidden, *kits, "print", "print/scenarios/my/trap", *rolls]
            clients = [
                python_in(phone, "-c", FETCH, link, *(table + path for path in paths))
                for phone, link in zip(phones, scanned, strict=True)
            ]
            guest, colonial, cylon = map(answers, clients)
        finally:
            server.terminate()

    for got, kit_statuses, owners in (
        (guest, [404, 404], set()),
        (colonial, [200, 404], {"colonial"}),
        (cylon, [404, 200], {"cylon"}),
    ):
        assert [status for status, _ in got] == [200, 403, 403, 404, *kit_statuses, *[200] * 22]
        assert set().union(*(owners_in(body) for _, body in got)) == owners


def test_without_lan_a_phone_cannot_connect(room):
    host, (phone, *_) = room
    probe = f"import socket; print(socket.socket().connect_ex(('{HOST}', 7575)))"
    with python_in(host, "-m", "sheets", "serve", "--no-browser") as server:
        try:
            assert "127.0.0.1:7575" in server.stdout.readline()
            assert int(python_in(phone, "-c", probe).communicate()[0]) == errno.ECONNREFUSED
        finally:
            server.terminate()
