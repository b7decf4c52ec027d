"""Implements `games.replay.Narrator` for Battlefleet."""

from collections.abc import Iterator, Sequence

from sheets.aids.battle_map import MapPiece, Track, TrackKind
from sheets.games.battle import Battle
from sheets.games.battlefleet.battle import events
from sheets.games.battlefleet.battle.units import Status, Unit
from sheets.games.battlefleet.battle_names import Names
from sheets.games.battlefleet.battle_setup import battle_setup
from sheets.games.battlefleet.happenings import TOLD_EVENTS, happenings
from sheets.games.battlefleet.rules.texts import RULES
from sheets.games.battlefleet.saved_form import Restorer, from_saved
from sheets.games.battlefleet.silhouette_choice import ordnance_outline, outline_of
from sheets.games.battlefleet.telling import told
from sheets.games.replay import Replay, ShownShip, ToldPhase
from sheets.games.scenario import REFEREE
from sheets.games.secrets import secret_holders
from sheets.games.simulator import SavedEntry
from sheets.names import counted

_GONE = {Status.DESTROYED: "wrecked", Status.ESCAPED: "escaped", Status.LEFT: "left the map"}


def replay(battle: Battle, entries: Sequence[SavedEntry]) -> Replay:
    follower = _Follower(battle)
    for entry in entries:
        follower.follow(entry)
    return follower.replay()


class _Follower:
    """It goes through a saved battle, and notes what its viewer could have seen of each phase."""

    def __init__(self, battle: Battle) -> None:
        self._battle, setup = battle, battle_setup(battle.scenario)
        self._restorer = Restorer(setup)
        self._state = self._restorer.state
        self._names = Names(setup, self._team_name)
        self._public_names = secret_holders(battle.scenario)
        self._outlines = {}
        for piece in Battle.of(battle.scenario, REFEREE).pieces:
            self._outlines[piece.tag] = outline_of(piece.as_built)
            for (craft, _), labels in zip(piece.design.squadrons(), piece.squadrons, strict=True):
                self._outlines |= dict.fromkeys(labels, outline_of(craft))
        self._phases: list[ToldPhase] = []
        self._started: events.PhaseStarted | None = None
        self._log: list[object] = []
        self._is_in_sight = True
        """Dice are seen if the event that they follow is."""
        self._tracks: list[Track] = []

    def follow(self, entry: SavedEntry) -> None:
        """A phase starts as the last thing in an entry, so the table is still as the phase before left it."""
        log = list(map(from_saved, entry.events))
        started = log.pop() if log and isinstance(log[-1], events.PhaseStarted) else None
        self._restorer.follow(entry.changes)
        for event in log:
            self._is_in_sight = self._is_seen(event) if isinstance(event, TOLD_EVENTS) else self._is_in_sight
            if self._is_in_sight:
                self._log.append(event)
                self._tracks += self._tracks_of(event)
        if started:
            self._end_phase()
            self._started = started

    def replay(self) -> Replay:
        outcome = self._state.outcome
        self._end_phase()
        ending = self._phases[-1].events[-1].text if outcome else "The battle is not over."
        winner = self._team_name(outcome.winner) if outcome and outcome.winner else None
        return Replay(self._battle, self._state.board.grid, self._phases, winner, ending)

    def _can_see(self, unit: Unit) -> bool:
        return not unit.is_hidden or self._battle.scenario.lets_see(self._battle.viewer, unit.side)

    def _is_seen(self, event: object) -> bool:
        unit = self._state.units.get(getattr(event, "unit", ""))
        return not unit or self._can_see(unit)

    def _team_name(self, team: str) -> str:
        is_seen = any(
            self._can_see(unit) for unit in self._state.units.values() if team in (unit.side, unit.setup.side)
        )
        return team if is_seen else self._public_names.get(team, team)

    def _tracks_of(self, event: object) -> Iterator[Track]:
        units = self._state.units
        if isinstance(event, events.ShipMoved):
            yield Track(TrackKind.SHIP, event.start, event.at)
        elif isinstance(event, events.SquadronMoved):
            yield Track(TrackKind.SQUADRON, event.start, event.at)
        elif isinstance(event, events.MissilesMoved):
            yield Track(TrackKind.MISSILE, event.start, event.at)
        elif isinstance(event, events.GunFired) and self._names.is_ship(event.target):
            yield Track(TrackKind.FIRE, units[event.unit].at, units[event.target].at)
        elif isinstance(event, events.Removed) and self._names.is_ship(event.unit) and event.status is Status.DESTROYED:
            yield Track(TrackKind.WRECK, event.at, event.at)

    def _end_phase(self) -> None:
        if not self._started:
            return
        seen = [unit for unit in self._state.units.values() if unit.status is Status.ON_THE_MAP and self._can_see(unit)]
        missiles = [
            (
                MapPiece(
                    each.label, each.side, ordnance_outline(each.type.stats), each.at, each.facing, missiles=each.count
                ),
                each.labels,
            )
            for each in self._state.salvos.values()
        ]
        gone = [unit for unit in self._state.units.values() if unit.is_capital and unit.status in _GONE]
        turn, phase = self._started.turn, self._started.phase
        self._phases.append(
            ToldPhase(
                turn,
                int(phase),
                RULES.name(phase.rule),
                [told(each, self._names) for each in happenings(self._log, self._names)],
                self._tracks,
                [self._shown_ship(unit) for unit in seen if unit.is_capital],
                [(ship.label, ship.setup.name, _GONE[ship.status]) for ship in gone if self._can_see(ship)],
                [
                    MapPiece(unit.label, unit.side, self._outlines[unit.label], unit.at)
                    for unit in seen
                    if not unit.is_capital
                ],
                missiles,
            )
        )
        self._log, self._tracks = [], []

    def _shown_ship(self, ship: Unit) -> ShownShip:
        piece = MapPiece(
            ship.label, ship.side, self._outlines[ship.label], ship.at, ship.facing, ship.position.covers()
        )
        return ShownShip(piece, ship.setup.name, ship.velocity, ship.hull_left, ship.stats.hull, troubles_of(ship))


def troubles_of(ship: Unit) -> list[str]:
    now = ship.condition
    troubles = {
        "captured": ship.side != ship.setup.side,
        "shut down": ship.is_shut_down,
        "boarded": ship.boarders,
        counted(now.casualties, "casualty", "casualties"): now.casualties,
        "reactor damaged": now.reactor_damaged,
        "bridge out": now.bridge_damaged,
        "flight operations out": now.flight_damaged,
        counted(now.fires, "fire"): now.fires,
        f"{counted(len(now.weapons_destroyed), 'weapon')} lost": now.weapons_destroyed,
    }
    return [words for words, holds in troubles.items() if holds]
