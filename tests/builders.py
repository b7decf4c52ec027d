"""Builds designs for tests, through the same reader as users' files."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from sheets.catalog.file_index import bundled_files
from sheets.catalog.loader import Loader
from sheets.errors import FileProblems
from sheets.kit.fleet_sheets import fleet_document
from sheets.kit.kit import kit_documents, secrets_document
from sheets.kit.print_settings import PrintSettings
from sheets.layout.counters.pages import CounterSettings
from sheets.lookup.arguments import first_in
from sheets.lookup.order import SearchScope
from sheets.paper.pen import Pen
from sheets.paper.sizes import PrintArea
from sheets.scenario.battle import Battle
from sheets.scenario.pieces import pieces_of
from sheets.scenario.secrets import viewer_named

SHIP = {"name": "Atlas", "hull": 20, "armor": 8, "speed": 2, "turn": 1}
SHIP_TEXT = "name: Atlas\nhull: 20\narmor: 8\nspeed: 2\nturn: 1\n"
FIGHTER = {"kind": "fighter", "name": "Wasp", "defense": 7, "speed": 8}
GUN = {"name": "Gun", "arcs": "F", "to_hit": "2d12", "damage": "4d9"}


@cache
def bundled(name, game="battlefleet"):
    return first_in(name, search=SearchScope(game=game))


BUNDLED = list(bundled_files())
BATTLEFLEET = [name for name in BUNDLED if "/" not in name]
CAPITALS = [name for name in BUNDLED if bundled(name).KIND == "capital"]


def _read(documents):
    text = "---\n".join(
        each if isinstance(each, str) else yaml.dump(each, Dumper=yaml.CSafeDumper, sort_keys=False)
        for each in documents
    )
    with TemporaryDirectory() as folder:
        path = Path(folder, "fleet.yaml")
        path.write_text(text, "utf-8")
        loader = Loader()
        return loader.named_in(path), loader


def design(*documents):
    designs, loader = _read(documents)
    loader.raise_problems()
    return designs[0]


def ship(*others, **keys):
    return design(SHIP | keys, *others)


def problems(*documents):
    """Each as 'line:column: message'."""
    found = FileProblems(_read(documents)[1].problems).problems
    return [f"{place.line}:{place.column}: {message}" for place, message in found]


def print_settings(paper="letter", margin=None, color=False):
    return PrintSettings(PrintArea.on(paper, margin), Pen(), color, margin)


def drawn(document):
    return document._replace(pages=list(document.pages))


def kit(battle, side=None, paper="letter", margin=None, hex_size=None, with_mat=False, split=False, solo=None):
    documents = kit_documents(
        print_settings(paper, margin),
        Battle.of(battle, viewer_named(battle, side)),
        CounterSettings(),
        hex_size,
        with_mat,
        split,
        solo,
    )
    return documents if split else documents[""]


def scenario(*forces, **keys):
    return design({"kind": "scenario", "name": "Test", "forces": list(forces)} | keys)


def pages_of(*designs, paper="letter", margin=None, color=False, **options):
    return list(fleet_document(print_settings(paper, margin, color), designs, **options).pages)


def secrets_of(battle, viewer):
    return secrets_document(print_settings(), Battle.of(battle, viewer), CounterSettings(), None)


def unhurt_pieces(designs):
    return pieces_of([(design, design.condition()) for design in designs])
