"""Checks that a scenario can be set up."""

from collections import Counter
from contextlib import suppress

from sheets import limits
from sheets.errors import Problem
from sheets.files.entry import Checks, Problems, UnreadValueError
from sheets.hexes.grid import Hex
from sheets.names import counted, did_you_mean, fold, listed, quoted
from sheets.scenario.condition import carries_no, craft_problems, totals_by_craft
from sheets.scenario.design import PLAYED_KEYS
from sheets.scenario.force import Force
from sheets.scenario.scenario import Scenario


def _quoted_name(force: Force) -> str:
    return quoted(force.name or force.ship.name)


def starts_in_one_place(force: Force) -> Problems:
    if force.at and force.zone:
        yield Problem(force.place("zone"), "Give either a hex with 'at' or a 'zone', not both.")
    elif force.edge and (force.at or force.zone):
        yield Problem(force.place("edge"), "Give only one of 'at', 'zone' and 'edge'.")
    elif force.at and force.count > 1 and not force.ship.SHARES_HEXES:
        yield Problem(
            force.place("count"), f"{force.count} ships cannot share {force.at}. Give them a zone, or a line each."
        )
    if force.at and not force.facing and force.ship.length > 1:
        yield Problem(force.place("at"), f"{_quoted_name(force)} covers two hexes, so it needs a facing from 1 to 12.")


def damage_can_be_marked(force: Force) -> Problems:
    if reason := force.ship.cannot_take(force.damage):
        yield Problem(force.place("damage"), f"{_quoted_name(force)} {reason}")


def condition_suits_the_ship(force: Force) -> Problems:
    if not force.condition:
        return
    problems = list(force.condition.problems(force.ship, force.damage))
    yield from problems
    if force.launched and not problems:
        yield from _launched_are_not_lost(force)


def _launched_are_not_lost(force: Force) -> Problems:
    left = totals_by_craft(force.ship.squadrons_left(force.starting_condition))
    for name, number in (force.launched or {}).items():
        if fold(name) in left and number > left[fold(name)]:
            yield Problem(
                force.place("launched"), f"{_quoted_name(force)} has only {left[fold(name)]} of {quoted(name)} left."
            )


def keys_suit_the_game(entry: Force | Scenario) -> Problems:
    conventions = entry.ship.CONVENTIONS if isinstance(entry, Force) else entry.conventions if entry.forces else None
    for key in entry.model_fields_set.intersection(conventions.unused if conventions else ()):
        if key not in PLAYED_KEYS or getattr(entry, key):  # `show` writes these out as empty
            yield Problem(entry.place(key), f"This game has no use for '{key}'. Remove it.")


def facing_suits_the_game(force: Force) -> Problems:
    names = force.ship.CONVENTIONS.rose.names
    lettered = force.typed("facing").isalpha()
    if force.facing and (force.facing not in names or (lettered and not names[force.facing].isalpha())):
        first, *_, last = names.values()
        found = quoted(force.typed("facing"))
        yield Problem(force.place("facing"), f"In this game a facing is {first} to {last}, but found {found}.")


def launched_are_aboard(force: Force) -> Problems:
    if "launched" in force.ship.CONVENTIONS.unused:
        return
    aboard = totals_by_craft(force.ship.squadrons())
    for name, number in (force.launched or {}).items():
        if fold(name) not in aboard:
            yield Problem(force.place("launched"), f"{_quoted_name(force)} {carries_no(name, force.ship)}")
        elif number > aboard[fold(name)]:
            most = counted(aboard[fold(name)], *force.ship.CONVENTIONS.carried)
            yield Problem(
                force.place("launched"), f"{_quoted_name(force)} can have only {most} of {quoted(name)} launched."
            )


def respawning_craft_are_aboard(force: Force) -> Problems:
    if "respawn" not in force.ship.CONVENTIONS.unused:
        yield from craft_problems(dict.fromkeys(force.respawn, 1), force.ship, force.place("respawn"))


def immobile_has_no_velocity(force: Force) -> Problems:
    if force.immobile and force.velocity:
        yield Problem(force.place("velocity"), f"{_quoted_name(force)} is immobile, so it can have no velocity.")


def has_forces(scenario: Scenario) -> Problems:
    ships = sum(force.count for force in scenario.forces)
    if not ships:
        yield Problem(scenario.place("forces"), "A scenario needs at least one force, like {ship: galactica}.")
    if ships > limits.JOB_SHIPS:
        yield Problem(scenario.place("forces"), f"That is {ships:,} ships: the limit is {limits.JOB_SHIPS:,}.")


def forces_are_of_one_game(scenario: Scenario) -> Problems:
    for force in scenario.forces:
        if scenario.game != force.ship.GAME:
            first = _quoted_name(scenario.forces[0])
            both = f"{_quoted_name(force)} is for {force.ship.GAME}, but {first} is for {scenario.game}"
            advice = f"All ships must be for one game. Say which, with a line like 'game: {force.ship.GAME}'."
            yield Problem(force.place("ship"), f"{both}. {advice}")


def forces_can_be_set_up(scenario: Scenario) -> Problems:
    taken: dict[tuple[Hex, int], Force] = {}
    for force in scenario.forces:
        for check in (_on_the_map, _in_a_known_zone, _arrives_in_time):
            with suppress(UnreadValueError):  # one force's unreadable value must not hide the others' problems
                yield from check(scenario, force)
        with suppress(UnreadValueError):
            yield from () if scenario.waits_for_an_event(force) else _has_room(force, taken)


def _on_the_map(scenario: Scenario, force: Force) -> Problems:
    if not (scenario.map and force.at):
        return
    grid = scenario.map.grid
    if not force.at.is_on(grid):
        yield Problem(force.place("at"), f"{force.at} is off the map, which is {grid}.")
    elif not all(each.is_on(grid) for each in force.covers):
        yield Problem(
            force.place("at"),
            f"The stern of {_quoted_name(force)} is off the map at {force.at}, facing {force.facing}.",
        )


def _in_a_known_zone(scenario: Scenario, force: Force) -> Problems:
    labels = [*(zone.title for zone in scenario.zones()), *force.ship.CONVENTIONS.zones]
    if not force.zone or fold(force.zone) in map(fold, labels):
        return
    if labels:
        advice = did_you_mean(force.zone, labels) or f" Its zones are {listed(map(quoted, labels), 'and')}."
    elif scenario.map:
        advice = " It has no zones, so give each force a hex with 'at'."
    else:
        advice = ""
    lacking = "The map has" if scenario.map else "The board has" if labels else "The scenario has no map, and so"
    yield Problem(force.place("zone"), f"{lacking} no zone {quoted(force.zone)}.{advice}")


def _arrives_in_time(scenario: Scenario, force: Force) -> Problems:
    if force.arrives and scenario.turns and force.arrives > scenario.turns:
        yield Problem(
            force.place("arrives"), f"The battle ends with turn {scenario.turns}, before turn {force.arrives}."
        )


def _has_room(force: Force, taken: dict[tuple[Hex, int], Force]) -> Problems:
    turn = force.arrives or 1
    for where in () if force.ship.SHARES_HEXES else sorted(force.covers):
        if (other := taken.setdefault((where, turn), force)) is not force:
            sterns = [_quoted_name(each) for each in (force, other) if each.at != where]
            why = f", counting the stern of {listed(sterns, 'and')}" if sterns else ""
            both = f"{_quoted_name(force)} and {_quoted_name(other)} (line {other.place('at').line})"
            yield Problem(force.place("at"), f"{both} are both in {where}{why}.")
            return


def zones_are_large_enough(scenario: Scenario) -> Problems:
    needed: Counter[tuple[str, int]] = Counter()
    for force in scenario.forces:
        zones = scenario.zone_named(force.zone) if force.zone else []
        if zones and not scenario.waits_for_an_event(force):
            key = fold(zones[0].title), force.arrives or 1
            needed[key] += 0 if force.ship.SHARES_HEXES else force.count * force.ship.length
            if needed[key] > (hexes := sum(zone.size for zone in zones)):
                yield Problem(
                    force.place("zone"),
                    f"{quoted(zones[0].title)} has {counted(hexes, 'hex', 'hexes')}, too few for its ships.",
                )


def secrets_have_an_owner(scenario: Scenario) -> Problems:
    for rule in scenario.special_rules:
        if rule.for_ and not (scenario.is_a_side_or_referee(rule.for_) or scenario.player_named(rule.for_)):
            players = scenario.named_players
            owners = [*scenario.sides, *players, "referee"]
            unknown = "No side or player is called" if players else "No force is on the side"
            advice = f"{did_you_mean(rule.for_, owners)} Choose from {listed(owners)}."
            yield Problem(rule.place("for"), f"{unknown} {quoted(rule.for_)}.{advice}")


CHECKS: Checks = {
    Force: [
        starts_in_one_place,
        keys_suit_the_game,
        damage_can_be_marked,
        condition_suits_the_ship,
        facing_suits_the_game,
        launched_are_aboard,
        respawning_craft_are_aboard,
        immobile_has_no_velocity,
    ],
    Scenario: [
        has_forces,
        keys_suit_the_game,
        forces_are_of_one_game,
        forces_can_be_set_up,
        secrets_have_an_owner,
    ],
}
BEFORE_A_BATTLE: Checks = {Scenario: [zones_are_large_enough]}
"""A saved battle need not pass these, since the engine starts a ship as near as there is room."""
