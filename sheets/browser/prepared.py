"""Keeps work that is the same at every start, and is done once while the site is built: parsed YAML, and templates."""

# mypy: allow-untyped-calls

import pickle
from collections import deque
from hashlib import blake2s
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, FileSystemBytecodeCache

from sheets import bundled
from sheets.yaml_loader import PythonLoader

FOLDER = bundled.ROOT / "prepared"


def _path_for(text: str | bytes, what: str) -> Path:
    data = text if isinstance(text, bytes) else text.encode(errors="replace")
    return FOLDER / f"{blake2s(data, digest_size=12).hexdigest()}.{what}"


class PreparedLoader(PythonLoader):
    """It parses only a text that has not been prepared."""

    def __init__(self, text: str | bytes) -> None:
        super().__init__(text)
        self._values, events = _path_for(text, "values"), _path_for(text, "events")
        self._events: deque[yaml.Event] | None = pickle.loads(events.read_bytes()) if events.exists() else None

    def get_single_data(self) -> Any:
        return pickle.loads(self._values.read_bytes()) if self._values.exists() else super().get_single_data()

    def check_event(self, *kinds: Any) -> bool:
        if self._events is None:
            return bool(super().check_event(*kinds))
        return bool(self._events) and (not kinds or isinstance(self._events[0], kinds))

    def get_event(self) -> Any:
        return super().get_event() if self._events is None else self._events.popleft()


def use_prepared_templates(environment: Environment) -> None:
    if FOLDER.is_dir():
        environment.bytecode_cache, environment.auto_reload = FileSystemBytecodeCache(str(FOLDER)), False


def prepare_yaml() -> None:
    FOLDER.mkdir()
    for folder in (bundled.SHIPS, bundled.MAPS, bundled.SCENARIOS, bundled.CAMPAIGNS):
        for path in folder.rglob("*.yaml"):
            text = path.read_bytes().decode()
            _path_for(text, "events").write_bytes(pickle.dumps(deque(yaml.parse(text, PythonLoader))))
    for path in (*bundled.TEMPLATES.glob("**/rules/*.yaml"), *bundled.TEMPLATES.glob("**/questions/*.yaml")):
        data = path.read_bytes()
        _path_for(data, "values").write_bytes(pickle.dumps(yaml.load(data, PythonLoader)))
