"""Shows a unit's condition as the marks on its sheet, and turns a ticked box into a correction."""

from collections import Counter
from collections.abc import Sequence

from sheets.fate import Fate
from sheets.games.battlefleet.engine.corrections import CorrectUnit
from sheets.games.battlefleet.engine.state import State
from sheets.games.battlefleet.engine.units import OFF_THE_MAP, Location, Status, Unit
from sheets.games.battlefleet.play import keys
from sheets.games.battlefleet.rules.condition import Boarders, Condition
from sheets.scenario.pieces import Piece

_COUNTS = {
    keys.HULL: "damage",
    keys.CASUALTIES: "casualties",
    keys.NUKES: "nukes_spent",
    keys.TORPEDOES: "torpedoes_spent",
    keys.REACTOR_ROLLS: "reactor_rolls",
    keys.FIRES: "fires",
    keys.FLIGHT: "flight_damaged",
    keys.BRIDGE: "bridge_damaged",
    keys.REACTOR: "reactor_damaged",
}
"""Each of these rows shows one field of the condition."""
_WAYS_OUT = {keys.ESCAPED: Fate.ESCAPED, keys.LEFT: Fate.LEFT}


def marks_of(state: State, label: str) -> dict[str, int]:
    """Only the rows that have marks are given."""
    if not (unit := state.units.get(label)):
        return {}
    has_escaped = unit.condition.fate is Fate.ESCAPED
    marks = _ship_marks(unit.condition, state.turn) if unit.is_capital else {keys.ESCAPED: int(has_escaped)}
    for squadron in squadrons_on_the_sheet(state, unit):
        marks[f"{keys.LOST} {squadron.label}"] = squadron.condition.fate.is_lost
        marks[f"{keys.TORPEDOES} {squadron.label}"] = squadron.condition.torpedoes_spent
        marks[f"{keys.NUKES} {squadron.label}"] = squadron.condition.nukes_spent
    return {key: int(boxes) for key, boxes in marks.items() if boxes}


def squadrons_on_the_sheet(state: State, unit: Unit) -> Sequence[Unit]:
    return [state.units[label] for label in state.setup.hangars.get(unit.label, ())] if unit.is_capital else [unit]


def _ship_marks(now: Condition, turn: int) -> dict[str, int]:
    boarders = Counter[str]()
    for party in now.boarders:
        boarders[keys.boarders(party.team, party.die)] += party.dice
    return {
        **{key: getattr(now, field) for key, field in _COUNTS.items()},
        **{key: now.fate is fate for key, fate in _WAYS_OUT.items()},
        **{f"{keys.WEAPON} {number}": 1 for number in now.weapons_destroyed},
        **{f"{keys.SPECIAL} {name}": 1 for name in now.specials_destroyed},
        **boarders,
        keys.SHUT_DOWN: (2 if now.down_through > turn else 1) if now.is_shut_down else 0,
        keys.IMMUNE: bool(now.down_through),
        f"{keys.CAPTURED} {now.captor}": bool(now.captor),
    }


def condition_with_hangar(state: State, piece: Piece) -> Condition | None:
    """Gives what a printed sheet shows. It is None for a squadron that is lost."""

    def squadron(label: str) -> Condition | None:
        unit = state.units.get(label)
        return unit.condition if unit and not unit.condition.fate.is_lost else None

    if piece.design.IS_CRAFT:
        return squadron(piece.tag)
    hangar = tuple(tuple(map(squadron, labels)) for labels in piece.squadrons)
    return state.units[piece.tag].condition._replace(squadrons=hangar)


def correction_for(state: State, label: str, key: str, boxes: int) -> CorrectUnit:
    """Gives what makes this row of a sheet show so many marks."""
    kind, _, which = key.partition(" ")
    unit = state.units[label]
    if kind in (keys.LOST, keys.TORPEDOES, keys.NUKES) and which:
        unit, key = state.units[which], kind
    if key == keys.LOST:
        return CorrectUnit(unit.label, Fate.WRECKED if boxes else _back(state, unit))
    if key in _WAYS_OUT:
        is_cleared = unit.condition.fate is _WAYS_OUT[key]
        return CorrectUnit(label, _WAYS_OUT[key] if boxes else _back(state, unit) if is_cleared else None)
    condition = _marked(state, unit.condition, key, boxes)
    is_repaired = unit.condition.fate is Fate.WRECKED and condition.damage < unit.condition.damage
    return CorrectUnit(unit.label, _back(state, unit) if is_repaired else None, condition=condition)


def _back(state: State, unit: Unit) -> Status:
    if not state.setup.has_map:
        return Location.ON_THE_MAP
    if unit.setup.carrier:
        return Location.ABOARD
    return Location.TO_ARRIVE if unit.at == OFF_THE_MAP else Location.ON_THE_MAP


def _marked(state: State, now: Condition, key: str, boxes: int) -> Condition:
    kind, _, which = key.partition(" ")
    if key == keys.REACTOR and not boxes:
        return now._replace(reactor_damaged=False, reactor_rolls=0)
    if field := _COUNTS.get(key):
        return now._replace(**{field: type(getattr(now, field))(boxes)})
    if key == keys.SHUT_DOWN:
        last_turn = state.turn + boxes - 1 if boxes else min(now.down_through, state.turn)
        return now._replace(is_shut_down=bool(boxes), down_through=last_turn)
    if key == keys.IMMUNE and boxes:
        return now._replace(down_through=now.down_through or state.turn)
    if key == keys.IMMUNE:
        return now._replace(is_shut_down=False, down_through=0)
    if kind == keys.WEAPON:
        others = now.weapons_destroyed - {int(which)}
        return now._replace(weapons_destroyed=others | {int(which)} if boxes else others)
    if kind == keys.SPECIAL:
        rest = now.specials_destroyed - {which}
        return now._replace(specials_destroyed=rest | {which} if boxes else rest)
    if kind == keys.CAPTURED and boxes:
        return now._replace(captor=which, troops=state.setup.troops_of(which))
    if kind == keys.CAPTURED:
        return now._replace(captor=None, troops=None) if now.captor == which else now
    team, die = keys.party_in(key)
    parties = tuple(each for each in now.boarders if (each.team, each.die) != (team, die))
    return now._replace(boarders=(*parties, Boarders(team, die, boxes)) if boxes else parties)
