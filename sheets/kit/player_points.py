"""Lays out the players' own points, for the report of a battle that is over."""

from sheets.layout.text_pages import paragraphs, titled_paragraphs
from sheets.paper.panels import Panel, inside
from sheets.paper.pen import Pen
from sheets.scenario.player_score import score_sentences, secrets_left_out
from sheets.scenario.replay import Replay


def player_panels(pen: Pen, width: float, replay: Replay) -> list[Panel]:
    note = secrets_left_out(replay.battle.scenario, replay.battle.viewer)
    if replay.players is None or not (replay.players or note):
        return []
    body = titled_paragraphs(pen, inside(width), list(score_sentences(replay.players)))
    return [Panel(pen, "The players’ own points", width, body + paragraphs(pen, inside(width), note))]
