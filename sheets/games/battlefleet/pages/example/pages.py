"""Implements `games.replay.ExampleOfPlay` for Battlefleet: it fits one turn to two pages."""

from collections.abc import Iterator, Sequence
from itertools import islice

from sheets.games.battlefleet.battle_setup import battle_setup
from sheets.games.battlefleet.pages.example import opening
from sheets.games.battlefleet.pages.example.choice import MOST_TURNS, best_turns
from sheets.games.battlefleet.pages.example.gunfire import ships_fire
from sheets.games.battlefleet.pages.example.maps import TurnMaps
from sheets.games.battlefleet.pages.example.missile_flight import missiles_move
from sheets.games.battlefleet.pages.example.panels import Sizes, passage_panel
from sheets.games.battlefleet.pages.example.passages import Passage
from sheets.games.battlefleet.pages.example.played_turn import PlayedTurn
from sheets.games.battlefleet.pages.example.sheet_marks import sheet_excerpt
from sheets.games.battlefleet.pages.example.unnumbered_names import UnnumberedNames
from sheets.games.battlefleet.pages.sheet.wording import CREDIT
from sheets.games.battlefleet.pages.silhouette_choice import outline_of
from sheets.games.battlefleet.rules.turn import Phase
from sheets.layout.header_footer import footer, running_head
from sheets.layout.mat.mat import Mat
from sheets.layout.text_pages import PageFrame, title_block
from sheets.paper import pagination
from sheets.paper.pagination import GAP, PanelColumns
from sheets.paper.pen import Pen
from sheets.paper.shapes import Page
from sheets.paper.sizes import PrintArea
from sheets.scenario.battle import Battle

_TITLE = "An example of play"
_SIZES = (
    Sizes(9, 9, 72),
    Sizes(9, 8, 58),
    Sizes(9, 7.5, 48),
    Sizes(8.5, 7, 44),
    Sizes(8.5, 6.5, 40),
    Sizes(8, 6.5, 38),
    Sizes(7.5, 6, 36),
    Sizes(7, 5.5, 30),
    Sizes(7, 5, 22),
)
_TURNS_TO_TRY = 4
_MARKS_HINT = "This turn’s marks are bold."


def example_pages(pen: Pen, area: PrintArea, battle: Battle, mat: Mat) -> list[Page]:
    setup = battle_setup(battle.scenario, MOST_TURNS)
    if len(setup.units) != 2 or setup.missiles:
        return []
    tried = (turn_pages(pen, area, battle, mat, turn) for turn in islice(best_turns(setup), _TURNS_TO_TRY))
    return next(filter(None, tried), [])


def turn_pages(pen: Pen, area: PrintArea, battle: Battle, mat: Mat, turn: PlayedTurn) -> list[Page]:
    """Takes the largest sizes at which the turn fits two pages, and gives no pages if it never does."""
    about = f"Turn {turn.number} of one game of {battle.scenario.name}, phase by phase"
    heads = title_block(pen, area.width, _TITLE, about), running_head(pen, area.width, _TITLE)
    foot = footer(pen, area.width, [CREDIT, battle.scenario.source])
    frames = [PageFrame(area, head, foot) for head in heads]
    maps = TurnMaps(mat, turn, {piece.tag: outline_of(piece.as_built) for piece in battle.pieces})
    passages, half = list(_passages(turn)), (area.width - GAP) / 2
    sheets = PanelColumns.of(*([sheet_excerpt(pen, half, turn, label, _MARKS_HINT)] for label in turn.before.ships))
    for sizes in _SIZES:
        bands = [PanelColumns.of([passage_panel(pen, area.width, each, maps, sizes)]) for each in passages]
        if halves := _most_even_halves([*bands, sheets], [frame.room for frame in frames]):
            return [
                frame.around(pagination.drawn(each, area.width, frame.room, with_notes=False))
                for frame, each in zip(frames, halves, strict=True)
            ]
    return []


def _passages(turn: PlayedTurn) -> Iterator[Passage]:
    names = UnnumberedNames(turn.before.setup)
    yield opening.set_up(turn, names)
    yield opening.game_effects(turn, names)
    yield opening.initiative(turn, names)
    yield opening.ships_move(turn, names)
    yield from ships_fire(turn, names)
    yield missiles_move(turn)
    yield Passage(
        f"{Phase.FIGHTER_LAUNCH:d}–{Phase.FIGHTER_SHOOTING:d} · Fighter phases",
        hint=f"Neither ship has fighters, so turn {turn.number} is over. The record sheets now look like this.",
    )


def _most_even_halves(bands: Sequence[PanelColumns], rooms: Sequence[float]) -> Sequence[Sequence[PanelColumns]]:
    """Gives the bands of each page, or nothing if they do not fit."""

    def fullest(halves: Sequence[Sequence[PanelColumns]]) -> float:
        return max(pagination.height_of(each) / room for each, room in zip(halves, rooms, strict=True))

    best = min(((bands[:index], bands[index:]) for index in range(1, len(bands))), key=fullest)
    return best if fullest(best) <= 1 else ()
