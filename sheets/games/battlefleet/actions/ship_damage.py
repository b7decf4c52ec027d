"""What every attack on a capital ship has in common: its hull, its limits, and what to mark."""

from collections.abc import Iterable, Sequence
from typing import Any

from sheets import limits
from sheets.actions.action import FollowUp, Odds, PreparedAction, Result, RollSummary, check_limit
from sheets.actions.inputs import Arguments
from sheets.dice.distribution import Distribution
from sheets.games.battlefleet.actions.inputs import AS_BUILT, AT, FULL_HULL, HULL, NO_HANGAR, SPECIALS, WEAPONS
from sheets.games.battlefleet.odds.gunfire import Strike, critical_odds, damage_odds
from sheets.games.battlefleet.rules.criticals import Condition, Critical, Systems, suffered
from sheets.games.battlefleet.rules.numbers import REACTOR_BLAST_RANGE
from sheets.names import counted, listed

SYSTEMS = {"flight": "flight operations", "bridge": "the bridge", "reactor": "the reactor"}


def with_hull(arguments: Arguments, question: PreparedAction) -> PreparedAction:
    """Adds `destroyed`, if the hull is known."""
    hull = arguments.get(HULL)
    if hull is None:
        return question

    def judged(result: Result) -> Result:
        return {**result, "destroyed": result["damage"] >= hull}

    def weighed(odds: Odds) -> Odds:
        return {**odds, "destroyed": odds["damage"].map(lambda damage: damage >= hull)}

    return question._replace(
        title=f"{question.title}, {'full ' * bool(arguments.get(FULL_HULL))}hull\xa0{hull}",
        roll=lambda roller: judged(question.roll(roller)),
        odds=lambda: weighed(question.odds()),
    )


def within_odds_limits(strikes: Sequence[Strike]) -> None:
    check_limit(sum(len(gun.damage) for gun, _ in strikes), limits.ODDS_DAMAGE_DICE, "damage dice for odds")
    for dice in {gun.damage for gun, _ in strikes if len(set(gun.damage.each)) > 1}:
        check_limit(len(dice), limits.ODDS_MIXED_DICE, "mixed dice in one roll for odds")


def strike_odds(strikes: Sequence[Strike], armor: int) -> dict[str, Distribution[Any]]:
    within_odds_limits(strikes)
    return {"damage": damage_odds(strikes, armor), "criticals": critical_odds(strikes, armor)}


def systems_of(arguments: Arguments) -> Systems:
    return Systems(not arguments.get(NO_HANGAR), arguments.get(SPECIALS), arguments.get(WEAPONS))


def to_mark(before: Condition, after: Condition) -> list[str]:
    marked = [
        f"{'Tick' if getattr(after, key) else 'Erase'} {name}."
        for key, name in SYSTEMS.items()
        if getattr(after, key) != getattr(before, key)
    ]
    if after.fires != before.fires:
        change = after.fires - before.fires
        marked.append(f"{'Add' if change > 0 else 'Erase'} {counted(abs(change), 'fire')}.")
    lost = [
        counted(number, what)
        for number, what in ((after.specials_lost, "special"), (after.weapons_lost, "weapon"))
        if number
    ]
    return [*marked, f"The attacker ticks {listed(lost, 'and')}."] if lost else marked


def damaged(ship: Condition) -> str:
    return ",".join(key for key in SYSTEMS if getattr(ship, key))


def still_working(arguments: Arguments, ship: Condition) -> dict[str, object]:
    systems = systems_of(arguments)
    if arguments.get(AS_BUILT) == systems and not (ship.specials_lost or ship.weapons_lost):
        return {}  # the ship's name says it all
    left = {"specials": (systems.specials, ship.specials_lost), "weapons": (systems.weapons, ship.weapons_lost)}
    return {key: had - gone for key, (had, gone) in left.items() if had is not None} | {"no-hangar": not systems.hangar}


def blasts(distances: Iterable[int], reactor: bool = False) -> list[FollowUp]:
    reach = f"within {REACTOR_BLAST_RANGE} hexes"
    return [
        FollowUp(
            f"For all {reach if reactor else counted(distance, 'hex', 'hexes') + ' away'} (small craft: --defense)",
            "blast",
            {"reactor": reactor, "distance": distance, "armor": "N"},
        )
        for distance in distances
    ]


def marks(
    arguments: Arguments, result: Result, before: str = "", when: str = "", specials: Sequence[Critical] = ()
) -> RollSummary:
    """`specials` are the criticals that CIWS fire has scored outright."""
    if not result["damage"]:
        return RollSummary(f"{before} No damage.".strip())
    if result.get("destroyed"):
        return RollSummary(f"{before} {result['damage']} damage destroys the ship{when}.".strip())
    ship = Condition()
    for special in specials:
        _, ship = suffered(ship, systems_of(arguments), special)
    summary = [
        before,
        f"Cross off {counted(result['damage'], 'hull box', 'hull boxes')}{when}.",
        *to_mark(Condition(), ship),
    ]
    summary += ["If that cannot apply, take the next critical."] * bool(specials and not ship.fires)
    count = result["criticals"]
    state: dict[str, object] = {"damaged": damaged(ship), "at": arguments.get(AT)}
    if ship.specials_lost or ship.weapons_lost:
        state |= still_working(arguments, ship)
    inputs = {"count": count if count > 1 else None, **state}
    criticals = FollowUp(f"{counted(count, 'critical')} (add anything already --damaged)", "critical", inputs)
    return RollSummary(" ".join(filter(None, summary)), [criticals] if count else [])
