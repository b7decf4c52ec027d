"""Reads a key that names a picture file."""

import os
import sys
from pathlib import Path
from typing import Annotated

from pydantic import (
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
)

from sheets import limits
from sheets.files.entry import context_of
from sheets.files.fields import text_of
from sheets.files.tree import TextNode
from sheets.names import listed, quoted

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def _picture(value: TextNode, info: ValidationInfo) -> Path | None:
    if sys.platform == "emscripten":  # there is no Pillow for a browser, so the ship is printed without its picture
        return None
    from PIL import Image

    if not context_of(info).may_open(value):
        raise ValueError("A picture cannot be printed from here. Remove this line, or use 'sheets print'.")
    path = value.place.file.parent / text_of(value, "the name of a picture file").replace("\\", "/")
    too_large = ValueError(
        f"The picture {quoted(value)} is too large: the limits are {limits.PICTURE_BYTES // 10**6} MB"
        f" and {limits.PICTURE_PIXELS // 10**6} million pixels."
    )
    try:
        if not path.is_file():
            raise ValueError(f"There is no picture {quoted(value)}. It is looked for in this file's folder.")
        if path.stat().st_size > limits.PICTURE_BYTES:
            raise too_large
        with Image.open(path, formats=_FORMATS) as picture:
            if picture.width * picture.height > limits.PICTURE_PIXELS:
                raise too_large
            picture.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError):  # Pillow raises either for a damaged file
        raise ValueError(f"Cannot read {quoted(value)} as a {listed(_FORMATS)} picture.") from None
    return path


Picture = Annotated[
    Path, PlainValidator(_picture, json_schema_input_type=str), PlainSerializer(lambda path: os.path.abspath(path))
]
