"""One gun fires at one capital ship."""

from collections import Counter
from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.dice.sources import Source
from sheets.dice.steps import Rolled, Step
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
    steps: tuple[Step, ...]


def shot(source: Source, gun: Gun, distance: int, armor: int) -> Shot:
    steps: list[Step] = []
    hit = gun.to_hit is None or _roll_to_hit(source, gun.to_hit, distance, "to hit", steps)
    if gun.to_hit and gun.reroll_to_hit and not hit:
        hit = _roll_to_hit(source, gun.to_hit, distance, "re-roll to hit", steps)
    damage = roll_damage(source, gun.damage, armor, gun.reroll_damage, steps) if hit else Damage()
    return Shot(hit, damage.hull, damage.criticals, tuple(steps))


def _roll_to_hit(source: Source, dice: Dice, distance: int, purpose: str, steps: list[Step]) -> bool:
    """The dice are added, and hit if they reach the range."""
    faces = source.roll(dice, purpose)
    total = sum(faces) + dice.bonus
    hit = total >= distance
    outcome = f"{total} at range {distance}: {'hit' if hit else 'miss'}"
    steps.append(Step(purpose, tuple(map(Rolled, dice.each, faces)), outcome))
    return hit


def roll_damage(source: Source, dice: Dice, armor: int, reroll: bool, steps: list[Step]) -> Damage:
    """With Re-Roll Damage, each die that failed is rolled once more, and the new face stands."""
    rolled = list(map(Rolled, dice.each, source.roll(dice, "damage")))
    failed = [index for index, each in enumerate(rolled) if each.face < armor]
    if reroll and failed:
        again = source.roll(Dice(tuple(dice.each[index] for index in failed)), "re-roll damage")
        for index, face in zip(failed, again, strict=True):
            rolled[index] = Rolled(dice.each[index], face, before=rolled[index].face)
    damage = against_armor([each.face for each in rolled], armor)
    outcome = f"{damage.hull} damage, {counted(damage.criticals, 'critical')}"
    steps.append(Step("damage", _marked(rolled, armor), outcome))
    return damage


def _marked(rolled: list[Rolled], armor: int) -> tuple[Rolled, ...]:
    in_pairs = {face: count - count % PAIR for face, count in Counter(each.face for each in rolled).items()}
    marked = []
    for each in rolled:
        did = "failed" if each.face < armor else "paired" if in_pairs[each.face] > 0 else "penetrated"
        in_pairs[each.face] -= 1
        marked.append(each._replace(did=did))
    return tuple(marked)
