"""Ranks topics for a question. SQLite's full-text search does the stemming and the scoring, which is BM25."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, pairwise
from threading import Lock
from typing import Any, NamedTuple

from sheets.rule_search.words import words_of

# These did best on a set of trial questions.
_NAME_WEIGHT = 2
_PAIR_SHARE = 0.3
_NEAREST_QUESTIONS = 3
_QUESTIONS_COMPARED = 300


class Topic(NamedTuple):
    """A topic is a rule, or a subject that has none."""

    key: str
    names: Sequence[str]
    text: str
    questions: Mapping[str, Sequence[str]]
    """These are example questions, under the first words of the sentence that answers them, if any."""


class Match(NamedTuple):
    key: str
    score: float
    answer: str | None
    """These are the first words of the sentence that answers."""


class Index:
    def __init__(self, topics: Iterable[Topic]) -> None:
        self._topics = list(topics)
        self._questions = [
            (topic.key, answer, question)
            for topic in self._topics
            for answer, questions in topic.questions.items()
            for question in questions
        ]
        self._rows = list(map(_row, self._topics))
        self._database, self._lock = sqlite3.connect(":memory:", check_same_thread=False), Lock()
        self._database.executescript("""
            CREATE VIRTUAL TABLE topics USING fts5(names, text, questions, tokenize=porter, content='');
            CREATE VIRTUAL TABLE questions USING fts5(question, tokenize=porter, content='');
        """)
        with self._database as database:
            database.executemany("INSERT INTO topics VALUES (?, ?, ?)", self._rows)
            database.executemany("INSERT INTO questions VALUES (?)", (each[-1:] for each in self._questions))

    def matches(self, words: Sequence[str]) -> list[Match]:
        """A topic scores for the words and pairs of words that it holds, and for its nearest example questions."""
        scores: dict[str, float] = defaultdict(float)
        for key, score in self._topic_scores(words):
            scores[key] += score
        for key, score in self._topic_scores(map(" ".join, pairwise(words))):
            scores[key] += _PAIR_SHARE * score
        answers = {}
        for key, nearest in self._nearest_questions(words).items():
            scores[key] += sum(score for _, score in nearest[:_NEAREST_QUESTIONS]) / _NEAREST_QUESTIONS
            answers[key] = next((answer for answer, _ in nearest if answer), None)
        found = (Match(key, score, answers.get(key)) for key, score in scores.items())
        return sorted(found, key=lambda match: -match.score)

    def topics_with(self, word: str) -> set[str]:
        """Gives the keys of the topics that hold the word in any of its forms."""
        return {key for key, _ in self._topic_scores([word])}

    @cached_property
    def vocabulary(self) -> Counter[str]:
        """Counts how often each word is used."""
        return Counter(" ".join(chain(*self._rows)).split())

    def _topic_scores(self, terms: Iterable[str]) -> Iterator[tuple[str, float]]:
        sql = "SELECT rowid, -bm25(topics, ?) FROM topics WHERE topics MATCH ?"
        return ((self._topics[row - 1].key, score) for row, score in self._query(sql, _NAME_WEIGHT, _any_of(terms)))

    def _nearest_questions(self, words: Sequence[str]) -> dict[str, list[tuple[str, float]]]:
        """Gives the answers and scores of each topic's questions, the nearest first."""
        sql = "SELECT rowid, -rank FROM questions WHERE questions MATCH ? ORDER BY rank LIMIT ?"
        nearest = defaultdict(list)
        for row, score in self._query(sql, _any_of(words), _QUESTIONS_COMPARED):
            key, answer, _ = self._questions[row - 1]
            nearest[key].append((answer, score))
        return nearest

    def _query(self, sql: str, *values: object) -> list[Any]:
        with self._lock:  # the companion's threads share an index
            return self._database.execute(sql, values).fetchall()


def _row(topic: Topic) -> tuple[str, str, str]:
    names, text = (" ".join(words_of(each)) for each in (" ".join(topic.names), topic.text))
    return names, text, " ".join(chain(*topic.questions.values()))


def _any_of(terms: Iterable[str]) -> str:
    """The quotes keep a player's words from being read as the search's own operators."""
    return " OR ".join(f'"{term}"' for term in dict.fromkeys(terms)) or '""'
