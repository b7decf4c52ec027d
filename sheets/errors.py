"""What can go wrong, in words fit to show a player."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Place(NamedTuple):
    """A spot in a user's file. Line 0 stands for the file as a whole."""

    file: Path
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else str(self.file)


class Problem(NamedTuple):
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class SheetsError(Exception):
    """Something that the user can put right. It is shown without a traceback."""

    exit_code = 1


class UsageError(SheetsError):
    """The command asks for something impossible."""

    exit_code = 2


class FileProblems(SheetsError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))

    @classmethod
    def at(cls, place: Place, message: str) -> "FileProblems":
        return cls([Problem(place, message)])
