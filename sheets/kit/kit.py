"""All that one battle needs, as one document or as one for each paper stock."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets import lengths
from sheets.aids.counters.face import Counter
from sheets.aids.counters.pages import Backs, Stock
from sheets.aids.mat.mat import Mat
from sheets.aids.mat.pages import tiled_pages
from sheets.catalog import registry
from sheets.games.battle import Battle
from sheets.games.printer import TableOptions
from sheets.games.scenario import REFEREE, Scenario
from sheets.kit.aids import counters_for, fitted, pages_of_counters, with_backs_for
from sheets.kit.cover import Cover
from sheets.kit.fleet import craft_pages, sheet_pages
from sheets.kit.mats import battle_mat, tiling_of
from sheets.kit.press import Press, lettering, within_page_limit
from sheets.names import counted
from sheets.paper.shapes import Document, Page

_PAPER, _CARD, _MAT = "paper", "card", "mat"
_COUNTER_WORK = {
    Backs.NONE: "Print on card, or glue to it, and cut out",
    Backs.FOLD: "Fold, glue and cut out",
    Backs.DUPLEX: "Print on both sides of card, and cut out",
}


class Section(NamedTuple):
    title: str
    stock: str
    pages: Sequence[Page]
    errand: str


def kit_documents(
    press: Press, battle: Battle, stock: Stock, hex_size: float | None, with_mat: bool, split: bool
) -> dict[str, Document]:
    """By paper stock if split, and otherwise under the empty name."""
    scenario = battle.scenario
    with lettering(scenario):
        mat = battle_mat(press, scenario, hex_size)
        stock = fitted(stock, mat.scaled.size if mat else hex_size)
        sections = list(_kit_sections(press, battle, stock, mat if with_mat else None))
        more = []
        if not (with_mat if mat else scenario.conventions.zones):
            more.append(("Your own mat", f"You need {mat.summary()}." if mat else "Any hex mat will do."))
        if scenario.has_secrets and not battle.viewer:
            more.append(("Secrets", "Each side and the referee has a small file of its own. Hand it over unread."))
        return _assembled(scenario.name, Cover.of_kit(press, battle, mat), sections, more, split)


def secrets_document(press: Press, scenario: Scenario, viewer: str, stock: Stock, hex_size: float | None) -> Document:
    """What one side, or the referee, needs beside the public kit."""
    battle = Battle.of(scenario, viewer)
    with lettering(scenario):
        mat = battle_mat(press, scenario, hex_size)
        sections = list(_secret_sections(press, battle, fitted(stock, mat.scaled.size if mat else hex_size)))
        title = f"{scenario.name}: secrets"
        return _assembled(title, Cover.of_secrets(press, battle, mat), sections, [], split=False)[""]


def _assembled(
    title: str, cover: Cover, sections: Sequence[Section], more_errands: Sequence[tuple[str, str]], split: bool
) -> dict[str, Document]:
    sections = [section for section in sections if section.pages]
    front: list[Page] = []
    for _ in range(3):  # the cover gives page numbers, which depend on its own length
        assumed = len(front)
        front = cover.pages([*_errands(sections, assumed, split), *more_errands])
        if len(front) == assumed:
            break
    documents: dict[str, list[Page]] = defaultdict(list)
    for heading, paper, (first, *rest), _ in [Section("Briefing", _PAPER, front, ""), *sections]:
        documents[paper if split else ""] += [first._replace(section=heading), *rest]
    within_page_limit(sum(map(len, documents.values())))
    return {part: Document(f"{title} ({part})" if part else title, pages) for part, pages in documents.items()}


def _kit_sections(press: Press, battle: Battle, stock: Stock, mat: Mat | None) -> Iterator[Section]:
    tiling = tiling_of(press, mat) if mat else None  # first, because this and the counters may pass a limit
    counters = counters_for(battle.pieces, battle.scenario)
    within_page_limit(sum(piece.design.LEAST_PAGES for piece in battle.pieces) + (len(tiling.tiles) if tiling else 0))
    yield _record_sheets(press, battle)
    yield Section("Rules", _PAPER, _rule_pages(press, battle), "Print on plain paper, perhaps a set for each side.")
    yield _cards(press, battle)
    yield _counters(press, battle, stock, counters)
    if mat and tiling:
        work = f"Print at actual size, then trim and glue {counted(len(tiling.tiles), 'tile')}. It is {mat.summary()}."
        yield Section("Mat", _MAT, list(tiled_pages(mat, tiling, press.area)), work)


def _secret_sections(press: Press, battle: Battle, stock: Stock) -> Iterator[Section]:
    """The referee needs no counters, since the sides have them."""
    public, secrets = Battle.of(battle.scenario), battle.secrets()
    yield _record_sheets(press, secrets)
    public_rules = _rule_pages(press, public)
    rules = [page for page in _rule_pages(press, battle) if page not in public_rules]
    yield Section("Rules", _PAPER, rules, "Print on plain paper.")
    yield _cards(press, secrets)
    if battle.viewer != REFEREE:
        own, shared = (Tally(counters_for(each.pieces, each.scenario)) for each in (battle, public))
        yield _counters(press, battle, stock, list((own - shared).elements()))


def _record_sheets(press: Press, battle: Battle) -> Section:
    return Section("Record sheets", _PAPER, list(sheet_pages(press, battle.pieces)), "Print on plain paper.")


def _rule_pages(press: Press, battle: Battle) -> list[Page]:
    printer = registry.printer(battle.scenario.game)
    pages = printer.tables(press.pen, press.area, TableOptions(battle.designs, battle.scenario.turns))
    return [*pages, *printer.referee_pages(press.pen, press.area)] if battle.viewer == REFEREE else pages


def _cards(press: Press, battle: Battle) -> Section:
    return Section("Cards", _CARD, craft_pages(press, battle.designs), "Print on card and cut out.")


def _counters(press: Press, battle: Battle, stock: Stock, counters: Sequence[Counter]) -> Section:
    stock = with_backs_for(counters, stock)
    work = f"{_COUNTER_WORK[stock.backs]} {counted(len(counters), 'counter')} of {lengths.written(stock.cut.size)}."
    return Section("Counters", _CARD, list(pages_of_counters(press, stock, battle.scenario.game, counters)), work)


def _errands(sections: Sequence[Section], cover_pages: int, split: bool) -> Iterator[tuple[str, str]]:
    printed: dict[str, int] = defaultdict(int, {_PAPER if split else "": cover_pages})
    for section in sections:
        part = section.stock if split else ""
        first, printed[part] = printed[part] + 1, printed[part] + len(section.pages)
        pages = f"page {first}" if first == printed[part] else f"pages {first}–{printed[part]}"
        yield f"{section.title}, {pages}" + (f" of the {part} file" if split else ""), section.errand
