"""Defines all that a game supplies. Each game's own value is `GAME` in its `game.py`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from pathlib import Path

    from sheets.actions.action import Action
    from sheets.actions.forms import FormLayout, GuidePhase
    from sheets.actions.plot import Plot
    from sheets.errors import Problem
    from sheets.files.text import ParsedFile
    from sheets.paper.pen import Pen
    from sheets.paper.shapes import Document
    from sheets.paper.sizes import PrintArea
    from sheets.rulebook import Rulebook
    from sheets.scenario.battle import Battle, ShipInPlay
    from sheets.scenario.design import Design, GameDesigns
    from sheets.scenario.in_play.protocol import MapPlay
    from sheets.scenario.in_play.sheet_battle import SheetBattle
    from sheets.scenario.printer import Printer
    from sheets.scenario.replay import ExampleOfPlay
    from sheets.scenario.scene import StatedScene
    from sheets.scenario.simulator import Simulator, SoloCards


class LazyModule:
    """This stands for a module, and imports it only when something in it is used. Show mypy the real one."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        return getattr(import_module(self._name), attribute)


class Game(NamedTuple):
    """Each part is a function that gives it, so that a command loads only the parts that it uses."""

    rulebook: Callable[[], Rulebook]
    designs: Callable[[], GameDesigns]
    actions: Callable[[], Actions]
    guide: Callable[[], Guide]
    facts: Callable[[], Facts]
    printer: Callable[[], Printer]
    sheet_battle: Callable[[], type[SheetBattle]]
    simulator: Callable[[], Simulator] | None = None
    map_play: Callable[[], MapPlay] | None = None
    solo_cards: Callable[[], SoloCards] | None = None
    example_of_play: Callable[[], ExampleOfPlay] | None = None
    calendar: Callable[[], Calendar] | None = None
    stat_blocks: Callable[[], StatBlocks] | None = None
    scenes: Callable[[], Scenes] | None = None


class Actions(Protocol):
    @property
    def ACTIONS(self) -> Sequence[Action]: ...

    @property
    def PLOTS(self) -> Sequence[Plot]: ...


class Guide(Protocol):
    TABLES_TITLE: str

    @property
    def FORMS(self) -> Mapping[str, FormLayout]: ...

    @property
    def PLOT_FORMS(self) -> Mapping[str, FormLayout]: ...

    @property
    def TURN(self) -> Sequence[GuidePhase]: ...


class Facts(Protocol):
    def facts(self, ship: ShipInPlay) -> Mapping[str, str]:
        """Gives a sentence for each of the facts in templates/questions/ship-facts.yaml that the ship has."""

    def house_rules(self, design: Design) -> Iterable[tuple[str, str]]:
        """Gives the name and text of each rule that the design's own file brings."""


class Scenes(Protocol):
    def problems(self, scene: StatedScene, battle: Battle) -> Iterable[Problem]:
        """Checks a scene whose names are all known."""

    def rules(self, battle: Battle) -> Iterable[tuple[str, str]]:
        """Gives the name and the words of each scene that the viewer knows."""


class Calendar(Protocol):
    def calendar(self, pen: Pen, area: PrintArea, year: int, greek: bool) -> Document: ...


class StatBlocks(Protocol):
    def parse_stat_blocks(self, text: str, path: Path) -> ParsedFile: ...
