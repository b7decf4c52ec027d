"""The `roll` command gets its dice at random, from --dice, or by asking."""

import sys
from collections.abc import Callable, Iterable

from sheets.actions.inputs import Arguments, Input, flag, number
from sheets.dice.dice import Dice
from sheets.dice.roller import DiceSource
from sheets.dice.sources import SeededDice, TypedDice, faces, new_seed
from sheets.errors import UsageError
from sheets.names import counted

DICE = Input(
    "dice",
    "Use the dice that you threw yourself. List their numbers in order, like 3,11,6.",
    lambda texts: faces(",".join(texts)),
    "FACES",
)
ASK = flag("ask", "Be told which dice to throw, and type in what they show.")
SEED = number("seed", "Repeat an earlier random roll, by the seed number that it showed.", 0, 10**18 - 1)
JSON = flag("json", "Answer in JSON, for other programs to read.")


class PromptedDice(TypedDice):
    """Asks for the dice that --dice did not give, and asks again after a typing mistake."""

    def __init__(self, shown: Iterable[int]) -> None:
        super().__init__(shown)
        self.before_asking: Callable[[], None] = lambda: None

    def roll(self, dice: Dice, purpose: str) -> list[int]:
        while missing := dice.each[len(self.left) :]:
            self.before_asking()
            print(f"Throw {Dice(missing)} ({purpose}): ", end="", file=sys.stderr, flush=True)
            line = sys.stdin.readline()
            if not sys.stdin.isatty() or not line:
                print(file=sys.stderr)
            if not line:
                break
            try:
                thrown = faces(line)
                if len(thrown) > len(missing):
                    raise ValueError(f"You typed {len(thrown)} numbers for {counted(len(missing), 'die', 'dice')}.")
                self.left += [die.read(face) for die, face in zip(missing, thrown, strict=False)]
            except ValueError as error:
                print(error, file=sys.stderr)
        return super().roll(dice, purpose)


def source_for(arguments: Arguments) -> tuple[DiceSource, int | None]:
    """Returns the source of dice, and its seed if the dice are random."""
    thrown, seed = arguments.get(DICE), arguments.get(SEED)
    if thrown is None and not arguments.get(ASK):
        seed = new_seed() if seed is None else seed
        return SeededDice(seed), seed
    if seed is not None:
        raise UsageError("--seed is for random dice, so it cannot go with --dice or --ask.")
    return (PromptedDice if arguments.get(ASK) else TypedDice)(thrown or ()), None
