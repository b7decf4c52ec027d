"""Draws a scene's card: the mission, its test with the exact odds, and what each outcome does."""

from sheets.actions.inputs import Arguments
from sheets.dice.distribution import percent
from sheets.games.cortex.scenes.dice import PLOT_POINTS, chance_of_success, known_test
from sheets.games.cortex.scenes.words import outcome_words, roll_words
from sheets.layout.cards import FACE_HEIGHT, FACE_WIDTH, Card, cards_of
from sheets.layout.sheet_density import NOTE
from sheets.layout.text_pages import paragraphs
from sheets.layout.tick_boxes import WRITING_HEIGHT, WRITING_WIDTH, box
from sheets.names import counted
from sheets.paper.blocks import MIDDLE, beside, cell, stack
from sheets.paper.fonts import FontStyle
from sheets.paper.panels import Panel, PanelRow, inside, rows
from sheets.paper.pen import SMALLEST, Pen, TextStyle
from sheets.paper.prose import prose_lines
from sheets.paper.shapes import DARK, Block
from sheets.scenario.battle import Battle
from sheets.scenario.known_scenes import known_scenes
from sheets.scenario.scene import StatedScene

_WIDTH = inside(FACE_WIDTH)
_NAME = TextStyle(14, FontStyle.BLACK)
_SIZES = (8.5, 8, 7.5, 7, SMALLEST)
_TICK = 3.5


def scene_cards(pen: Pen, battle: Battle, scene: StatedScene) -> list[Card]:
    """It has the largest type that fits one card."""
    test, is_secret = known_test(scene, battle), scene not in known_scenes(Battle.of(battle.scenario))
    title, when = "Secret scene" if is_secret else "Scene", f"From round {scene.round}" if scene.round else "Any round"
    for size in _SIZES:
        face = Panel(pen, title, FACE_WIDTH, _rows(pen, size, scene, battle, test), when)
        if face.height <= FACE_HEIGHT:
            break
    return cards_of(scene.name, face)


def _rows(pen: Pen, size: float, scene: StatedScene, battle: Battle, test: Arguments | None) -> list[PanelRow]:
    body = rows(pen.lines(_WIDTH, (scene.name, pen.fitted(scene.name, _NAME, _WIDTH, 11))), 0.2, stretch=0.5)
    body += paragraphs(pen, _WIDTH, scene.text or "", TextStyle(size, FontStyle.ITALIC, DARK))
    roll = pen.lines(_WIDTH, (roll_words(scene, battle, test), TextStyle(size, FontStyle.BOLD)))
    body += rows(roll, 0.7, shaded=True, stretch=1)
    body += [_odds(pen, test)] if test else []
    for is_a_success, title in ((True, "Success"), (False, "Failure")):
        heading = [box(pen, _TICK, "outcome"), pen.label(title.upper(), TextStyle(8, FontStyle.BLACK))]
        if is_a_success and scene.uses_its_total:
            heading += [pen.label("with a total of", NOTE), box(pen, WRITING_HEIGHT, "total", width=WRITING_WIDTH)]
        lines = prose_lines(
            pen, _WIDTH, (outcome_words(scene, is_a_success, battle), TextStyle(size)), keep_breaks=False
        )
        body += rows([stack([beside(heading, 1.4, MIDDLE), lines[0]], 0.4), *lines[1:]], 0.7)
    return body


def _odds(pen: Pen, test: Arguments) -> PanelRow:
    def column(points: int) -> list[Block]:
        chance = pen.label(percent(chance_of_success(test, points)), TextStyle(10, FontStyle.BLACK))
        return [chance, pen.label(counted(points, "plot pt", "plot pts") if points else "to succeed", NOTE)]

    columns = [cell(stack(column(each), align=MIDDLE), _WIDTH / len(PLOT_POINTS), MIDDLE) for each in PLOT_POINTS]
    return PanelRow(beside(columns), 0.6, stretch=1)
