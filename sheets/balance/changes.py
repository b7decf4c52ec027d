"""Lists the changes that could help the weaker side of a battle."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sheets import limits
from sheets.catalog import registry
from sheets.catalog.bundled_entries import bundled_design
from sheets.catalog.scenario_copy import Written, copies_of, copy_of
from sheets.files.yaml_writer import as_typed_on_one_line
from sheets.names import counted, listed
from sheets.scenario.battle import Battle
from sheets.scenario.design import Design
from sheets.scenario.force import Force
from sheets.scenario.free_hexes import free_hexes_near
from sheets.scenario.objective import MOST_POINTS
from sheets.scenario.scenario import Scenario
from sheets.scenario.team_objectives import team_objectives
from sheets.sides import Side, side_key, the_side

MOST_SQUADRONS = 6
MOST_ESCORTS = 4
_MOST_DAMAGE = 0.75
_MOST_SHIPS_DAMAGED = 2
_MOST_TURNS_MOVED = 5
_MOST_TURNS_LATE = 3
_ESCORT_DAMAGE = (0.75, 0.6, 0.45, 0.3, 0.15, 0)


class Edit(NamedTuple):
    """This is one thing to write in the file."""

    text: str
    part: str = ""
    """This is 'forces' or 'objectives', or nothing for a key of the scenario itself."""
    number: int | None = None
    """This counts the items of that list from 1. Without it, the text is a new item."""


class Change(NamedTuple):
    words: str
    edits: Sequence[Edit]
    copy: Sequence[Written]
    """This is the changed scenario."""

    def then(self, other: "Change") -> "Change":
        """The other one was made to this one's scenario."""
        return Change(f"{self.words} {other.words}", [*self.edits, *other.edits], other.copy)


Ladder = list[Change]
"""These changes are of one kind, from the smallest to the largest."""


def fighter_for(game: str, team: str) -> str:
    fighters = registry.simulator(game).FIGHTERS
    return fighters.get(Side.named(team), fighters[Side.COLONIAL])


def escort_for(game: str, team: str) -> str:
    warships = registry.simulator(game).WARSHIPS
    return warships.get(Side.named(team), warships[Side.COLONIAL])[0]


def fewest_turns(scenario: Scenario) -> int:
    """A battle must last until every ship has arrived, and the turn of every objective and event has come."""
    turns = [each.turn for each in scenario.objectives] + [each.turn for each in scenario.events]
    return max(each or 1 for each in (*turns, *(force.arrives for force in scenario.forces)))


def other_turns(turn: int, least: int = 1) -> tuple[range, range]:
    """Gives the later ones and the earlier ones that are worth trying, the nearest first."""
    later = range(turn + 1, min(turn + _MOST_TURNS_MOVED, limits.TURNS) + 1)
    return later, range(turn - 1, max(turn - _MOST_TURNS_MOVED, least, turn // 2) - 1, -1)


def largest_head_start(battle: Battle, team: str) -> int:
    """With more starting points than this, the team would win whatever its enemy scored."""
    scenario, enemy_scores = battle.scenario, 0
    if not any(objective.points for objective in scenario.side_objectives):
        return 0
    for term in (each for each in team_objectives(battle) if each.team != team and each.objective.points):
        points = term.objective.points
        for piece in term.pieces[:1] if term.objective.hold else term.pieces:
            hull = piece.design.most_damage
            enemy_scores += (points if isinstance(points, int) else hull) * (hull if term.objective.damage else 1)
    starts = scenario.starting_points.items()
    lead = sum(points if scenario.team_of.get(side_key(side)) == team else -points for side, points in starts)
    return min(enemy_scores, MOST_POINTS) - lead


class Changes:
    def __init__(self, battle: Battle, weaker: str) -> None:
        self._battle, self._scenario, self._weaker = battle, battle.scenario, weaker
        self._copy = copy_of(battle.scenario)
        capital = [each for each in battle.scenario.forces if not each.ship.IS_CRAFT]
        ships = sorted(
            (each for each in capital if not each.ship.standing(each.starting_condition)), key=_points, reverse=True
        )
        self._own = [force for force in ships if self._is_own(force.side_title)]
        self._others = [force for force in ships if not self._is_own(force.side_title)]

    def of_time(self, longest: int) -> list[Ladder]:
        """Only playing can tell whom more time helps, so these go both ways. No battle has lasted past `longest`."""
        scenario = self._scenario
        turns = dict.fromkeys(objective.turn for objective in scenario.side_objectives if objective.turn)
        ladders = [self._objectives_turn(turn, others) for turn in turns for others in other_turns(turn)]
        if scenario.turns:
            later, earlier = other_turns(scenario.turns, fewest_turns(scenario))
            ladders.append(self._last_turn(later if longest == scenario.turns else ()))
            ladders.append(self._last_turn(turn for turn in earlier if turn < longest))
        return _with_steps(ladders)

    def of_score_and_damage(self) -> list[Ladder]:
        """These have the finest steps."""
        return _with_steps(
            [
                self._head_start(),
                *(self._damage(force, range(force.damage - 1, -1, -1)) for force in self._own),
                *(
                    self._damage(force, range(force.damage + 1, round(_MOST_DAMAGE * force.ship.most_damage) + 1))
                    for force in self._others[:_MOST_SHIPS_DAMAGED]
                ),
            ]
        )

    def of_arrivals_and_hangars(self) -> list[Ladder]:
        held_back = (each for each in self._others if each.arrives or (self._others[1:] and each is self._others[-1]))
        return _with_steps(
            [
                *(self._arrival(force, -1) for force in self._own if force.arrives),
                *(self._arrival(force, 1) for force in held_back),
                *(each for force in self._others[:1] for each in self._squadrons_lost(force)),
            ]
        )

    def of_more_ships(self) -> list[Ladder]:
        return _with_steps([self._squadrons(), self._escorts()] if self._own else [])

    def _is_own(self, side: str) -> bool:
        return self._scenario.team_of.get(side_key(side)) == self._weaker

    def _of_scenario(self, words: str, **values: object) -> Change:
        return Change(words, [Edit(_as_key(values))], [self._copy[0] | values, *self._copy[1:]])

    def _of_force(self, words: str, force: Force, **values: object) -> Change:
        index = next(index for index, each in enumerate(self._scenario.forces) if each is force)
        forces = list(self._copy[0]["forces"])
        forces[index] = forces[index] | values
        copy = [self._copy[0] | {"forces": forces}, *self._copy[1:]]
        return Change(words, [Edit(_as_key(values), "forces", index + 1)], copy)

    def _objectives_turn(self, old: int, turns: Iterable[int]) -> Iterator[Change]:
        """All the objectives of one turn move together. If they pass the last turn, the battle lasts until theirs."""
        scenario, written = self._scenario, self._copy[0]
        moved = {number: each for number, each in enumerate(scenario.objectives, 1) if each.turn == old}
        what = "the jump" if all(each.escape for each in moved.values()) else f"the objective{'s' * (len(moved) > 1)}"
        for turn in turns:
            words = f"Move {what} from turn {old} to turn {turn}."
            edits = [Edit(f"turn: {turn}", "objectives", number) for number in moved]
            objectives = [each | {"turn": turn} if each.get("turn") == old else each for each in written["objectives"]]
            change = Change(words, edits, [written | {"objectives": objectives}, *self._copy[1:]])
            if scenario.turns and turn > scenario.turns:
                copy = [change.copy[0] | {"turns": turn}, *self._copy[1:]]
                change = change.then(Change("End the battle then.", [Edit(f"turns: {turn}")], copy))
            yield change

    def _last_turn(self, turns: Iterable[int]) -> Iterator[Change]:
        for turn in turns:
            yield self._of_scenario(
                f"End the battle after turn {turn} instead of turn {self._scenario.turns}.", turns=turn
            )

    def _head_start(self) -> Iterator[Change]:
        """It first takes away the stronger side's starting points, and then gives the weaker side some."""
        stated = {side: points for side, points in self._scenario.starting_points.items() if self._battle.knows(side)}
        now = dict(stated)
        own = next((side for side in stated if self._is_own(side)), self._weaker)
        for _ in range(largest_head_start(self._battle, self._weaker)):
            ahead = next((side for side, points in now.items() if points and not self._is_own(side)), None)
            now = now | ({ahead: now[ahead] - 1} if ahead else {own: now.get(own, 0) + 1})
            starts = (
                f"{the_side(side)} with a score of {points}"
                + (f" instead of {stated[side]}" if stated.get(side) else "")
                for side, points in now.items()
                if points != stated.get(side)
            )
            yield self._of_scenario(f"Start {listed(starts, 'and')}.", starting_points=now)

    def _damage(self, force: Force, amounts: Iterable[int]) -> Iterator[Change]:
        instead = f" instead of {force.damage}" if force.damage else ""
        for damage in amounts:
            yield self._of_force(f"Start {force.called} with {damage or 'no'} damage{instead}.", force, damage=damage)

    def _arrival(self, force: Force, step: int) -> Iterator[Change]:
        for moved in range(1, _MOST_TURNS_LATE + 1):
            turn = (force.arrives or 1) + step * moved
            if 1 <= turn < (self._scenario.turns or turn + 1):
                words = f"Have {force.called} arrive on turn {turn} instead of turn {force.arrives or 1}."
                yield self._of_force(words, force, arrives=turn)

    def _squadrons_lost(self, force: Force) -> Iterator[Iterator[Change]]:
        def losing(craft: Design, number: int) -> Change:
            words = f"Take {counted(number, f'{craft.name} squadron')} away from {force.called}."
            return self._of_force(words, force, condition=stated | {key: {craft.name: number}})

        key = registry.simulator(self._scenario.game).LOST_CRAFT_KEY
        stated = force.condition.model_dump(mode="json", exclude_unset=True) if force.condition else {}
        for craft, aboard in () if stated.get(key) else force.ship.squadrons():
            yield iter([losing(craft, number) for number in range(1, aboard + 1)])

    def _squadrons(self) -> Iterator[Change]:
        name = fighter_for(self._scenario.game, self._weaker)
        design = bundled_design(name)
        for number in range(1, MOST_SQUADRONS + 1):
            words = f"Give {the_side(self._weaker)} {counted(number, f'more {design.name} squadron')}."
            yield from self._adding(words, name, design, [0] * number)

    def _escorts(self) -> Iterator[Change]:
        name = escort_for(self._scenario.game, self._weaker)
        design = bundled_design(name)
        for number in range(1, MOST_ESCORTS + 1):
            for damage in (round(share * design.most_damage) for share in _ESCORT_DAMAGE):
                damaged = f", {'one of them ' if number > 1 else ''}with {damage} damage" if damage else ""
                words = f"Give {the_side(self._weaker)} {counted(number, f'more {design.name}')}{damaged}."
                yield from self._adding(words, name, design, [*[0] * (number - 1), damage])

    def _adding(self, words: str, name: str, design: Design, damages: Sequence[int]) -> Iterator[Change]:
        """They start with the side's strongest ship. If there is no room beside it, there is no such change."""
        leader, game, (written, *used) = self._own[0], self._scenario.game, self._copy
        places = self._places_beside(leader)
        if len(places) < len(damages):
            return
        forces = []
        for place, damage in zip(places, damages, strict=False):
            start = {"facing": None if design.IS_CRAFT else leader.facing, "arrives": leader.arrives, "damage": damage}
            forces.append({"side": self._weaker} | place | {key: value for key, value in start.items() if value})
        references, also_used = copies_of([design], game, first_number=len(self._copy))
        written = written | {
            "forces": [*written["forces"], *({"ship": references[id(design)]} | each for each in forces)]
        }
        edits = [Edit(f"- {as_typed_on_one_line({'ship': f'{game}/{name}'} | each)}", "forces") for each in forces]
        yield Change(words, edits, [written, *used, *also_used])

    def _places_beside(self, leader: Force) -> list[Written]:
        most = max(MOST_SQUADRONS, MOST_ESCORTS)
        if not leader.at:
            return [{key: str(value) for key, value in (("zone", leader.zone), ("edge", leader.edge)) if value}] * most
        free = free_hexes_near(leader.at, self._scenario.forces, self._scenario.map)
        return [{"at": str(each)} for each in free[:most]]


def _with_steps(ladders: Iterable[Iterable[Change]]) -> list[Ladder]:
    return [ladder for each in ladders if (ladder := list(each))]


def _as_key(values: Written) -> str:
    return as_typed_on_one_line(values)[1:-1]


def _points(force: Force) -> int:
    points = force.ship.formula_points(force.starting_condition)
    return force.count * (points.number if points else 0)
