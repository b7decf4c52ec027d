"""Sets the most that a file, a ship or a job may hold. Past a limit we refuse at once and name it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_for_a_guest = ContextVar("is_for_a_guest", default=False)


class LimitForGuests(int):
    """This limit is smaller for the companion's guests, who share one computer. `effective_limit` reads it."""

    for_guests: int

    def __new__(cls, most: int, for_guests: int) -> "LimitForGuests":
        limit = super().__new__(cls, most)
        limit.for_guests = for_guests
        return limit

    def __getnewargs__(self) -> tuple[int, int]:  # type: ignore[override]
        return int(self), self.for_guests


def effective_limit(limit: int) -> int:
    return limit.for_guests if isinstance(limit, LimitForGuests) and _is_for_a_guest.get() else limit


@contextmanager
def for_a_guest(is_so: bool = True) -> Iterator[None]:
    token = _is_for_a_guest.set(is_so)
    try:
        yield
    finally:
        _is_for_a_guest.reset(token)


FILE_BYTES = 2_000_000
FILE_LETTERS = LimitForGuests(2_000_000, for_guests=40_000)
FILE_DEPTH = 40
FILE_VALUES = LimitForGuests(200_000, for_guests=3_000)
UNPACKED_BYTES = 20_000_000
EXTENDS_CHAIN = 40
LIST_ITEMS = 2_000
NAME_LETTERS = 200
TEXT_LETTERS = 10_000
PICTURE_BYTES = 20_000_000
PICTURE_PIXELS = 40_000_000

SHIP_BOXES = 2_000
SHIP_WEAPONS = 200
SHIP_FIRES = 20

JOB_SHIPS = LimitForGuests(2_000, for_guests=40)
JOB_COUNTERS = LimitForGuests(20_000, for_guests=1_500)
JOB_PAGES = LimitForGuests(2_500, for_guests=120)
SPREADSHEET_DESIGNS = 2 * JOB_SHIPS
SPREADSHEET_COLUMNS = 300
MAP_SIDE = LimitForGuests(300, for_guests=80)
MAP_FEATURES = 200
MAP_FEATURE_HEXES = 200_000
DRIFTING_HEXES = 100
TURNS = 200
OBJECTIVES = 100
EVENTS = 50
SCENES = 20
SCENE_SHIFTS = 4
"""A scene's success may give this many shifts, and so may its failure."""
QUESTION_LETTERS = 300

BATTLES = 1_000_000
KEPT_BATTLES = 5_000
JOBS = 61
"""Windows allows no more processes in one pool."""
BATTLE_SHIPS = 100
BATTLE_SQUADRONS = 1_000
OPEN_ENDED_TURNS = 30
"""The computer stops a battle after this many turns, if its scenario gives no last turn."""
NEW_BATTLE_POINTS = 1_500
BATTLE_FILE_BYTES = 200_000_000
PLAYED_BATTLE_BYTES = LimitForGuests(100_000_000, for_guests=20_000_000)
"""Once a saved battle is this large, it takes no more orders."""

PNG_PIXELS = 40_000_000
"""A picture that we make may have this many."""

CAMPAIGN_BATTLES = 50
CAMPAIGN_RESULTS = 100
"""A campaign whose battles lead back to one another ends in stalemate after this many."""
CAMPAIGN_FILE_BYTES = 10_000_000
CAMPAIGN_RUNS = 100_000

ROLL_DICE = LimitForGuests(60, for_guests=20)
ACTION_THINGS = 200
"""One action may have this many guns, missiles, squadrons, rounds or targets."""
FLAK_DICE_IN_ALL = 12_000

ODDS_DAMAGE_DICE = LimitForGuests(500, for_guests=120)
ODDS_MIXED_DICE = LimitForGuests(12, for_guests=6)
ODDS_TO_HIT_DICE = LimitForGuests(1_000, for_guests=200)
ODDS_FLAK_DICE = 24
ODDS_FLAK_DICE_IN_ALL = LimitForGuests(1_200, for_guests=240)
ODDS_FIRES = LimitForGuests(20, for_guests=6)
ODDS_CRITICALS = LimitForGuests(30, for_guests=8)
ODDS_BOARDERS = LimitForGuests(9, for_guests=6)
ODDS_ROUNDS = LimitForGuests(20, for_guests=5)
ODDS_BOARDED_HULL = LimitForGuests(300, for_guests=100)
SWEEP_DAMAGE_DICE = 100

UPLOAD_BYTES = 100_000_000
UPLOAD_FILES = 2_000
"""The site opens this many files at once, of that size in all when they are unpacked."""

REQUEST_BYTES = 250_000
GUEST_SECONDS = 3
"""One request may use this much processor time to read and draw what it asks for."""
GUEST_DICE = 600
"""One roll of an action may use this many dice in all."""
GUEST_REQUESTS = 16
"""One guest may have this many requests at a time."""
WORKSHOP_BATTLES = 1_000
WORKSHOP_BALANCE_SECONDS = 30
