"""Words the workshop's menus, and the titles of its lines."""

from collections import defaultdict
from collections.abc import Mapping

from sheets.catalog import registry
from sheets.files.named_entry import NamedEntry
from sheets.hexmap import HexMap
from sheets.names import counted, plural, sentence
from sheets.scenario.battle import Battle
from sheets.scenario.design import Design
from sheets.scenario.event_words import event_words
from sheets.scenario.known_events import with_its_ships
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.sides import side_title
from sheets.web.served_catalog import ServedCatalog
from sheets.web.workshop.battle_map import BattleMap, ForceLine, Placing, placing_of
from sheets.web.workshop.controls import Control
from sheets.web.workshop.form_values import FormValues, line_numbers
from sheets.web.workshop.host_files import HostFiles
from sheets.web.workshop.reading import ReadDraft
from sheets.web.workshop.references import References

Menu = Mapping[str, Mapping[str, str]]
"""This holds groups of options, each with its value and its words."""
_MOST_PRICED = 100
_TITLE_KEYS = ("name", "craft", "label", "type")
_DETAIL_KEYS = (
    "arcs",
    "to_hit",
    "damage",
    "launches",
    "squadrons",
    "command",
    "wreck",
    "capture",
    "survive",
    "escape",
    "hold",
    "damaged",
    "wrecked",
    "captured",
    "entered",
    "player",
)


def on_offer(catalog: ServedCatalog) -> dict[str, NamedEntry]:
    return {f"{each.named.KIND} {each.id}": each.named for each in catalog.everything if _is_for_the_form(each.named)}


def _is_for_the_form(entry: NamedEntry) -> bool:
    game = entry.GAME if isinstance(entry, Design) else entry.game if isinstance(entry, Scenario) else None
    return game in (None, registry.DEFAULT_GAME)


def grouped(entries: Mapping[str, NamedEntry], sort: type[NamedEntry]) -> Menu:
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    for value, entry in entries.items():
        if isinstance(entry, sort):
            size = f" ({entry.grid})" if isinstance(entry, HexMap) else ""
            groups[sentence(plural(entry.NOUN.partition(" ")[2]))][value] = entry.name + size
    return groups


def to_open(files: HostFiles, sort: type[NamedEntry]) -> Menu:
    broken = {name: name for name in files.broken()}
    return {**grouped(files.entries(), sort), **({"Files with mistakes": broken} if broken else {})}


def ships_for(side: str, draft: ReadDraft) -> Menu:
    """The player's own come first, and then the side's."""
    ships = [each for each in References(draft).of_kinds(["capital", "fighter"]) if draft.is_whole(each.design)]
    groups: dict[str, dict[str, str]] = {"Yours": {}, side: {}}
    for word, name, design, is_bundled in sorted(ships, key=lambda each: each.design.IS_CRAFT):
        points = design.worth() if is_bundled or len(ships) <= _MOST_PRICED else None
        words = f"{name} squadron" if design.IS_CRAFT else name
        group = groups.setdefault(side_title(design.side) if is_bundled else "Yours", {})
        group[word] = f"{words}, {counted(points.number, 'point')}" if points else words
    return {title: group for title, group in groups.items() if group}


def entry_tabs(draft: ReadDraft) -> list[tuple[int, str]]:
    """A map is edited with its battle."""
    has_a_battle = any(isinstance(each, Scenario) for each in draft.entries)
    return [
        (index, draft.name_of(index))
        for index, entry in enumerate(draft.entries)
        if not (has_a_battle and isinstance(entry, HexMap))
    ]


def line_title(control: Control, line: str, values: FormValues) -> tuple[str, str]:
    """Gives a line's name, and its main values."""
    by_key = {each.name: each for each in control.controls}

    def words(key: str) -> str:
        typed = filter(None, values.getlist(f"{line}.{key}")) if key in by_key else ()
        if key == "arcs":
            return "".join(typed)
        return ", ".join(by_key[key].options.get(each, each) for each in typed)

    preset = control.presets.get(values.get(line, ""))
    title = next(filter(None, map(words, _TITLE_KEYS)), preset.label if preset else "New")
    count = words("count") if control.name == "weapons" else ""
    details = " · ".join(filter(None, [*map(words, _DETAIL_KEYS), words("hidden") and "secret"]))
    return f"{count} × {title}" if count not in ("", "1") else title, details


def line_controls(control: Control, line: str, values: FormValues) -> tuple[list[Control], list[Control]]:
    """Gives those in view, and those under More. One that has a value is never left out."""
    preset = control.presets.get(values.get(line, ""))

    def has_a_value(key: str) -> bool:
        return any(values.getlist(f"{line}.{key}")) or bool(line_numbers(values, f"{line}.{key}"))

    def suits(each: Control) -> bool:
        return not (preset and each.name in preset.hides) and (not each.goes_with or has_a_value(each.goes_with))

    offered = [each for each in control.controls if suits(each) or has_a_value(each.name)]
    return [each for each in offered if not each.is_folded], [each for each in offered if each.is_folded]


def force_title(line: ForceLine, values: FormValues) -> str:
    force = line.force
    if not force:
        return values.get(f"{line.line}.name") or values.get(f"{line.line}.ship") or "No ship"
    return f"{force.count} × {force.name or force.ship.name}" if force.count > 1 else force.name or force.ship.name


def force_details(line: ForceLine) -> str:
    design = line.force.ship.name if line.force and line.force.name else None
    points = counted(line.points.number, "point") if line.points else "no points" if line.is_unpriced else None
    player = line.force.player if line.force else None
    placement = line.force.placement(None, line.waits_for_an_event) if line.force else ()
    return " · ".join(filter(None, [design, player, points, *placement]))


def events_in_words(scenario: Scenario | None, values: FormValues) -> dict[str, str]:
    """Gives each event's line its sentence from the briefing. There are none while the battle has a mistake."""
    if not scenario:
        return {}
    battle = Battle.of(scenario, REFEREE)
    lines = zip(line_numbers(values, "events"), scenario.events, strict=False)
    return {f"events.{number}": event_words(with_its_ships(event, battle), scenario) for number, event in lines}


def instruction(battle_map: BattleMap, values: FormValues) -> str:
    selected = battle_map.selected
    if not selected:
        return "Add a ship or some terrain, or choose one below. Then tap the map to place it."
    if ship := next((each for each in battle_map.forces if each.line == selected), None):
        name = f"{force_title(ship, values)} ({ship.tag})"
        return f"Tap a hex to move {name} there. Tap the ship to turn it, or another to choose that one."
    return {
        Placing.BLOCK: "Tap one corner, and then the opposite one.",
        Placing.ONE_PLACE: "Tap the hex where it lies.",
        Placing.SCATTERED: "Tap each hex that it fills. Tap a hex again to clear it.",
    }[placing_of(selected, values)]
