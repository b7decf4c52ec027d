"""Works on a copy of a battle, and makes the entries that are saved for what happens to it."""

from collections.abc import Iterable

from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.corrections import CorrectBattle, Correction
from sheets.games.battlefleet.engine.engine import apply
from sheets.games.battlefleet.engine.orders import Order
from sheets.games.battlefleet.engine.scoring import decided_by_players
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.play.saved_form import Recorder
from sheets.scenario.in_play.live_sheet import points_by_hand
from sheets.scenario.in_play.player_orders import EndBattle
from sheets.scenario.simulator import SavedEntry


class Steps:
    def __init__(self, state: State, roller: DiceRoller) -> None:
        self.state, self.roller, self.entries = state.copy(), roller, list[SavedEntry]()
        self._recorder, self._logged = Recorder(state), len(roller.log)

    def record(self, order: Order | None = None) -> None:
        self.entries.append(self._recorder.entry(order, self.roller.log[self._logged :], self.state))
        self._logged = len(self.roller.log)

    def correct(self, corrections: Iterable[Correction], unit: str, text: str) -> None:
        """The log tells it in these words, in place of the engine's."""
        for correction in corrections:
            apply(self.state, correction, self.roller)
            told = self.roller.log[self._logged :]
            self.roller.log[self._logged :] = [each for each in told if not isinstance(each.event, events.Corrected)]
            self.record(correction)
        self.note(unit, text)

    def note(self, unit: str, text: str) -> None:
        self.roller.record(events.Noted(unit, text))
        self.record()

    def add_points(self, team: str, points: int, names: Names) -> None:
        extra = self.state.extra_points | {team: self.state.extra_points.get(team, 0) + points}
        self.correct([CorrectBattle(extra_points=extra)], "", points_by_hand(names.team(team), points))

    def end(self, order: EndBattle) -> None:
        self.state.outcome = decided_by_players(self.state, order.winner, order.gives_up)
        self.roller.record(events.BattleEnded.of(self.state.outcome))
        self.record()
