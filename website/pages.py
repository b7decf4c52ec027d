"""Renders the pages that need no Python in the browser."""

from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from sheets import __version__, bundled
from sheets.catalog import registry
from sheets.rulebook import paragraphs, sentences
from sheets.scenario.scenario import Scenario
from sheets.scenario.secrets import file_owners
from sheets.web.play.starting import BATTLE_FOR_LEARNING
from sheets.web.printables import Printable
from sheets.web.prose import prose
from sheets.web.rules import game_card
from website import SOURCE
from website.manual import manual_pages, readme_section
from website.offline_copy import VERSION_MARK
from website.ready_pdfs import ReadyPdf, ReadyPdfs

_GROUPS = {"ships": "Record sheets", "craft": "Smaller pieces", "aids": "Tables and forms"}
_JINJA = Environment(
    loader=FileSystemLoader([SOURCE / "templates", bundled.TEMPLATES / "web"]),
    undefined=StrictUndefined,
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
# The companion's macros are shared, and name its filters.
_JINJA.filters["prose"] = prose


class ListedBattle(NamedTuple):
    id: str
    scenario: Scenario
    printable: Printable
    kit: ReadyPdf
    secrets: list[ReadyPdf]

    @property
    def opening(self) -> str:
        return " ".join(sentences(paragraphs(self.scenario.briefing or "")[0])[:2])


def pages(pdfs: ReadyPdfs) -> dict[str, bytes]:
    battles = sorted(_battles(pdfs), key=lambda each: (each.id != BATTLE_FOR_LEARNING, each.scenario.minutes or 0))
    listed: list[tuple[str, str, dict[str, Any]]] = [
        ("index.html", "front", {"battles": battles, "credits": readme_section("Credits")}),
        ("app/index.html", "app", {}),
        ("sheets.html", "sheets", {"listed": {game: _sheets(pdfs, game) for game in registry.GAMES}}),
        ("manual/index.html", "contents", {"contents": readme_section("The manual")}),
    ]
    listed += [(f"manual/{name}.html", "manual", {"page": page}) for name, page in manual_pages().items()]
    listed += [
        (f"rules/{game}.html", "rulebook", {"game": game, "book": registry.rulebook(game), "card_of": game_card})
        for game in registry.GAMES
    ]
    return {path: _rendered(path, template, values) for path, template, values in listed}


def _rendered(path: str, template: str, values: dict[str, Any]) -> bytes:
    shared = {
        "root": "../" * path.count("/") or "./",
        "games": {game: registry.rulebook(game).title for game in registry.GAMES},
        "release": __version__,
        "version_mark": VERSION_MARK,
    }
    return _JINJA.get_template(f"site-{template}.html").render(shared | values).encode()


def _battles(pdfs: ReadyPdfs) -> list[ListedBattle]:
    battles = []
    for id, printable in pdfs.sections["scenarios"].items():
        scenario = pdfs.catalog.battles[id]
        owners = file_owners(scenario).values() if scenario.has_secrets else ()
        secrets = [pdfs.add("scenarios", id, f"{each} secrets", "secrets", True) for each in owners]
        kit = pdfs.add("scenarios", id, next(iter(printable.downloads)), "kits")
        battles.append(ListedBattle(id, scenario, printable, kit, secrets))
    return battles


def _sheets(pdfs: ReadyPdfs, game: str) -> dict[str, list[tuple[Printable, ReadyPdf]]]:
    return {
        title: [
            (each, pdfs.add(section, id, next(iter(each.downloads)), "pdf"))
            for id, each in pdfs.sections[section].items()
            if each.game == game
        ]
        for section, title in _GROUPS.items()
    }
