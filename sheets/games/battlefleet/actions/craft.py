"""`ciws`, `flak`, `salvo`, `strafe` and `dogfight`."""

from collections.abc import Sequence
from fractions import Fraction

from sheets import limits
from sheets.actions.action import Action, Aftermath, Odds, Question, Result, within
from sheets.actions.inputs import Asked, just_one, titled
from sheets.dice.dice import Dice
from sheets.dice.distribution import Distribution, binomial
from sheets.errors import UsageError
from sheets.games.battlefleet.actions import inputs as ask
from sheets.games.battlefleet.actions.hits import blasts, marks, strike_odds, with_hull, within_odds_limits
from sheets.games.battlefleet.odds.fire import critical_odds, kill_chance, penetration_chance
from sheets.games.battlefleet.rules import craft
from sheets.games.battlefleet.rules.craft import Flak
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.games.battlefleet.rules.numbers import CRITICAL_DIE, NUCLEAR_BLAST, TACTICAL_NET_BONUS
from sheets.games.battlefleet.rules.shot import Gun
from sheets.names import counted, listed


def has_defense(asked: Asked) -> bool:
    """Whether the target is a small craft."""
    armor, defense = asked.get(ask.ARMOR), asked.get(ask.DEFENSE)
    either = "Give the target's --armor or its --defense: a ship has one or the other (rule: defense)."
    just_one([armor is not None, defense is not None], ask.ARMOR, either)
    if defense and asked.get(ask.HULL):
        raise UsageError("A target with --defense has no hull: one hit destroys it (rule: defense).")
    return defense is not None


def at_craft(asked: Asked, weapons: Sequence[Dice], defense: int, purpose: str, bonus: int = 0) -> Question:
    dice = listed(weapons, "and") if weapons else "no dice"
    return Question(
        titled(asked, f"{dice}{f' at +{bonus}' * bool(bonus)} against defense\xa0{defense}"),
        lambda table: {"destroyed": craft.fire_at_craft(table, weapons, defense, purpose, bonus)},
        lambda: {"destroyed": Distribution.happens(kill_chance(weapons, defense, bonus))},
        lambda result, _: Aftermath("It is destroyed: remove it." if result["destroyed"] else "It survives."),
    )


def _gun(asked: Asked) -> Gun:
    return Gun(asked.need(ask.DAMAGE), reroll_damage=asked.value(ask.REROLL_DAMAGE, False))


def _flak(asked: Asked, attackers: int = 1) -> Flak:
    flak = Flak(asked.value(ask.FLAK, []), asked.value(ask.NETWORK, 0))
    within(attackers * sum(map(len, flak.weapons)), limits.FLAK_DICE_IN_ALL, "flak dice in all")
    return flak


def _flak_words(flak: Flak) -> str:
    bonus = f" at\xa0+{flak.bonus}" * bool(flak.bonus)
    return f"flak\xa0{listed(flak.weapons, 'and')}{bonus}" if flak.weapons else "no flak"


def _shot_down(flak: Flak, defense: int, attackers: int) -> Fraction:
    dice = sum(map(len, flak.weapons))
    within(dice, limits.ODDS_FLAK_DICE, "flak dice for odds")
    within(dice * attackers, limits.ODDS_FLAK_DICE_IN_ALL, "flak dice in all for odds")
    return kill_chance(flak.weapons, defense, flak.bonus)


def _ciws_odds(gun: Gun, armor: int, attacks: int) -> tuple[Distribution[int], Distribution[int], Distribution[int]]:
    """Damage, pairs and special criticals."""
    strikes = [(gun, Fraction(1))] * attacks
    within_odds_limits(strikes)
    hurts = penetration_chance(gun, armor)
    return binomial(attacks, hurts), critical_odds(strikes, armor), binomial(attacks, hurts / CRITICAL_DIE.sides)


def _ciws(asked: Asked) -> Question:
    gun, chosen = _gun(asked), asked.value(ask.CHOOSE, Critical.WEAPON_SYSTEM)
    if has_defense(asked):
        return at_craft(asked, [gun.damage], asked.need(ask.DEFENSE), "CIWS")
    armor = asked.need(ask.ARMOR)

    def odds() -> Odds:
        damage, criticals, specials = _ciws_odds(gun, armor, 1)
        return {"damage": damage, "criticals": criticals, "special": specials.map(bool)}

    question = Question(
        titled(asked, f"CIWS {gun.damage} against armor\xa0{armor}"),
        lambda table: craft.ciws(table, gun, armor, chosen)._asdict(),
        odds,
        lambda result, _: marks(asked, result, specials=[chosen] * result["special"]),
    )
    return with_hull(asked, question)


def _flak_fire(asked: Asked) -> Question:
    asked.need(ask.FLAK)
    flak = _flak(asked)
    defense = asked.need(ask.DEFENSE)
    question = at_craft(asked, flak.weapons, defense, "flak", flak.bonus)
    return question._replace(odds=lambda: {"destroyed": Distribution.happens(_shot_down(flak, defense, 1))})


def _salvo(asked: Asked) -> Question:
    missiles, warhead, armor = asked.need(ask.MISSILES), _gun(asked), asked.need(ask.ARMOR)
    flak = _flak(asked, missiles)
    defense = asked.need(ask.DEFENSE) if flak.weapons else asked.value(ask.DEFENSE, 0)

    def odds() -> Odds:
        through = 1 - _shot_down(flak, defense, missiles)
        return {"through": binomial(missiles, through), **strike_odds([(warhead, through)] * missiles, armor)}

    def aftermath(result: Result, _: object) -> Aftermath:
        after = marks(asked, result, f"{result['through']} of {missiles} got through.")
        around = blasts(range(1, len(NUCLEAR_BLAST))) if asked.get(ask.NUCLEAR) and result["through"] else []
        again = " Each one blasts all nearby." * bool(around and result["through"] > 1)
        return Aftermath(after.summary + again, [*after.follow_ups, *around])

    attackers = counted(missiles, "missile") + f" of defense\xa0{defense}" * bool(defense)
    title = titled(asked, f"{attackers} and {warhead.damage} against {_flak_words(flak)} and armor\xa0{armor}")
    return with_hull(
        asked,
        Question(
            title, lambda table: craft.salvo(table, missiles, defense, warhead, armor, flak)._asdict(), odds, aftermath
        ),
    )


def _strafe(asked: Asked) -> Question:
    fighters, gun, armor = asked.need(ask.FIGHTERS), _gun(asked), asked.need(ask.ARMOR)
    flak = _flak(asked, fighters)
    defense = asked.need(ask.DEFENSE) if flak.weapons else asked.value(ask.DEFENSE, 0)
    guns, chosen = [gun] * asked.value(ask.GUNS_EACH, 1), asked.value(ask.CHOOSE, Critical.WEAPON_SYSTEM)
    within(fighters * len(guns), ask.MANY, "guns")

    def odds() -> Odds:
        lost = binomial(fighters, _shot_down(flak, defense, fighters))
        return dict(zip(craft.Strafe._fields, (lost, *_ciws_odds(gun, armor, fighters * len(guns))), strict=True))

    def aftermath(result: Result, _: object) -> Aftermath:
        lost = f"Remove {counted(result['lost'], 'squadron')}." if result["lost"] else "No squadron is lost."
        return marks(asked, result, lost, specials=[chosen] * result["specials"])

    attackers = counted(fighters, "squadron") + f" of defense\xa0{defense}" * bool(defense)
    title = titled(asked, f"{attackers} and {gun.damage} against {_flak_words(flak)} and armor\xa0{armor}")
    return with_hull(
        asked,
        Question(
            title,
            lambda table: craft.strafe(table, fighters, defense, guns, armor, flak, chosen)._asdict(),
            odds,
            aftermath,
        ),
    )


def _dogfight(asked: Asked) -> Question:
    guns, target_defense, answer = asked.need(ask.DAMAGE), asked.need(ask.TARGET_DEFENSE), asked.get(ask.TARGET_DAMAGE)
    defense, net = asked.need(ask.DEFENSE) if answer else 0, asked.value(ask.NET, False)

    def odds() -> Odds:
        chances = (
            kill_chance([guns], target_defense),
            kill_chance([answer] if answer else [], defense, net * TACTICAL_NET_BONUS),
        )
        return dict(zip(craft.Dogfight._fields, map(Distribution.happens, chances), strict=True))

    def aftermath(result: Result, _: object) -> Aftermath:
        dead = [f"the {who}" for who in ("target", "attacker") if result[f"{who}_destroyed"]]
        spent = " The target has used its dogfight for this turn." * bool(answer and not result["target_destroyed"])
        return Aftermath((f"Remove {listed(dead, 'and')}." if dead else "Both survive.") + spent)

    back = f"{answer} back against defense\xa0{defense}" if answer else "no return fire"
    title = titled(asked, f"{guns} against defense\xa0{target_defense}, and {back}")
    return Question(
        title,
        lambda table: craft.dogfight(table, guns, defense, target_defense, answer, net)._asdict(),
        odds,
        aftermath,
    )


_SHIPS = (ask.FROM, ask.WEAPON, ask.AT)
_RUN_IN = (ask.DEFENSE, ask.DAMAGE, ask.ARMOR, ask.FLAK, ask.NETWORK, ask.REROLL_DAMAGE, ask.HULL, *_SHIPS)

CIWS = Action(
    "ciws",
    "A close-in weapon fires at the next hex.",
    "--damage 3d10 --armor 8",
    (ask.DAMAGE, ask.ARMOR, ask.CHOOSE, ask.DEFENSE, ask.REROLL_DAMAGE, ask.HULL, *_SHIPS),
    _ciws,
    ask.from_ships("for_ciws"),
)
FLAK = Action(
    "flak",
    "Flak fires at one missile or squadron.",
    "--flak 3d10 --defense 9",
    (ask.FLAK, ask.DEFENSE, ask.NETWORK, *_SHIPS),
    _flak_fire,
    ask.from_ships("for_flak"),
)
SALVO = Action(
    "salvo",
    "Missiles or torpedoes reach a ship.",
    "--missiles 5 --from basestar --at galactica",
    (ask.MISSILES, *_RUN_IN),
    _salvo,
    ask.from_ships("for_salvo"),
)
STRAFE = Action(
    "strafe",
    "Squadrons attack a capital ship.",
    "--fighters 3 --from raider --at galactica",
    (ask.FIGHTERS, ask.CHOOSE, *_RUN_IN),
    _strafe,
    ask.from_ships("for_strafe"),
)
DOGFIGHT = Action(
    "dogfight",
    "One squadron attacks another.",
    "--from raider --at viper --net",
    (ask.DAMAGE, ask.DEFENSE, ask.TARGET_DEFENSE, ask.TARGET_DAMAGE, ask.NET, *_SHIPS),
    _dogfight,
    ask.from_ships("for_dogfight"),
)
