"""Extracts the letters in a workbook, without the slow work of reading its cells."""

import html
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from sheets import limits
from sheets.files.text import read_bytes


def workbook_text(path: Path) -> str:
    """Returns the workbook's text, or "" if the file is damaged or unpacks to too much."""
    data = read_bytes(path)
    try:
        with ZipFile(BytesIO(data)) as archive:
            parts = [part for part in archive.infolist() if re.search("sharedStrings|worksheets/", part.filename)]
            if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
                return ""
            xml = b"".join(archive.open(part).read(part.file_size) for part in parts)
    except Exception:  # zipfile lets half a dozen kinds through for a damaged file
        return ""
    return html.unescape(re.sub(rb"<[^<>]*>", b"", xml).decode(errors="replace"))
