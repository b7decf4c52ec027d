"""Reads lengths as players type them, and gives millimetres."""

import re

from sheets.names import quoted

INCH = 25.4
_UNITS = {"mm": 1.0, "cm": 10.0, "m": 1000.0}
_UNITS |= dict.fromkeys(("in", "inch", "inches", '"', "”"), INCH)
_UNITS |= dict.fromkeys(("ft", "foot", "feet", "'", "’"), 12 * INCH)
_LENGTH = re.compile(r"(?:([0-9]{1,4}) )?([0-9]{0,6}[.,]?[0-9]{1,6})(?:/([1-9][0-9]?))? ?([^0-9 ]*)")


def length(text: str) -> float:
    """Reads a length such as 10mm, 1,5 cm, 3/4in or 1 1/2 in."""
    match = _LENGTH.fullmatch(" ".join(text.lower().split()))
    if not match or match[4] not in _UNITS or (match[1] and not match[3]):
        raise ValueError(f"{quoted(text)} is not a length. Write a number and mm, cm, in or ft, like 25mm or 1.5in.")
    if re.fullmatch(r"[1-9][0-9]*,[0-9]{3}", match[2]):
        raise ValueError(f"{quoted(text)} could be read two ways. Write it without the comma.")
    return (int(match[1] or 0) + float(match[2].replace(",", ".")) / int(match[3] or 1)) * _UNITS[match[4]]


def size(text: str) -> tuple[float, float]:
    """Reads a size such as 72x48in or 6ft x 120cm."""
    parts = [part.strip() for part in re.split("[x×*]|by", text.lower())]
    if len(parts) != 2:
        raise ValueError(f"{quoted(text)} is not a size. Write width x depth, like 72x48in or 180x120cm.")
    return length(_with_unit(parts[0], parts[1])), length(parts[1])


def offset(text: str) -> tuple[float, float]:
    """Reads an offset such as 1.5,-2 or -1mm,0.1in. Bare numbers are millimetres."""
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != 2:
        raise ValueError(f"{quoted(text)} is not an offset. Write how many mm to move right and down, like 1.5,-2.")
    down = _with_unit(parts[1], "mm")
    right, down = (_with_unit(part, down) for part in (parts[0], down))
    return _signed(right), _signed(down)


def written(mm: float) -> str:
    """Writes a length in inches where that is a round figure, and otherwise in millimetres."""
    eighths = mm / INCH * 8
    return f"{round(eighths) / 8:g} in" if abs(eighths - round(eighths)) < 1e-6 else f"{round(mm, 1):g} mm"


def _with_unit(number: str, other: str) -> str:
    return number + re.split("[0-9]", other)[-1] if number[-1:].isdigit() else number


def _signed(text: str) -> float:
    return -length(text[1:]) if text.startswith("-") else length(text.removeprefix("+"))
