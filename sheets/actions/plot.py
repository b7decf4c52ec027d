"""A plot is a question about hexes. It has an answer, and a sketch of that answer."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from operator import le
from typing import Any, NamedTuple

from sheets.actions.action import FollowUp
from sheets.actions.inputs import Arguments, Input, ShipValueSupplier
from sheets.hexes.grid import Hex

_MOST_COLUMNS, _MOST_ROWS = 25, 24
_TRACK_LINE = 16


class HexSketch(NamedTuple):
    labels: Mapping[Hex, str]
    """A label has one or two letters."""
    key: str
    shaded: Collection[Hex] = ()
    craft: Collection[Hex] = ()
    bow: Hex | None = None
    facing: int | None = None

    def bounds(self) -> tuple[range, range]:
        """Gives the columns and rows that show the whole sketch."""
        hexes = [each for each in (*self.labels, *self.craft) if each.is_on(None)]
        columns, rows = (range(max(1, min(axis) - 1), max(axis) + 2) for axis in zip(*hexes, strict=True))
        return columns, rows


class ImpulseTrack(NamedTuple):
    """This is the sketch for a plot that is about time instead of hexes."""

    length: int
    shaded: Collection[int]
    key: str

    @property
    def lines(self) -> list[range]:
        return [
            range(start, min(start + _TRACK_LINE, self.length + 1)) for start in range(1, self.length + 1, _TRACK_LINE)
        ]


class PlotResult(NamedTuple):
    answer: Mapping[str, Any]
    title: str
    lines: Sequence[str]
    sketch: HexSketch | ImpulseTrack
    follow_ups: Sequence[FollowUp] = ()


class Plot(NamedTuple):
    name: str
    about: str
    example: str
    inputs: Sequence[Input[Any]]
    solve: Callable[[Arguments], PlotResult]
    from_ships: ShipValueSupplier | None = None

    def answered(self, arguments: Arguments) -> PlotResult:
        return self.solve(arguments.with_ships(self.from_ships))


def text_legend(sketch: HexSketch | ImpulseTrack) -> str:
    if isinstance(sketch, ImpulseTrack):
        return sketch.key.replace("shaded", "marked (^)")
    craft = ["@ is its bow, # its stern." if len(sketch.craft) > 1 else "@ is where it is."] if sketch.craft else []
    return " ".join([*craft, sketch.key.replace("shaded", "shaded (+)")])


def fits_a_screen(sketch: HexSketch | ImpulseTrack) -> bool:
    return isinstance(sketch, ImpulseTrack) or all(map(le, map(len, sketch.bounds()), (_MOST_COLUMNS, _MOST_ROWS)))


def sketch_as_text(sketch: HexSketch | ImpulseTrack) -> Iterator[str]:
    return _track_as_text(sketch) if isinstance(sketch, ImpulseTrack) else _hexes_as_text(sketch)


def _track_as_text(track: ImpulseTrack) -> Iterator[str]:
    for numbers in track.lines:
        yield "".join(f"{number:3}" for number in numbers)
        yield "".join("  ^" if number in track.shaded else "   " for number in numbers).rstrip()


def _hexes_as_text(sketch: HexSketch) -> Iterator[str]:
    """Yields two lines for each row, since even columns sit half a hex lower. A sketch too large yields none."""
    if not fits_a_screen(sketch):
        return
    columns, rows = sketch.bounds()

    def mark(where: Hex) -> str:
        if where in sketch.craft:
            return "@" if where == sketch.bow else "#"
        return sketch.labels.get(where) or ("+" if where in sketch.shaded else ".")

    yield "   " + "".join(f"{column % 100:02}".rjust(3) for column in columns)
    for row in rows:
        for lower in (False, True):
            cells = (mark(Hex(column, row)) if (column % 2 == 0) == lower else "" for column in columns)
            yield (("" if lower else f"{row:02}").ljust(3) + "".join(cell.rjust(3) for cell in cells)).rstrip()
