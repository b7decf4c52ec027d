"""Turns plain text into paragraphs and real lists."""

import re
from itertools import groupby

from markupsafe import Markup

from sheets.rulebook import paragraphs

_BULLET = re.compile(r"^\s*[-*•] ")


def prose(text: str) -> Markup:
    """The text itself is escaped."""
    blocks = []
    for is_list, parts in groupby(paragraphs(text), lambda part: bool(_BULLET.match(part))):
        if is_list:
            items = Markup("\n").join(Markup("<li>{}</li>").format(_BULLET.sub("", part)) for part in parts)
            blocks.append(Markup("<ul>{}</ul>").format(items))
        else:
            blocks += [Markup("<p>{}</p>").format(part) for part in parts]
    return Markup("\n").join(blocks)
