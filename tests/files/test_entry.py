"""A check stops quietly at a value that could not be read, and at nothing else."""

from functools import cached_property
from pathlib import Path
from typing import Annotated

import pytest

from sheets.errors import Problem
from sheets.files.entry import FileEntry, ReadContext
from sheets.files.fields import Name, whole
from sheets.files.lists import ListOf
from sheets.files.yaml_file import parse_yaml


class Gun(FileEntry):
    NOUN = "a gun"

    name: Name


class Boat(FileEntry):
    NOUN = "a boat"

    hull: Annotated[int, whole(1, 9)]
    crew: Annotated[int, whole(1, 9)] | None = None
    guns: ListOf[Gun] = ()

    @cached_property
    def berths(self):
        return 2 * self.hull


def complaints(text, *checks):
    """Returns what the checks say about a boat that has one unreadable value."""
    context = ReadContext(find=None, may_open=None, checks={Boat: checks}, problems=[], remarks=[])
    (node,) = parse_yaml(text, Path("boat.yaml"))[0]
    Boat.model_validate(node, context=context)
    unreadable, *others = [problem.message for problem in context.problems]
    assert "Expected" in unreadable
    return others


def lacks_crew(boat):
    if boat.crew is None:
        yield Problem(boat.place(), "no crew")


def counts_berths(boat):
    yield Problem(boat.place(), f"{boat.berths} berths")


def names_guns(boat):
    for gun in boat.guns:
        yield Problem(boat.place(), gun.name)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{hull: 2, crew: many}", ["4 berths"]),
        ("{hull: thick, guns: [{name: Bow}]}", ["no crew", "Bow"]),
        ("{hull: 2, crew: 1, guns: [[], {name: Bow}]}", ["4 berths", "Bow"]),
    ],
)
def test_checks_report_all_that_does_not_depend_on_the_unreadable_value(text, expected):
    assert complaints(text, lacks_crew, counts_berths, names_guns) == expected


@pytest.mark.parametrize("mistake", [lambda boat: boat.hul, lambda boat: boat.hull.points])
def test_a_mistake_in_a_check_is_raised_even_if_the_file_has_problems(mistake):
    with pytest.raises(AttributeError):
        complaints("{hull: 2, crew: many}", mistake)
