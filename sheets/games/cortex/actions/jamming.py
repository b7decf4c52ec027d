"""Declares the `jam-fire`, `jam-guidance` and `jam-comms` actions."""

from collections.abc import Sequence

from sheets.actions.action import Action, FollowUp, PreparedAction, Result, RollSummary, by_key
from sheets.actions.inputs import NOTES, Arguments, titled
from sheets.games.cortex import odds
from sheets.games.cortex.actions import dice_pools, lazy
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.rules import jamming
from sheets.games.cortex.rules.numbers import CAPITAL_SHIP_DIFFICULTY, FORMIDABLE
from sheets.games.cortex.rules.purposes import Purpose
from sheets.games.cortex.rules.shifts import RollKind
from sheets.games.cortex.rules.skill_tests import PoolRolled
from sheets.games.cortex.rules.texts import RULES


def _with_risk_warning(summary: str) -> RollSummary:
    return RollSummary(f"{summary} {RULES.say('jamming-risk')}")


def _jam_fire(arguments: Arguments) -> PreparedAction:
    (jammer, rolls), (attacker, against) = dice_pools.actor(arguments), dice_pools.opponent(arguments, RollKind.ATTACK)
    difficulty = arguments.value(ask.DIFFICULTY, CAPITAL_SHIP_DIFFICULTY)

    def summarize(result: Result, events: Sequence[object]) -> RollSummary:
        still = "still " if result["difficulty"] == difficulty else ""
        needed = f"The attack {still}needed {result['difficulty']}"
        after = _with_risk_warning(
            f"{needed}, and {'hits. Its margin is what it rolled above that' if result['hit'] else 'misses'}."
        )
        if not (result["hit"] and arguments.get(ask.AT) and arguments.get(ask.AGAINST) is None):
            return after
        attack = {
            "from": arguments.get(ask.AT),
            "wounds": arguments.get(ask.TARGET_WOUNDS),
            "weapon": "NAME",
            "at": "SHIP",
        }
        attack_rolls = [event for event in events if isinstance(event, PoolRolled) and event.purpose is Purpose.ATTACK]
        faces = [face for event in attack_rolls for face in event.rolled.faces]
        attack |= {"difficulty": result["difficulty"], "dice": ",".join(map(str, faces))}
        return after._replace(follow_ups=[FollowUp("For its damage", "attack", attack)])

    return PreparedAction(
        titled(arguments, f"{rolls} against fire of {against} that needed\xa0{difficulty}"),
        lambda roller: jamming.jam_fire(roller, jammer, attacker, difficulty)._asdict(),
        lambda: by_key(odds.jammed_fire(jammer, attacker, difficulty)),
        summarize,
        arguments.value(NOTES, []),
        labels={"hit": "The attack hits"},
    )


def _jam_guidance(arguments: Arguments) -> PreparedAction:
    (jammer, rolls), (raider, against) = dice_pools.actor(arguments), dice_pools.opponent(arguments)

    def summarize(result: Result, _: object) -> RollSummary:
        penalty = result["penalty"]
        return _with_risk_warning(
            f"The raider adds {penalty} to all its difficulties." if penalty else "The raider is not jammed."
        )

    return PreparedAction(
        titled(arguments, f"{rolls} against guidance of {against}"),
        lambda roller: {"penalty": jamming.jam_guidance(roller, jammer, raider)},
        lambda: {"penalty": odds.wins_by(jammer, raider)},
        summarize,
        arguments.value(NOTES, []),
    )


def _jam_comms(arguments: Arguments) -> PreparedAction:
    jammer, rolls = dice_pools.actor(arguments)

    def summarize(result: Result, _: object) -> RollSummary:
        if result["penalty"]:
            return _with_risk_warning(f"The enemy takes {result['penalty']} off their Tactics tests next round.")
        if result["botch"]:
            return _with_risk_warning("A botch: the jammer's own side is jammed.")
        return _with_risk_warning(
            "The jamming only just succeeds, so the enemy takes no penalty."
            if result["success"]
            else "The enemy is not jammed."
        )

    return PreparedAction(
        titled(arguments, f"{rolls} against {dice_pools.difficulty_named(FORMIDABLE)}"),
        lambda roller: jamming.jam_comms(roller, jammer)._asdict(),
        lambda: by_key(odds.pool_totals(jammer).map(jamming.comms_result)),
        summarize,
        [*arguments.value(NOTES, []), RULES.say("jam-comms", "first")],
    )


JAM_FIRE = Action(
    "jam-fire",
    "A Raptor jams an incoming attack.",
    "--from raptor --crew eco --at mk1-basestar",
    (*ask.ACTOR, ask.AGAINST, ask.DIFFICULTY, *ask.NAMED),
    _jam_fire,
    lazy.ships.for_jam_fire,
)
JAM_GUIDANCE = Action(
    "jam-guidance",
    "A Raptor jams a raider's tracking.",
    "--from raptor --crew eco --at early-raider",
    (*ask.ACTOR, ask.AGAINST, *ask.NAMED),
    _jam_guidance,
    lazy.ships.for_jam_guidance,
)
JAM_COMMS = Action(
    "jam-comms",
    "A Raptor jams the enemy's orders.",
    "--attribute d12 --skill d10",
    (*ask.ACTOR, ask.FROM, ask.CREW, ask.WOUNDS, ask.AT),
    _jam_comms,
    lazy.ships.for_jam_comms,
)
