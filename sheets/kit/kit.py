"""All that one battle needs, as one document or as one for each paper stock."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets import lengths
from sheets.aids.counters.pages import Backs, Stock
from sheets.aids.mat.mat import Mat
from sheets.aids.mat.pages import tiled_pages
from sheets.catalog import registry
from sheets.games.printer import Fight
from sheets.kit.aids import counters_for, fitted, pages_of_counters, with_backs_for
from sheets.kit.battle import Battle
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
        sections = [each for each in _sections(press, battle, stock, mat if with_mat else None) if each.pages]
        needed = f"You need {mat.summary()}." if mat else "Any hex mat will do."
        has_a_place = with_mat if mat else scenario.customs.zones
        own_mat = [] if has_a_place else [("Your own mat", needed)]
        front, cover = Cover(press, battle, mat), list[Page]()
        # The cover gives page numbers, which depend on its own length.
        for _ in range(3):
            assumed = len(cover)
            cover = front.pages([*_errands(sections, assumed, split), *own_mat])
            if len(cover) == assumed:
                break
    documents: dict[str, list[Page]] = defaultdict(list)
    for title, paper, (first, *rest), _ in [Section("Briefing", _PAPER, cover, ""), *sections]:
        documents[paper if split else ""] += [first._replace(section=title), *rest]
    within_page_limit(sum(map(len, documents.values())))
    return {
        part: Document(f"{scenario.name} ({part})" if part else scenario.name, pages)
        for part, pages in documents.items()
    }


def _sections(press: Press, battle: Battle, stock: Stock, mat: Mat | None) -> Iterator[Section]:
    game = battle.scenario.game
    tiling = tiling_of(press, mat) if mat else None  # first, because this and the counters may pass a limit
    counters = counters_for(battle.pieces, battle.scenario) if battle.pieces else []
    within_page_limit(sum(piece.design.LEAST_PAGES for piece in battle.pieces) + (len(tiling.tiles) if tiling else 0))
    yield Section("Record sheets", _PAPER, list(sheet_pages(press, battle.pieces)), "Print on plain paper.")
    fight = Fight(battle.designs, battle.scenario.turns, bool(battle.seen_by))
    tables = registry.printer(game).tables(press.pen, press.area, fight)
    is_referees = battle.scenario.has_secrets and not battle.seen_by
    advice = (
        "This kit is the referee’s. Print each side’s with --for SIDE --no-mat."
        if is_referees
        else "Print on plain paper, perhaps a set for each side."
    )
    yield Section("Rules", _PAPER, tables, advice)
    yield Section("Cards", _CARD, craft_pages(press, battle.designs), "Print on card and cut out.")
    stock = with_backs_for(counters, stock)
    work = f"{_COUNTER_WORK[stock.backs]} {counted(len(counters), 'counter')} of {lengths.written(stock.cut.size)}."
    yield Section("Counters", _CARD, list(pages_of_counters(press, stock, game, counters)), work)
    if mat and tiling:
        work = f"Print at actual size, then trim and glue {counted(len(tiling.tiles), 'tile')}. It is {mat.summary()}."
        yield Section("Mat", _MAT, list(tiled_pages(mat, tiling, press.area)), work)


def _errands(sections: Sequence[Section], cover_pages: int, split: bool) -> Iterator[tuple[str, str]]:
    printed: dict[str, int] = defaultdict(int, {_PAPER if split else "": cover_pages})
    for section in sections:
        part = section.stock if split else ""
        first, printed[part] = printed[part] + 1, printed[part] + len(section.pages)
        pages = f"page {first}" if first == printed[part] else f"pages {first}–{printed[part]}"
        yield f"{section.title}, {pages}" + (f" of the {part} file" if split else ""), section.errand
