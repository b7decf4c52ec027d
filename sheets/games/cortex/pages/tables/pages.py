"""Lays out the game master's screen with its board, log and Raptor cards, or the screen as cards."""

from collections.abc import Iterator

from sheets.games.cortex.pages.tables import charts
from sheets.games.cortex.pages.tables.range_board import range_board
from sheets.games.cortex.pages.tables.round_log import round_log
from sheets.games.cortex.rules.texts import CREDIT, RULES
from sheets.layout.cards import Card, card_pages
from sheets.layout.rules_reference import OURS, Topics, figures_of, reference_cards, setting_of, two_columns
from sheets.layout.text_pages import titled_paragraphs
from sheets.paper.panels import PanelRow
from sheets.paper.pen import Pen
from sheets.paper.shapes import Page
from sheets.paper.sizes import PrintArea
from sheets.scenario.printer import TableOptions

_RAPTORS = 3


def _raptor(pen: Pen, width: float, size: float) -> Iterator[PanelRow]:
    kinds = {"Fire": "jam-fire", "Guidance": "jam-guidance", "Communications": "jam-comms"}
    yield from titled_paragraphs(pen, width, RULES.briefs("jamming"), size)
    for index, (name, rule) in enumerate(kinds.items(), 1):
        yield from (
            row._replace(shaded=index % 2 == 1, stretch=3)
            for row in titled_paragraphs(pen, width, [(f"{index}\xa0{name}", RULES.say(rule))], size)
        )
    yield from titled_paragraphs(pen, width, [("The risk", RULES.say("jamming-risk", "text"))], size)


_RAPTOR_CARD: Topics = {"Raptor": [_raptor]}
_SCREEN: dict[str, tuple[Topics, Topics]] = {
    "Tests and command": (
        {
            "Die steps": ["steps", charts.die_steps],
            "Tests": ["test", charts.difficulties, "botch", "contest", "plot-points"],
            "Scales": ["scales", charts.scales, "nested-rounds"],
        },
        {
            "Command": ["command-initiative", "lent-step"],
            "Running a battle": ["easy-way", "zoom", "scenes", "layered-defense"],
            "Attacks": ["attack", "gunnery", "point-defense", "range-bands", "ship-values"],
        },
    ),
    "Units, damage and jamming": (
        {
            "Massed fighters": ["clash", "massed-units", charts.formations, "half-strength"],
            "Echelons": ["echelons", charts.echelons, "infantry"],
            "Which system is hit": ["systems", charts.systems],
        },
        {
            "Damage report": ["damage-report", charts.bands, "stun"],
            "Jamming": ["jamming", "jam-fire", "jam-guidance", "jam-comms", "jamming-risk"],
        },
    ),
}

FIGURES = figures_of(*(column for page in _SCREEN.values() for column in page))


def tables(pen: Pen, area: PrintArea, options: TableOptions | None) -> list[Page]:
    pages = []
    for number, (title, columns) in enumerate(_SCREEN.items(), 1):
        about = f"Game master’s screen, {number} of {len(_SCREEN)}. {RULES.say('core-rules')}"
        pages += two_columns(pen, area, title, about, [setting_of(pen, RULES, each) for each in columns], CREDIT)
    pages += [range_board(pen, area), *round_log(pen, area, options.turns if options else None)]
    # In a battle, each jammer brings its own card.
    return pages if options else pages + card_pages(pen, area, raptor_card(pen) * _RAPTORS, [CREDIT, OURS])


def raptor_card(pen: Pen) -> list[Card]:
    return reference_cards(setting_of(pen, RULES, _RAPTOR_CARD))


def table_cards(pen: Pen) -> list[Card]:
    columns = [_RAPTOR_CARD, *(column for page in _SCREEN.values() for column in page)]
    return [card for topics in columns for card in reference_cards(setting_of(pen, RULES, topics))]
