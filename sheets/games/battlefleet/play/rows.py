"""Lists the boxes of a live record sheet."""

from collections import Counter
from collections.abc import Iterator

from sheets import limits
from sheets.dice.dice import Die
from sheets.fate import Fate
from sheets.games.battlefleet.engine.setup import UnitSetup
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.play import keys
from sheets.games.battlefleet.play.marks import squadrons_on_the_sheet
from sheets.games.battlefleet.rules.damage import casualties_to_capture
from sheets.games.battlefleet.rules.numbers import BOARDING_DICE, REACTOR_EXPLODES_TO, REPAIRED_ON, TROOPS
from sheets.games.battlefleet.rules.stats import ShipStats, Special, WeaponStats
from sheets.games.battlefleet.rules.texts import special_title
from sheets.scenario.goals import Goal
from sheets.scenario.in_play.live_sheet import BoxRow, Marks
from sheets.sides import the_side

_USUAL_FIRES = 6
_MOST_PARTIES_SHOWN = 4
_ESCAPED = BoxRow("Out of the battle", keys.ESCAPED, "Escaped")


def rows_of(view: State, state: State, unit: Unit, marks: Marks) -> list[BoxRow]:
    """No row tells of an enemy that is not in the view."""
    if not unit.is_capital:
        return [*_squadron(unit.setup), *([_ESCAPED] if _can_escape(state, unit) else [])]
    return [
        BoxRow("Hull", keys.HULL, "Hull", unit.stats.hull, f"Armor {unit.stats.armor}"),
        *_criticals(unit.stats, marks),
        *_equipment(unit.stats),
        *(row for each in squadrons_on_the_sheet(state, unit) for row in _squadron(each.setup)),
        *_boarding(view, unit),
        *_infiltration(unit.stats),
        _ESCAPED,
        BoxRow("Out of the battle", keys.LEFT, "Left the map"),
    ]


def _can_escape(state: State, squadron: Unit) -> bool:
    has_a_way_out = any(each.goal is Goal.ESCAPE and squadron.label in each.points for each in state.setup.objectives)
    return has_a_way_out or squadron.condition.fate is Fate.ESCAPED


def _criticals(stats: ShipStats, marks: Marks) -> Iterator[BoxRow]:
    if stats.hangar:
        yield BoxRow("Criticals", keys.FLIGHT, "Flight operations")
    yield BoxRow("Criticals", keys.BRIDGE, "Bridge")
    yield BoxRow("Criticals", keys.REACTOR, "Reactor")
    rolls = max(REPAIRED_ON - REACTOR_EXPLODES_TO, marks.get(keys.REACTOR_ROLLS, 0))
    yield BoxRow("Criticals", keys.REACTOR_ROLLS, "Reactor rolls", rolls)
    burning = marks.get(keys.FIRES, 0)
    yield BoxRow("Criticals", keys.FIRES, "Fires", max(_USUAL_FIRES, burning, min(burning + 1, limits.SHIP_FIRES)))


def _equipment(stats: ShipStats) -> Iterator[BoxRow]:
    for number, weapon in enumerate(stats.weapons, 1):
        yield BoxRow("Weapons", f"{keys.WEAPON} {number}", weapon.name, 1, weapon_numbers(weapon), [str(number)])
    yield from (BoxRow("Specials", f"{keys.SPECIAL} {each}", special_title(each)) for each in stats.specials)
    if stats.payload:
        yield BoxRow("Specials", keys.NUKES, "Nukes spent", stats.payload)


def weapon_numbers(weapon: WeaponStats) -> str:
    gun = weapon.gun or (weapon.launches and weapon.launches.warhead)
    dice = [gun.to_hit, gun.damage] if gun else []
    return " · ".join(map(str, filter(None, ["".join(weapon.arcs), *dice])))


def _squadron(unit: UnitSetup) -> Iterator[BoxRow]:
    stats, label = unit.type.stats, unit.label
    yield BoxRow("Squadrons", f"{keys.LOST} {label}", unit.name, captions=[label])
    if stats.plain_torpedoes:
        yield BoxRow("Squadrons", f"{keys.TORPEDOES} {label}", f"Torpedoes spent by {label}", stats.plain_torpedoes)
    if stats.payload:
        yield BoxRow("Squadrons", f"{keys.NUKES} {label}", f"Nukes spent by {label}", stats.payload)


def _boarding(view: State, ship: Unit) -> Iterator[BoxRow]:
    """A prize can be boarded by the side that lost it."""
    casualties = max(casualties_to_capture(ship.stats.hull), ship.condition.casualties)
    yield BoxRow("Boarding", keys.CASUALTIES, "Casualties", casualties, "With more than its hull left, it is captured.")
    boats = (each for each in view.units.values() if Special.BOARDING_PARTY in each.stats.specials)
    parties = Counter((each.setup.team, each.stats.troop_die) for each in boats if each.setup.team != ship.team)
    aboard: Counter[tuple[str, Die]] = Counter()
    for party in ship.condition.boarders:
        aboard[party.team, party.die] += party.dice
    for team, die in parties | aboard:
        dice = max(BOARDING_DICE * min(parties[team, die], _MOST_PARTIES_SHOWN), aboard[team, die])
        title = f"{team} {TROOPS[die]} aboard"
        yield BoxRow("Boarding", keys.boarders(team, die), title, dice, f"Mark a box for each {die}.")
    for team in dict.fromkeys(each.setup.team for each in view.units.values() if each.setup.team != ship.setup.team):
        yield BoxRow("Boarding", f"{keys.CAPTURED} {team}", f"Captured by {the_side(team)}")


def _infiltration(stats: ShipStats) -> Iterator[BoxRow]:
    if Special.NETWORKED in stats.specials:
        about = "One box is cleared at the end of each turn."
        yield BoxRow("Infiltration", keys.SHUT_DOWN, "Shut down", 2, about)
        yield BoxRow("Infiltration", keys.IMMUNE, "Immune")
