"""Says why a file is not YAML, by looking at what the player typed where the parser stopped."""

import re
from pathlib import Path

import yaml

from sheets import limits
from sheets.errors import FileLocation, Problem

TOO_DEEP = f"This is nested too deeply: the limit is {limits.FILE_DEPTH} levels."
# Lines that the parser takes for something else, so that it stops on them or just after.
_COMMON_MISTAKES = {
    r"(--|-{4,}|[—–]+-*)$": "The line between two ships is exactly three dashes: ---",
    r"```": "Remove the ``` lines, which came along with pasted text.",
    r"-[^\W\d]": "Put a space after the dash.",
}


def explained(error: yaml.MarkedYAMLError, lines: list[str], path: Path) -> Problem:
    def spot(mark: yaml.Mark | None) -> tuple[FileLocation, str, str]:
        line, column = (mark.line, mark.column) if mark else (0, 0)
        typed = lines[line] if line < len(lines) else ""
        return FileLocation(path, line + 1, column + 1), typed[:column], typed[column:]

    stop, before, after = spot(error.problem_mark)
    start, _, opened = spot(error.context_mark or error.problem_mark)
    in_scanner = isinstance(error, yaml.scanner.ScannerError)
    if after.startswith("\t"):
        return Problem(stop, "This line has a tab. YAML needs spaces instead.")
    if sum(map(before.count, "[{")) - sum(map(before.count, "]}")) > limits.FILE_DEPTH:
        return Problem(stop, TOO_DEEP)  # the parser reads ahead, so it can meet its own limit before we meet ours
    filled = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    for number, line in [each for each in filled if each[0] <= stop.line][-2:]:
        for pattern, message in _COMMON_MISTAKES.items():
            if re.match(pattern, line):
                return Problem(FileLocation(path, number, 1), message)
    if not "".join([after, *lines[stop.line :]]).strip() and filled[-1][1].endswith(("[", "{", ",")):
        return Problem(FileLocation(path, filled[-1][0], 1), "The file ends before a [ or { is closed.")
    if opened.startswith(("[", "{")) and start != stop:
        closer = "]" if opened[0] == "[" else "}"
        return Problem(start, f"This {opened[0]} is not closed with {closer}, or a comma is missing inside it.")
    if opened.startswith(("'", '"')) and in_scanner:
        if opened.startswith('"') and "\\" in opened:
            return Problem(start, "A backslash has a special meaning in \"double quotes\". Use 'single quotes'.")
        return Problem(
            start, f"This {opened[0]} is never closed. If it is part of the text, put other quotes around that."
        )
    if after.startswith(":") and re.search(r":[ \t]", before):
        return Problem(stop, 'Text with a colon in it needs straight quotes around it, like "Mk II: Refit".')
    if in_scanner and start.line < stop.line:
        return Problem(start, "This line needs a colon and a space after its key, like 'hull: 30'.")
    if after.startswith(":"):
        return Problem(stop, "This line is indented too far, or the line above lacks a colon and a space.")
    if not before.strip(" -") and not in_scanner:
        return Problem(stop, "This line does not line up with those above it. Check its indent.")
    return Problem(stop, "This is not valid YAML. Text with symbols may need quotes around it.")
