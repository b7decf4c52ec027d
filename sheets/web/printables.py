"""What the gallery can print, each with its preview and its downloads."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from sheets.aids.counters.pages import CounterSettings
from sheets.aids.mat.mat import Mat
from sheets.aids.mat.overview import MapOverview
from sheets.aids.mat.tiling import USUAL_OVERLAP
from sheets.catalog import registry
from sheets.games.battle import Battle
from sheets.games.design import Design
from sheets.games.scenario import REFEREE, Scenario, Viewer, may_see
from sheets.games.secrets import secret_holders
from sheets.games.sheet_header import subtitle
from sheets.hexmap import HexMap
from sheets.kit.cover import Cover
from sheets.kit.fleet_sheets import check_ship_limit, fleet_document
from sheets.kit.kit import kit_documents, secrets_document
from sheets.kit.mats import battle_mat, map_mat, tiles_document, tiling_of
from sheets.kit.print_jobs import counters_document
from sheets.kit.print_settings import PrintSettings, locate_missing_glyph
from sheets.kit.tables_and_counters import tables_document
from sheets.names import counted
from sheets.paper.shapes import Block, Document
from sheets.web.served_catalog import ServedCatalog

_PREVIEWED_PAGES = 3
_MAP_WIDTH, _MAP_HEIGHT = 190, 240

Make = Callable[[PrintSettings], Document]


class Printable(NamedTuple):
    title: str
    about: str
    game: str | None
    """A map has none, since it suits any game."""
    preview: Callable[[PrintSettings], Iterable[Block]]
    downloads: Mapping[str, Make]
    is_own: bool = False
    has_secrets: bool = False


@lru_cache(8)
def printables(catalog: ServedCatalog, is_host: bool) -> dict[str, dict[str, Printable]]:
    """Gives them by their section of the gallery, and then by their ids."""
    sections: dict[str, dict[str, Printable]] = {
        "scenarios": {},
        "ships": {},
        "craft": {},
        "aids": dict(_aids()),
        "maps": {},
    }
    for each in catalog.everything:
        match each.named:
            case Scenario() as scenario:
                sections["scenarios"][each.id] = _scenario(scenario, catalog.viewer_of(scenario), is_host)._replace(
                    is_own=each.is_own
                )
            case Design() as design:
                sections["ships" if design.LEAST_PAGES else "craft"][each.id] = _design(design)._replace(
                    is_own=each.is_own
                )
            case HexMap() as hexmap:
                sections["maps"][each.id] = _map(hexmap)._replace(is_own=each.is_own)
    return sections


def first_pages(document: Document) -> Iterator[Block]:
    return (page.paper for page in islice(document.pages, _PREVIEWED_PAGES))


def overview_of(settings: PrintSettings, mat: Mat) -> Block:
    tiling_of(settings, mat)  # which refuses one that is too large
    overview = MapOverview(mat, _MAP_WIDTH, _MAP_HEIGHT)
    overview.label_features()
    return overview.drawn()


def _previewed_by_download(title: str, about: str, game: str, downloads: Mapping[str, Make]) -> Printable:
    """The preview is the start of the first download."""
    return Printable(
        title, about, game, lambda settings: first_pages(next(iter(downloads.values()))(settings)), downloads
    )


def _design(design: Design) -> Printable:
    downloads: dict[str, Make] = {
        "Sheet": lambda settings: fleet_document(settings, [design]),
        "Counters": lambda settings: counters_document(
            settings, CounterSettings(color=settings.color), [design], 1, fit_hexes=True
        ),
    }
    whole = _previewed_by_download(design.name, subtitle(design) or design.summary(), design.GAME, downloads)

    def preview(settings: PrintSettings) -> Iterable[Block]:
        """A lone card would be lost on its page."""
        with locate_missing_glyph(design):
            cards = registry.printer(design.GAME).cards(settings.pen_for(design.side), design)
        return [card.face for card in cards] or whole.preview(settings)

    return whole if design.LEAST_PAGES else whole._replace(preview=preview)


def _map(hexmap: HexMap) -> Printable:
    downloads: dict[str, Make] = {
        "Mat": lambda settings: tiles_document(settings, map_mat(settings, hexmap, None), USUAL_OVERLAP)
    }
    return Printable(
        hexmap.name,
        hexmap.summary(),
        None,
        lambda settings: [overview_of(settings, map_mat(settings, hexmap, None))],
        downloads,
    )


def _scenario(scenario: Scenario, viewer: Viewer, is_host: bool) -> Printable:
    """The preview is as the viewer knows it. A download with secrets says whose they are."""

    def kit(seen_by: Viewer, with_mat: bool, settings: PrintSettings) -> Document:
        battle = Battle.of(scenario, seen_by)
        check_ship_limit(sum(not piece.design.IS_CRAFT for piece in battle.pieces))
        return kit_documents(settings, battle, CounterSettings(color=settings.color), None, with_mat, split=False)[""]

    def secrets(holder: str, settings: PrintSettings) -> Document:
        return secrets_document(settings, scenario, holder, CounterSettings(color=settings.color), None)

    def cover(settings: PrintSettings) -> Iterator[Block]:
        pages = Cover.of_kit(settings, Battle.of(scenario, viewer), battle_mat(settings, scenario, None)).pages([])
        return first_pages(Document(scenario.name, pages))

    title = "Public kit" if scenario.has_secrets else "Kit"
    downloads: dict[str, Make] = {title: partial(kit, None, True)}
    if scenario.map:
        downloads[f"{title} without the mat"] = partial(kit, None, False)
    for holder, aloud in secret_holders(scenario).items() if scenario.has_secrets else ():
        if may_see(REFEREE if is_host else viewer, holder):
            downloads[f"{aloud} secrets"] = partial(secrets, holder)
            downloads[f"{aloud} kit, with its secrets"] = partial(kit, holder, True)
    about = [
        counted(scenario.turns, scenario.conventions.turn) if scenario.turns else "",
        scenario.map.name if scenario.map else "",
    ]
    return Printable(
        scenario.name, ", ".join(filter(None, about)), scenario.game, cover, downloads, has_secrets=scenario.has_secrets
    )


def _aids() -> Iterator[tuple[str, Printable]]:
    for game in registry.GAMES:
        tables, cards = (partial(tables_document, game=game, as_cards=each) for each in (False, True))
        yield (
            f"{game}-tables",
            _previewed_by_download("Tables and rules", "As pages or as cards", game, {"Pages": tables, "Cards": cards}),
        )
        yield (
            f"{game}-blank",
            _previewed_by_download(
                "Blank form", "To fill in by hand", game, {"Form": partial(fleet_document, ships=[], blank=game)}
            ),
        )
