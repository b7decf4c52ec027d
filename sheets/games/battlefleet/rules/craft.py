"""Settles attacks by and on missiles and fighters."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.dice.roller import DiceRoller, RolledDice
from sheets.games.battlefleet.rules import numbers
from sheets.games.battlefleet.rules.criticals import Critical
from sheets.games.battlefleet.rules.damage import beats_defense
from sheets.games.battlefleet.rules.purposes import Purpose
from sheets.games.battlefleet.rules.shot import Gun, roll_damage


class ReactiveWeapons(NamedTuple):
    """These are a ship's reactive weapons."""

    weapons: Sequence[Dice] = ()
    network: int = 0
    """This counts the other networked ships in range."""

    @property
    def bonus(self) -> int:
        return self.network * numbers.NETWORK_BONUS


class CiwsResult(NamedTuple):
    damage: int
    criticals: int
    special: bool


class SalvoResult(NamedTuple):
    through: int
    damage: int
    criticals: int


class StrafeResult(NamedTuple):
    lost: int
    damage: int
    criticals: int
    specials: int


class DogfightResult(NamedTuple):
    target_destroyed: bool
    attacker_destroyed: bool


class CraftFiredAt(NamedTuple):
    purpose: Purpose
    rolled: RolledDice
    bonus: int
    """This is added to each die."""
    hits: tuple[bool, ...]


class SpecialCriticalRolled(NamedTuple):
    rolled: RolledDice
    chosen: Critical
    is_scored: bool


def fire_at_craft(roller: DiceRoller, weapons: Sequence[Dice], defense: int, purpose: Purpose, bonus: int = 0) -> bool:
    """Every weapon rolls, with the bonus on each die."""
    is_destroyed = False
    for dice in weapons:
        rolled = roller.roll(dice, purpose)
        hits = tuple([beats_defense(face + bonus, defense) for face in rolled.faces])
        roller.record(CraftFiredAt(purpose, rolled, bonus, hits))
        is_destroyed |= any(hits)
    return is_destroyed


def flak_into_hex(roller: DiceRoller, dice: Dice, defenses: Sequence[int]) -> list[bool]:
    """One roll is compared with everything in the hex."""
    rolled = roller.roll(dice, Purpose.FLAK)
    hits = tuple(beats_defense(face, min(defenses)) for face in rolled.faces)
    roller.record(CraftFiredAt(Purpose.FLAK, rolled, 0, hits))
    return [beats_defense(max(rolled.faces), defense) for defense in defenses]


def reactive_fire(roller: DiceRoller, flak: ReactiveWeapons, defense: int) -> bool:
    return fire_at_craft(roller, flak.weapons, defense, Purpose.FLAK, flak.bonus)


def ciws(roller: DiceRoller, gun: Gun, armor: int, chosen: Critical) -> CiwsResult:
    """Any die that penetrates deals 1 in all, and earns one try at the critical of the attacker's choice."""
    damage = roll_damage(roller, gun, armor, most=numbers.CIWS_MOST_DAMAGE)
    if not damage.hull:
        return CiwsResult(*damage, special=False)
    rolled = roller.roll(Dice((numbers.CRITICAL_DIE,)), Purpose.SPECIAL_CRITICAL)
    is_scored = rolled.total == chosen
    roller.record(SpecialCriticalRolled(rolled, chosen, is_scored))
    return CiwsResult(*damage, is_scored)


def salvo(
    roller: DiceRoller, missiles: int, defense: int, warhead: Gun, armor: int, flak: ReactiveWeapons
) -> SalvoResult:
    """All the flak comes first, and a missile that is shot down does nothing."""
    each = [roller.for_("missile", number) for number in range(1, missiles + 1)]
    through = [missile for missile in each if not reactive_fire(missile, flak, defense)]
    hits = [roll_damage(missile, warhead, armor) for missile in through]
    return SalvoResult(len(hits), sum(hit.hull for hit in hits), sum(hit.criticals for hit in hits))


def strafe(
    roller: DiceRoller,
    fighters: int,
    defense: int,
    guns: Sequence[Gun],
    armor: int,
    flak: ReactiveWeapons,
    chosen: Critical,
) -> StrafeResult:
    """Flak and attack are simultaneous, so a squadron fires even if it dies."""
    lost, attacks = 0, []
    for number in range(1, fighters + 1):
        squadron = roller.for_("squadron", number)
        lost += reactive_fire(squadron, flak, defense)
        attacks += [ciws(squadron, gun, armor, chosen) for gun in guns]
    return StrafeResult(lost, *map(sum, zip(*attacks, strict=True)))


def return_fire_bonus(has_net: bool) -> int:
    """Only return fire gains from a Tactical Net."""
    return numbers.TACTICAL_NET_BONUS if has_net else 0


def return_fire(roller: DiceRoller, guns: Dice, defense: int, has_net: bool) -> bool:
    return fire_at_craft(roller, [guns], defense, Purpose.RETURN_FIRE, return_fire_bonus(has_net))


def dogfight(
    roller: DiceRoller, guns: Dice, defense: int, target_defense: int, target_guns: Dice | None, net: bool
) -> DogfightResult:
    """The target fires back even if it dies."""
    target_destroyed = fire_at_craft(roller, [guns], target_defense, Purpose.ATTACK)
    return DogfightResult(target_destroyed, bool(target_guns and return_fire(roller, target_guns, defense, net)))


def blast_dice(distance: int, reactor: bool) -> Dice | None:
    if reactor:
        return numbers.REACTOR_BLAST if distance <= numbers.REACTOR_BLAST_RANGE else None
    return numbers.NUCLEAR_BLAST[distance] if distance < len(numbers.NUCLEAR_BLAST) else None
