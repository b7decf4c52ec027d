"""Assembles all that one battle needs, as one document or as one for each paper stock."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets import lengths
from sheets.catalog import registry
from sheets.kit.battle_sheets import battle_sheets, by_player
from sheets.kit.cover import Cover
from sheets.kit.example import example_pages
from sheets.kit.fleet_sheets import craft_pages, roster_pages
from sheets.kit.mats import battle_mat, mat_instruction, tiling_of
from sheets.kit.print_settings import PrintSettings, check_page_limit, locate_missing_glyph
from sheets.kit.solo_pages import solo_pages
from sheets.kit.tables_and_counters import counters_for, fitted_to_hexes, pages_of_counters, with_backs_for
from sheets.layout.counters.face import Counter
from sheets.layout.counters.pages import CounterBacks, CounterSettings
from sheets.layout.mat.mat import Mat
from sheets.layout.mat.pages import tiled_pages
from sheets.names import counted
from sheets.paper.shapes import Document, Page
from sheets.scenario.battle import Battle
from sheets.scenario.known_scenes import known_scenes
from sheets.scenario.printer import TableOptions
from sheets.scenario.scenario import REFEREE
from sheets.scenario.scene import StatedScene

_PAPER, _CARD, _MAT = "paper", "card", "mat"
_ON_PAPER, _ON_CARD = "Print on plain paper.", "Print on card and cut out."
_HANDING_OVER = (
    "Each side and the referee has a file of its own. Let its owner print it, since even its length can tell."
)
_TO_PLAYERS = "Each player and the referee has a file. Let its owner print it, since even its length can tell."
_COUNTER_INSTRUCTIONS = {
    CounterBacks.NONE: "Print on card, or glue to it, and cut out",
    CounterBacks.FOLD: "Fold, glue and cut out",
    CounterBacks.DUPLEX: "Print on both sides of card, and cut out",
}


class KitSection(NamedTuple):
    title: str
    paper: str
    pages: Sequence[Page]
    instruction: str


def kit_documents(
    settings: PrintSettings,
    battle: Battle,
    counter_settings: CounterSettings,
    hex_size: float | None,
    with_mat: bool,
    split: bool,
    solo: str | None = None,
) -> dict[str, Document]:
    """Gives a document for each paper stock if split, and otherwise one under the empty name.

    `solo` is a team for the paper opponent to play.
    """
    scenario = battle.scenario
    with locate_missing_glyph(scenario):
        mat = battle_mat(settings, scenario, hex_size)
        hex_size = mat.scaled.size if mat else hex_size
        counter_settings = fitted_to_hexes(counter_settings, hex_size)
        sections = list(_kit_sections(settings, battle, counter_settings, hex_size, mat if with_mat else None, solo))
        more = []
        if not (with_mat if mat else scenario.conventions.zones):
            more.append(("Your own mat", f"You need {mat.summary()}." if mat else "Any hex mat will do."))
        if scenario.has_secrets and not battle.viewer:
            more.append(("Secrets", _TO_PLAYERS if scenario.has_player_secrets else _HANDING_OVER))
        return _assembled(scenario.name, Cover.of_kit(settings, battle, mat), sections, more, split)


def secrets_document(
    settings: PrintSettings, battle: Battle, counter_settings: CounterSettings, hex_size: float | None
) -> Document:
    """Assembles what one side, or the referee, needs beside the public kit."""
    scenario = battle.scenario
    with locate_missing_glyph(scenario):
        mat = battle_mat(settings, scenario, hex_size)
        counter_settings = fitted_to_hexes(counter_settings, mat.scaled.size if mat else hex_size)
        sections = list(secret_sheets(settings, battle))
        if battle.viewer != REFEREE:  # who needs no counters, since the sides have them
            sections.append(_counters(settings, battle, counter_settings, secret_counters(battle)))
        title = f"{scenario.name}: secrets"
        return _assembled(title, Cover.of_secrets(settings, battle, mat), sections, [], split=False)[""]


def _assembled(
    title: str, cover: Cover, sections: Sequence[KitSection], more_instructions: Sequence[tuple[str, str]], split: bool
) -> dict[str, Document]:
    sections = [section for section in sections if section.pages]
    front: list[Page] = []
    for _ in range(3):  # the cover gives page numbers, which depend on its own length
        assumed = len(front)
        front = cover.pages([*_instructions(sections, assumed, split), *more_instructions])
        if len(front) == assumed:
            break
    documents: dict[str, list[Page]] = defaultdict(list)
    for heading, paper, (first, *rest), _ in [KitSection("Briefing", _PAPER, front, ""), *sections]:
        documents[paper if split else ""] += [first._replace(section=heading), *rest]
    check_page_limit(sum(map(len, documents.values())))
    return {part: Document(f"{title} ({part})" if part else title, pages) for part, pages in documents.items()}


def _kit_sections(
    settings: PrintSettings,
    battle: Battle,
    counter_settings: CounterSettings,
    hex_size: float | None,
    mat: Mat | None,
    solo: str | None,
) -> Iterator[KitSection]:
    tiling = tiling_of(settings, mat) if mat else None  # first, because this and the counters may pass a limit
    counters = counters_for(battle.pieces, battle.scenario)
    check_page_limit(sum(piece.design.LEAST_PAGES for piece in battle.pieces) + (len(tiling.tiles) if tiling else 0))
    yield from _record_sheets(settings, battle)
    yield KitSection("Example of play", _PAPER, example_pages(settings, battle), _ON_PAPER)
    yield KitSection(
        "Rules", _PAPER, rule_pages(settings, battle), "Print on plain paper, perhaps a set for each side."
    )
    yield _rosters(settings, battle)
    yield _cards(settings, battle, known_scenes(battle))
    yield KitSection("Paper opponent", _CARD, solo_pages(settings, battle, solo) if solo else [], _ON_CARD)
    gauges = registry.printer(battle.scenario.game).gauges(settings.pen, settings.area, hex_size) if hex_size else []
    yield KitSection("Gauges", _CARD, gauges, "Print on card, or on clear film, and cut out.")
    yield _counters(settings, battle, counter_settings, counters)
    if mat and tiling:
        yield KitSection("Mat", _MAT, list(tiled_pages(mat, tiling, settings.area)), mat_instruction(mat, tiling))


def secret_counters(battle: Battle) -> list[Counter]:
    own, shared = (Tally(counters_for(each.pieces, each.scenario)) for each in (battle, Battle.of(battle.scenario)))
    return list((own - shared).elements())


def secret_sheets(settings: PrintSettings, battle: Battle) -> Iterator[KitSection]:
    public, secrets = Battle.of(battle.scenario), battle.secrets()
    yield from _record_sheets(settings, secrets)
    public_rules = rule_pages(settings, public)
    rules = [page for page in rule_pages(settings, battle) if page not in public_rules]
    yield KitSection("Rules", _PAPER, rules, _ON_PAPER)
    yield _rosters(settings, secrets)
    yield _cards(settings, secrets, [scene for scene in known_scenes(battle) if scene not in known_scenes(public)])


def _record_sheets(settings: PrintSettings, battle: Battle) -> Iterator[KitSection]:
    for player, pieces in by_player(battle.pieces).items():
        pages = [*battle_sheets(settings, pieces), *(roster_pages(settings, pieces) if player else ())]
        if player and not pages:  # all that this player commands is on cards
            pages = craft_pages(settings, battle._replace(pieces=pieces).designs)
        yield KitSection(f"Sheets for {player}" if player else "Record sheets", _PAPER, pages, _ON_PAPER)


def _rosters(settings: PrintSettings, battle: Battle) -> KitSection:
    """Unless they are a player's own, they come last of the plain paper, since they may not fill their page."""
    pages = list(roster_pages(settings, by_player(battle.pieces).get("", ())))
    return KitSection(pages[0].bookmark if pages else "", _PAPER, pages, _ON_PAPER)


def rule_pages(settings: PrintSettings, battle: Battle) -> list[Page]:
    printer = registry.printer(battle.scenario.game)
    pages = printer.tables(settings.pen, settings.area, TableOptions(battle.designs, battle.scenario.turns))
    return [*pages, *printer.referee_pages(settings.pen, settings.area)] if battle.viewer == REFEREE else pages


def _cards(settings: PrintSettings, battle: Battle, scenes: Sequence[StatedScene]) -> KitSection:
    printer, whole = registry.printer(battle.scenario.game), Battle.of(battle.scenario, battle.viewer)
    more = [card for scene in scenes for card in printer.scene_cards(settings.pen, whole, scene)]
    return KitSection("Cards", _CARD, craft_pages(settings, battle.designs, more=more, credit=printer.credit), _ON_CARD)


def _counters(
    settings: PrintSettings, battle: Battle, counter_settings: CounterSettings, counters: Sequence[Counter]
) -> KitSection:
    counter_settings = with_backs_for(counters, counter_settings)
    size = lengths.written(counter_settings.shape.size)
    instruction = f"{_COUNTER_INSTRUCTIONS[counter_settings.backs]} {counted(len(counters), 'counter')} of {size}."
    pages = list(pages_of_counters(settings, counter_settings, battle.scenario.game, counters))
    return KitSection("Counters", _CARD, pages, instruction)


def _instructions(sections: Sequence[KitSection], cover_pages: int, split: bool) -> Iterator[tuple[str, str]]:
    printed: dict[str, int] = defaultdict(int, {_PAPER if split else "": cover_pages})
    for section in sections:
        part = section.paper if split else ""
        first, printed[part] = printed[part] + 1, printed[part] + len(section.pages)
        pages = f"page {first}" if first == printed[part] else f"pages {first}–{printed[part]}"
        yield f"{section.title}, {pages}" + (f" of the {part} file" if split else ""), section.instruction
