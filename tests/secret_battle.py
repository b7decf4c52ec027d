"""A scenario in which every text of every secret has a marker word that tells whose it is."""

import re
from io import BytesIO
from pathlib import Path

import pypdfium2

FILES = {
    "trap.yaml": """
kind: scenario
name: Trap
map: open-space
briefing: Something is out there.
special_rules:
  - {name: Static, text: Everyone knows this.}
  - {name: Zqcolonial rule, text: Zqcolonial text, for: colonial}
  - {name: Zqcylon rule, text: Zqcylon text, for: The Cylons}
  - {name: Zqthird rule, text: Zqthird text, for: Zqthird Raiders}
  - {name: Zqreferee rule, text: Zqreferee text, for: referee}
  - {name: Zqreferee blank, text: Zqreferee blank, for}
forces:
  - {ship: galactica, zone: West}
  - {ship: basestar, zone: East}
  - {ship: pegasus, name: Zqcolonial reserve, zone: West, arrives: 3, hidden: true}
  - {ship: ambusher, at: 2010, facing: 9, hidden}
  - {ship: Zqthird corsair, side: Zqthird Raiders, at: 1505, hidden: yes}
---
name: Zqthird corsair
class: Zqthird class
hull: 9
armor: 5
speed: 2
turn: 1
notes: Zqthird notes
""",
    "ambusher.yaml": """
name: Zqcylon ambusher
class: Zqcylon class
side: cylon
hull: 20
armor: 8
speed: 2
turn: 1
source: Zqcylon source
notes: Zqcylon notes
specials: [{name: Zqcylon special, text: Zqcylon text}]
weapons: [{name: Zqcylon tube, launches: Zqcylon dart}]
hangar: [{craft: Zqcylon wasp, squadrons: 1}]
---
{kind: missile, name: Zqcylon dart, defense: 8, damage: 2d12}
""",
    "wasp.yaml": "{kind: fighter, name: Zqcylon wasp, defense: 7, speed: 8, notes: Zqcylon notes}",
    "hauler.yaml": "{name: Hauler, hull: 9, armor: 5, speed: 2, turn: 1}",
}
EVERYONE = {"colonial", "cylon", "third", "referee"}


def write_files(folder):
    Path(folder).mkdir(exist_ok=True)
    for name, text in FILES.items():
        Path(folder, name).write_text(text)


def owners_in(content):
    """Of the markers in a text, or in a PDF with its title and bookmarks."""
    if isinstance(content, bytes) and content.startswith(b"%PDF"):
        document = pypdfium2.PdfDocument(BytesIO(content))
        texts = [page.get_textpage().get_text_range() for page in document]
        texts += [*document.get_metadata_dict().values(), *(mark.get_title() for mark in document.get_toc())]
        content = " ".join(texts)
    text = content if isinstance(content, str) else content.decode(errors="replace")
    starts = re.findall(r"zq([a-z]{2})", text.lower())  # a counter may cut a name short
    return {owner for owner in EVERYONE if owner[:2] in starts}
