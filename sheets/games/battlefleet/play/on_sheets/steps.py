"""Takes a battle without a map from phase to phase."""

from collections.abc import Iterable

from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.corrections import Correction
from sheets.games.battlefleet.engine.damage import TAKE_DAMAGE
from sheets.games.battlefleet.engine.engine import apply, legal_orders, play_out_phase
from sheets.games.battlefleet.engine.hangars import squadrons_to_launch
from sheets.games.battlefleet.engine.orders import Order, Pass
from sheets.games.battlefleet.engine.phases import next_phase
from sheets.games.battlefleet.engine.placing import arrives_now
from sheets.games.battlefleet.engine.state import Choice, Decision, State, Step, Work
from sheets.games.battlefleet.engine.units import OFF_THE_MAP, Location, Unit
from sheets.games.battlefleet.play.marks import squadrons_on_the_sheet
from sheets.games.battlefleet.play.steps import Steps
from sheets.games.battlefleet.rules.turn import Phase


def arrive(state: State, unit: Unit) -> None:
    """Only the players know which of its squadrons have launched, so all count as out."""
    for each in (unit, *state.aboard(unit)):
        state.put(each, OFF_THE_MAP)


def share_hiding(state: State) -> None:
    """A squadron is on its carrier's sheet, and so is hidden just as long."""
    for carrier in (state.units[label] for label in state.setup.hangars):
        for squadron in squadrons_on_the_sheet(state, carrier):
            squadron.is_hidden = carrier.is_hidden
    state.hidden = {label: unit for label, unit in state.units.items() if unit.is_hidden}


class SheetSteps(Steps):
    def record(self, order: Order | None = None) -> None:
        share_hiding(self.state)
        super().record(order)

    def correct(self, corrections: Iterable[Correction], unit: str, text: str) -> None:
        """Players may put the sheets right after the battle, and it stays over."""
        outcome = self.state.outcome
        for correction in corrections:
            apply(self.state, correction, self.roller)
            self.roller.log.pop()
        self.state.outcome = outcome
        self.note(unit, text)

    def play_out(self) -> None:
        """The attacker's choices are left open, so that they hold nobody else up."""
        state = self.state
        play_out_phase(state, self.roller)
        while decision := state.decision:
            only, *others = legal_orders(state, decision.waiting[0])
            if decision.choice is Choice.ORDER_EFFECTS:
                apply(state, Pass(), self.roller)
            elif others:
                state.open_choices += (decision,)
                state.to_do.pop()
            else:
                apply(state, only, self.roller)
            play_out_phase(state, self.roller)
        self.record()

    def take_damage(self) -> None:
        self.state.do_next(TAKE_DAMAGE)
        self.play_out()

    def choose(self, decision: Decision, order: Order) -> None:
        choices = list(self.state.open_choices)
        choices.remove(decision)
        self.state.open_choices = tuple(choices)
        self.state.do_next(decision._replace(waiting=[order.unit]))
        apply(self.state, order, self.roller)
        self.record()

    def go_to(self, phase: int) -> None:
        """An explosion holds the phase open, so that the players can roll its blast."""
        state = self.state
        self.take_damage()
        if any(isinstance(each.event, events.BlastDue) for each in self.roller.log):
            return
        while not state.outcome:
            next_phase(state, self.roller)
            self.record()
            if state.phase is Phase.FIGHTER_LAUNCH:
                self._launch_again()
            if state.phase is Phase.GAME_EFFECTS and not state.outcome:
                self._start_turn()
            if state.phase in (phase, Phase.GAME_EFFECTS):
                return

    def _launch_again(self) -> None:
        for label in (label for team in self.state.setup.teams for label in squadrons_to_launch(self.state, team)):
            self.state.put(self.state.units[label], OFF_THE_MAP)
            self.roller.record(events.SquadronLaunched(label, OFF_THE_MAP))
        self.record()

    def _start_turn(self) -> None:
        state = self.state
        state.infiltrations = ()
        for unit in state.units.values():
            unit.weapons_used = ()
            if unit.location is Location.TO_ARRIVE and arrives_now(state, unit, self.roller):
                arrive(state, unit)
                if state.turn > 1 and not unit.setup.start.roll:
                    self.roller.record(events.Placed(unit.label, OFF_THE_MAP, unit.facing))
        state.do_next(Step(Work.LIST_EFFECTS), Step(Work.EVENTS))
        self.play_out()
