"""Picks out what matters in a battle's events, for a headline and for a few words on the map."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from string import digits
from typing import NamedTuple

from sheets.fate import Fate
from sheets.games.battlefleet.engine import events
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.log.summary import Happening
from sheets.games.battlefleet.rules import contests, criticals
from sheets.names import counted, listed, plural, sentence
from sheets.sides import the_side

HEADLINE_LETTERS = 140
"""This is about three lines on a phone."""
_HEAVY_SHARE_OF_HULL = 0.15


class Kind(IntEnum):
    """The most important comes first."""

    WRECKED = auto()
    LEFT = auto()
    CAPTURED = auto()
    ESCAPED = auto()
    SQUADRON_LOST = auto()
    BOARDED = auto()
    JUMPED = auto()
    SCORED = auto()
    ARRIVED = auto()
    JUMP_MISSED = auto()
    JUMP_DUE = auto()
    CALLED_IN = auto()
    REVEALED = auto()
    SHUT_DOWN = auto()
    RESTARTED = auto()
    ABOUT_TO_BE_DAMAGED = auto()
    HEAVILY_DAMAGED = auto()
    CRITICALS = auto()
    DAMAGED = auto()
    PULLED = auto()
    MISSILES_SHOT_DOWN = auto()
    HELD_OUT = auto()
    HIT = auto()
    MISSED = auto()
    MISSILES_LAUNCHED = auto()
    TORPEDOES_LAUNCHED = auto()
    SQUADRON_LAUNCHED = auto()
    INITIATIVE = auto()
    SET_UP = auto()
    MOVED = auto()
    STAYED = auto()
    SQUADRON_MISSED = auto()
    MISSILES_MOVED = auto()


class Highlight(NamedTuple):
    kind: Kind
    unit: str = ""
    team: str = ""
    """It is given if the sentence is about what a team does."""
    amount: int = 1


_FATES = {Fate.WRECKED: Kind.WRECKED, Fate.LEFT: Kind.LEFT, Fate.ESCAPED: Kind.ESCAPED}
_OF_EVENTS: dict[type, Kind] = {
    events.Jumped: Kind.JUMPED,
    events.JumpDue: Kind.JUMP_DUE,
    events.JumpMissed: Kind.JUMP_MISSED,
    events.CalledIn: Kind.CALLED_IN,
    events.Pulled: Kind.PULLED,
}
_OUTDATES = {
    Kind.JUMPED: (Kind.JUMP_DUE, Kind.ARRIVED),
    Kind.ESCAPED: (Kind.JUMP_DUE,),
    Kind.JUMP_MISSED: (Kind.JUMP_DUE,),
    Kind.ARRIVED: (Kind.CALLED_IN,),
}
"""Once the first is told of a unit, the others need not be."""
_HARM = (Kind.HEAVILY_DAMAGED, Kind.DAMAGED, Kind.CRITICALS)
_SHOOTING = (Kind.HIT, Kind.MISSED, Kind.SQUADRON_MISSED)
_WHAT_UNITS_DO = {
    Kind.WRECKED: ("is wrecked", "are wrecked"),
    Kind.LEFT: ("is lost off the map", "are lost off the map"),
    Kind.ESCAPED: ("escapes", "escape"),
    Kind.ARRIVED: ("arrives", "arrive"),
    Kind.JUMPED: ("jumps", "jump"),
    Kind.JUMP_DUE: ("is about to jump", "are about to jump"),
    Kind.JUMP_MISSED: ("cannot jump", "cannot jump"),
    Kind.PULLED: ("is pulled one hex", "are pulled one hex"),
    Kind.CALLED_IN: ("is on its way", "are on their way"),
    Kind.REVEALED: ("is revealed", "are revealed"),
    Kind.SHUT_DOWN: ("is shut down", "are shut down"),
    Kind.RESTARTED: ("starts up again", "start up again"),
    Kind.HELD_OUT: ("resists infiltration", "resist infiltration"),
    Kind.STAYED: ("holds its position", "hold their positions"),
    Kind.MISSED: ("misses", "miss"),
    Kind.SQUADRON_MISSED: ("misses", "miss"),
}
_WHAT_TEAMS_DO = {Kind.CAPTURED: "capture", Kind.SQUADRON_LOST: "lose", Kind.BOARDED: "board"}
_WHAT_ALL_DO = {Kind.SET_UP: "deploy", Kind.MOVED: "move"}
_LAUNCHED = {Kind.MISSILES_LAUNCHED: "missile", Kind.TORPEDOES_LAUNCHED: "torpedo", Kind.SQUADRON_LAUNCHED: "squadron"}
_CALLOUTS = {
    Kind.WRECKED: "wrecked",
    Kind.LEFT: "lost",
    Kind.CAPTURED: "captured",
    Kind.ESCAPED: "escapes",
    Kind.SQUADRON_LOST: "lost",
    Kind.BOARDED: "boarded",
    Kind.ARRIVED: "arrives",
    Kind.JUMPED: "jumps",
    Kind.JUMP_MISSED: "cannot jump",
    Kind.REVEALED: "revealed",
    Kind.SHUT_DOWN: "shut down",
    Kind.RESTARTED: "starts up",
}


def highlights(happening: Happening, state: State) -> Iterator[Highlight]:
    event = happening.events[0]
    match event:
        case events.Removed(unit, status) if state.units[unit].is_capital or status is Fate.ESCAPED:
            yield Highlight(_FATES[Fate(status)], unit)
        case events.Captured(unit, team):
            yield Highlight(Kind.CAPTURED, unit, team)
        case events.Boarded(unit, target):
            yield Highlight(Kind.BOARDED, target, state.units[unit].team)
        case events.Placed(unit):
            yield _placed(state.units[unit], state.turn)
        case events.UnitEvent(unit) if type(event) in _OF_EVENTS:
            yield Highlight(_OF_EVENTS[type(event)], unit)
        case events.Scored(team, points):
            yield Highlight(Kind.SCORED, team=team, amount=points)
        case events.Revealed(unit):
            yield Highlight(Kind.REVEALED, unit)
        case events.Infiltrated(unit):
            is_shut_down = happening.rolls(contests.FirewallRolled)[0].is_shut_down
            yield Highlight(Kind.SHUT_DOWN if is_shut_down else Kind.HELD_OUT, unit)
        case events.Restarted(unit):
            yield Highlight(Kind.RESTARTED, unit)
        case events.Damaged(unit, hull):
            yield Highlight(Kind.DAMAGED, unit, amount=hull)
        case events.CriticalsTaken(unit) | events.EffectRolled(unit):
            if taken := len(getattr(event, "scored_outright", ())) + len(happening.rolls(criticals.CriticalRolled)):
                yield Highlight(Kind.CRITICALS, unit, amount=taken)
        case events.MissileStruck() if stopped := len(happening.events) - happening.hits:
            yield Highlight(Kind.MISSILES_SHOT_DOWN, amount=stopped)
        case events.GunFired(unit) | events.FlakFired(unit) | events.Attacked(unit):
            missed = Kind.MISSED if state.units[unit].is_capital else Kind.SQUADRON_MISSED
            yield Highlight(Kind.HIT if is_hit(happening) else missed, unit)
        case events.MissilesLaunched(unit):
            launched = sum(each.count for each in happening.events)
            missiles = state.setup.missile_types.values()
            is_torpedo = any(each.stats.is_torpedo and each.letters == event.salvo.rstrip(digits) for each in missiles)
            yield Highlight(
                Kind.TORPEDOES_LAUNCHED if is_torpedo else Kind.MISSILES_LAUNCHED,
                team=state.units[unit].team,
                amount=launched,
            )
        case events.SquadronLaunched(unit):
            yield Highlight(Kind.SQUADRON_LAUNCHED, team=state.units[unit].team)
        case contests.InitiativeRolled():
            yield Highlight(Kind.INITIATIVE, team=next(each.winner for each in happening.events if each.winner))
        case events.ShipMoved(unit, start, at) | events.SquadronMoved(unit, start, at) if start != at:
            yield Highlight(Kind.MOVED, team=state.units[unit].team)
        case events.ShipMoved(unit):
            yield Highlight(Kind.STAYED, unit)
        case events.MissilesMoved():
            yield Highlight(Kind.MISSILES_MOVED)
    for loss in (event, *happening.losses):
        if isinstance(loss, events.MissilesLost) and loss.cause is events.Cause.FIRE:
            yield Highlight(Kind.MISSILES_SHOT_DOWN, amount=loss.count)
        elif (
            isinstance(loss, events.Removed)
            and loss.status is not Fate.ESCAPED
            and not state.units[loss.unit].is_capital
        ):
            yield Highlight(Kind.SQUADRON_LOST, loss.unit, state.units[loss.unit].team)


def _placed(unit: Unit, turn: int) -> Highlight:
    if unit.setup.carrier:
        return Highlight(Kind.SQUADRON_LAUNCHED, team=unit.team)
    is_late = turn > 1 or unit.setup.start.roll
    return Highlight(Kind.ARRIVED, unit.label) if is_late else Highlight(Kind.SET_UP, team=unit.team)


def is_hit(attack: Happening) -> bool:
    """A squadron that is shot down on its way in has hit nothing."""
    attackers = {each.unit for each in attack.events}
    return bool(attack.hits) or any(loss.unit not in attackers for loss in attack.losses)


def _added_up(found: Sequence[Highlight], state: State) -> list[Highlight]:
    """A wreck's damage goes without saying. A hit is told by its damage, and makes up for that unit's misses."""
    wrecks = {each.unit for each in found if each.kind is Kind.WRECKED}
    have_hit = {each.unit for each in found if each.kind is Kind.HIT}
    outdated = {(kind, each.unit) for each in found for kind in _OUTDATES.get(each.kind, ())}
    found = [each for each in found if (each.kind, each.unit) not in outdated]
    totals: dict[tuple[Kind, str, str], int] = {}
    for kind, unit, team, amount in found:
        if not (kind in _HARM and unit in wrecks) and not (kind in _SHOOTING and unit in have_hit):
            totals[kind, unit, team] = totals.get((kind, unit, team), 0) + amount
    added = []
    for (kind, unit, team), amount in totals.items():
        is_heavy = kind is Kind.DAMAGED and amount >= _HEAVY_SHARE_OF_HULL * state.units[unit].stats.hull
        added.append(Highlight(Kind.HEAVILY_DAMAGED if is_heavy else kind, unit, team, amount))
    return added


def callouts(found: Sequence[Highlight], state: State, names: Names) -> Iterator[tuple[Highlight, str]]:
    """Gives each unit a few words, like 'Hunter −4 hull, 1 critical', with the most important thing in them."""
    by_unit: dict[str, list[Highlight]] = {}
    for each in sorted(_added_up(found, state)):
        if each.kind in _CALLOUTS or each.kind in _HARM:
            by_unit.setdefault(each.unit, []).append(each)
    for unit, own in by_unit.items():
        hull = [f"−{each.amount} hull" for each in own if each.kind in (Kind.HEAVILY_DAMAGED, Kind.DAMAGED)]
        taken = [counted(each.amount, "critical") for each in own if each.kind is Kind.CRITICALS]
        others = [_CALLOUTS[each.kind] for each in own if each.kind in _CALLOUTS]
        yield own[0], f"{names.short(unit)} {', '.join([*others, *hull, *taken])}"


def headline(found: Sequence[Highlight], state: State, names: Names) -> str:
    """Tells as much as fits of what matters most, in the order in which it happened."""
    alike: dict[tuple[Kind, str], list[Highlight]] = {}
    for each in (*_added_up(found, state), *_damage_to_come(state)):
        alike.setdefault((each.kind, "" if each.kind in _WHAT_ALL_DO else each.team), []).append(each)
    texts = {key: f"{sentence(_told(each, names))}." for key, each in alike.items()}
    chosen: list[tuple[Kind, str]] = []
    for kind, team in sorted(texts):
        is_too_long = len(" ".join(texts[each] for each in (*chosen, (kind, team)))) > HEADLINE_LETTERS
        if chosen and (is_too_long or _goes_without_saying(kind, beside=chosen[0][0])):
            break
        chosen.append((kind, team))
    return " ".join(text for key, text in texts.items() if key in chosen)


def _damage_to_come(state: State) -> Iterator[Highlight]:
    """The side that fires second has been hit already, though no hull is lost until the phase ends."""
    for ship in (each for each in state.ships.values() if each.hits and not each.is_hidden):
        yield Highlight(Kind.ABOUT_TO_BE_DAMAGED, ship.label, amount=sum(hit.hull for hit in ship.hits))


def _goes_without_saying(kind: Kind, beside: Kind) -> bool:
    return kind is Kind.MISSILES_MOVED or (kind >= Kind.MOVED and beside <= Kind.DAMAGED)


def _told(alike: Sequence[Highlight], names: Names) -> str:
    (kind, _, team, amount), *others = alike
    units = [names.short(each.unit) for each in alike]
    if kind in _WHAT_UNITS_DO:
        return f"{listed(units, 'and')} {_WHAT_UNITS_DO[kind][bool(others)]}"
    if kind in _WHAT_TEAMS_DO:
        return f"{names.team_does(team, _WHAT_TEAMS_DO[kind])} {listed(units, 'and')}"
    if kind in _WHAT_ALL_DO and others:
        return f"{listed((the_side(names.team(each.team)) for each in alike), 'and')} {_WHAT_ALL_DO[kind]}"
    if kind in _WHAT_ALL_DO:
        return names.team_does(team, _WHAT_ALL_DO[kind])
    match kind:
        case Kind.HEAVILY_DAMAGED | Kind.DAMAGED:
            rest = (f"{unit} {each.amount}" for unit, each in zip(units[1:], others, strict=True))
            return listed([f"{units[0]} loses {amount} hull", *rest], "and")
        case Kind.ABOUT_TO_BE_DAMAGED:
            rest = (f"{unit} for {each.amount}" for unit, each in zip(units[1:], others, strict=True))
            return f"{listed([f'{units[0]} is hit for {amount}', *rest], 'and')}, which counts once all have fired"
        case Kind.CRITICALS if others:
            return f"{listed(units, 'and')} take criticals"
        case Kind.CRITICALS:
            return f"{units[0]} takes {counted(amount, 'critical')}"
        case Kind.MISSILES_SHOT_DOWN:
            return f"{counted(amount, 'missile is', 'missiles are')} shot down"
        case _ if what := _LAUNCHED.get(kind):
            return f"{names.team_does(team, 'launch')} {counted(amount, what, plural(what))}"
        case Kind.SCORED:
            return f"{names.team_does(team, 'score')} {counted(amount, 'point')}"
        case Kind.INITIATIVE:
            return f"{names.team_does(team, 'win')} the initiative"
    return "missiles fly on"
