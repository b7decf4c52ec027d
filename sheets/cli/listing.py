from collections.abc import Iterator, Mapping
from textwrap import wrap
from typing import Any

from sheets import bundled
from sheets.catalog.file_index import bundled_files, bundled_in
from sheets.catalog.loader import Loader
from sheets.cli import options
from sheets.cli.terminal import say, say_json
from sheets.files.named_entry import NamedEntry
from sheets.names import counted, sentence
from sheets.scenario.design import Design
from sheets.scenario.scenario import Scenario
from sheets.scenario.secrets import secret_designs
from sheets.scenario.suitability import players_and_length, what_it_teaches

EXAMPLE = "sheets list"
_LAST_HEADINGS = ("Maps", "Campaigns")
_WIDTH = 100


def command(as_json: options.Json = False) -> None:
    loader = Loader()
    folders = {
        "ships": bundled_files(),
        "maps": bundled_in(bundled.MAPS),
        "scenarios": bundled_in(bundled.SCENARIOS),
        "campaigns": bundled_in(bundled.CAMPAIGNS),
    }
    found = {
        group: {name: loader.named_in(path)[0] for name, path in files.items()} for group, files in folders.items()
    }
    loader.raise_problems()
    secret = secret_designs([entry for group in found.values() for entry in group.values()])
    groups = {
        group: [_described(name, entry, entry.place() in secret) for name, entry in entries.items()]
        for group, entries in found.items()
    }
    if as_json:
        say_json(groups)
        return
    del groups["scenarios"]
    entries = [entry for group in groups.values() for entry in sorted(group, key=lambda entry: entry.get("side", ""))]
    rows_under: dict[str, list[list[str]]] = {}
    for entry in entries:
        rows_under.setdefault(_heading(entry), []).append(_row(entry))
    for heading, rows in sorted(rows_under.items(), key=lambda each: (each[0] in _LAST_HEADINGS, each[0])):
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        say(heading)
        for row in rows:
            say("  " + "  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True) if width).rstrip())
    for line in _battles({name: each for name, each in found["scenarios"].items() if isinstance(each, Scenario)}):
        say(line)
    say("Battlefleet's points are unofficial. 'sheets points NAME' explains them.")
    say("A missile's points are for one launcher.")


def _battles(scenarios: Mapping[str, Scenario]) -> Iterator[str]:
    """Each has a line to compare it by, and under its name what it teaches and what is on the table."""
    id_width, name_width = max(map(len, scenarios)), max(len(each.name) for each in scenarios.values())
    indent = " " * (id_width + 6)
    for game in sorted({each.game for each in scenarios.values()}):
        yield f"Scenarios: {game}"
        for name, scenario in (pair for pair in scenarios.items() if pair[1].game == game):
            first = f"  {name:{id_width}}  {scenario.name:{name_width}}  {players_and_length(scenario)}"
            yield from wrap(first, _WIDTH, subsequent_indent=indent)
            about = f"{what_it_teaches(scenario)} {sentence(scenario.summary())}.".lstrip()
            yield from wrap(about, _WIDTH, initial_indent=indent, subsequent_indent=indent)


def _row(entry: dict[str, Any]) -> list[str]:
    side, name = entry.get("side") or entry.get("game", ""), entry.get("class", entry["name"])
    return [entry["id"], side, name, entry["summary"], counted(entry["points"], "point") if "points" in entry else ""]


def _heading(entry: dict[str, Any]) -> str:
    shared = f"{entry['kind'].capitalize()}s"
    return shared if shared in _LAST_HEADINGS else f"{entry['game']}: {entry['kind']}"


def _described(name: str, entry: NamedEntry, is_secret: bool) -> dict[str, Any]:
    written = entry.as_written()
    keys = [key for key in ("game", "kind", "name", "class", "side") if key in written]
    described = {"id": name} | {key: written[key] for key in keys} | {"summary": entry.summary()}
    if is_secret:
        return described | {"name": name, "summary": "shown only if you name it"}
    if isinstance(entry, Scenario):
        return described | {"players": entry.players, "minutes": entry.minutes, "teaches": entry.teaches}
    points = entry.worth() if isinstance(entry, Design) else None
    return described | {"points": points.number} if points else described
