"""Input past each limit, for the tests that it is refused and the benchmark of how soon."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from PIL import Image

SHIP = "name: A\nhull: 9\narmor: 8\nspeed: 2\nturn: 1\n"
GUN = "  - {name: G, arcs: F, to_hit: 2d12, damage: 4d9}\n"
SFB = "game: sfb\nname: A\narmor: 9\nsystems: {hull: 1}\n"
SCENARIO = "kind: scenario\nname: S\nforces:\n"


class Case(NamedTuple):
    name: str
    says: str
    command: str
    files: Callable[[], dict[str, str | bytes]] = dict

    def set_up(self, folder):
        for name, content in self.files().items():
            Path(folder, name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.command.split()


def workbook(rows="", **parts):
    """With this XML for its rows, and these further parts."""
    plain, changed = BytesIO(), BytesIO()
    Workbook().save(plain)
    with ZipFile(plain) as old, ZipFile(changed, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            text = old.read(name).decode()
            for empty in ("<sheetData></sheetData>", "<sheetData/>", "<sheetData />"):
                text = text.replace(empty, f"<sheetData>{rows}</sheetData>")
            new.writestr(name, parts.pop("before", "") + text if "sheet1" in name else text)
        for name, text in parts.items():
            new.writestr(name, text)
    return changed.getvalue()


def picture(pixels):
    file = BytesIO()
    Image.new("1", (pixels, pixels)).save(file, "PNG")
    return file.getvalue()


def of(name, says, make, suffix="yaml", command="print"):
    return Case(name, says, f"{command} a.{suffix}", lambda: {f"a.{suffix}": make()})


def _aliases():
    return "a0: &a0 [x, x]\n" + "".join(f"a{each + 1}: &a{each + 1} [*a{each}, *a{each}]\n" for each in range(30))


def _merges():
    return "a0: &a0 {x: 1}\n" + "".join(
        f"a{each + 1}: &a{each + 1} {{<<: [*a{each}, *a{each}]}}\n" for each in range(30)
    )


def _chain(length, refit=""):
    return (
        SHIP
        + refit.partition("|")[0]
        + "".join(
            f"---\nname: A{each + 1}\nextends: A{each or ''}\n{refit.partition('|')[2]}" for each in range(length)
        )
    )


def _entities():
    entities = "".join(f'<!ENTITY e{each + 1} "{f"&e{each};" * 10}">' for each in range(9))
    cell = '<row r="1"><c r="A1" t="inlineStr"><is><t>&e9;</t></is></c></row>'
    return workbook(cell, before=f'<!DOCTYPE worksheet [<!ENTITY e0 "ha">{entities}]>')


def _far_cells():
    return workbook("".join(f'<row r="{row}"><c r="XFD{row}"><v>1</v></c></row>' for row in range(1, 50_000)))


CASES = [
    Case("battles", "1,000,000", "balance ragnar --battles 1000001"),
    Case("kept battles", "5,000", "balance ragnar --battles 5001 --keep kept"),
    Case("jobs", "61", "balance ragnar --jobs 62"),
    Case(
        "ships in a battle",
        "limit is 100",
        "balance a.yaml",
        lambda: {"a.yaml": SCENARIO + "  - {ship: destroyer, count: 1999}\n  - {ship: basestar}"},
    ),
    Case(
        "squadrons in a battle",
        "limit is 1,000",
        "balance a.yaml",
        lambda: {"a.yaml": SCENARIO + "  - {ship: star-carrier, count: 99}\n  - {ship: basestar}"},
    ),
    Case(
        "turns in a battle",
        "to 200",
        "balance a.yaml",
        lambda: {"a.yaml": SCENARIO + "  - {ship: basestar}\nturns: 201"},
    ),
    Case(
        "objectives",
        "limit is 100",
        "check a.yaml",
        lambda: {"a.yaml": SCENARIO + "  - {ship: basestar}\nobjectives:\n" + "  - {wreck: enemy, points: 1}\n" * 101},
    ),
    of("file size", "the limit is 2 MB", lambda: SHIP + "#" * 2_000_000),
    of("depth", "the limit is 40 levels", lambda: "a: " + "[" * 900_000),
    of("values", "200,000 values", lambda: "a: [" + "1, " * 200_001 + "]"),
    of("aliases", "200,000 values", _aliases),
    of("merge keys", "200,000 values", _merges),
    of("repeated text", "2,000,000 letters", lambda: f"a: &a {'x' * 9000}\nb: [{'*a, ' * 30_000}]"),
    of("a long list", "the limit is 2,000", lambda: SHIP + "hangar: " + "1 viper, " * 50_000),
    of("headings", "the limit is 300", lambda: "Name" + ",Weapon,Damage" * 5000 + "\nA" * 2000, "csv"),
    of("extends", "the limit is 40 ships", lambda: _chain(1900)),
    of("extends, unchecked", "the limit is 40 ships", lambda: _chain(1900), command="check"),
    of("name", "the limit is 200", lambda: SHIP.replace("A", "A" * 1_900_000)),
    of("notes", "the limit is 10,000", lambda: SHIP + "notes: " + "word " * 350_000),
    of("boxes", "from 1 to 2,000", lambda: SHIP.replace("9", "999999999")),
    of("weapons", "the limit is 200", lambda: SHIP + "weapons:\n" + GUN * 20_000),
    of("dice", "the limit is 60", lambda: SHIP + "weapons:\n" + GUN.replace("4d9", "9999999d9")),
    of("ships in a file", "the limit is 2,000", lambda: "---\n".join([SHIP] * 18_000)),
    of("heirs in a file", "the limit is 2,000", lambda: "---\n".join(["name: B\nextends: galactica\n"] * 30_000)),
    of(
        "ships in a scenario",
        "the limit is 2,000",
        lambda: SCENARIO + "  - {ship: basestar, count: 2000}\n" * 2,
        command="kit",
    ),
    of(
        "forces in a scenario",
        "the limit is 2,000",
        lambda: SCENARIO + "  - {ship: basestar}\n" * 60_000,
        command="kit",
    ),
    of(
        "counters of a kit",
        "the limit is 20,000",
        lambda: SCENARIO + "  - {ship: basestar, count: 2000}\n",
        command="kit",
    ),
    of("pages of short sheets", "the limit is 2,500", lambda: "---\n".join([SFB] * 1300)),
    of(
        "pages of long sheets",
        "the limit is 2,500",
        lambda: SHIP + "weapons:\n" + GUN * 200,
        command="print --copies 1000",
    ),
    of("map", "from 1 to 300", lambda: "kind: map\nname: M\ncolumns: 99999\nrows: 99999\n", command="mat"),
    of(
        "features",
        "the limit is 200",
        lambda: "name: M\ncolumns: 9\nrows: 9\nfeatures:\n" + "  - {type: nebula, at: 0101, radius: 50}\n" * 20_000,
        command="mat",
    ),
    Case(
        "picture",
        "40 million pixels",
        "print a.yaml",
        lambda: {"a.yaml": SHIP + "picture: a.png", "a.png": picture(20_000)},
    ),
    Case("copies", "the limit is 2,000", "print galactica --copies 999999999"),
    Case("counters", "the limit is 20,000", "counters cylon-missile --count 999999999"),
    Case("grid", "the limit is 300 by 300", "mat --grid 99999x99999"),
    Case("tiles", "the limit is 2,500", "mat --grid 300x300 --hex 150mm"),
    Case("a roll", "the limit is 60", "roll 9999999d12"),
    Case("missiles", "the limit is 200", "roll salvo --missiles 201 --from basestar --at galactica"),
    Case("odds", "the limit is 500", "odds salvo --missiles 200 --from basestar --at galactica"),
    of("CSV cells", "200,000 cells", lambda: "Name,Hull\n" + "A,1\n" * 400_000, "csv"),
    of("CSV ships", "the limit is 2,000", lambda: "Name,Hull,Armor,Speed,Turn\n" + "A,9,8,2,1\n" * 39_000, "csv"),
    of("CSV weapons", "the limit is 200", lambda: "Name,Weapon,Damage\n" + "A,G,4d9\n" * 60_000, "csv"),
    of("unpacked size", "the limit is 20 MB", lambda: workbook(stretch_area=" " * 300_000_000), "xlsx"),
    of("workbook cells", "200,000 cells", lambda: workbook("<row><c><v>1</v></c></row>" * 200_001), "xlsx"),
    of("far cells", "lie far from the rest", _far_cells, "xlsx"),
    of("far row", "lie far from the rest", lambda: workbook('<row r="999999999"><c><v>1</v></c></row>'), "xlsx"),
    of("XML entities", "Cannot read this", _entities, "xlsx"),
    of("stat block", "20,000 lines", lambda: "Argo\nAgility d4\n" + "x\n" * 900_000, "txt"),
]
