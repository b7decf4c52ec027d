"""Checks that a scenario's objectives can be met, and that the sides which it names take part."""

from sheets.errors import FileLocation, Problem
from sheets.files.entry import Checks, Problems
from sheets.names import fold, listed, nearest, quoted
from sheets.scenario import name_checks
from sheets.scenario.battle import Battle
from sheets.scenario.goals import Goal
from sheets.scenario.known_events import all_of, with_its_ships
from sheets.scenario.objective import ENEMY, OWN, StatedObjective
from sheets.scenario.scenario import REFEREE, Scenario
from sheets.scenario.team_objectives import TeamObjective, for_its_teams, has_unknown_place, ships_named
from sheets.sides import side_key

_ONE_WAY_OUT = (
    "A ship escapes in one way. Give either a zone or edge, like 'by: west edge', "
    "or the turn at whose end it jumps, like 'turn: 6'."
)
_NO_WAY_OUT = (
    "These ships have no way to escape, and a player's objective gives them none. "
    "Add an 'escape' objective for their side, or an event in which they jump."
)


def has_one_goal(objective: StatedObjective) -> Problems:
    if not objective.goals:
        yield Problem(objective.place(), f"Say what the objective is, with one of {listed(Goal)}.")
    elif others := objective.goals[1:]:
        advice = f"Give '{objective.goal}' and '{others[0]}' a line each."
        yield Problem(objective.place(others[0]), f"An objective has one goal. {advice}")


def has_one_reward(objective: StatedObjective) -> Problems:
    if objective.player and objective.result:
        return  # which has its own message
    if objective.points and objective.result:
        yield Problem(objective.place("result"), "Give either 'points' or a 'result', not both.")
    elif not objective.points and not objective.result:
        or_result = "" if objective.player else " or 'result: win'"
        yield Problem(objective.place(), f"Say what the objective is worth, like 'points: 2'{or_result}.")
    elif objective.count and (objective.points or objective.hold):
        yield Problem(objective.place("count"), "'count' says how many ships a 'result' needs. Remove it here.")
    elif objective.points == "hull" and (objective.damage or objective.hold):
        yield Problem(objective.place("points"), "Write a number here. 'hull' is for objectives about whole ships.")
    elif objective.damage and objective.result and not objective.count:
        yield Problem(objective.place("damage"), "Say how much damage that takes, like 'count: 20'.")


def keys_suit_the_goal(objective: StatedObjective) -> Problems:
    if len(objective.goals) != 1:
        return
    goal = objective.goal
    for key in () if goal is Goal.ESCAPE else sorted(objective.model_fields_set & {"by", "after", "needs"}):
        if getattr(objective, key):
            yield Problem(objective.place(key), f"'{key}' goes only with 'escape'.")
    if objective.turn and goal.is_about_enemies:
        yield Problem(objective.place("turn"), "'turn' goes only with 'survive', 'escape' or 'hold'.")
    if objective.special and goal not in (Goal.WRECK, Goal.SURVIVE):
        yield Problem(objective.place("special"), "'special' goes only with 'wreck' or 'survive'.")
    if objective.escape and objective.by and objective.turn and not objective.player:
        yield Problem(objective.place("escape"), _ONE_WAY_OUT)
    wrong, right = (OWN, ENEMY) if goal.is_about_enemies else (ENEMY, OWN)
    if wrong in map(fold, objective.ships):
        yield Problem(objective.place(goal), f"With '{goal}', write '{right}' in place of '{wrong}'.")


def _is_its_own(scenario: Scenario, place: FileLocation) -> bool:
    """What comes from another file through `extends` is passed over where it does not fit, and is no mistake."""
    return place.file == scenario.place().file


def _unknown_side(scenario: Scenario, side: str, place: FileLocation) -> Problems:
    if _is_its_own(scenario, place):
        yield from name_checks.unknown_side(side, scenario, place)


def sides_take_part(scenario: Scenario) -> Problems:
    named: dict[str, list[str | None]] = {
        "allies": [*scenario.allies, *scenario.allies.values()],
        "starting_points": list(scenario.starting_points),
        "set_up_first": [scenario.set_up_first],
    }
    for key, sides in named.items():
        for side in filter(None, sides):
            yield from _unknown_side(scenario, side, scenario.place(key))


def barred_sides_are_spelt_right(scenario: Scenario) -> Problems:
    """A map may bar a side that takes no part, since it can serve many battles."""
    for feature in scenario.map.features if scenario.map else ():
        for side in (side for side in feature.bars if side_key(side) not in scenario.team_of):
            if (meant := nearest(side, scenario.sides)) and _is_its_own(scenario, feature.place()):
                yield Problem(
                    feature.place("bars"), f"No force is on the side {quoted(side)}. Did you mean {quoted(meant)}?"
                )


def allies_have_one_commander(scenario: Scenario) -> Problems:
    commanded = set(map(side_key, scenario.allies))
    for leader in (side for side in scenario.allies.values() if side_key(side) in commanded):
        advice = "Name each ally once, with the side that commands it, like {Civilian: Colonial}."
        yield Problem(scenario.place("allies"), f"{quoted(leader)} cannot both command and be commanded. {advice}")


def starting_points_can_matter(scenario: Scenario) -> Problems:
    if scenario.starting_points and not any(objective.points for objective in scenario.side_objectives):
        yield Problem(scenario.place("starting_points"), "Starting points need objectives that give points.")


def objectives_can_be_met(scenario: Scenario) -> Problems:
    own = [each for each in scenario.objectives if len(each.goals) == 1 and _is_its_own(scenario, each.place())]
    if not own or not scenario.forces or "objectives" in scenario.conventions.unused:
        return
    battle = Battle.of(scenario, REFEREE)
    for objective in (each for each in own if not each.player or scenario.player_named(each.player)):
        problems = [*_unknown_names(objective, battle), *_wrong_place_or_time(objective, scenario)]
        for_teams = [] if problems else list(for_its_teams(objective, battle))
        yield from problems or [
            *_unsuitable_ships(objective, for_teams),
            *_waits_for_itself(objective, for_teams, battle),
            *_has_no_way_out(objective, for_teams, battle),
        ]


def _unknown_names(objective: StatedObjective, battle: Battle) -> Problems:
    if objective.side:
        yield from _unknown_side(battle.scenario, objective.side, objective.place("side"))
    for key, names in ((objective.goal.value, objective.ships), ("after", objective.after)):
        yield from name_checks.unknown_ships(names, battle, objective.place(key))


def _wrong_place_or_time(objective: StatedObjective, scenario: Scenario) -> Problems:
    if has_unknown_place(objective, scenario):
        key, advice = ("by", " For an edge, write something like 'west edge'.") if objective.by else ("hold", "")
        yield name_checks.unknown_zone(getattr(objective, key), scenario, objective.place(key), advice)
    yield from name_checks.past_the_end(objective.turn, scenario, objective.place("turn"))
    if objective.goal in (Goal.SURVIVE, Goal.HOLD) and not (objective.turn or scenario.turns):
        yield Problem(objective.place(), "Say when this counts: give it a 'turn', or give the battle its 'turns'.")


def _waits_for_itself(objective: StatedObjective, for_teams: list[TeamObjective], battle: Battle) -> Problems:
    escaping = {piece.tag for each in for_teams for piece in each.pieces}
    for name in objective.after:
        if any(piece.tag in escaping for piece in ships_named(name, battle)):
            yield Problem(
                objective.place("after"),
                f"{quoted(name)} includes a ship that is to escape, which cannot wait for itself.",
            )


def _unsuitable_ships(objective: StatedObjective, for_teams: list[TeamObjective]) -> Problems:
    place = objective.place(objective.goal)
    for name in objective.ships:
        if not any(name in each.ships for each in for_teams):
            whose = (
                "an enemy's"
                if objective.goal.is_about_enemies
                else f"the {'player' if objective.player and fold(name) == OWN else 'side'}'s own"
            )
            yield Problem(place, f"'{objective.goal}' needs {whose} ships, and {quoted(name)} is none of them.")
    for pieces in (each.pieces for each in for_teams):
        if needs_a_ship := _what_needs_a_capital_ship(objective):
            yield from name_checks.no_squadrons(pieces, needs_a_ship, place)
        count = objective.place("count")
        yield from name_checks.more_than_there_is(objective.count, pieces, bool(objective.damage), count)
        for key in ("needs", "special"):
            yield from name_checks.lacking_special(getattr(objective, key), pieces, objective.place(key))


def _what_needs_a_capital_ship(objective: StatedObjective) -> str | None:
    written = {
        "capture": objective.capture,
        "damage": objective.damage,
        "special": objective.special,
        "points: hull": objective.points == "hull",
        f"by: {objective.by}": objective.edge,
    }
    return next((words for words, is_given in written.items() if is_given), None)


def _has_no_way_out(objective: StatedObjective, for_teams: list[TeamObjective], battle: Battle) -> Problems:
    if not objective.escape or objective.by or objective.turn or (objective.player and not for_teams):
        return
    if not any(can_get_away(each, battle) for each in for_teams):
        yield Problem(objective.place("escape"), _NO_WAY_OUT if objective.player else _ONE_WAY_OUT)


def can_get_away(term: TeamObjective, battle: Battle) -> bool:
    """Tells whether an event, or a way out that the side has, serves any of the objective's ships."""
    away = (with_its_ships(each, battle) for each in battle.scenario.events if each.triggers and not each.to)
    able = {piece.tag for each in away for piece in all_of(each.jumping)}
    for way in battle.scenario.side_objectives if term.objective.player else ():
        if way.goals == [Goal.ESCAPE] and (way.by or way.turn):
            able |= {piece.tag for each in for_its_teams(way, battle) for piece in each.pieces}
    return any(piece.tag in able for piece in term.pieces)


CHECKS: Checks = {
    StatedObjective: [has_one_goal, has_one_reward, keys_suit_the_goal],
    Scenario: [
        sides_take_part,
        barred_sides_are_spelt_right,
        allies_have_one_commander,
        starting_points_can_matter,
        objectives_can_be_met,
    ],
}
