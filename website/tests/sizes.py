"""Measures what a visitor downloads."""

import gzip
import json
import re

from website.offline_copy import WORKER
from website.tests.host import SITE

FRONT_PAGE_BYTES, APP_BYTES = 500_000, 15_000_000


def front_page_bytes(phone, host):
    """It counts every picture, with no compression, but not the offline copy that follows in the background."""
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.page.set_viewport_size({"width": 1280, "height": 6000})
    phone.page.goto(phone.site, wait_until="networkidle")
    assert phone.page.evaluate("[...document.images].every((each) => each.naturalWidth)")
    return sum((SITE / (each or "index.html")).stat().st_size for each in set(host.sent))


def app_bytes():
    """It counts all that is kept for offline use, as a host sends it with gzip."""
    files = json.loads(re.search(r"const FILES = (.*);", (SITE / WORKER).read_text())[1])
    return sum(len(gzip.compress((SITE / name).read_bytes(), 6)) for name in [*files, WORKER])
