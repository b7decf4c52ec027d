"""Declares the `test`, `contest` and `clash` actions."""

from collections.abc import Callable
from functools import cache

from sheets.actions.action import Action, Odds, PreparedAction, Result, RollSummary, by_key
from sheets.actions.inputs import NOTES, Arguments, titled
from sheets.games.cortex import odds
from sheets.games.cortex.actions import dice_pools, lazy
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.rules import skill_tests
from sheets.games.cortex.rules.shifts import RollKind
from sheets.games.cortex.rules.skill_tests import ClashDice, DicePool
from sheets.names import counted


def _test(arguments: Arguments) -> PreparedAction:
    (actor, rolls), difficulty = dice_pools.actor(arguments), arguments.need(ask.DIFFICULTY)

    def summarize(result: Result, _: object) -> RollSummary:
        if result["botch"]:
            return RollSummary("A botch: it fails, whatever the total.")
        verdict = (
            "An extraordinary success" if result["extraordinary"] else "A success" if result["success"] else "A failure"
        )
        return RollSummary(f"{verdict}: {result['total']} against {difficulty}.")

    return PreparedAction(
        titled(arguments, f"{rolls} against {dice_pools.difficulty_named(difficulty)}"),
        lambda roller: skill_tests.take_test(roller, actor, difficulty)._asdict(),
        lambda: by_key(odds.pool_totals(actor).map(lambda outcome: skill_tests.result_against(outcome, difficulty))),
        summarize,
        arguments.value(NOTES, []),
    )


def _contest(arguments: Arguments) -> PreparedAction:
    (actor, rolls), (opponent, against) = dice_pools.actor(arguments), dice_pools.opponent(arguments)
    margins = cache(lambda: odds.margins(actor, opponent))

    def summarize(result: Result, _: object) -> RollSummary:
        margin = result["margin"]
        return RollSummary(f"{'Won' if margin > 0 else 'Lost'} by {abs(margin)}." if margin else "A tie.")

    return PreparedAction(
        titled(arguments, f"{rolls} against {against}"),
        lambda roller: {"margin": skill_tests.contest(roller, actor, opponent)},
        lambda: {"margin": margins()},
        summarize,
        arguments.value(NOTES, []),
        lambda: {
            "wins": margins().chance(lambda margin: margin > 0),
            "ties": margins().chance(lambda margin: not margin),
        },
    )


def _clash_dice(
    dice_for: Callable[[Arguments, RollKind], tuple[DicePool, str]], arguments: Arguments
) -> tuple[ClashDice, str]:
    (attack, attacking), (evade, evading) = dice_for(arguments, RollKind.ATTACK), dice_for(arguments, RollKind.DEFENSE)
    words = attacking if attacking == evading else f"{attacking} to attack and {evading} to evade"
    return ClashDice(attack, evade), words


def _clash(arguments: Arguments) -> PreparedAction:
    leader, rolls = _clash_dice(dice_pools.actor, arguments)
    enemy, against = _clash_dice(dice_pools.opponent, arguments)

    def chances() -> Odds:
        return {
            "kills": odds.wins_by(leader.attack, enemy.evade),
            "losses": odds.wins_by(enemy.attack, skill_tests.in_second_exchange(leader.evade)),
        }

    def summarize(result: Result, _: object) -> RollSummary:
        kills = counted(result["kills"], "enemy craft is", "enemy craft are")
        return RollSummary(f"{kills} damaged or shot down. The leader's side loses {result['losses']}.")

    return PreparedAction(
        titled(arguments, f"{rolls} against {against}"),
        lambda roller: skill_tests.clash(roller, leader, enemy)._asdict(),
        chances,
        summarize,
        arguments.value(NOTES, []),
    )


TEST = Action(
    "test",
    "Roll an attribute and a skill against a difficulty.",
    "--attribute d8 --skill d6 --difficulty average",
    (*ask.ACTOR, ask.DIFFICULTY, ask.FROM, ask.CREW, ask.WOUNDS, ask.AT),
    _test,
    lazy.ships.for_test,
)
CONTEST = Action(
    "contest",
    "Roll against an opponent, as for initiative.",
    "--from commander --at mk1-basestar",
    (*ask.ACTOR, ask.AGAINST, *ask.NAMED),
    _contest,
    lazy.ships.for_contest,
)
CLASH = Action(
    "clash",
    "Settle a fight of many fighters by their leaders' rolls.",
    "--from viper --crew cag --at early-raider",
    (*ask.ACTOR, ask.AGAINST, *ask.NAMED),
    _clash,
    lazy.ships.for_clash,
)
