"""`attack`."""

from sheets.actions.action import Action, Aftermath, FollowUp, Question, Result, by_key
from sheets.actions.inputs import Asked, just_one, titled
from sheets.games.cortex import odds
from sheets.games.cortex.actions import actors
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.rules.attack import Harm, Strike, attack, can_hurt
from sheets.games.cortex.rules.numbers import HALF_STRENGTH_STEPS, Scale
from sheets.games.cortex.rules.report import Band, band_of
from sheets.games.cortex.rules.tests import Actor
from sheets.games.cortex.rules.units import half_strength
from sheets.names import counted


def _defense(asked: Asked) -> tuple[int | Actor, str]:
    difficulty = asked.get(ask.DIFFICULTY)
    is_opposed = asked.get(ask.AGAINST) is not None or asked.get(ask.OPPONENT) is not None
    either = f"Give either a {ask.DIFFICULTY}, like easy, or the defender's dice with {ask.AGAINST}."
    just_one([is_opposed, difficulty is not None], ask.DIFFICULTY, either)
    return actors.opponent(asked) if difficulty is None else (difficulty, actors.difficulty_named(difficulty))


def _strike(asked: Asked) -> Strike:
    damage = asked.get(ask.DAMAGE)
    either = f"Give either the weapon's {ask.DAMAGE}, like d10W, or {ask.POINT_DEFENSE}, which rolls none."
    just_one([damage is not None, asked.value(ask.POINT_DEFENSE, False)], ask.DAMAGE, either)
    scale, target_scale = (asked.value(each, Scale.SPACECRAFT) for each in (ask.SCALE, ask.TARGET_SCALE))
    return Strike(damage, scale, target_scale, asked.value(ask.ARMOR, Harm()))


def _described(strike: Strike) -> str:
    scale = strike.scale if strike.damage else Scale.SPACECRAFT
    parts = [str(strike.damage) if strike.damage else "point defense"]
    parts += [f"{scale} on {strike.target_scale} scale"] * (scale is not strike.target_scale)
    return ", ".join([*parts, *[f"armor {strike.armor}".replace(", ", "\xa0")] * any(strike.armor)])


def _marking(asked: Asked, result: Result) -> Aftermath:
    wounds, stun = result["wounds"], result["stun"]
    if not (wounds or stun):
        return Aftermath("A hit, but it does no harm." if result["hit"] else "A miss.")
    marked = f"A hit: mark {counted(wounds, 'Wound')} and {stun} Stun."
    life, before = asked.get(ask.TARGET_LIFE), asked.value(ask.TARGET_WOUNDS, 0)
    if not life or not wounds:
        return Aftermath(marked)
    total = before + wounds
    marked += f" That makes {counted(total, 'Wound')}." * bool(before)
    if asked.get(ask.TARGET_IS_UNIT):
        if total >= life:
            return Aftermath(f"{marked} The unit is out of the fight.")
        halved = f" At half strength, its damage die drops {HALF_STRENGTH_STEPS} steps."
        return Aftermath(marked + halved * (before < half_strength(life) <= total))
    if band_of(life, total) is Band.DESTROYED:
        return Aftermath(f"{marked} It is destroyed.")
    then = "If it was unhurt" if asked.get(ask.TARGET_WOUNDS) is None else "Then"
    report = FollowUp(then, "damage-report", {"at": asked.get(ask.AT), "wounds": total})
    return Aftermath(marked, [report])


def _attack(asked: Asked) -> Question:
    (attacker, rolls), (defense, against), strike = actors.actor(asked), _defense(asked), _strike(asked)
    notes, is_harmless = asked.value(ask.NOTES, []), not can_hurt(attacker, defense, strike)
    if is_harmless:
        notes = [*notes, "This attack cannot hurt the target, even with the best dice."]
    return Question(
        titled(asked, f"{rolls} against {against}; {_described(strike)}"),
        lambda table: attack(table, attacker, defense, strike)._asdict(),
        lambda: by_key(odds.attacks(attacker, defense, strike)),
        lambda result, _: _marking(asked, result),
        notes,
        is_harmless=is_harmless,
    )


ATTACK = Action(
    "attack",
    "One weapon line of a ship, or a unit's attack.",
    "--from cygnus --weapon railgun --at mk1-basestar",
    (
        *ask.ACTOR,
        *(ask.DIFFICULTY, ask.AGAINST, ask.DAMAGE, ask.POINT_DEFENSE, ask.SCALE, ask.TARGET_SCALE, ask.ARMOR),
        *(ask.WEAPON, *ask.NAMED),
    ),
    _attack,
    ask.from_ships("for_attack"),
)
