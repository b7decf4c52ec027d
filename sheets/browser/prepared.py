"""Keeps work that is the same at every start, and is done once while the site is built.

That is the bundled ships and battles, the YAML of the rules, and the compiled templates.
"""

import pickle
from functools import cache
from hashlib import blake2s
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, FileSystemBytecodeCache

from sheets import bundled, yaml_loader
from sheets.web import served_files
from sheets.yaml_loader import PythonLoader

FOLDER = bundled.ROOT / "prepared"
_ENTRIES = "bundled-entries"


def prepare(templates: Environment) -> None:
    FOLDER.mkdir()
    (FOLDER / _ENTRIES).write_bytes(pickle.dumps(served_files.read_bundled()))
    for path in (*bundled.TEMPLATES.glob("**/rules/*.yaml"), *bundled.TEMPLATES.glob("**/questions/*.yaml")):
        data = path.read_bytes()
        _path_for(data).write_bytes(pickle.dumps(yaml.load(data, PythonLoader)))
    use_prepared_templates(templates)
    for name in templates.list_templates():
        templates.get_template(name)


def use_prepared_files() -> None:
    if FOLDER.is_dir():
        served_files.read_bundled, yaml_loader.Loader = _prepared_entries, _PreparedLoader


def use_prepared_templates(templates: Environment) -> None:
    if FOLDER.is_dir():
        templates.bytecode_cache, templates.auto_reload = FileSystemBytecodeCache(str(FOLDER)), False


@cache
def _prepared_entries() -> list[served_files.ServedEntry]:
    return list(pickle.loads((FOLDER / _ENTRIES).read_bytes()))


def _path_for(data: bytes) -> Path:
    return FOLDER / blake2s(data, digest_size=12).hexdigest()


class _PreparedLoader(PythonLoader):
    def __init__(self, text: str | bytes) -> None:
        super().__init__(text)
        self._prepared = _path_for(text) if isinstance(text, bytes) else None

    def get_single_data(self) -> Any:
        if self._prepared and self._prepared.exists():
            return pickle.loads(self._prepared.read_bytes())
        return super().get_single_data()
