"""Reads the ways in which players ask, from templates/."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from sheets import bundled, yaml_loader
from sheets.rule_search.index import Topic
from sheets.rulebook import Rulebook

_SHARED = bundled.TEMPLATES / "questions"
_NAMES = ("name", "title", "also")
_WORDINGS = ("text", "each-turn", "more", "ours", "more-ours")


class MissingSubject(NamedTuple):
    """Players expect a rule on this subject, and some of the games have none."""

    name: str
    questions: list[str]
    rules: dict[str, str]
    """This gives the rule of each game that does have one."""


class BeginnerSubject(NamedTuple):
    """Beginners ask about this subject, and this is one game's answer."""

    key: str
    answer: str
    """These are the first words of the sentence that answers, if one does."""
    questions: tuple[str, ...]
    battle_kind: str
    """A battle's own rule of this kind answers in place of the game's."""
    is_basic: bool


def _read(path: Path) -> dict[str, Any]:
    values: dict[str, Any] = yaml.load(path.read_bytes(), yaml_loader.Loader)
    return values


@cache
def search_data(name: str) -> dict[str, Any]:
    """Gives one of the files that all games share."""
    return _read(_SHARED / f"{name}.yaml")


@cache
def filler_words() -> frozenset[str]:
    return frozenset(search_data("filler")["words"].split())


def phrases(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",") if phrase.strip()]


def names_of(book: Rulebook, key: str) -> list[str]:
    return [key, *(name for each in _NAMES for name in phrases(book.rules[key].get(each, "")))]


def beginner_subjects(game: str) -> Iterator[BeginnerSubject]:
    for each in search_data("beginner").values():
        if game in each["rules"]:
            key, _, answer = each["rules"][game].partition(", ")
            yield BeginnerSubject(
                key, answer, tuple(each["questions"].splitlines()), each.get("battle", ""), "basic" in each
            )


def rule_topics(book: Rulebook) -> Iterator[Topic]:
    for path in sorted((bundled.TEMPLATES / book.game / "questions").glob("*.yaml")):
        for key, by_answer in _read(path).items():
            text = " ".join(book.rules[key].get(each, "") for each in _WORDINGS)
            questions = {answer: lines.splitlines() for answer, lines in by_answer.items()}
            yield Topic(key, names_of(book, key), text, questions)


def missing_subjects(game: str) -> dict[str, MissingSubject]:
    subjects = (
        MissingSubject(name, each["questions"].splitlines(), each.get("rules", {}))
        for name, each in search_data("no-rule").items()
    )
    return {subject.name: subject for subject in subjects if game not in subject.rules}
