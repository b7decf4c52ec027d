"""What the gallery can print, each with its preview and its downloads."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from sheets.catalog import registry
from sheets.hexmap import HexMap
from sheets.kit.cover import Cover
from sheets.kit.export.archive import export_zip, secrets_zip
from sheets.kit.fleet_sheets import check_ship_limit, fleet_document
from sheets.kit.kit import kit_documents, secrets_document
from sheets.kit.mats import battle_mat, check_mat_limit, map_mat, poster_document, tiles_document, tiling_of
from sheets.kit.print_jobs import counters_document
from sheets.kit.print_settings import PrintSettings
from sheets.kit.tables_and_counters import tables_document
from sheets.layout.mat.style import MatStyle
from sheets.layout.mat.tiling import USUAL_OVERLAP
from sheets.names import counted, sentence
from sheets.paper.shapes import Block, Document
from sheets.scenario.battle import Battle
from sheets.scenario.design import Design
from sheets.scenario.scenario import REFEREE, Scenario, Viewer, may_see
from sheets.scenario.secrets import file_owners, known_sides, viewer_named
from sheets.scenario.sheet_header import subtitle
from sheets.scenario.suitability import players_and_length, what_it_teaches
from sheets.web.previews import Preview, first_pages, mat_as_printed, sheet_preview, start_of_each_section, whole_mat
from sheets.web.print_options import PrintOptions
from sheets.web.served_catalog import ServedCatalog

Make = Callable[[PrintSettings, PrintOptions], Document]


class Printable(NamedTuple):
    title: str
    about: str
    game: str | None
    """A map has none, since it suits any game."""
    preview: Callable[[PrintSettings, PrintOptions], Iterable[Preview]]
    downloads: Mapping[str, Make]
    fields: tuple[str, ...] = ()
    """These are the options that its form offers."""
    most_damage: int = 0
    damage_track: str = ""
    cover: Callable[[PrintSettings], Block] | None = None
    """This draws its thumbnail, where starting the preview would take too long."""
    is_own: bool = False
    offers_links: bool = False
    """It has secrets, and this guest may hand out the sides' links."""
    solo_sides: Sequence[str] = ()
    """The paper opponent can play any of these."""
    exports: Mapping[str, Callable[..., bytes]] = {}
    """These make zips of pictures for a virtual tabletop. That is more work than a guest may ask for."""
    suits: str = ""
    """This says how many players a battle is for, and how long it is."""
    teaches: str = ""


@lru_cache(8)
def printables(catalog: ServedCatalog, is_host: bool) -> dict[str, dict[str, Printable]]:
    """Gives them by their section of the gallery, and then by their ids."""
    sections = {"scenarios": {}, "aids": dict(_aids()), "ships": {}, "craft": {}, "maps": {}}
    for each in catalog.everything:
        match each.named:
            case Scenario() as scenario:
                section, printable = "scenarios", scenario_printable(scenario, catalog.viewer_of(scenario), is_host)
            case Design() as design:
                section, printable = "ships" if design.LEAST_PAGES else "craft", _design(design)
            case HexMap() as hexmap:
                section, printable = "maps", _map(hexmap)
            case _:
                continue
        sections[section][each.id] = printable._replace(is_own=each.is_own)
    return sections


def _previewed_by_download(title: str, about: str, game: str, downloads: Mapping[str, Make]) -> Printable:
    """The preview is the start of the first download."""
    first = next(iter(downloads.values()))
    return Printable(
        title, about, game, lambda settings, options: map(Preview, first_pages(first(settings, options))), downloads
    )


def _design(design: Design) -> Printable:
    def sheet(settings: PrintSettings, options: PrintOptions) -> Document:
        return fleet_document(settings, [design], options.copies, options.damage)

    def counters(settings: PrintSettings, options: PrintOptions) -> Document:
        counter_settings, fit_hexes = options.counter_settings(settings), options.counter_size is None
        return counters_document(settings, counter_settings, [design], options.copies, fit_hexes)

    def preview(settings: PrintSettings, options: PrintOptions) -> Iterator[Preview]:
        caption = f"One of {options.copies} copies" if options.copies > 1 else ""
        for each in sheet_preview(settings, design, options.damage):
            yield each._replace(caption=each.caption or caption)
        for page in islice(counters(settings, options).pages, 1):
            yield Preview(page.paper, "Counters")

    return Printable(
        design.name,
        subtitle(design) or design.summary(),
        design.GAME,
        preview,
        {"Sheet": sheet, "Counters": counters},
        fields=("copies", "shape", "size", "backs", *(["damage"] if design.most_damage else [])),
        most_damage=design.most_damage,
        damage_track=design.CONVENTIONS.track,
    )


def _map(hexmap: HexMap) -> Printable:
    def tiles(settings: PrintSettings, options: PrintOptions) -> Document:
        return tiles_document(settings, map_mat(options.styled(settings), hexmap, None), USUAL_OVERLAP)

    def poster(settings: PrintSettings, options: PrintOptions) -> Document:
        check_mat_limit(hexmap.grid)
        return poster_document(settings, map_mat(options.styled(settings), hexmap, None))

    def preview(settings: PrintSettings, options: PrintOptions) -> Iterator[Preview]:
        mat = map_mat(options.styled(settings), hexmap, None)
        tiling_of(settings, mat)  # which refuses one that is too large
        yield mat_as_printed(mat) if mat.style is MatStyle.SPACE else Preview(whole_mat(mat))

    return Printable(
        hexmap.name, hexmap.summary(), None, preview, {"Pages to glue": tiles, "One poster": poster}, ("space",)
    )


def scenario_printable(scenario: Scenario, viewer: Viewer, is_host: bool) -> Printable:
    """The preview is as the viewer knows it. A download with secrets says whose they are.

    The host is offered every side's, until they take a side themselves.
    """

    def kit(seen_by: Viewer, settings: PrintSettings, options: PrintOptions) -> Document:
        battle = Battle.of(scenario, seen_by)
        check_ship_limit(sum(not piece.design.IS_CRAFT for piece in battle.pieces))
        counter_settings = options.counter_settings(settings)
        solo = viewer_named(scenario, options.solo, "Paper opponent", or_referee=False)
        return kit_documents(
            options.styled(settings), battle, counter_settings, None, options.with_mat, split=False, solo=solo
        )[""]

    def secrets(holder: str, settings: PrintSettings, options: PrintOptions) -> Document:
        return secrets_document(settings, Battle.of(scenario, holder), options.counter_settings(settings), None)

    def preview(settings: PrintSettings, options: PrintOptions) -> Iterator[Preview]:
        # No section starts with a tile, so the kit's own pages would not show the style.
        pages = list(start_of_each_section(kit(viewer, settings, options._replace(mat_style=MatStyle.PLAIN))))
        mat = battle_mat(options.styled(settings), scenario, None)
        if mat and options.with_mat and mat.style is MatStyle.SPACE:
            yield mat_as_printed(mat)
        yield from pages

    def cover(settings: PrintSettings) -> Block:
        mat = battle_mat(settings, scenario, None)
        return Cover.of_kit(settings, Battle.of(scenario, viewer), mat).pages([])[0].paper

    downloads: dict[str, Make] = {"Public kit" if scenario.has_secrets else "Kit": partial(kit, None)}
    exports = {
        "Public pictures" if scenario.has_secrets else "Pictures": partial(export_zip, battle=Battle.of(scenario))
    }
    for holder, aloud in file_owners(scenario).items() if scenario.has_secrets else ():
        if may_see(viewer or (REFEREE if is_host else None), holder):
            downloads[f"{aloud} secrets"] = partial(secrets, holder)
            downloads[f"{aloud} kit, with its secrets"] = partial(kit, holder)
            exports[f"{aloud} secret pictures"] = partial(secrets_zip, battle=Battle.of(scenario, holder))
    about = [
        counted(scenario.turns, scenario.conventions.turn) if scenario.turns else "",
        scenario.map.name if scenario.map else "",
    ]
    return Printable(
        scenario.name,
        ", ".join(filter(None, about)),
        scenario.game,
        preview,
        downloads,
        fields=("shape", "backs", "solo", *(["no-mat", "space"] if scenario.map else [])),
        cover=cover,
        suits=sentence(players_and_length(scenario)),
        teaches=what_it_teaches(scenario),
        exports=exports if is_host else {},
        offers_links=scenario.has_secrets and is_host and viewer in (None, REFEREE),
        solo_sides=[each for each in known_sides(scenario) if each in scenario.teams]
        if registry.GAMES[scenario.game].solo_cards
        else [],
    )


def _aids() -> Iterator[tuple[str, Printable]]:
    for game in registry.GAMES:
        yield f"{game}-tables", _tables(game)
        yield f"{game}-blank", _blank_form(game)


def _tables(game: str) -> Printable:
    downloads: dict[str, Make] = {
        "Pages": lambda settings, _: tables_document(settings, game, as_cards=False),
        "Cards": lambda settings, _: tables_document(settings, game, as_cards=True),
    }
    return _previewed_by_download(registry.guide(game).TABLES_TITLE, "As pages or as cards", game, downloads)


def _blank_form(game: str) -> Printable:
    downloads: dict[str, Make] = {
        "Form": lambda settings, options: fleet_document(settings, [], options.copies, blank=game)
    }
    return _previewed_by_download("Blank form", "To fill in by hand", game, downloads)._replace(fields=("copies",))
