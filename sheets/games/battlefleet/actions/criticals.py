"""`blast`, `critical` and `effects`."""

from collections.abc import Sequence
from fractions import Fraction

from sheets import limits
from sheets.actions.action import Action, FollowUp, Odds, PreparedAction, Result, RollSummary, check_limit
from sheets.actions.inputs import Arguments, titled
from sheets.dice.roller import DiceRoller, RollStep
from sheets.games.battlefleet.actions import inputs as ask
from sheets.games.battlefleet.actions.craft import at_craft, has_defense
from sheets.games.battlefleet.actions.ship_damage import (
    SYSTEMS,
    blasts,
    damaged,
    marks,
    still_working,
    strike_odds,
    systems_of,
    to_mark,
    with_hull,
)
from sheets.games.battlefleet.odds.criticals import criticals_odds, effects_odds, reactor_ever_explodes
from sheets.games.battlefleet.rules.craft import blast_dice
from sheets.games.battlefleet.rules.criticals import Condition, Systems, criticals, effects
from sheets.games.battlefleet.rules.damage import Damage
from sheets.games.battlefleet.rules.numbers import REPAIRED_ON
from sheets.games.battlefleet.rules.shot import Gun, roll_damage
from sheets.names import counted, listed

_LABELS = {"flight": "Flight operations out", "bridge": "Bridge out", "reactor": "Reactor damaged"}


def _blast(arguments: Arguments) -> PreparedAction:
    distance = arguments.need(ask.DISTANCE)
    dice = blast_dice(distance, arguments.value(ask.REACTOR, False))
    rule = "reactor" if arguments.get(ask.REACTOR) else "nuclear detonation"
    notes = [] if dice else [f"The blast does not reach {distance} hexes (rule: {rule})."]
    if has_defense(arguments):
        return at_craft(arguments, [dice] if dice else [], arguments.need(ask.DEFENSE), "blast")._replace(notes=notes)
    armor = arguments.need(ask.ARMOR)

    def roll(roller: DiceRoller) -> Result:
        damage = roll_damage(roller, Gun(dice), armor) if dice else Damage()
        return {"damage": damage.hull, "criticals": damage.criticals}

    question = PreparedAction(
        titled(arguments, f"a blast of {dice or 'no dice'} against armor\xa0{armor}"),
        roll,
        lambda: strike_odds([(Gun(dice), Fraction(1))] if dice else [], armor),
        lambda result, _: marks(arguments, result),
        notes,
    )
    return with_hull(arguments, question)


def _state(arguments: Arguments) -> tuple[Condition, Systems]:
    out = arguments.value(ask.DAMAGED, set())
    return Condition("flight" in out, "bridge" in out, "reactor" in out, arguments.value(ask.FIRES, 0)), systems_of(
        arguments
    )


def _described(ship: Condition) -> str:
    wrong = [f"{name} damaged" for key, name in SYSTEMS.items() if getattr(ship, key)] + [
        counted(ship.fires, "fire")
    ] * bool(ship.fires)
    return f"a ship with {listed(wrong, 'and')}" if wrong else "a ship with no lasting damage"


def _changes(arguments: Arguments, before: Condition, after: Condition, reactor_rolls: int) -> RollSummary:
    """`reactor_rolls` are those that will count against the next one."""
    if after.explodes:
        return RollSummary("The ship explodes: remove it.", blasts([1], reactor=True))
    marked = to_mark(before, after)
    if after.reactor and before.reactor and reactor_rolls != arguments.value(ask.REACTOR_ROLLS, 0):
        marked.append("Tick a reactor roll." if reactor_rolls else "Erase the reactor's rolls.")
    rolls = reactor_rolls if after.reactor else 0
    state: dict[str, object] = {"damaged": damaged(after), "fires": after.fires or None, "reactor-rolls": rolls or None}
    state["at"] = arguments.get(ask.AT)
    if after.fires:  # only a fire can cost anything more
        state |= still_working(arguments, after)
    follow_ups = [FollowUp("Next Game Effects", "effects", state)] if damaged(after) or after.fires else []
    return RollSummary(" ".join(marked) or "Nothing changes.", follow_ups)


def _critical(arguments: Arguments) -> PreparedAction:
    (ship, systems), count = _state(arguments), arguments.value(ask.COUNT, 1)

    def odds() -> Odds:
        check_limit(count, limits.ODDS_CRITICALS, "criticals for odds")
        return criticals_odds(ship, systems, count)

    return PreparedAction(
        titled(arguments, f"{counted(count, 'critical')} on {_described(ship)}"),
        lambda roller: criticals(roller, ship, systems, count)._asdict(),
        odds,
        lambda result, _: _changes(arguments, ship, Condition(**result), arguments.value(ask.REACTOR_ROLLS, 0)),
        labels=_LABELS,
    )


def _effects(arguments: Arguments) -> PreparedAction:
    (ship, systems), rolls = _state(arguments), arguments.value(ask.REACTOR_ROLLS, 0)

    def odds() -> Odds:
        check_limit(ship.fires, limits.ODDS_FIRES, "fires for odds")
        return effects_odds(ship, systems, rolls)

    def summarize(result: Result, steps: Sequence[RollStep]) -> RollSummary:
        # A fire can break a reactor again just after its repair, and then the count starts afresh.
        held = any(step.purpose == "reactor" and step.dice[0].face != REPAIRED_ON for step in steps)
        return _changes(arguments, ship, Condition(**result), rolls + 1 if held else 0)

    return PreparedAction(
        titled(arguments, f"Game Effects for {_described(ship)}"),
        lambda roller: effects(roller, ship, systems, rolls)._asdict(),
        odds,
        summarize,
        more_odds=lambda: {"reactor_ever_explodes": reactor_ever_explodes(rolls)} if ship.reactor else {},
        labels=_LABELS,
    )


_STATE = (ask.DAMAGED, ask.FIRES, ask.SPECIALS, ask.WEAPONS, ask.NO_HANGAR, ask.REACTOR_ROLLS, ask.AT)

BLAST = Action(
    "blast",
    "A warhead or reactor explodes nearby.",
    "--distance 1 --armor 8",
    (ask.DISTANCE, ask.REACTOR, ask.ARMOR, ask.DEFENSE, ask.HULL, ask.AT),
    _blast,
    ask.from_ships("for_target"),
)
CRITICAL = Action(
    "critical",
    "Roll on the critical table.",
    "--count 2 --damaged bridge",
    (ask.COUNT, *_STATE),
    _critical,
    ask.from_ships("for_systems"),
)
EFFECTS = Action(
    "effects",
    "Repairs, the reactor and fires.",
    "--damaged reactor --fires 2",
    _STATE,
    _effects,
    ask.from_ships("for_systems"),
)
