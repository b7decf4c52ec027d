"""Turns an attack's margin and its weapon into Wounds and Stun."""

import re
from enum import StrEnum
from typing import NamedTuple

from sheets.dice.dice import Dice
from sheets.dice.roller import DiceRoller, RolledDice
from sheets.games.cortex.rules.dice_steps import combine_dice, read_dice, stepped, written
from sheets.games.cortex.rules.numbers import SCALE_FACTOR, Scale
from sheets.games.cortex.rules.purposes import Purpose
from sheets.games.cortex.rules.skill_tests import DicePool, roll_pool
from sheets.names import quoted

_KIND = r"(w(?:ounds?)?|s(?:tuns?)?|b(?:asic)?)"


class DamageKind(StrEnum):
    WOUND = "W"
    STUN = "S"
    BASIC = "B"


class WoundsAndStun(NamedTuple):
    """This pair is either damage or the armor that stops it."""

    wounds: int = 0
    stun: int = 0

    def __str__(self) -> str:
        return f"{self.wounds}W, {self.stun}S"


class DamageRating(NamedTuple):
    dice: Dice
    kind: DamageKind = DamageKind.WOUND

    @classmethod
    def parse(cls, text: str) -> "DamageRating":
        """Reads d10W, d12+d4 W, d6B or d8, which does Wounds."""
        letter = rf"(?<=[0-9])\s*{_KIND}(?=\s*(?:\+|$))"
        kinds = {found[0].upper() for found in re.findall(letter, text.strip(), re.IGNORECASE)}
        if len(kinds) > 1:
            raise ValueError(f"{quoted(text)} mixes kinds of damage. Write just one letter, at the end, like d12+d4W.")
        return cls(read_dice(re.sub(letter, "", text.strip(), flags=re.IGNORECASE)), DamageKind(next(iter(kinds), "W")))

    def stepped(self, steps: int) -> "DamageRating":
        return self._replace(dice=stepped(self.dice, steps))

    def wounds_and_stun(self, total: int) -> WoundsAndStun:
        return {
            DamageKind.WOUND: WoundsAndStun(total, 0),
            DamageKind.STUN: WoundsAndStun(0, total),
            DamageKind.BASIC: basic(total),
        }[self.kind]

    def __str__(self) -> str:
        return f"{written(self.dice)}{self.kind}"


def read_armor(text: str) -> WoundsAndStun:
    """Reads 5W,5S or '3 wound, 3 stun'."""
    term = rf"([0-9]{{1,4}})\s*{_KIND}"
    if text[:1].isalpha():  # Wound 4, Stun 3
        text = re.sub(rf"\b{_KIND}:?\s*([0-9]+)", r"\2\1", text, flags=re.IGNORECASE)
    found = re.findall(term, text.lower())
    armor = {kind[0]: int(points) for points, kind in found}
    is_whole = found and re.fullmatch(r"(?:[\s,;/+]|and)*", re.sub(term, "", text.lower()))
    if text.lower() not in ("0", "none") and (not is_whole or "b" in armor or len(armor) < len(found)):
        raise ValueError(f"{quoted(text)} is not armor. Write the Wounds and the Stun that it stops, like 5W,5S.")
    return WoundsAndStun(armor.get("w", 0), armor.get("s", 0))


def basic(damage: int) -> WoundsAndStun:
    return WoundsAndStun(damage // 2, damage - damage // 2)


class WeaponAndTarget(NamedTuple):
    """This holds all that decides how much damage a hit does."""

    damage: DamageRating | None
    """This is None for point defense against a massed unit."""
    scale: Scale = Scale.SPACECRAFT
    target_scale: Scale = Scale.SPACECRAFT
    armor: WoundsAndStun = WoundsAndStun()

    @property
    def does_one_wound(self) -> bool:
        """At d0W a hit is 1 Wound, whatever the margin and the scale."""
        return self.damage is not None and not self.damage.dice and self.damage.kind is DamageKind.WOUND

    @property
    def firing_scale(self) -> Scale:
        """Point defense hits a massed unit at spacecraft scale, whatever its own."""
        return self.scale if self.damage else Scale.SPACECRAFT

    def dealt(self, margin: int, weapon_total: int) -> WoundsAndStun:
        if self.damage is None:
            return WoundsAndStun(margin, 0)
        if self.does_one_wound:
            return WoundsAndStun(1, 0)
        return WoundsAndStun(*map(sum, zip(basic(margin), self.damage.wounds_and_stun(weapon_total), strict=True)))

    def scaled(self, wounds_and_stun: WoundsAndStun) -> WoundsAndStun:
        scales = list(Scale)
        up = scales.index(self.firing_scale) - scales.index(self.target_scale)
        times, over = SCALE_FACTOR ** max(0, up), SCALE_FACTOR ** max(0, -up)
        return (
            wounds_and_stun
            if self.does_one_wound
            else WoundsAndStun(*(each * times // over for each in wounds_and_stun))
        )

    def taken(self, margin: int, weapon_total: int) -> WoundsAndStun:
        scaled = self.scaled(self.dealt(margin, weapon_total))
        return WoundsAndStun(*(max(0, each - armor) for each, armor in zip(scaled, self.armor, strict=True)))


class AttackResult(NamedTuple):
    hit: bool
    wounds: int = 0
    stun: int = 0


class AttackHit(NamedTuple):
    margin: int
    difficulty: int
    dealt: WoundsAndStun
    does_one_wound: bool


class WeaponRolled(NamedTuple):
    rolled: RolledDice
    dealt: WoundsAndStun


class DamageScaled(NamedTuple):
    before: WoundsAndStun
    after: WoundsAndStun
    scale: Scale


class ArmorSubtracted(NamedTuple):
    before: WoundsAndStun
    armor: WoundsAndStun
    after: WoundsAndStun


def can_hurt(attacker: DicePool, defense: int | DicePool, shot: WeaponAndTarget) -> bool:
    """Tells whether the best attack, against the worst defense, gets past the scale and the armor."""
    best = combine_dice(attacker.own_dice, attacker.plot_dice).highest
    worst = defense.total_from(len(defense.own_dice), 0).total if isinstance(defense, DicePool) else defense
    return best >= worst and any(shot.taken(best - worst, shot.damage.dice.highest if shot.damage else 0))


def attack(roller: DiceRoller, attacker: DicePool, defense: int | DicePool, shot: WeaponAndTarget) -> AttackResult:
    """Rolls one attack, which hits if it meets or beats the defense."""
    outcome = roll_pool(roller, attacker, Purpose.ATTACK)
    difficulty = (
        roll_pool(roller, defense, Purpose.DEFENSE, may_botch=False).total if isinstance(defense, DicePool) else defense
    )
    if not outcome.meets(difficulty):
        return AttackResult(hit=False)
    margin, total = outcome.total - difficulty, 0
    roller.record(AttackHit(margin, difficulty, shot.dealt(margin, 0), shot.does_one_wound))
    if shot.damage and shot.damage.dice:
        rolled = roller.roll(shot.damage.dice, Purpose.WEAPON)
        total = rolled.total
        roller.record(WeaponRolled(rolled, shot.damage.wounds_and_stun(total)))
    dealt, taken = shot.dealt(margin, total), shot.taken(margin, total)
    if (scaled := shot.scaled(dealt)) != dealt:
        roller.record(DamageScaled(dealt, scaled, shot.target_scale))
    if taken != scaled:
        roller.record(ArmorSubtracted(scaled, shot.armor, taken))
    return AttackResult(True, *taken)
