"""Ties a mistake in a form to the field that holds it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sheets.errors import UsageError


class FieldError(UsageError):
    def __init__(self, field: str, label: str, message: str) -> None:
        super().__init__(f"{label}: {message}")
        self.field = field


@contextmanager
def in_field(field: str, label: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, UsageError) as error:
        raise FieldError(field, label, str(error)) from None
