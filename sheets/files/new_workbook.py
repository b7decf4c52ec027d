"""Writes the workbook that a player starts from."""

import re
from collections.abc import Sequence
from io import BytesIO
from itertools import chain
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter


def workbook_of(rows: Sequence[Sequence[str]], headings: int) -> bytes:
    """Formats every cell as text, so that nothing becomes a date. `headings` is the index of the row of headings."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Ships", f"B{headings + 2}"
    for row in rows:
        sheet.append([value or None for value in row])
    for cell in chain.from_iterable(sheet.iter_rows()):
        cell.number_format, cell.font = "@", Font(bold=cell.row == headings + 1)
    for number, column in enumerate(zip(*rows[headings:], strict=True), 1):
        sheet.column_dimensions[get_column_letter(number)].width = max(map(len, column)) + 3
        sheet.column_dimensions[get_column_letter(number)].number_format = "@"
    return _without_times(book)


def _without_times(book: Workbook) -> bytes:
    """Removes the time stamps, so that the same rows give the same bytes."""
    saved, timeless = BytesIO(), BytesIO()
    book.save(saved)
    with ZipFile(saved) as old, ZipFile(timeless, "w") as new:
        for name in old.namelist():
            part = re.sub(rb"\d{4}-\d\d-\d\dT[\d:]{8}Z", b"2000-01-01T00:00:00Z", old.read(name))
            new.writestr(ZipInfo(name), part, ZIP_DEFLATED)
    return timeless.getvalue()
