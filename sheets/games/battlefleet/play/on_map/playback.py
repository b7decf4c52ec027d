"""Cuts the latest steps of a saved battle into scenes for the map, without playing any rule."""

from collections.abc import Iterator, Mapping, Sequence

from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.log.highlights import Highlight, Kind, callouts, headline, highlights, is_hit
from sheets.games.battlefleet.log.summary import Happening, happenings
from sheets.games.battlefleet.pages.map_pieces import salvo_piece, unit_piece
from sheets.games.battlefleet.play.replay import Witness
from sheets.hexes.grid import Hex
from sheets.layout.battle_map import MapPiece
from sheets.layout.silhouettes import Outline
from sheets.scenario.battle import Battle
from sheets.scenario.in_play.playback import Callout, Playback, Scene, ScenePiece, Shot
from sheets.scenario.simulator import SavedEntry

_LOSSES = (Kind.WRECKED, Kind.LEFT, Kind.SQUADRON_LOST)


def playback(
    battle: Battle, steps: Sequence[Sequence[SavedEntry]], start: State, outlines: Mapping[str, Outline]
) -> Playback:
    cutter = _SceneCutter(Witness(battle, start), outlines)
    for step, entries in enumerate(steps):
        for entry in entries:
            cutter.follow(entry, step)
        cutter.end_scene(step)
    return Playback(cutter.scenes, headline(cutter.found, cutter.witness.state, cutter.witness.names()))


class _SceneCutter:
    def __init__(self, witness: Witness, outlines: Mapping[str, Outline]) -> None:
        self.witness, self._outlines = witness, outlines
        self.scenes: list[Scene] = []
        self.found: list[Highlight] = []
        self._start_scene()

    def _start_scene(self) -> None:
        self._first, self._before = self.witness.state, self._on_the_map()
        self._log: list[object] = []
        self._salvos: dict[str, MapPiece] = {}
        """A salvo may be launched and shot down within one scene."""

    def _on_the_map(self) -> dict[str, MapPiece]:
        state = self.witness.state
        units = filter(self.witness.can_see, (*state.squadrons.values(), *state.ships.values()))
        pieces = (*map(salvo_piece, state.salvos.values()), *(unit_piece(each, self._outlines) for each in units))
        return {piece.label: piece for piece in pieces}

    def follow(self, entry: SavedEntry, step: int) -> None:
        seen, started = self.witness.follow(entry)
        if any(isinstance(event, events.Corrected | events.Noted) for event in seen):
            self._start_scene()  # what is set by hand is not played back
            return
        self._log += seen
        if "salvos" in entry.changes:
            self._salvos |= {label: salvo_piece(each) for label, each in self.witness.state.salvos.items()}
        if started:
            self.end_scene(step)

    def end_scene(self, step: int) -> None:
        if self._log:
            state, names = self.witness.state, self.witness.names()
            told = list(happenings(self._log, names))
            found = [each for happening in told for each in highlights(happening, state)]
            pieces = self._pieces()
            places = {label: each.end.at for label, each in pieces.items()}
            shots = list(dict.fromkeys(shot for each in told for shot in _shots(each, places)))
            called = [
                Callout(places[each.unit], text, each.kind in _LOSSES)
                for each, text in callouts(found, state, names)
                if each.unit in places
            ]
            if shots or called or any(each.has_moved or each.is_new or each.is_gone for each in pieces.values()):
                turn, phase = self._first.turn, int(self._first.phase)
                self.scenes.append(Scene(step, turn, phase, list(pieces.values()), shots, called))
            self.found += found
        self._start_scene()

    def _pieces(self) -> dict[str, ScenePiece]:
        after, names = self._on_the_map(), self.witness.names()
        ends = self._salvos | self._before | after
        origins: dict[str, Hex] = {}
        for event in self._log:
            match event:
                case events.MissilesLaunched(ship, salvo) if ship in ends:
                    origins[salvo] = ends[ship].at
                case events.SquadronLaunched(unit) if (ship := self._first.units[unit].sheet_label) in ends:
                    origins[unit] = ends[ship].at
                case events.MissilesMoved(salvo, _, start, at, facing) if salvo in ends:
                    origins.setdefault(salvo, start)
                    ends[salvo] = ends[salvo]._replace(at=at, facing=facing)
                case events.Removed(unit) if unit not in after:
                    ends[unit] = unit_piece(self.witness.state.units[unit], self._outlines)
        return {
            label: ScenePiece(
                self._before.get(label) or end._replace(at=origins.get(label, end.at)),
                end,
                names.unit(label) if names.goes_by_name(label) else "",
                is_new=label not in self._before,
                is_gone=label not in after,
            )
            for label, end in ends.items()
        }


def _shots(happening: Happening, places: Mapping[str, Hex]) -> Iterator[Shot]:
    for event in happening.events:
        match event:
            case events.GunFired(unit, _, target) | events.Attacked(unit, target) if {unit, target} <= places.keys():
                yield Shot(places[unit], places[target], is_hit(happening))
            case events.FlakFired(unit, _, at) if unit in places:
                yield Shot(places[unit], at, is_hit(happening))
            case events.MissileStruck(_, target) if target in places:
                yield Shot(places[target], places[target], is_hit(happening))
