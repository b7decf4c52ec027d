"""Fits a campaign's next scenario to the fleets as they now are."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from sheets.campaign.handicaps import with_handicap
from sheets.campaign.players import for_the_players_left
from sheets.campaign.prizes import with_prize
from sheets.campaign.ships import FleetShip
from sheets.campaign.state import CampaignState
from sheets.names import fold
from sheets.scenario.battle import Battle
from sheets.scenario.event import SHIP_KEYS, StatedEvent
from sheets.scenario.force import Force
from sheets.scenario.known_events import Named, all_of, with_its_ships
from sheets.scenario.known_scenes import scenes_left
from sheets.scenario.name_checks import most_of
from sheets.scenario.objective import StatedObjective
from sheets.scenario.scenario import REFEREE, Scenario, SpecialRule
from sheets.scenario.team_objectives import for_its_teams, ships_named
from sheets.sides import side_key


def next_scenario(state: CampaignState) -> Scenario:
    """Lost ships are left out, with the objectives that were only about them. Prizes join their captors."""
    planned = state.battle_to_play()
    written = planned.scenario
    forces, new_names = _forces(state, written)
    for team in state.campaign.teams:
        for prize in state.prizes(team):
            forces = with_prize(forces, _as_a_prize(prize), planned.leader(team), written)
    scenario = _with_forces(written, forces)
    if written.has_secrets and not scenario.has_secrets:  # or everyone could tell that the hidden ships are gone
        rule = SpecialRule.model_construct(name="No ambush", text="No hidden ship is left for it.", for_=REFEREE)
        scenario = scenario.model_copy(update={"special_rules": (*scenario.special_rules, rule)})
    battle = Battle.of(scenario, REFEREE)
    prizes = {ship.name for team in state.campaign.teams for ship in state.prizes(team)}
    renamed = (_renamed(objective, battle, new_names, prizes) for objective in scenario.objectives)
    objectives = tuple(each for objective in renamed for each in _attainable(objective, battle))
    has_points = any(objective.points and not objective.player for objective in objectives)
    events = tuple(each for event in scenario.events for each in _still_possible(event, battle, new_names, has_points))
    points = scenario.starting_points if has_points else {}
    scenario = scenario.model_copy(update={"objectives": objectives, "events": events, "starting_points": points})
    scenario = for_the_players_left(scenario, written, state.number == 1)
    scenario = scenario.model_copy(update={"scenes": tuple(scenes_left(battle, new_names, prizes))})
    return with_handicap(scenario, state.handicap) if state.handicap else scenario


def _forces(state: CampaignState, written: Scenario) -> tuple[list[Force], dict[str, list[str]]]:
    """Each ship gets a force of its own. It also gives the names that now stand for those in the objectives."""
    pieces = defaultdict(list)
    for piece in Battle.of(written, REFEREE).pieces:
        pieces[id(piece.force)].append(piece)
    forces, new_names = [], defaultdict[str, list[str]](list)
    for force in written.forces:
        if force.ship.IS_CRAFT:
            forces.append(force)
            continue
        for name in (piece.design.name for piece in pieces[id(force)]):
            if not state.owner_of(name):
                now = [force.model_copy(update={"name": name, "count": 1})]
            else:
                now = [_as_it_is(ship, force)] if (ship := state.holder_of(name)) else []
            forces += now
            for old in {fold(name), fold(force.name or name)}:
                new_names[old] += [] if force.is_of_design(old) else [each.called for each in now]
    return forces, {old: new for old, new in new_names.items() if new}


def _as_it_is(ship: FleetShip, force: Force) -> Force:
    damage, condition = ship.stated
    left = Counter[str]()
    for craft, number in ship.design.squadrons_left(ship.condition):
        left[craft.folded_name] += number
    launched = {name: min(number, left[fold(name)]) for name, number in (force.launched or {}).items()}
    values = {"name": ship.name, "count": 1, "damage": damage, "condition": condition}
    return force.model_copy(
        update=values | {"launched": {name: each for name, each in launched.items() if each} or None}
    )


def _as_a_prize(ship: FleetShip) -> Force:
    values = {"ship": ship.design, "side": ship.team, "launched": None, "immobile": False, "respawn": ()}
    return _as_it_is(ship, ship.first_force.model_copy(update=values))


def _with_forces(written: Scenario, forces: Sequence[Force]) -> Scenario:
    """An ally may have no ship left, so whatever named it now names the side that commands it."""
    sides = {side_key(force.side_title) for force in forces}

    def present(side: str | None) -> str | None:
        return written.team_of.get(side_key(side), side) if side and side_key(side) not in sides else side

    points = Counter[str | None]()
    for side, number in written.starting_points.items():
        points[present(side)] += number
    scenario = written.model_copy(
        update={
            "forces": tuple(forces),
            "allies": {side: leader for side, leader in written.allies.items() if side_key(side) in sides},
            "set_up_first": present(written.set_up_first),
            "starting_points": dict(points),
            "objectives": [each.model_copy(update={"side": present(each.side)}) for each in written.objectives],
            "events": [each.model_copy(update={"side": present(each.side)}) for each in written.events],
            "special_rules": tuple(
                each.model_copy(update={"for_": present(each.for_)}) for each in written.special_rules
            ),
        }
    )
    vars(scenario).pop("team_of", None)  # a copy keeps what the original has cached
    return scenario


def _renamed(
    objective: StatedObjective, battle: Battle, new_names: Mapping[str, list[str]], prizes: set[str]
) -> StatedObjective:
    """No ship waits for a prize to escape."""

    def now(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each for name in names for each in new_names.get(fold(name), [name])))

    after = []
    for name in now(objective.after):
        ships = [piece.design.name for piece in ships_named(name, battle)]
        after += [name] if ships and prizes.isdisjoint(ships) else [each for each in ships if each not in prizes]
    goal = {} if objective.hold else {objective.goal.value: now(objective.ships)}
    return objective.model_copy(update={**goal, "after": tuple(after)})


def _still_possible(
    event: StatedEvent, battle: Battle, new_names: Mapping[str, list[str]], has_points: bool
) -> Iterator[StatedEvent]:
    """If the ships that would set it off are gone, it is left out, and the forces that it would call start at once."""
    names = {
        key: [each for name in getattr(event, key) for each in new_names.get(fold(name), [name])] for key in SHIP_KEYS
    }
    known = with_its_ships(event.model_copy(update=names), battle)
    ships = _with_special(known.ships, event.special)
    jumping = _with_special(known.jumping, event.needs)
    now: dict[str, object] = {event.ships_key: tuple(ships), "arrive": tuple(known.arriving), "jump": tuple(jumping)}
    now["count"] = event.count and min(event.count, most_of(all_of(ships), bool(event.damaged)))
    now |= {} if jumping else {"to": None, "needs": None}
    now |= {} if has_points else {"side": None, "points": None}
    if (event.turn or ships) and (known.arriving or jumping or (has_points and event.points)):
        yield event.model_copy(update=now)


def _with_special(named: Named, special: str | None) -> Named:
    """A prize may answer to a name without having that special."""
    if not special or all(piece.special_named(special) for piece in all_of(named)):
        return named
    return {piece.design.name: [piece] for piece in all_of(named) if piece.special_named(special)}


def _attainable(objective: StatedObjective, battle: Battle) -> Iterator[StatedObjective]:
    if objective.hold:
        yield objective
        return
    terms = list(for_its_teams(objective, battle))
    names = [name for term in terms for name in term.ships]
    pieces = [piece for term in terms for piece in term.pieces]
    special = objective.needs or objective.special
    able = [each for each in pieces if not special or each.special_named(special)]
    if len(able) < len(pieces):
        names = [piece.design.name for piece in able]
    if names:
        most = min(most_of(term.pieces, bool(objective.damage)) for term in terms)
        count = objective.count and min(objective.count, most)
        yield objective.model_copy(update={objective.goal: tuple(dict.fromkeys(names)), "count": count})
