"""Draws the rows on which markers keep the score. They go only as high as a score can."""

from collections.abc import Iterator
from typing import NamedTuple

from sheets.games.battlefleet.pages.tables.track_boxes import ACROSS, track_box
from sheets.layout.counters.face import Counter, CounterFace
from sheets.layout.text_pages import BODY, LEAD
from sheets.names import listed
from sheets.paper.blocks import beside, stack
from sheets.paper.panels import Panel, PanelRow, inside, rows
from sheets.paper.pen import Pen
from sheets.scenario.battle import Battle
from sheets.scenario.known_events import known_events
from sheets.scenario.scenario import REFEREE
from sheets.scenario.victory_terms import known_objectives, ways_to_score
from sheets.sides import Side, side_key

_MOST_SHOWN = 9_999
_LEAST_BOXES_FOR_WORDS = 3
_GAP = 2.5


class Score(NamedTuple):
    team: str
    start: int
    most: int
    may_pass_it: bool
    """The most is for the ships that are known, and a secret may add to it."""

    @property
    def rows(self) -> list[range]:
        """Gives a row for the ones, the tens and so on. A score that cannot change needs none."""
        if self.most == self.start and not self.may_pass_it:
            return []
        most = min(self.most, _MOST_SHOWN)
        units = [10**place for place in range(len(str(most)))]
        last = 10 * units[-1] - 1 if self.may_pass_it else most
        return [range(0, min(10 * unit, last + 1), unit) for unit in units]


def scores(battle: Battle) -> list[Score]:
    scenario = battle.scenario
    start: dict[str, int] = {}
    for side, points in scenario.starting_points.items():
        if battle.knows(side):
            team = scenario.team_of.get(side_key(side), side)
            start[team] = start.get(team, 0) + points
    most = dict(start)
    for team, points in _points_to_gain(battle):
        most[team] = most.get(team, 0) + points
    may_pass_it = scenario.has_secrets and battle.viewer != REFEREE
    return [Score(team, start.get(team, 0), most[team], may_pass_it) for team in scenario.teams if team in most]


def _points_to_gain(battle: Battle) -> Iterator[tuple[str, int]]:
    for term in (each for each in known_objectives(battle) if each.objective.points):
        objective, hulls = term.objective, [piece.design.most_damage for piece in term.pieces]
        each = 1 if objective.points == "hull" else int(objective.points or 0)
        times = 1 if objective.hold else sum(hulls) if objective.damage or objective.points == "hull" else len(hulls)
        yield term.team, each * times
    for event in (each.event for each in known_events(battle) if each.scores):
        yield battle.scenario.team_of[side_key(event.side or "")], event.points or 0


def score_markers(battle: Battle) -> Iterator[Counter]:
    for score in scores(battle):
        for row in score.rows:
            face = CounterFace(None, Side.named(score.team), caption=score.team, figure=f"{row.step}s")
            yield Counter(face, face)


def score_panel(pen: Pen, width: float, battle: Battle) -> Panel | None:
    if not (found := scores(battle)):
        return None
    most_rows = max(len(score.rows) for score in found)
    hints = ("", "Start on the grey box.", "Put a marker on the grey box of each row. The score is their sum.")
    body = [row for score in found for row in _team_rows(pen, inside(width), battle, score)]
    return Panel(pen, "Score", width, body, hints[min(most_rows, 2)])


def _team_rows(pen: Pen, width: float, battle: Battle, score: Score) -> list[PanelRow]:
    """The highest row comes first, and the words stand beside it if it leaves them room."""
    ways = ways_to_score(battle, score.team)
    words = f"Score {listed(ways, 'and')}." if ways else f"The score stays at {score.start}."
    if score.may_pass_it or score.most > _MOST_SHOWN:
        words = words if ways else f"The score starts at {score.start}."
        words += f" If the score passes {10 ** len(score.rows) - 1:,}, note it in pencil."
    spans = (f"{score.team}:", LEAD._replace(size=8)), (words, BODY._replace(size=8))
    lines = []
    for row in reversed(score.rows):
        start = score.start // row.step % 10 * row.step
        lines.append(beside(track_box(pen, width / ACROSS, str(each), "score box", each == start) for each in row))
    if lines and ACROSS - len(score.rows[-1]) >= _LEAST_BOXES_FOR_WORDS:
        aside = pen.paragraph(width - lines[0].width - _GAP, *spans)
        if aside.height <= lines[0].height:
            return [PanelRow(stack([beside([lines[0], aside], _GAP), *lines[1:]]), 0.7, stretch=3)]
    heading = pen.lines(width, *spans)
    if not lines:
        return rows(heading, 0.7)
    return [*rows(heading[:-1], 0, stretch=0), PanelRow(stack([heading[-1], stack(lines)], 0.5), 0.7, stretch=3)]
