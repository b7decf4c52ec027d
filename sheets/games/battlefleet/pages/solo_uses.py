"""Works out which of the paper opponent's rules a battle uses, from what the kit's viewer may know."""

from collections.abc import Iterator
from typing import NamedTuple

from sheets.games.battlefleet.battle_setup import battle_setup, zone_hexes
from sheets.games.battlefleet.captains.cards.tables import missile_range
from sheets.games.battlefleet.captains.cards.targets import is_prize, runs
from sheets.games.battlefleet.captains.stakes import destination_of, stakes_for
from sheets.games.battlefleet.engine.placing import facings_for
from sheets.games.battlefleet.engine.setup import Objective, Setup, without_units
from sheets.games.battlefleet.engine.state import State, starting_state
from sheets.games.battlefleet.engine.units import Unit
from sheets.limits import OPEN_ENDED_TURNS
from sheets.scenario.battle import Battle
from sheets.scenario.goals import Goal


class Errand(NamedTuple):
    """This is what a unit does in place of fighting."""

    goals: tuple[str, ...]
    may_lose_them: bool
    runs: bool


class Uses:
    """Most attributes are conditions in templates/battlefleet/solo-cards.yaml."""

    def __init__(self, battle: Battle, team: str) -> None:
        setup = _known_setup(battle)
        state, board, drifting = starting_state(setup), setup.board_in(1), setup.drifted_to(1)
        own = [unit for unit in state.units.values() if unit.team == team]
        enemies = [unit for unit in state.units.values() if unit.team != team]
        ships, squadrons = [each for each in own if each.is_capital], [each for each in own if not each.is_capital]
        movers = [unit for unit in own if not unit.setup.is_immobile]
        names = {piece.tag: piece.design.name for piece in battle.pieces}
        names |= {unit.label: f"{unit.setup.name} {unit.label}" for unit in state.units.values() if not unit.is_capital}
        errands = _errands(battle, setup, [unit for unit in movers if not unit.setup.carrier])
        self.errands = [(names[label], errand) for label, errand in errands.items() if errand.goals or errand.runs]

        with_goals = [unit for unit in movers if unit.label in errands and errands[unit.label].goals]
        free = [unit for unit in movers if unit not in with_goals or errands[unit.label].may_lose_them]
        running = [unit for unit in free if runs(state, unit)]
        fighting = [unit for unit in free if not runs(state, unit)]
        self.moves = _has_a_ship(movers)
        self.table = _has_a_ship(fighting)
        self.ship_goals, self.squadron_goals = _has_a_ship(with_goals), _has_a_squadron(with_goals)
        self.running_ships, self.running_squadrons = _has_a_ship(running), _has_a_squadron(running)
        escapes = [each for each in setup.objectives if each.team == team and each.goal is Goal.ESCAPE]
        self.jumps_from_a_zone = any(each.zone for each in escapes)
        self.leaves_by_an_edge = any(each.edge for each in escapes)
        self.placing = any(_has_a_choice_of_place(state, unit) for unit in own if not unit.setup.carrier)

        self.shelter = bool(board.shelters)
        self.deadly_terrain = bool(board.destroys_ships)
        self.terrain_stops_missiles = bool(board.destroys_missiles)
        self.moving_terrain = self.moves and bool(drifting.destroys_ships or (board.pulls and board.destroys_ships))
        self.squadrons_overrun = bool(squadrons and drifting.destroys_squadrons)

        self.enemy_squadrons = _has_a_squadron(enemies)
        self.guns = any(ship.can.guns for ship in ships)
        self.flak_mode = any(ship.can.flak_mode for ship in ships)
        self.ciws = any(ship.can.ciws for ship in ships)
        self.names_criticals = any(unit.can.ciws for unit in own)
        self.attacks = any(unit.can.direct_fire or unit.can.launches for unit in own)
        self.fires_back = self.enemy_squadrons and any(unit.can.return_fire for unit in own)
        self.infiltration = any(each.can.infiltrates for each in own) and any(each.can.is_networked for each in enemies)

        torpedoes = [sum(each.ordnance.is_torpedo for each in ship.can.launches) for ship in ships]
        self.torpedoes, self.mixed_torpedoes = any(torpedoes), max(torpedoes, default=0) > 1
        self.missiles = any(not each.ordnance.is_torpedo for ship in ships for each in ship.can.launches)
        self.missile_range = missile_range(setup.missile_life)
        starts_with_salvos = any(setup.team_of[each.side] == team for each in setup.missiles)
        self.salvos = starts_with_salvos or any(unit.can.launches for unit in own)

        wing = [unit for unit in fighting if not unit.is_capital]
        self.hangars = any(unit.setup.carrier for unit in squadrons)
        self.armed_squadrons = any(unit.can.ciws for unit in squadrons)
        self.fighters = any(not unit.can.boards for unit in wing)
        self.boarders = any(unit.can.boards for unit in wing)
        self.bombers = any(unit.can.launches for unit in squadrons)

        prizes = sorted((unit for unit in enemies if is_prize(state, team, unit)), key=lambda unit: unit.is_capital)
        specials = {unit.label: stakes_for(state, team).special_to_destroy(unit) for unit in prizes if unit.is_capital}
        self.special_prizes = self.attacks and bool(specials)
        self.prizes = [
            f"the {specials[unit.label]} of {names[unit.label]}" if unit.is_capital else names[unit.label]
            for unit in prizes
            if self.armed_squadrons or (unit.is_capital and self.attacks)
        ]


def _known_setup(battle: Battle) -> Setup:
    setup, known = battle_setup(battle.scenario, OPEN_ENDED_TURNS), {piece.tag for piece in battle.pieces}
    unknown = frozenset(each.label for each in setup.units if (each.carrier or each.label) not in known)
    return without_units(setup, unknown)


def _has_a_ship(units: list[Unit]) -> bool:
    return any(unit.is_capital for unit in units)


def _has_a_squadron(units: list[Unit]) -> bool:
    return not all(unit.is_capital for unit in units)


def _has_a_choice_of_place(state: State, unit: Unit) -> bool:
    jumps = any(event.to and unit.label in event.jumping for event in state.setup.events)
    return jumps or len(unit.setup.start.area) > 1 or len(facings_for(state, unit)) > 1


def _errands(battle: Battle, setup: Setup, units: list[Unit]) -> dict[str, Errand]:
    goals: dict[str, list[Objective | None]] = {unit.label: [] for unit in units}
    for state in _stages(setup):
        for unit in units:
            destination = destination_of(state, unit)
            goals[unit.label].append(destination[0] if destination else None)
    zones = {zone_hexes(battle.scenario, each.title): each.title for each in battle.scenario.zones()}

    def errand(unit: Unit) -> Errand:
        stages = goals[unit.label]
        places = (zones[each.zone] if each.zone else f"the {each.edge} edge" for each in stages if each)
        return Errand(tuple(dict.fromkeys(places)), any(not each or each.needs for each in stages), runs(state, unit))

    return {unit.label: errand(unit) for unit in units}


def _stages(setup: Setup) -> Iterator[State]:
    """A goal changes when a zone's event is set off, or when an objective's turn has passed."""
    yield (state := starting_state(setup))
    for index in (index for index, event in enumerate(setup.events) if event.zone):
        state.set_off[index] = state.turn
        yield state
    for turn in sorted({each.turn for each in setup.objectives if each.turn and each.turn != setup.turns}):
        state.turn = turn + 1
        yield state
