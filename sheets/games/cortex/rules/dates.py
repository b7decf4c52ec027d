"""The Colonial year has our months, with no leap day."""

from sheets.games.cortex.rules.numbers import GREEK_WEEKDAYS, MONTHS

_LENGTHS = list(MONTHS.values())


def weekday(year: int, month: int, day: int) -> int:
    """Gives the day of the week, where 0 is Selenes (Monday), on which year 1 began."""
    return ((year - 1) * sum(_LENGTHS) + sum(_LENGTHS[: month - 1]) + day - 1) % len(GREEK_WEEKDAYS)


def date_stamp(year: int, *month_and_day: int) -> str:
    return ":".join(f"{part % 100:02}" for part in (year, *month_and_day))
