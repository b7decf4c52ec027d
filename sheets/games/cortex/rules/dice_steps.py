"""Dice go up in steps: d0, d2, d4 ... d12, d12+d2 and so on."""

import re
from itertools import groupby

from sheets.dice.dice import Dice, Die
from sheets.names import quoted

DICE = r"[0-9]{0,2}d[0-9]{1,3}(?: ?\+ ?[0-9]{0,2}d[0-9]{1,3})*"
"""This pattern finds dice within a longer text."""
NO_DICE = Dice(())
_LARGEST = Die(12)
_STEPS_PER_D12 = _LARGEST.sides // 2


def dice_at(step: int) -> Dice:
    """Nothing is below d0, which is no die at all."""
    twelves, rest = divmod(max(0, step), _STEPS_PER_D12)
    dice = [_LARGEST] * twelves
    if rest:
        dice.append(Die(2 * rest))
    return Dice(tuple(dice))


def step_of(dice: Dice) -> int:
    step = dice.highest // 2
    if Dice(tuple(sorted(dice.each, reverse=True)), dice.bonus) != dice_at(step):
        raise ValueError(f"{written(dice)} is not a die step. The steps are d2, d4 ... d12, d12+d2 and so on.")
    return step


def stepped(dice: Dice, steps: int) -> Dice:
    return dice_at(step_of(dice) + steps) if steps else dice


def combine_dice(*groups: Dice) -> Dice:
    return Dice(tuple(die for dice in groups for die in dice.each), sum(dice.bonus for dice in groups))


def read_dice(text: str, with_bonus: bool = False) -> Dice:
    if re.fullmatch(r"\s*1?\s*d\s*0\s*", text, re.IGNORECASE):
        return NO_DICE
    dice = Dice.parse(text)
    if unknown := [die for die in dice.each if die.sides % 2 or die > _LARGEST]:
        raise ValueError(f"Cortex has no {unknown[0]}: its dice are d2, d4, d6, d8, d10 and d12.")
    if dice.bonus and not with_bonus:
        raise ValueError(f"{quoted(text)} adds a number. Write only dice, like d12+d4.")
    return dice


def written(dice: Dice) -> str:
    """Writes dice as the game does, like d12+d4, 2d6 or d12+d12."""
    terms = []
    for die, run in groupby(dice.each):
        count = len(list(run))
        terms += [str(die)] * count if count == 1 or dice.each == (_LARGEST, _LARGEST) else [f"{count}{die}"]
    return ("+".join(terms) or "d0") + (f"{dice.bonus:+}" if dice.bonus else "")
