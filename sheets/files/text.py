"""Reads a user's file as clean text, and defines what every parser returns."""

import locale
import logging
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from sheets import bundled, limits
from sheets.errors import FileLocation, FileProblems, Problem
from sheets.files.tree import Node

UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd-\uffff]")
# Pasted from the web, these look like spaces or like nothing, but a parser takes them for letters.
_ODD_SPACES = str.maketrans(
    dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f", " ") | dict.fromkeys("\u200b\u200e\u2060\ufeff\xad", "")
)


class ParsedFile(NamedTuple):
    documents: list[Node]
    problems: list[Problem]
    """These faults leave the rest of the file readable."""
    remarks: tuple[Problem, ...] = ()
    """These say what was not understood, and where it went."""


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise FileProblems.at(FileLocation(path), f"Cannot read this file: {error.strerror}.") from None
    if len(data) > limits.FILE_BYTES:
        raise FileProblems.at(
            FileLocation(path), f"The file is too large: the limit is {limits.FILE_BYTES // 10**6} MB."
        )
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path)
    return data.decode() if bundled.holds(path) else decoded(data)


def decoded(data: bytes) -> str:
    from bs4 import UnicodeDammit  # slow to import, and bundled files do without

    logging.getLogger("bs4").setLevel(logging.ERROR)  # `plain` says better what is wrong with such a file
    # Excel saves a CSV file in the computer's own code page.
    return UnicodeDammit(data, user_encodings=["utf-8", locale.getencoding(), "windows-1252"]).unicode_markup or ""


def cleaned(text: str) -> str:
    return unicodedata.normalize("NFC", text.translate(_ODD_SPACES))


def plain(text: str, path: Path) -> str:
    """Returns the text cleaned, or refuses it if it is not text at all."""
    text = cleaned(text)
    if found := UNPRINTABLE.search(text):
        lines = text[: found.end()].split("\n")
        message = f"This is not plain text (character U+{ord(found[0]):04X}). Save the file as text, in UTF-8."
        raise FileProblems.at(FileLocation(path, len(lines), len(lines[-1])), message)
    return text


def lines_of(text: str) -> list[str]:
    """Splits the text into lines as an editor and the YAML parser count them."""
    return re.split(r"\r\n|[\n\r\u2028\u2029]", text)
