"""Puts a battle's events into sentences."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sheets.actions.steps import RollStep, added_up, step_for
from sheets.fate import Fate
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.events import Cause
from sheets.games.battlefleet.engine.outcome import Outcome
from sheets.games.battlefleet.engine.units import Location, Source
from sheets.games.battlefleet.log import dice_steps  # noqa: F401 (it registers the steps for the dice)
from sheets.games.battlefleet.log.ending import ending
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.log.summary import Happening
from sheets.games.battlefleet.rules import contests, craft, criticals, shot
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.games.battlefleet.rules.numbers import NUCLEAR_BLAST, REACTOR_BLAST_RANGE
from sheets.games.battlefleet.rules.purposes import Purpose
from sheets.names import counted, listed, sentence
from sheets.scenario.replay import TO_DO, Told, ToldEvent

_RULES: dict[type, str] = {
    contests.InitiativeRolled: "initiative",
    events.SetUpOrderRolled: "set-up",
    events.TerrainHit: "armor",
    events.FlakFired: "flak-mode",
    events.MissileStruck: "impact",
    events.Attacked: "fighter-fire",
    events.InfiltrationTried: "ccia",
    events.Infiltrated: "ccia",
    events.CriticalsTaken: "criticals",
}
_CRITICALS = {
    Critical.FLIGHT_OPERATIONS: "flight operations are out",
    Critical.SPECIAL_SYSTEM: "a special is hit",
    Critical.WEAPON_SYSTEM: "a weapon is hit",
    Critical.BRIDGE: "the bridge is out",
    Critical.FIRE: "a fire breaks out",
    Critical.REACTOR: "the reactor is hit",
}


def told(happening: Happening, names: Names) -> ToldEvent:
    first = happening.events[0]
    if isinstance(first, Told):
        return first.event
    if does := _WHAT_A_UNIT_DOES.get(type(first)):
        text = sentence(f"{names.unit(first.unit)} {does(first, names)}")
    else:
        text = sentence(_TELLERS[type(first)](first, happening, names))
    steps = list(_steps(happening, names))
    return ToldEvent(
        _kind(first), f"{text}.", steps, names.has_map and _is_routine(happening, names), _rule(first, names)
    )


def _rule(event: object, names: Names) -> str:
    if isinstance(event, events.EffectRolled):
        of_effect = {Purpose.FIRES: "fire", Purpose.BOARDERS: "boarding-party"}
        return of_effect.get(event.effect, event.effect.replace(" ", "-"))
    if isinstance(event, events.GunFired):
        return "to-hit" if names.is_ship(event.target) else "ciws"
    if isinstance(event, events.BlastHit | events.BlastDue):
        return "reactor" if event.source is Source.REACTORS else "nuclear-detonation"
    return _RULES.get(type(event), "")


def _kind(event: object) -> str:
    if isinstance(event, events.BlastDue):
        return TO_DO
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in type(event).__name__).lstrip("_")


def _is_routine(happening: Happening, names: Names) -> bool:
    event = happening.events[0]
    if isinstance(event, events.BlastHit):
        return not happening.rolls(shot.DamageRolled) and not happening.losses
    if isinstance(event, events.MissilesLost):
        return event.cause is not Cause.FIRE
    if isinstance(event, events.Placed):
        return not names.goes_by_name(event.unit)
    return isinstance(event, events.MissilesMoved | events.SquadronMoved | events.SquadronLaunched | events.Displaced)


def _steps(happening: Happening, names: Names) -> Iterator[RollStep]:
    for each in happening.events:
        if isinstance(each, events.ArrivalRolled):
            yield added_up(Purpose.ARRIVAL, each.rolled, "it arrives" if each.arrives else "not yet")
    for each in happening.dice:
        if isinstance(each, contests.InitiativeRolled):
            winner = each.winner and names.team(each.winner)
            each = each._replace(sides=tuple(map(names.team, each.sides)), winner=winner)
        if step := step_for(each):
            yield step


def _damage(happening: Happening) -> str:
    rolled = [each.damage for each in happening.rolls(shot.DamageRolled) if each.damage]
    hull, pairs = sum(each.hull for each in rolled), sum(each.criticals for each in rolled)
    scored = pairs + sum(each.is_scored for each in happening.rolls(craft.SpecialCriticalRolled))
    return damage_words(hull, scored)


def damage_words(hull: int, criticals: int) -> str:
    return f"{hull or 'no'} damage" + (f" and {counted(criticals, 'critical')}" if criticals else "")


def _hits(happening: Happening, *purposes: Purpose) -> bool:
    return any(any(each.hits) for each in happening.rolls(craft.CraftFiredAt) if each.purpose in purposes)


def _destroys(losses: Sequence[events.Removed | events.MissilesLost], names: Names) -> str:
    lost = [
        names.missiles(each.unit, each.count, each.left)
        if isinstance(each, events.MissilesLost)
        else names.unit(each.unit)
        for each in losses
    ]
    return f"destroys {listed(lost, 'and')}" if lost else "misses"


def _initiative(_: contests.InitiativeRolled, happening: Happening, names: Names) -> str:
    winner = next(each.winner for each in happening.events if each.winner)
    return f"{names.team_does(winner, 'win')} the initiative"


def _ship_moved(event: events.ShipMoved, names: Names) -> str:
    place = names.place(event.unit, event.at, event.facing)
    if not event.velocity:
        return f"{'is blocked' if event.stopped_short else 'stays'} in {place}"
    if not names.is_on_the_map(event.at):
        return f"flies off the map at velocity {event.velocity}"
    ending = "and stops short in" if event.stopped_short else "to"
    return f"moves {counted(event.velocity, 'hex', 'hexes')} {ending} {place}"


def _guns_fired(event: events.GunFired, happening: Happening, names: Names) -> str:
    guns = len(happening.events)
    what = f"{guns} guns" if guns > 1 else f"its {names.weapon(event.unit, event.weapon)}"
    if happening.losses:
        return f"{names.unit(event.unit)} {_destroys(happening.losses, names)} with {what}"
    firing = f"{names.unit(event.unit)} fires {what} at {names.unit(event.target)}"
    hits = sum(1 for each in happening.rolls(shot.DamageRolled) if each.damage)
    if not hits:
        return f"{firing}, and misses"
    if hits == guns:
        return f"{firing}, and hits for {_damage(happening)}"
    return f"{firing}, and {hits} of them {'hits' if hits == 1 else 'hit'} for {_damage(happening)}"


def _flak_fired(event: events.FlakFired, happening: Happening, names: Names) -> str:
    outcome = _destroys(happening.losses, names)
    guns = counted(len(happening.events), "gun")
    return f"{names.unit(event.unit)} fires {guns} in flak mode{names.where('into', event.at)}, and {outcome}"


def _missiles_launched(event: events.MissilesLaunched, happening: Happening, names: Names) -> str:
    missiles = names.missiles(event.salvo, sum(each.count for each in happening.events))
    if not names.has_map:
        return f"{names.unit(event.unit)} has spent {missiles}"
    if not happening.events[1:]:
        return f"{names.unit(event.unit)} launches {missiles} into {names.hex(event.at)}, facing {event.facing}"
    places = (f"{each.count} into {names.hex(each.at)} facing {each.facing}" for each in happening.events)
    return f"{names.unit(event.unit)} launches {missiles}: {listed(places, 'and')}"


def _missiles_struck(event: events.MissileStruck, happening: Happening, names: Names) -> str:
    count = len(happening.events)
    through = sum(1 for each in happening.rolls(shot.DamageRolled) if each.damage)
    missiles, target = names.missiles_labelled([each.unit for each in happening.events]), names.unit(event.target)
    if through == count:
        return f"{missiles} {'strikes' if count == 1 else 'strike'} {target} for {_damage(happening)}"
    if not through:
        return f"{target} shoots down {missiles}"
    return f"{target} shoots down {count - through} of {missiles}, and takes {_damage(happening)} from the rest"


def _missiles_lost(event: events.MissilesLost, _: Happening, names: Names) -> str:
    one, many = {
        Cause.FIRE: ("is destroyed", "are destroyed"),
        Cause.TERRAIN: ("is lost in the terrain", "are lost in the terrain"),
        Cause.EDGE: ("leaves the map", "leave the map"),
        Cause.FUEL: ("burns out", "burn out"),
    }[event.cause]
    return f"{names.missiles(event.unit, event.count, event.left)} {one if event.count == 1 else many}"


def _blast(event: events.BlastHit, happening: Happening, names: Names) -> str:
    blast = "the explosion" if event.source is Source.REACTORS else "the nuclear blast"
    if names.is_ship(event.unit):
        return f"{blast} strikes {names.unit(event.unit)} for {_damage(happening)}"
    if happening.losses:
        return f"{blast} {_destroys(happening.losses, names)}"
    missiles = len(happening.rolls(craft.CraftFiredAt))
    return f"{blast} spares {names.missiles(event.unit, missiles) if missiles > 1 else names.unit(event.unit)}"


def _blast_due(event: events.BlastDue, happening: Happening, names: Names) -> str:
    ship = names.unit(event.unit)
    if event.source is Source.REACTORS:
        return f"roll Blast, for a reactor, against everything within {REACTOR_BLAST_RANGE} hexes of {ship}"
    times = f", {len(happening.events)} times" if happening.events[1:] else ""
    return f"roll Blast against everything within {len(NUCLEAR_BLAST) - 1} hexes of {ship}{times}"


def _placed(event: events.Placed, names: Names) -> str:
    return f"is placed in {names.place(event.unit, event.at, event.facing)}" if names.has_map else "arrives"


def _attacked(event: events.Attacked, happening: Happening, names: Names) -> str:
    attackers = [each.unit for each in happening.events]
    attack, target = names.squadrons(attackers), names.unit(event.target)
    if names.is_ship(event.target):
        attack += f" {'attack' if attackers[1:] else 'attacks'} {target} for {_damage(happening)}"
    elif kills := [each for each in happening.losses if each.unit == event.target]:
        attack += f" {_destroys(kills, names)}"
    else:
        attack += f" misses {target}"
    if lost := [names.short(each.unit) for each in happening.losses if each.unit in attackers]:
        attack += f". {'Flak' if _hits(happening, Purpose.FLAK) else 'Return fire'} destroys {listed(lost, 'and')}"
    return attack


def _criticals_taken(event: events.CriticalsTaken, happening: Happening, names: Names) -> str:
    results = [*event.scored_outright, *(each.result for each in happening.rolls(criticals.CriticalRolled))]
    return f"{names.unit(event.unit)} takes {counted(len(results), 'critical')}: {_results(results)}"


def _results(results: Sequence[Critical]) -> str:
    times = {each: {1: "", 2: " twice"}.get(number, f" {number} times") for each, number in Counter(results).items()}
    return listed((_CRITICALS[each] + words for each, words in times.items()), "and")


def _effect(event: events.EffectRolled, happening: Happening, names: Names) -> str:
    ship, roll = names.unit(event.unit), happening.dice[0]
    if isinstance(roll, criticals.RepairRolled):
        return f"{ship} {'repairs' if roll.is_repaired else 'fails to repair'} its {event.effect}"
    if isinstance(roll, criticals.ReactorRolled):
        outcome = "is repaired" if roll.is_repaired else "gives way" if roll.explodes else "holds"
        return f"the reactor of {ship} {outcome}"
    if isinstance(roll, criticals.FiresRolled):
        if results := [each.result for each in happening.rolls(criticals.CriticalRolled)]:
            return f"fire spreads on {ship}, and {_results(results)}"
        outcome = f"has {counted(roll.burning, 'fire')} still burning" if roll.burning else "puts its fires out"
        return f"{ship} {outcome}"
    clashes = happening.rolls(contests.DefendersRolled)[0].clashes
    casualties, left = sum(caused for caused, _ in clashes), sum(lives for _, lives in clashes)
    afterwards = f"fight on with {counted(left, 'die', 'dice')}" if left else "are wiped out"
    return f"boarders on {ship} cause {counted(casualties, 'casualty', 'casualties')}, and {afterwards}"


def _infiltrated(event: events.Infiltrated, happening: Happening, names: Names) -> str:
    is_shut_down = happening.rolls(contests.FirewallRolled)[0].is_shut_down
    outcome = "is shut down by" if is_shut_down else "holds out against"
    return f"{names.unit(event.unit)} {outcome} an attack of {event.attack}"


def _scored(event: events.Scored, _: Happening, names: Names) -> str:
    why = f"the event ‘{event.name}’" if event.name else "an event"
    return f"{names.team_does(event.team, 'score')} {counted(event.points, 'point')} for {why}"


def _removed(event: events.Removed, names: Names) -> str:
    return {
        Fate.WRECKED: "is wrecked" if names.is_ship(event.unit) else "is destroyed",
        Location.ABOARD: "is destroyed, and may launch again",
        Fate.ESCAPED: "escapes",
        Fate.LEFT: "leaves the map, and is lost",
    }[event.status]


_WHAT_A_UNIT_DOES: dict[type, Callable[[Any, Names], str]] = {
    events.ArrivalRolled: lambda event, _: "arrives" if event.arrives else "does not arrive yet",
    events.Placed: _placed,
    events.Revealed: lambda event, names: f"is revealed{names.where('in', event.at)}",
    events.ShipMoved: _ship_moved,
    events.Displaced: lambda event, names: f"is pushed aside to {names.hex(event.at)}",
    events.Pulled: lambda event, names: f"is pulled into {names.hex(event.at)}",
    events.Overrun: lambda *_: "is in the way of the drifting terrain",
    events.CalledIn: lambda *_: "is on its way",
    events.JumpDue: lambda *_: "will jump in the next Game Effects",
    events.JumpMissed: lambda *_: "cannot make its jump",
    events.Jumped: lambda event, names: f"jumps{names.where('from', event.start) or ' to its new place'}",
    events.SquadronLaunched: lambda event, names: f"launches{names.where('into', event.at) or ' again'}",
    events.SquadronMoved: lambda event, names: f"flies to {names.hex(event.at)}",
    events.Docked: lambda *_: "docks",
    events.Boarded: lambda event, names: f"boards {names.unit(event.target)}",
    events.Restarted: lambda *_: "starts up again, and is immune from now on",
    events.Damaged: lambda event, _: (
        f"loses {event.hull} hull to {event.source}, and has {event.hull_left or 'none'} left"
    ),
    events.WeaponDestroyed: lambda event, names: (
        f"loses weapon {event.weapon}, its {names.weapon(event.unit, event.weapon)}"
    ),
    events.SpecialDestroyed: lambda event, names: f"loses its {names.special(event.unit, event.special)}",
    events.Exploded: lambda *_: "explodes",
    events.Removed: _removed,
}
"""These words follow the unit's name, and need no other event."""
_TELLERS: dict[type, Callable[[Any, Happening, Names], str]] = {
    contests.InitiativeRolled: _initiative,
    events.SetUpOrderRolled: lambda event, _, names: f"{names.team_does(event.first, 'set')} up first",
    events.BattleEnded: lambda event, _, names: ending(Outcome(event.winner, event.reason), names).removesuffix("."),
    events.Corrected: lambda event, _, names: (
        f"{names.unit(event.unit) if event.unit else 'the battle'} is corrected by hand"
    ),
    events.Scored: _scored,
    events.Noted: lambda event, *_: event.text.removesuffix("."),
    events.EffectRolled: _effect,
    events.TerrainHit: lambda event, each, names: (
        f"{names.unit(event.unit)} takes {_damage(each)} from the terrain in {names.hex(event.at)}"
    ),
    events.GunFired: _guns_fired,
    events.FlakFired: _flak_fired,
    events.MissilesLaunched: _missiles_launched,
    events.MissilesMoved: lambda event, _, names: (
        f"{names.missiles(event.unit, event.count)} {'flies' if event.count == 1 else 'fly'} to {names.hex(event.at)}"
    ),
    events.MissileStruck: _missiles_struck,
    events.MissilesLost: _missiles_lost,
    events.BlastHit: _blast,
    events.BlastDue: _blast_due,
    events.Attacked: _attacked,
    events.InfiltrationTried: lambda event, _, names: (
        f"{names.team_does(event.team, 'attempt')} an infiltration with {names.squadrons(event.units)}"
    ),
    events.Infiltrated: _infiltrated,
    events.CriticalsTaken: _criticals_taken,
    events.Captured: lambda event, _, names: f"{names.team_does(event.team, 'capture')} {names.unit(event.unit)}",
}
