"""Explains the rules that the decision in hand brings up, from the position on the screen."""

from collections.abc import Callable, Iterator, Sequence

from sheets.dice.distribution import percent
from sheets.games.battlefleet.captains.bearings import nearest
from sheets.games.battlefleet.engine.ship_fire import weapons_that_reach
from sheets.games.battlefleet.engine.ship_movement import courses_of
from sheets.games.battlefleet.engine.state import Choice, Decision, State
from sheets.games.battlefleet.engine.targets import salvos_in_flight, ships_open_to
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.log.names import Names
from sheets.games.battlefleet.odds.gunfire import hit_chance
from sheets.games.battlefleet.rules.damage import against_armor, penetrates
from sheets.games.battlefleet.rules.numbers import MISSILE_CLICKS, MISSILE_MOVE
from sheets.games.battlefleet.rules.position import Arc, range_between
from sheets.games.battlefleet.rules.stats import WeaponStats
from sheets.hexes.facings import clicks_between
from sheets.names import counted, listed, sentence
from sheets.scenario.in_play.lesson import Lesson
from sheets.sides import the_side


def lessons_for(view: State, teams: Sequence[str], names: Names) -> list[Lesson]:
    """Gives all that fit a decision of one of these teams, the most pressing first."""
    decision = view.decision
    if not decision or decision.team not in teams or not decision.waiting:
        return []
    texts = ((title, rule, explain(view, decision, names)) for title, rule, explain in _LESSONS)
    return [Lesson(title, rule, text, decision.choice) for title, rule, text in texts if text]


def _deciding(view: State, decision: Decision, choice: Choice) -> list[Unit]:
    return [view.ships[label] for label in decision.waiting if decision.choice is choice and label in view.ships]


def _free_to_steer(view: State, decision: Decision) -> Unit | None:
    ships = _deciding(view, decision, Choice.MOVE_SHIPS)
    return next((ship for ship in ships if not ship.stats.engines.is_lumbering and courses_of(ship)[1:]), None)


def _velocity(view: State, decision: Decision, names: Names) -> str:
    if not (ship := _free_to_steer(view, decision)):
        return ""
    distances = [velocity for _, velocity in courses_of(ship)]
    return (
        f"{names.unit(ship.label)} is at velocity {ship.velocity} and can change that by {ship.stats.engines.speed}, "
        f"so it can go {min(distances)} to {counted(max(distances), 'hex', 'hexes')} now. "
        "Next turn starts from the distance that you choose."
    )


def _facing(view: State, decision: Decision, names: Names) -> str:
    if not (ship := _free_to_steer(view, decision)):
        return ""
    courses = courses_of(ship)
    under_way = {facing for facing, velocity in courses if velocity}
    facings = sorted(under_way, key=lambda facing: clicks_between(ship.facing, facing))
    if not facings[1:]:
        return ""
    stopping = ", or any way if it stops" if any(not velocity for _, velocity in courses) else ""
    return (
        f"{names.unit(ship.label)} faces {ship.facing} o’clock: 12 is up, and each hour is a “click”. "
        f"It turns first and then flies straight, facing from {facings[0]} round to {facings[-1]}{stopping}."
    )


def _initiative(view: State, decision: Decision, names: Names) -> str:
    if decision.choice is not Choice.MOVE_SHIPS or not view.initiative:
        return ""
    if view.initiative[0] == decision.team:
        return "You won this turn’s roll, so you move last, and can see where the enemy has gone."
    return f"{sentence(the_side(names.team(view.initiative[0])))} won this turn’s roll, so you must move before them."


def _ships_and_enemies(view: State, ships: Sequence[Unit]) -> Iterator[tuple[Unit, Unit]]:
    for ship in (each for each in ships if each.can.guns):
        yield from ((ship, enemy) for enemy in nearest(ships_open_to(view, ship), ship.at, 1))


def _shots(view: State, decision: Decision) -> Iterator[tuple[Unit, WeaponStats, Unit]]:
    for ship, enemy in _ships_and_enemies(view, _deciding(view, decision, Choice.FIRE)):
        for number in weapons_that_reach(view, ship, ship.can.guns, enemy.covers):
            yield ship, ship.can.guns[number], enemy


def _arcs(view: State, decision: Decision, names: Names) -> str:
    for ship, enemy in _ships_and_enemies(view, _deciding(view, decision, Choice.FIRE)):
        arcs, guns = ship.position.arcs_of(enemy.covers), ship.can.guns.values()
        bearing = sum(any(arc in gun.arcs for arc in arcs) for gun in guns)
        where = listed((f"{arc.name.lower()} ({arc})" for arc in Arc if arc in arcs), "and")
        return (
            f"A gun fires only into its own arcs: forward, port, starboard or aft. "
            f"{names.unit(enemy.label)} is in the {where} "
            f"{'arc' if len(arcs) == 1 else 'arcs'} of {names.unit(ship.label)}, "
            f"where {bearing} of its {counted(len(guns), 'gun')} can point."
        )
    return ""


def _range(view: State, decision: Decision, names: Names) -> str:
    for ship, weapon, enemy in _shots(view, decision):
        assert weapon.gun
        distance = range_between(ship.covers, enemy.covers)
        re_roll = ", counting its re-roll" if weapon.gun.reroll_to_hit else ""
        return (
            f"{names.unit(enemy.label)} is {counted(distance, 'hex', 'hexes')} away, so the {weapon.name} of "
            f"{names.unit(ship.label)} must roll {distance} or more on {weapon.gun.to_hit} to hit. "
            f"The chance is {percent(hit_chance(weapon.gun, distance))}{re_roll}."
        )
    return ""


def _armor(view: State, decision: Decision, names: Names) -> str:
    """It comes up with a shot to take, or else once a ship has been hurt."""
    shots = [(weapon, enemy) for _, weapon, enemy in _shots(view, decision)]
    if any(ship.condition.damage > ship.setup.condition.damage for ship in view.ships.values()):
        own = [ship for ship in view.ships.values() if ship.team == decision.team]
        shots += [(gun, enemy) for ship, enemy in _ships_and_enemies(view, own) for gun in ship.can.guns.values()]
    for weapon, enemy in shots:
        assert weapon.gun
        armor, best = enemy.stats.armor, max(face for die in weapon.gun.damage.each for face in die.faces)
        if penetrates(best, armor):
            most = f", up to {against_armor([best], armor).hull} for {_a_roll_of(best)}" if best > armor else ""
            return (
                f"A hit with your {weapon.name} rolls {weapon.gun.damage}, and {names.unit(enemy.label)} has armor "
                f"{armor}. Each die counts alone: a lower one does nothing, and {_a_roll_of(armor)} takes "
                f"{against_armor([armor], armor).hull} hull{most}."
            )
    return ""


def _a_roll_of(face: int) -> str:
    return f"{'an' if face in (8, 11, 18) else 'a'} {face}"


def _critical(view: State, decision: Decision, names: Names) -> str:
    cause = "Two equal damage dice that both get through armor cause a critical hit."
    if decision.choice in (Choice.DESTROY_WEAPON, Choice.DESTROY_SPECIAL):
        what = "weapon" if decision.choice is Choice.DESTROY_WEAPON else "special system"
        return f"{cause} A critical now costs {names.unit(decision.waiting[0])} a {what}, and you choose which."
    for ship in view.ships.values():
        if harm := next(_harm_from_criticals(ship, names), None):
            return f"{cause} {names.unit(ship.label)} has had a critical: {harm}."
    return ""


def _harm_from_criticals(ship: Unit, names: Names) -> Iterator[str]:
    now, at_first = ship.condition, ship.setup.condition
    if now.reactor_damaged and not at_first.reactor_damaged:
        yield "its reactor is damaged, and may explode at the start of each turn until it is repaired"
    if now.bridge_damaged and not at_first.bridge_damaged:
        yield "its bridge is out, so it cannot steer until that is repaired"
    if now.fires > at_first.fires:
        yield "it is on fire, and a fire that spreads causes another critical"
    if now.flight_damaged and not at_first.flight_damaged:
        yield "it cannot launch or land squadrons until that is repaired"
    for number in sorted(set(now.weapons_destroyed) - set(at_first.weapons_destroyed)):
        yield f"it has lost a {names.weapon(ship.label, number)} for the rest of the battle"
    for special in sorted(set(now.specials_destroyed) - set(at_first.specials_destroyed)):
        yield f"it has lost its {names.special(ship.label, special)} for the rest of the battle"


def _flight(view: State, decision: Decision, names: Names, is_torpedo: bool) -> str:
    salvos = [each for each in salvos_in_flight(view) if each.type.stats.is_torpedo == is_torpedo]
    if not salvos:
        return ""
    salvo = min(salvos, key=lambda each: each.label not in decision.waiting)
    whose, life = "Your " if salvo.team == decision.team else "", view.setup.missile_life
    when = "only before its first move" if is_torpedo else "before each move"
    fuel = f", for {counted(life - salvo.moves, 'more turn')}" if life else ""
    return (
        f"{whose}{names.unit(salvo.label)} flies {MISSILE_MOVE} hexes a turn{fuel}, and may turn "
        f"{counted(MISSILE_CLICKS, 'click')} {when}. It strikes any ship in its way, even a friend."
    )


_LESSONS: Sequence[tuple[str, str, Callable[[State, Decision, Names], str]]] = (
    ("Velocity", "velocity", _velocity),
    ("Facing", "facing", _facing),
    ("Critical", "criticals", _critical),
    ("Range", "to-hit", _range),
    ("Arcs", "arcs", _arcs),
    ("Torpedo", "torpedo", lambda view, decision, names: _flight(view, decision, names, is_torpedo=True)),
    ("Missile", "missile", lambda view, decision, names: _flight(view, decision, names, is_torpedo=False)),
    ("Armor", "armor", _armor),
    ("Initiative", "initiative", _initiative),
)
"""Each has its title, its rule, and what gives its words, which are empty if it does not come up."""
