"""What every attack on a capital ship has in common: its hull, its limits, and what to mark."""

from collections.abc import Sequence
from typing import Any

from sheets import limits
from sheets.actions.action import Aftermath, FollowUp, Odds, Question, Result, within
from sheets.actions.inputs import Asked
from sheets.dice.distribution import Distribution
from sheets.games.battlefleet.actions.inputs import AT, HULL, WHO
from sheets.games.battlefleet.odds.fire import Strike, critical_odds, damage_odds
from sheets.names import counted


def titled(asked: Asked, numbers: str) -> str:
    who = asked.get(WHO)
    return f"{who}: {numbers}" if who else numbers[0].upper() + numbers[1:]


def with_hull(asked: Asked, question: Question) -> Question:
    """Adds `destroyed`, if the hull is known."""
    hull = asked.get(HULL)
    if hull is None:
        return question

    def judged(result: Result) -> Result:
        return {**result, "destroyed": result["damage"] >= hull}

    def weighed(odds: Odds) -> Odds:
        return {**odds, "destroyed": odds["damage"].map(lambda damage: damage >= hull)}

    return question._replace(
        title=f"{question.title}, hull\xa0{hull}",
        roll=lambda table: judged(question.roll(table)),
        odds=lambda: weighed(question.odds()),
    )


def within_odds_limits(strikes: Sequence[Strike]) -> None:
    within(sum(len(gun.damage) for gun, _ in strikes), limits.ODDS_DAMAGE_DICE, "damage dice for odds")
    for dice in {gun.damage for gun, _ in strikes if len(set(gun.damage.each)) > 1}:
        within(len(dice), limits.ODDS_MIXED_DICE, "mixed dice in one roll for odds")


def strike_odds(strikes: Sequence[Strike], armor: int) -> dict[str, Distribution[Any]]:
    within_odds_limits(strikes)
    return {"damage": damage_odds(strikes, armor), "criticals": critical_odds(strikes, armor)}


def marks(asked: Asked, result: Result, before: str = "", when: str = "", also: str = "") -> Aftermath:
    if not result["damage"]:
        return Aftermath(f"{before} No damage.".strip())
    mark = f"{before} Cross off {counted(result['damage'], 'hull box', 'hull boxes')}{when}.".strip()
    if result.get("destroyed"):
        return Aftermath(f"{mark} The ship is destroyed.")
    count = result["criticals"]
    criticals = FollowUp(
        counted(count, "critical"), "critical", {"count": count if count > 1 else None, "at": asked.get(AT)}
    )
    return Aftermath(f"{mark} {also}".strip(), [criticals] if count else [])
