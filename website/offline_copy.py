"""Writes the service worker, with the list of the files that make one version of the site."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import PurePosixPath

from website import SOURCE

WORKER = "service-worker.js"
VERSION_MARK = "VERSION-OF-THE-SITE"
"""Each page has this where its version goes."""
_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff": "font/woff",
}


def with_service_worker(files: Mapping[str, bytes], made_on_the_spot: Mapping[str, str]) -> dict[str, bytes]:
    """All these files are kept for offline use. The PDFs in `made_on_the_spot` are not, since they can be made."""
    version = sha256(json.dumps(_described(files), sort_keys=True).encode()).hexdigest()[:16]
    stamped = {
        name: data.replace(VERSION_MARK.encode(), version.encode()) if name.endswith(".html") else data
        for name, data in files.items()
    }
    values = {"VERSION": version, "FILES": _described(stamped), "MADE_ON_THE_SPOT": made_on_the_spot}
    head = "".join(f"const {name} = {json.dumps(value, sort_keys=True)};\n" for name, value in values.items())
    return stamped | {WORKER: head.encode() + (SOURCE / WORKER).read_bytes()}


def _described(files: Mapping[str, bytes]) -> dict[str, dict[str, object]]:
    return {
        name: {"type": _TYPES[PurePosixPath(name).suffix], "size": len(data), "sha256": sha256(data).hexdigest()}
        for name, data in files.items()
    }
