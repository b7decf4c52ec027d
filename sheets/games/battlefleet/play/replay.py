"""Tells a saved battle, without playing any rule."""

from collections.abc import Iterator, Sequence

from sheets.fate import Fate
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Location, Unit
from sheets.games.battlefleet.log.ending import ending_of, player_scores
from sheets.games.battlefleet.log.health import health_of
from sheets.games.battlefleet.log.names import Names, names_for
from sheets.games.battlefleet.log.sentences import told
from sheets.games.battlefleet.log.summary import TOLD_EVENTS, happenings
from sheets.games.battlefleet.pages.map_pieces import outlines_in, salvo_piece, unit_piece
from sheets.games.battlefleet.play.saved_form import from_saved, state_after
from sheets.games.battlefleet.rules.texts import RULES
from sheets.layout.battle_map import Track, TrackKind
from sheets.scenario.battle import Battle
from sheets.scenario.replay import Replay, ShownShip, Told, ToldPhase
from sheets.scenario.simulator import SavedEntry


def replay(battle: Battle, entries: Sequence[SavedEntry], start: State) -> Replay:
    follower = _Follower(battle, start)
    for entry in entries:
        follower.follow(entry)
    return follower.replay()


class Witness:
    """It goes through a saved battle, and passes on only what its viewer could have seen."""

    def __init__(self, battle: Battle, start: State) -> None:
        self._battle, self.state = battle, start
        self._is_in_sight = True
        """Dice are seen if the event that they follow is."""

    def follow(self, entry: SavedEntry) -> tuple[list[object], events.PhaseStarted | None]:
        """Gives the events seen, and the phase that starts after them. The table is as the phase before left it."""
        log, seen = list(map(from_saved, entry.events)), []
        started = log.pop() if log and isinstance(log[-1], events.PhaseStarted) else None
        self.state = state_after(self.state, entry.changes)
        for event in log:
            self._is_in_sight = self._is_seen(event) if isinstance(event, TOLD_EVENTS) else self._is_in_sight
            if self._is_in_sight:
                seen.append(event)
        return seen, started

    def names(self) -> Names:
        return names_for(self._battle.scenario, self._battle.viewer, self.state)

    def can_see(self, unit: Unit) -> bool:
        return not unit.is_hidden or self._battle.scenario.lets_see(self._battle.viewer, unit.side)

    def _is_seen(self, event: object) -> bool:
        if isinstance(event, Told):
            return self._battle.scenario.lets_see(self._battle.viewer, event.secret_of)
        unit = self.state.units.get(getattr(event, "unit", ""))
        return not unit or self.can_see(unit)


class _Follower:
    """It notes what its viewer could have seen of each phase."""

    def __init__(self, battle: Battle, start: State) -> None:
        self._battle, self._witness = battle, Witness(battle, start)
        self._ships = {label for label, unit in start.units.items() if unit.is_capital}
        self._outlines = outlines_in(battle.scenario)
        self._phases: list[ToldPhase] = []
        self._started = events.PhaseStarted(start.turn, start.phase) if start.turn else None
        self._log: list[object] = []
        self._tracks: list[Track] = []

    @property
    def _state(self) -> State:
        return self._witness.state

    def follow(self, entry: SavedEntry) -> None:
        seen, started = self._witness.follow(entry)
        self._log += seen
        self._tracks += (track for event in seen for track in self._tracks_of(event))
        if started:
            self._end_phase()
            self._started = started

    def replay(self) -> Replay:
        state, names = self._state, self._witness.names()
        self._end_phase()
        winner = names.team(state.outcome.winner) if state.outcome and state.outcome.winner else None
        grid = state.board.grid if state.setup.has_map else None
        players = player_scores(state, self._battle.viewer, names) if state.outcome else None
        return Replay(self._battle, grid, self._phases, winner, ending_of(state, names), players)

    def _tracks_of(self, event: object) -> Iterator[Track]:
        units = self._state.units
        if isinstance(event, events.ShipMoved | events.Pulled):
            yield Track(TrackKind.SHIP, event.start, event.at)
        elif isinstance(event, events.SquadronMoved):
            yield Track(TrackKind.SQUADRON, event.start, event.at)
        elif isinstance(event, events.MissilesMoved):
            yield Track(TrackKind.MISSILE, event.start, event.at)
        elif isinstance(event, events.GunFired) and event.target in self._ships:
            yield Track(TrackKind.FIRE, units[event.unit].at, units[event.target].at)
        elif isinstance(event, events.Removed) and event.unit in self._ships and event.status is Fate.WRECKED:
            yield Track(TrackKind.WRECK, event.at, event.at)

    def _end_phase(self) -> None:
        if not self._started:
            return
        names, (turn, phase) = self._witness.names(), (self._started.turn, self._started.phase)
        story = [told(each, names) for each in happenings(self._log, names)]
        known = list(filter(self._witness.can_see, self._state.units.values()))
        ships = [unit for unit in known if unit.is_capital]
        roster = [(ship.label, ship.setup.name, f"{ship.hull_left}/{ship.stats.hull}") for ship in ships]
        ended = ToldPhase(turn, int(phase), RULES.name(phase.rule), story, (), (), roster, (), ())
        if self._state.setup.has_map:
            seen = [unit for unit in known if unit.location is Location.ON_THE_MAP]
            ended = ended._replace(
                tracks=self._tracks,
                ships=[self._shown_ship(unit) for unit in seen if unit.is_capital],
                gone=[(ship.label, ship.setup.name, ship.condition.fate.value) for ship in ships if not ship.location],
                squadrons=[unit_piece(unit, self._outlines) for unit in seen if not unit.is_capital],
                missiles=[(salvo_piece(each), each.labels) for each in self._state.salvos.values()],
            )
        self._phases.append(ended)
        self._log, self._tracks = [], []

    def _shown_ship(self, ship: Unit) -> ShownShip:
        piece = unit_piece(ship, self._outlines)
        left, full, troubles, *_ = health_of(ship)
        return ShownShip(piece, ship.setup.name, ship.velocity, left, full, troubles)
