"""Declares the `attack` action."""

from sheets.actions.action import Action, FollowUp, PreparedAction, Result, RollSummary, by_key
from sheets.actions.inputs import NOTES, Arguments, just_one, titled
from sheets.games.cortex import odds
from sheets.games.cortex.actions import dice_pools, lazy
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.rules.attack import WeaponAndTarget, WoundsAndStun, attack, can_hurt
from sheets.games.cortex.rules.damage_report import DamageBand, band_of
from sheets.games.cortex.rules.massed_units import is_at_half_strength, is_ineffective
from sheets.games.cortex.rules.numbers import HALF_STRENGTH_STEPS, Scale
from sheets.games.cortex.rules.shifts import RollKind
from sheets.games.cortex.rules.skill_tests import DicePool
from sheets.names import counted


def _defense(arguments: Arguments) -> tuple[int | DicePool, str]:
    difficulty = arguments.get(ask.DIFFICULTY)
    is_opposed = arguments.get(ask.AGAINST) is not None or arguments.get(ask.OPPONENT) is not None
    either = f"Give either a {ask.DIFFICULTY}, like easy, or the defender's dice with {ask.AGAINST}."
    just_one([is_opposed, difficulty is not None], ask.DIFFICULTY, either)
    if difficulty is None:
        return dice_pools.opponent(arguments, RollKind.DEFENSE)
    if (scene := arguments.get(ask.SCENE_DEFENSE)) and scene.total > difficulty:
        return scene.total, f"{scene.total} (the total from {scene.source})"
    return difficulty, dice_pools.difficulty_named(difficulty)


def _weapon_and_target(arguments: Arguments) -> WeaponAndTarget:
    damage = arguments.get(ask.DAMAGE)
    either = f"Give either the weapon's {ask.DAMAGE}, like d10W, or {ask.POINT_DEFENSE}, which has no damage die."
    just_one([damage is not None, arguments.value(ask.POINT_DEFENSE, False)], ask.DAMAGE, either)
    scale, target_scale = (arguments.value(each, Scale.SPACECRAFT) for each in (ask.SCALE, ask.TARGET_SCALE))
    return WeaponAndTarget(damage, scale, target_scale, arguments.value(ask.ARMOR, WoundsAndStun()))


def _described(shot: WeaponAndTarget) -> str:
    scale = shot.firing_scale
    parts = [str(shot.damage) if shot.damage else "point defense"]
    if scale is not shot.target_scale:
        parts.append(f"{scale} on {shot.target_scale} scale")
    if any(shot.armor):
        parts.append(f"armor {shot.armor}".replace(", ", "\xa0"))
    return ", ".join(parts)


def _summary(arguments: Arguments, result: Result) -> RollSummary:
    wounds, stun = result["wounds"], result["stun"]
    if not (wounds or stun):
        return RollSummary("A hit, but it does no harm." if result["hit"] else "A miss.")
    marked = f"A hit: mark {counted(wounds, 'Wound')} and {stun} Stun."
    life, before = arguments.get(ask.TARGET_LIFE), arguments.value(ask.TARGET_WOUNDS, 0)
    if not life or not wounds:
        return RollSummary(marked)
    total = before + wounds
    if before:
        marked += f" That makes {counted(total, 'Wound')}."
    if arguments.get(ask.TARGET_IS_UNIT):
        if is_ineffective(life, total):
            return RollSummary(f"{marked} The unit is out of the fight.")
        if is_at_half_strength(life, total) and not is_at_half_strength(life, before):
            marked += f" At half strength, its damage die drops {HALF_STRENGTH_STEPS} steps."
        return RollSummary(marked)
    if band_of(life, total) is DamageBand.DESTROYED:
        return RollSummary(f"{marked} It is destroyed.")
    then = "If it was unhurt" if arguments.get(ask.TARGET_WOUNDS) is None else "Then"
    report = FollowUp(then, "damage-report", {"at": arguments.get(ask.AT), "wounds": total})
    return RollSummary(marked, [report])


def _attack(arguments: Arguments) -> PreparedAction:
    (attacker, rolls), (defense, against) = dice_pools.actor(arguments, RollKind.ATTACK), _defense(arguments)
    shot = _weapon_and_target(arguments)
    notes, is_harmless = arguments.value(NOTES, []), not can_hurt(attacker, defense, shot)
    if is_harmless:
        notes = [*notes, "This attack cannot hurt the target, even with the best dice."]
    return PreparedAction(
        titled(arguments, f"{rolls} against {against}; {_described(shot)}"),
        lambda roller: attack(roller, attacker, defense, shot)._asdict(),
        lambda: by_key(odds.attacks(attacker, defense, shot)),
        lambda result, _: _summary(arguments, result),
        notes,
        is_harmless=is_harmless,
    )


ATTACK = Action(
    "attack",
    "Attack with a unit, or with one line of a ship's weapons.",
    "--from cygnus --weapon railgun --at mk1-basestar",
    (
        *ask.ACTOR,
        *(ask.DIFFICULTY, ask.AGAINST, ask.DAMAGE, ask.POINT_DEFENSE, ask.SCALE, ask.TARGET_SCALE, ask.ARMOR),
        *(ask.WEAPON, *ask.NAMED),
    ),
    _attack,
    lazy.ships.for_attack,
)
