"""Lays out the paper opponent's cards, from the table that the cards captain plays."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import yaml

from sheets import yaml_loader
from sheets.games.battlefleet.captains.cards import tables
from sheets.games.battlefleet.captains.cards.tables import CARD_DIE, COURSES, FROM_RANGES
from sheets.games.battlefleet.pages.solo_uses import Errand, Uses
from sheets.layout.chart import Chart, ChartColumn
from sheets.layout.text_pages import titled_paragraphs
from sheets.names import listed
from sheets.paper.fonts import FontStyle
from sheets.paper.panels import Panel, PanelRow, inside
from sheets.paper.pen import Pen
from sheets.rulebook import render
from sheets.scenario.battle import Battle
from sheets.sides import the_side

_BELOW_THE_TABLE = "1 Turn"


def for_team(pen: Pen, width: float, battle: Battle, team: str) -> Callable[[float], list[Panel]]:
    """Gives a function that sets the cards in any size of type."""
    room, uses = inside(width), Uses(battle, team)
    words = _words(uses, team)

    def card(title: str, size: float) -> Panel:
        body: list[PanelRow] = []
        for lead, text in words[title]:
            body += _table(pen, room, size) if lead == _BELOW_THE_TABLE else []
            body += titled_paragraphs(pen, room, [(lead, text)], size)
        return Panel(pen, title, width, body)

    return lambda size: [card(title, size) for title in words]


def _words(uses: Uses, team: str) -> dict[str, list[tuple[str, str]]]:
    """Ships' names are users' text, so they are kept out of the template."""
    written = yaml.load(render("battlefleet/solo-cards.yaml", **vars(tables), uses=uses), yaml_loader.Loader)
    cards = {title: [(lead, text.strip()) for lead, text in each.items()] for title, each in written.items() if each}
    lead = (
        "Your part",
        f"These cards play {the_side(team)}. You move their counters, roll their dice and keep their sheets.",
    )
    cards["Paper opponent"] = [lead, *cards["Paper opponent"], *_errands(uses.errands)]
    if uses.prizes:
        cards["Paper opponent"].append(("Prizes", f"It wants to destroy {listed(uses.prizes, 'and')}."))
    return cards


def _errands(errands: Sequence[tuple[str, Errand]]) -> Iterator[tuple[str, str]]:
    alike: dict[Errand, list[str]] = defaultdict(list)
    for name, errand in errands:
        alike[errand].append(name)
    for errand, names in alike.items():
        who, has, runs = listed(names, "and"), *(("have", "run") if names[1:] else ("has", "runs"))
        if not errand.goals:
            yield "Running", f"{who} {runs} from the enemy."
            continue
        after = f" With no goal left to meet, {'they' if names[1:] else 'it'} {runs}."
        text = f"{who} {has} to reach {', and then '.join(errand.goals)}."
        yield "Goal", text + (after if errand.may_lose_them and errand.runs else "")


def _table(pen: Pen, width: float, size: float) -> list[PanelRow]:
    columns = [ChartColumn(f"Range {each}", 3) for each in _spans(FROM_RANGES)]
    chart = Chart(pen, width, size, [ChartColumn("Die", 1, face=FontStyle.BOLD), *columns])
    return chart.whole(
        [faces, *(f"{each.heading.capitalize()},\xa0{each.velocity}" for each in row)]
        for faces, row in zip(_spans(list(COURSES), CARD_DIE.sides), COURSES.values(), strict=True)
    )


def _spans(starts: Sequence[int], last: int | None = None) -> Iterator[str]:
    """Each reaches up to the start of the next."""
    for least, most in zip(starts, [*(each - 1 for each in starts[1:]), last], strict=True):
        yield f"{least}+" if most is None else str(least) if least == most else f"{least}–{most}"
