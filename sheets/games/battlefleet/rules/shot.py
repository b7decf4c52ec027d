"""Guns fire at a capital ship."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.dice.roller import DiceRoller, RolledDie
from sheets.games.battlefleet.rules.damage import Damage, against_armor
from sheets.games.battlefleet.rules.numbers import PAIR
from sheets.names import counted


class Gun(NamedTuple):
    damage: Dice
    to_hit: Dice | None = None
    """Without these dice it always hits, as a missile that arrives does."""
    reroll_to_hit: bool = False
    reroll_damage: bool = False


class Shot(NamedTuple):
    hit: bool
    damage: int
    criticals: int


class Volley(NamedTuple):
    hits: int
    damage: int
    criticals: int


def shot(roller: DiceRoller, gun: Gun, distance: int, armor: int) -> Shot:
    hit = gun.to_hit is None or _roll_to_hit(roller, gun.to_hit, distance, "to hit")
    if gun.to_hit and gun.reroll_to_hit and not hit:
        hit = _roll_to_hit(roller, gun.to_hit, distance, "re-roll to hit")
    return Shot(hit, *(roll_damage(roller, gun, armor) if hit else Damage()))


def volley(roller: DiceRoller, guns: Mapping[int, Gun], distance: int, armor: int) -> Volley:
    """The guns by their numbers on the sheet. Dice of different guns never pair."""
    shots = [shot(roller.for_(f"gun {number}"), gun, distance, armor) for number, gun in guns.items()]
    return Volley(*map(sum, zip(*shots, strict=True)))


def _roll_to_hit(roller: DiceRoller, dice: Dice, distance: int, purpose: str) -> bool:
    """The dice are added, and hit if they reach the range."""
    total, rolled = roller.total(dice, purpose)
    hit = total >= distance
    roller.tell(purpose, rolled, f"{total}, {'a hit' if hit else 'a miss'} at range {distance}", dice.bonus)
    return hit


def roll_damage(roller: DiceRoller, gun: Gun, armor: int, most: int | None = None) -> Damage:
    """With Re-Roll Damage, each die that failed is rolled once more, and the new face stands."""
    purpose, rolled = "damage", roller.roll(gun.damage, "damage")
    failed = [index for index, each in enumerate(rolled) if each.face < armor]
    if gun.reroll_damage and failed:
        roller.tell(purpose, _marked(rolled, armor), f"re-roll {counted(len(failed), 'die', 'dice')}")
        purpose = "damage re-rolled"
        again = roller.roll(Dice(tuple(rolled[index].die for index in failed)), "damage re-roll")
        for index, each in zip(failed, again, strict=True):
            rolled[index] = each._replace(before=rolled[index].face)
    damage = against_armor([each.face for each in rolled], armor)
    damage = damage._replace(hull=min(damage.hull, most or damage.hull))
    criticals = f", {counted(damage.criticals, 'critical')}" if damage.criticals else ""
    roller.tell(purpose, _marked(rolled, armor), f"{damage.hull or 'no'} damage{criticals}")
    return damage


def _marked(rolled: list[RolledDie], armor: int) -> list[RolledDie]:
    in_pairs = {face: count - count % PAIR for face, count in Counter(each.face for each in rolled).items()}
    marked = []
    for each in rolled:
        did = "failed" if each.face < armor else "paired" if in_pairs[each.face] > 0 else "penetrated"
        in_pairs[each.face] -= 1
        marked.append(each._replace(did=did))
    return marked
