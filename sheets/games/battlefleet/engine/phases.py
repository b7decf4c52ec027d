"""Lists what each phase holds, and goes from one phase to the next."""

from collections.abc import Sequence
from functools import lru_cache

from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.engine.damage import TAKE_DAMAGE
from sheets.games.battlefleet.engine.escaping import jump_at_end_of_turn
from sheets.games.battlefleet.engine.events import PhaseStarted
from sheets.games.battlefleet.engine.infiltration import restart_ships
from sheets.games.battlefleet.engine.losses import clear_wrecks
from sheets.games.battlefleet.engine.scenario_events import set_off_events
from sheets.games.battlefleet.engine.scoring import judge, score_end_of_turn
from sheets.games.battlefleet.engine.state import Choice, State, Step, Work
from sheets.games.battlefleet.engine.units import Location
from sheets.games.battlefleet.rules.contests import initiative
from sheets.games.battlefleet.rules.turn import Phase

_AFTER = dict(zip(Phase, [*list(Phase)[1:], Phase.GAME_EFFECTS], strict=True))


def next_phase(state: State, roller: DiceRoller) -> None:
    ends_a_turn = state.phase is Phase.FIGHTER_SHOOTING
    if state.turn and state.setup.events:
        set_off_events(state, roller)
    if state.turn and (state.needs_judging or ends_a_turn):
        clear_wrecks(state, roller)
        if ends_a_turn:
            jump_at_end_of_turn(state, roller)
            score_end_of_turn(state)
            restart_ships(state, roller)
        judge(state, roller)
        state.needs_judging = False
    if not state.outcome:
        if ends_a_turn:
            state.turn += 1
            state.board = state.setup.board_in(state.turn)
        state.phase = _AFTER[state.phase]
        if state.setup.has_map and (state.phase < Phase.FIGHTER_LAUNCH or state.setup.needs_fighter_phases):
            state.do_next(*_steps(state.phase, state.initiative or state.setup.teams))
        roller.record(PhaseStarted(state.turn, state.phase))


def roll_initiative(state: State, _: str, roller: DiceRoller) -> None:
    """Of three or more teams, one that has nothing left or has not been seen yet does not roll, and comes last."""
    teams = rolling = state.setup.teams
    if len(teams) > 2:
        present = (unit for unit in state.units.values() if unit.status in (Location.ON_THE_MAP, Location.TO_ARRIVE))
        seen = {unit.team for unit in present if not unit.is_hidden}
        rolling = tuple(team for team in teams if team in seen)
    ranked = initiative(roller, rolling) if rolling else []
    state.initiative = (*ranked, *(team for team in teams if team not in rolling))


@lru_cache(maxsize=256)
def _steps(phase: Phase, winner_first: tuple[str, ...]) -> Sequence[Step]:
    def each_team(teams: Sequence[str], *works: Work | Choice) -> list[Step]:
        return [Step(work, team) for team in teams for work in works]

    loser_first = winner_first[::-1]
    effects = Work.ARRIVALS, Work.LIST_EFFECTS, Work.DRIFT, Work.PULL, Work.EVENTS
    fighters_fire = Choice.INFILTRATE, Work.ROLL_INFILTRATION, Choice.LAUNCH_TORPEDOES, Choice.ATTACK, Work.TAKE_DAMAGE
    return {
        Phase.GAME_EFFECTS: [*map(Step, effects), *each_team(winner_first, Choice.ESCAPE)],
        Phase.INITIATIVE: [Step(Work.INITIATIVE)],
        Phase.SHIP_MOVEMENT: each_team(loser_first, Choice.MOVE_SHIPS),
        Phase.SHIP_SHOOTING: [*each_team(winner_first, Choice.FIRE, Work.ROLL_FIRE), TAKE_DAMAGE],
        Phase.MISSILE_MOVEMENT: [*each_team(loser_first, Choice.MOVE_MISSILES), Step(Work.IMPACTS), TAKE_DAMAGE],
        Phase.FIGHTER_LAUNCH: each_team(winner_first, Choice.LAUNCH_SQUADRONS),
        Phase.FIGHTER_MOVEMENT: each_team(loser_first, Choice.MOVE_SQUADRONS),
        Phase.FIGHTER_SHOOTING: each_team(winner_first, *fighters_fire),
    }[phase]
