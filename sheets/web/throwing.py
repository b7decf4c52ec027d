"""The dice of a roll on a page: from a seed, or tapped in one by one."""

from werkzeug.datastructures import MultiDict

from sheets import limits
from sheets.actions.action import Question, within
from sheets.actions.answers import Roll, played
from sheets.actions.inputs import whole
from sheets.aids.die_shapes import SHAPES
from sheets.dice.dice import Dice, Die
from sheets.dice.sources import Seeded, Typed, faces
from sheets.dice.table import Source, Table
from sheets.errors import UsageError


class Throw:
    """A source that counts its dice, so that no roll runs on and on."""

    def __init__(self, given: MultiDict[str, str]) -> None:
        try:
            self.seed = whole(given["seed"], 0, 10**18) if "seed" in given else None
            self.faces = faces(f"{given.get('dice', '')},{given.get('face', '')}")
        except ValueError as error:
            raise UsageError(str(error)) from None
        self._source: Source = Typed(self.faces) if self.seed is None else Seeded(self.seed)
        self._thrown = 0

    def roll(self, dice: Dice, purpose: str) -> list[int]:
        self._thrown += len(dice)
        within(self._thrown, limits.GUEST_DICE, "dice or more")
        return self._source.roll(dice, purpose)

    def play(self, question: Question) -> Roll:
        """Faces that were tapped after the end are dropped."""
        roll = played(question, Table(self))
        if isinstance(self._source, Typed):
            del self.faces[len(self.faces) - len(self._source.left) :]
        return roll

    def as_query(self, fewer: int = 0) -> dict[str, str]:
        typed = ",".join(map(str, self.faces[: len(self.faces) - fewer]))
        return {"dice": typed} if self.seed is None else {"seed": str(self.seed)}


def outline_of(die: Die) -> tuple[str, int]:
    """The corners of its shape in a square of 100, and the height of its figure. A d9 is a d10."""
    points, low = SHAPES.get(10 if die.sides == 9 else die.sides, SHAPES[2])
    return " ".join(f"{50 + 47 * x:.0f},{50 + 47 * y:.0f}" for x, y in points), round(50 + 47 * low)
