"""Checks that a design is playable, beyond each value being of the right kind."""

from collections.abc import Iterable

from sheets import limits
from sheets.errors import Problem
from sheets.files.entry import Checks, Problems
from sheets.games.battlefleet.model.ships import Capital, CarriedSquadrons, Ship
from sheets.games.battlefleet.model.traits import GameRule, Trait, WeaponRule, find
from sheets.games.battlefleet.model.weapons import CapitalWeapon, FighterWeapon, Missile, Ordnance, Torpedo, Weapon
from sheets.games.battlefleet.rules.numbers import NUCLEAR_BLAST
from sheets.games.battlefleet.rules.stats import Special
from sheets.names import quoted


def _forbid(traits: Iterable[Trait], rules: Iterable[str], reason: str) -> Problems:
    for trait in traits:
        if isinstance(trait, GameRule) and trait.rule in rules:
            yield Problem(trait.place, f"{quoted(trait.rule)} {reason}")


def is_a_gun_or_a_launcher(weapon: Weapon) -> Problems:
    if not weapon.launches and not weapon.damage:
        yield Problem(weapon.place(), f"{quoted(weapon.name)} needs damage dice, or a missile's name under 'launches'.")
    if weapon.launches and weapon.damage:
        yield Problem(
            weapon.place("damage"), "A launcher does no damage itself. Put 'damage' on its missile or torpedo."
        )


def rules_suit_the_weapon(weapon: Weapon) -> Problems:
    if weapon.launches:
        yield from _forbid(weapon.rules, WeaponRule, "is not for a launcher, which only launches.")
    else:
        yield from _forbid(weapon.rules, [WeaponRule.NUCLEAR_DETONATION], "is for a missile or torpedo, not a gun.")


def gun_can_hit(gun: CapitalWeapon) -> Problems:
    if gun.to_hit and gun.to_hit.highest < 1:
        yield Problem(gun.place("to_hit"), f"{quoted(gun.name)} can never hit: {gun.to_hit} cannot reach range 1.")
    if not (gun.to_hit or gun.launches or gun.has(WeaponRule.CIWS) or gun.has(WeaponRule.REACTIVE_FIRE)) and gun.damage:
        advice = "Give it to_hit dice, or the rule 'ciws' or 'reactive fire'."
        yield Problem(gun.place(), f"{quoted(gun.name)} can never hit. {advice}")


def gun_has_arcs(gun: CapitalWeapon) -> Problems:
    if gun.to_hit and "arcs" not in gun.model_fields_set and not gun.launches:
        yield Problem(gun.place(), f"{quoted(gun.name)} needs arcs: any of F, P, S and A, or turret.")


def to_hit_is_rolled(weapon: CapitalWeapon) -> Problems:
    if weapon.to_hit and weapon.launches:
        yield Problem(weapon.place("to_hit"), "A launcher rolls no to_hit: its missile hits by entering the hex.")
    elif weapon.to_hit:
        no_roll = [WeaponRule.CIWS, WeaponRule.REACTIVE_FIRE]
        yield from _forbid(weapon.rules, no_roll, "rolls no to_hit. Remove the rule or the to_hit dice.")
    elif not weapon.launches:
        yield from _forbid(weapon.rules, [WeaponRule.REROLL_TO_HIT], "needs to_hit dice to re-roll.")


def flak_mode_has_its_dice(gun: CapitalWeapon) -> Problems:
    if gun.flak and not gun.to_hit:
        advice = "For a flak battery, write damage dice and the rule 'reactive fire'."
        yield Problem(gun.place("flak"), f"Flak mode is for a gun with to_hit dice, which set its reach. {advice}")
    if not gun.flak and not gun.launches:
        yield from _forbid(gun.rules, [WeaponRule.FLAK_MODE], "needs its dice. Add a line like 'flak: 2d10'.")


def suits_a_fighter(weapon: FighterWeapon) -> Problems:
    if isinstance(weapon.launches, Missile):
        yield Problem(weapon.place("launches"), "A fighter can carry torpedoes, but not missiles.")
    if not weapon.launches:
        yield from _forbid(weapon.rules, [WeaponRule.REROLL_TO_HIT, WeaponRule.FLAK_MODE], "is for capital guns only.")


def has_a_warhead(ordnance: Ordnance) -> Problems:
    if not ordnance.damage and not ordnance.is_nuclear:
        yield Problem(ordnance.place(), f"{quoted(ordnance.name)} needs damage dice, or the rule 'nuclear detonation'.")
    if ordnance.damage not in (None, NUCLEAR_BLAST[0]) and ordnance.is_nuclear:
        yield Problem(
            ordnance.place("damage"), f"A nuclear detonation always does {NUCLEAR_BLAST[0]}. Remove this line."
        )


def rules_suit_the_warhead(ordnance: Ordnance) -> Problems:
    yield from _forbid(ordnance.rules, ordnance.NOT_OFFERED, f"is for guns, not for {ordnance.NOUN}.")


def bay_has_a_size(bay: CarriedSquadrons) -> Problems:
    craft = quoted(bay.craft.name)
    if bay.craft.has(Special.RESPAWN):
        if not bay.command:
            advice = f"Write 'command: {bay.squadrons or 6}', the most squadrons in play at once."
            yield Problem(bay.place("craft"), f"{craft} has Respawn, so its carrier needs a command rating. {advice}")
        elif bay.squadrons not in (None, bay.command):
            yield Problem(
                bay.place("squadrons"),
                f"{craft} has Respawn and never runs out. Remove 'squadrons', and keep 'command'.",
            )
    elif bay.command:
        yield Problem(bay.place("command"), f"{craft} has no Respawn, so it takes 'squadrons' and no command rating.")
    elif not bay.squadrons:
        yield Problem(bay.place(), f"Say how many squadrons of {craft} are aboard, like 'squadrons: 4'.")


def specials_are_listed_once(ship: Ship) -> Problems:
    for special in ship.specials:
        if isinstance(special, GameRule) and find(ship.specials, special.rule) is not special:
            yield Problem(special.place, f"{quoted(special.rule)} is listed twice. Keep one.")


def nukes_have_a_payload(ship: Ship) -> Problems:
    for weapon in ship.weapons:
        if weapon.launches and weapon.launches.stats.is_payload and not ship.payload:
            advice = "Add the special 'nuclear payload (2)', with the number aboard."
            yield Problem(weapon.place("launches"), f"The ship carries no nuclear torpedoes to launch. {advice}")


def payload_has_a_launcher(ship: Capital) -> Problems:
    if ship.payload and not any(isinstance(weapon.launches, Torpedo) for weapon in ship.weapons):
        advice = "Add a weapon such as {name: Torpedo Tube, launches: nuclear-torpedo}."
        yield from _forbid(ship.specials, [Special.NUCLEAR_PAYLOAD], f"has nothing to launch it. {advice}")


def specials_suit_a_capital(ship: Capital) -> Problems:
    yield from _forbid(ship.specials, ship.NOT_OFFERED, "is for fighters only. Give it to a craft in the hangar.")


def speed_and_turn_agree(ship: Capital) -> Problems:
    if ship.is_lumbering and ship.turn != "lumbering":
        yield Problem(ship.place("turn"), f"A ship with speed '{ship.speed}' is lumbering. Write 'turn: lumbering'.")
    if not ship.is_lumbering and ship.turn == "lumbering":
        yield Problem(ship.place("speed"), f"A lumbering ship has a top speed. Write 'speed: Max {ship.speed}'.")


def not_too_many_weapons(ship: Ship) -> Problems:
    if (count := sum(weapon.count for weapon in ship.weapons)) > limits.SHIP_WEAPONS:
        yield Problem(ship.place("weapons"), f"That is {count:,} weapons: the limit is {limits.SHIP_WEAPONS}.")


def not_too_many_boxes(ship: Capital) -> Problems:
    def torpedoes(craft: Ship) -> int:
        return craft.payload + sum(weapon.count for weapon in craft.torpedo_launchers)

    boxes = ship.hull + ship.payload + sum(bay.size * (1 + torpedoes(bay.craft)) for bay in ship.hangar)
    if boxes > limits.SHIP_BOXES:
        message = f"Hull, squadrons and torpedoes come to {boxes:,} boxes: the limit is {limits.SHIP_BOXES:,}."
        yield Problem(ship.place(), message)


CHECKS: Checks = {
    Weapon: [is_a_gun_or_a_launcher, rules_suit_the_weapon],
    CapitalWeapon: [gun_can_hit, gun_has_arcs, to_hit_is_rolled, flak_mode_has_its_dice],
    FighterWeapon: [suits_a_fighter],
    Ordnance: [has_a_warhead, rules_suit_the_warhead],
    CarriedSquadrons: [bay_has_a_size],
    Ship: [specials_are_listed_once, nukes_have_a_payload, not_too_many_weapons],
    Capital: [payload_has_a_launcher, specials_suit_a_capital, speed_and_turn_agree, not_too_many_boxes],
}
