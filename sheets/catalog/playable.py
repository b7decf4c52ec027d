"""Checks that computer captains can play a scenario, and gives each team its captain."""

from collections.abc import Sequence

from sheets import limits
from sheets.catalog import registry
from sheets.errors import UsageError
from sheets.names import did_you_mean, fold, listed, quoted
from sheets.scenario.scenario import Scenario
from sheets.scenario.secrets import known_sides, viewer_named
from sheets.scenario.simulator import parts_of, plan_of, with_plan, without_plan
from sheets.sides import side_key


def check_playable(scenario: Scenario) -> None:
    registry.simulator(scenario.game)
    ships = [force for force in scenario.forces if not force.ship.IS_CRAFT]
    craft = sum(force.count for force in scenario.forces if force.ship.IS_CRAFT)
    carried = sum(force.count * number for force in ships for _, number in force.ship.squadrons())
    for what, number, most in (
        ("capital ships", sum(force.count for force in ships), limits.BATTLE_SHIPS),
        ("squadrons", craft + carried, limits.BATTLE_SQUADRONS),
    ):
        if number > most:
            raise UsageError(f"That is too many {what} for the computer to play: the limit is {most:,} in one battle.")
    missiles = (force for force in scenario.forces if force.ship.SHARES_HEXES)
    if any(
        force.hidden or force.immobile or force.arrival_roll or not (force.at and force.facing) for force in missiles
    ):
        raise UsageError(
            "The computer can play a missile that is a force of its own only if it has 'at' and 'facing', "
            "and is not hidden, immobile or rolled for."
        )
    if len(scenario.teams) < 2:
        raise UsageError("All the ships are on one side, so there is no battle. Give some of them another 'side'.")
    if all(force.ship.standing(force.starting_condition) for force in ships):
        raise UsageError("No side has a capital ship that can fight, so every battle would be a draw.")


def captains_for(scenario: Scenario, typed: Sequence[str]) -> dict[str, str]:
    """Reads words like 'cards' and 'cylon=veteran:close-in'. One for a side wins over one for all."""
    chosen: dict[str | None, str] = {}
    for each in typed:
        side, _, name = each.rpartition("=")
        team = viewer_named(scenario, side, "--captain", or_referee=False) if side else None
        captain = _captain_named(scenario, name, "--captain")
        if chosen.setdefault(team, captain) != captain:
            advice = "Give each side one, like --captain colonial=cards --captain cylon=random."
            raise UsageError(
                f"--captain: {quoted(chosen[team])} and {quoted(name)} cannot both play one side. {advice}"
            )
    return {team: chosen.get(team) or chosen.get(None) or usual_captain(scenario) for team in scenario.teams}


def captains_of_sides(scenario: Scenario, typed: Sequence[str]) -> dict[str, str]:
    """Reads words like 'cylon' and 'cylon=cards'. The other sides get no captain."""
    captains = {}
    for side, _, name in (each.partition("=") for each in typed):
        captain = _captain_named(scenario, name, "--computer") if name else usual_captain(scenario)
        captains[str(viewer_named(scenario, side, "--computer", or_referee=False))] = captain
    return captains


def usual_captain(scenario: Scenario) -> str:
    return next(iter(registry.simulator(scenario.game).CAPTAINS))


def _captain_named(scenario: Scenario, typed: str, option: str) -> str:
    simulator, name = registry.simulator(scenario.game), without_plan(typed)
    names = {fold(each): each for each in simulator.CAPTAINS}
    if fold(name) not in names:
        advice = f"{did_you_mean(name, names.values())} Choose from {listed(names.values())}."
        if plan := next((each for each in simulator.PLAN_ADVICE if fold(each) == fold(name)), None):
            advice = f" That is a plan, so write {with_plan(usual_captain(scenario), [plan])}."
        elif side_key(name) in map(side_key, known_sides(scenario)):
            example = with_plan(usual_captain(scenario), parts_of(typed)) if name != typed else usual_captain(scenario)
            advice = f" That is a side, so write {name}={example}."
        raise UsageError(f"{option}: Unknown captain {quoted(name)}.{advice}")
    captain = names[fold(name)]
    if name == typed:
        return captain
    if captain != (usual := usual_captain(scenario)):
        raise UsageError(
            f"{option}: Only the {usual} has plans. Write {captain} by itself, or {usual}:{plan_of(typed)}."
        )
    return with_plan(captain, _plan_named(simulator.PLAN_PARTS, plan_of(typed), option))


def _plan_named(parts: Sequence[Sequence[str]], typed: str, option: str) -> list[str]:
    """A part that is left out is the usual one. All are allowed in any battle, or a refusal could tell a secret."""
    known = {fold(choice): (index, choice) for index, part in enumerate(parts) for choice in part if choice}
    choices = ". You may add ".join(listed(filter(None, part)) for part in parts)
    how = f"Choose from {choices}, like {'+'.join(part[1] for part in parts)}."
    chosen: dict[int, str] = {}
    for word in typed.split("+"):
        if fold(word) not in known:
            advice = did_you_mean(word, [choice for _, choice in known.values()])
            raise UsageError(f"{option}: Unknown plan {quoted(word)}.{advice} {how}")
        index, choice = known[fold(word)]
        if chosen.setdefault(index, choice) != choice:
            raise UsageError(f"{option}: A side cannot follow both {quoted(chosen[index])} and {quoted(choice)}. {how}")
    return [chosen.get(index, part[0]) for index, part in enumerate(parts)]
