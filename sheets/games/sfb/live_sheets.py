"""Marks the live ship displays. Apart from the cannon, damage is for the base game, so players mark it by hand."""

from collections.abc import Iterator
from typing import ClassVar

from sheets.actions.action import Result
from sheets.actions.inputs import Arguments
from sheets.dice.roller import DiceRoller
from sheets.fate import Fate
from sheets.games.sfb.actions import inputs as ask
from sheets.games.sfb.actions.rolls import ACTIONS
from sheets.games.sfb.guide import TURN
from sheets.games.sfb.model.condition import sides_of
from sheets.games.sfb.model.craft import Craft
from sheets.games.sfb.model.ships import Ship
from sheets.games.sfb.rules.condition import Condition
from sheets.games.sfb.rules.numbers import ARMOR_REPAIRS, CANNON_NAMES, CANNON_WAIT, TUNNEL_COUNTDOWN
from sheets.games.sfb.rules.texts import RULES
from sheets.names import counted, sentence
from sheets.scenario.condition import AnyCondition
from sheets.scenario.in_play.live_sheet import BoxRow, Health, Marks
from sheets.scenario.in_play.marked_battle import MarkedBattle, News
from sheets.scenario.in_play.player_orders import Roll
from sheets.scenario.in_play.sheet_battle import OpenChoice, SheetRoll, without
from sheets.scenario.pieces import Piece
from sheets.scenario.replay import ToldEvent

ARMOR, DAMAGE, DESTROYED = "armor", "damage", "destroyed"
ESCAPED = "got away"
_CANNON, _SCAN = ACTIONS
_TALLY = 30
"""A row gets this many boxes if nothing says how many it needs."""


class SfbBattle(MarkedBattle):
    ROLLS: ClassVar = {
        _CANNON.name: SheetRoll(_CANNON, [ask.AT]),
        _SCAN.name: SheetRoll(without(_SCAN, ask.TURNS), is_secret=True),
    }
    PHASES: ClassVar = [phase.name for phase in TURN]
    RULE_OF_ACTION: ClassVar = {"cannon": "energy-cannon", "scan": "scanning"}
    ADVICE: ClassVar = {4: "Settle the other weapons by the base game, and mark their damage on the ship’s sheet."}
    OVERFLOW = "The other {} damage goes inside: allocate it by the base game’s chart, and mark it by hand."

    @staticmethod
    def starting_marks(piece: Piece) -> dict[str, int]:
        ship, now = piece.design, piece.condition
        if not isinstance(ship, Ship):
            return {}
        assert isinstance(now, Condition)
        marks = {ARMOR: now.damage} | {f"bank {bank}": lost for bank, lost in enumerate(now.bank_damage, 1)}
        for name in ship.systems:
            keys = _keys_of(ship, name)
            marks |= dict(zip(keys, now.lost_by_side(name) if keys[1:] else [now.lost_from_system(name)], strict=True))
        marks |= {f"weapon {number}": 1 for number in now.weapons_destroyed}
        marks |= {f"track {track}": lost for track, lost in now.tracks_lost}
        for line, ((craft, number), labels) in enumerate(zip(ship.squadrons(), piece.squadrons, strict=True)):
            marks |= {f"craft {label}": _boxes(craft) for label in labels[number - now.lost_from_craft(line) :]}
        return marks

    def condition(self, piece: Piece, marks: Marks) -> AnyCondition | None:
        ship = piece.design
        if not isinstance(ship, Ship):
            return None if marks.get(DAMAGE, 0) >= _boxes(ship) else piece.condition
        lost = {name: [marks.get(key, 0) for key in _keys_of(ship, name)] for name in ship.systems}
        banks = tuple(marks.get(f"bank {bank}", 0) for bank in range(1, len(ship.armor) + 1))
        craft = tuple(
            sum(marks.get(f"craft {label}", 0) >= _boxes(each) for label in labels)
            for (each, _), labels in zip(ship.squadrons(), piece.squadrons, strict=True)
        )
        return Condition(
            marks.get(ARMOR, 0),
            banks if any(banks) else (),
            tuple((name, sum(sides)) for name, sides in lost.items() if any(sides)),
            frozenset(number for number, _, _ in _weapons(ship) if marks.get(f"weapon {number}")),
            tuple((track, boxes) for track in ship.tracks if (boxes := marks.get(f"track {track}"))),
            craft if any(craft) else (),
            tuple((name, sides[0]) for name, sides in lost.items() if sides[1:] and any(sides)),
        )

    def rows(self, piece: Piece, marks: Marks) -> list[BoxRow]:
        ship = piece.design
        if not isinstance(ship, Ship):
            return [BoxRow("Damage", DAMAGE, "Damage", _boxes(ship))]
        rows = [BoxRow("Armor", f"bank {bank}", f"Bank {bank}", boxes) for bank, boxes in enumerate(ship.armor, 1)]
        rows = rows if ship.is_asteroid else [BoxRow("Armor", ARMOR, "Armor", ship.armor[0])]
        boxes = dict(ship.systems) | sides_of(ship)
        for key in (key for name in ship.systems for key in _keys_of(ship, name)):
            name = key.removeprefix("system ")
            rows.append(BoxRow("Systems", key, sentence(name), boxes[name]))
        for number, name, arcs in _weapons(ship):
            rows.append(BoxRow("Weapons", f"weapon {number}", name, about=arcs, captions=[str(number)]))
        rows += [*_equipment_rows(ship, piece.condition), *_crew_rows(ship)]
        for track, numbers in ship.tracks.items():
            about, captions = f"It ends at {numbers[-1]}.", list(map(str, numbers))
            rows.append(BoxRow("Tracks", f"track {track}", sentence(track), len(numbers) - 1, about, captions))
        for (craft, _), labels in zip(ship.squadrons(), piece.squadrons, strict=True):
            rows += [BoxRow(craft.name, f"craft {label}", label, _boxes(craft)) for label in labels]
        rows.append(BoxRow("Out of the battle", DESTROYED, "Destroyed"))
        rows.append(BoxRow("Out of the battle", ESCAPED, "Escaped", about="through a tunnel, or off the map"))
        return [row for row in rows if row.boxes]

    def health(self, piece: Piece, marks: Marks) -> Health:
        ship, now = piece.design, self.condition(piece, marks)
        if not isinstance(ship, Ship):
            fate = Fate.WRECKED if now is None else Fate.SURVIVED
            return Health(_boxes(ship) - marks.get(DAMAGE, 0), _boxes(ship), fate=fate)
        assert isinstance(now, Condition)
        state = ship.state(now)
        troubles = [f"armor {'/'.join(map(str, state.armor_left))}", f"power {state.power}"]
        troubles += [f"{counted(len(now.weapons_destroyed), 'weapon')} lost"] if now.weapons_destroyed else []
        if marks.get(DESTROYED) or not ship.strength_left(now):
            return Health(0, ship.strength, [DESTROYED], Fate.WRECKED)
        if marks.get(ESCAPED):
            return Health(ship.strength_left(now), ship.strength, [Fate.ESCAPED.value], Fate.ESCAPED)
        return Health(ship.strength_left(now), ship.strength, troubles)

    def why_not(self, action: str, attacker: str, target: str) -> str:
        for label in (attacker, target):
            for key, words in ((DESTROYED, "is destroyed"), (ESCAPED, "has escaped")):
                if self.state.marks.get(label, {}).get(key):
                    return f"{self.pieces[label].design.name} {words}."
        is_own_side = {attacker, target} <= self.pieces.keys() and self.team(attacker) == self.team(target)
        return "No side fires on its own ships." if is_own_side else ""

    def mark_roll(self, roll: Roll, arguments: Arguments, result: Result, roller: DiceRoller) -> list[News]:
        if roll.action != "cannon" or roll.target not in self.pieces or not (damage := result["damage"]):
            return []
        piece = self.pieces[roll.target]
        ship = piece.design
        assert isinstance(ship, Ship)
        if ship.is_asteroid:
            banks = tuple(f"bank {bank}" for bank in range(1, len(ship.armor) + 1))
            question = f"Which bank of {ship.name} takes the {damage} damage?"
            team = self.team(roll.attacker if roll.attacker in self.pieces else roll.target)
            self.state.choices.append(OpenChoice(piece.tag, team, question, banks, damage))
            return [News(ToldEvent("damaged", f"It strikes {ship.name} for {damage}.", rule="armor-banks"), piece.tag)]
        left_over = self.state.add(piece.tag, ARMOR, damage, ship.armor[0])
        text = f"It strikes {ship.name} for {damage}, and {damage - left_over} of that is marked on its armor."
        text = f"{text} {self.OVERFLOW.format(left_over)}" if left_over else text
        return [News(ToldEvent("damaged", text, rule="armor-pool"), piece.tag)]


def _equipment_rows(ship: Ship, at_the_start: AnyCondition) -> Iterator[BoxRow]:
    """These marks last for one battle, so they are no part of the ship's condition."""
    state = ship.state(at_the_start)
    yield BoxRow("Used up", "missiles fired", "Missiles fired", state.missiles)
    yield BoxRow("Used up", "batteries empty", "Batteries empty", state.boxes_left("battery"))
    if ship.is_asteroid:
        yield BoxRow("Used up", "armor repaired", "Armor repaired", ARMOR_REPAIRS)
    if ship.cannon:
        name = CANNON_NAMES[ship.cannon]
        yield BoxRow(name, "cannon wait", "Wait after firing", CANNON_WAIT, "Mark one each impulse.")
    if ship.tunnel:
        name, about = RULES.name(ship.tunnel), "Mark one each impulse, once this ship is in."
        yield BoxRow(name, "tunnel open", "Tunnel open", about=f"upkeep {state.upkeep} a turn")
        yield BoxRow(name, "tunnel closing", "Closing", TUNNEL_COUNTDOWN, about)


def _crew_rows(ship: Ship) -> Iterator[BoxRow]:
    yield BoxRow("Crew", "crew lost", "Crew units lost", _TALLY if ship.crew is None else ship.crew)
    parties = _TALLY if ship.boarding_parties is None else ship.boarding_parties
    yield BoxRow("Crew", "parties lost", "Boarding parties lost", parties)
    yield BoxRow("Crew", "enemy parties", "Enemy parties aboard", _TALLY)


def _boxes(craft: object) -> int:
    assert isinstance(craft, Craft)
    return craft.damage


def _keys_of(ship: Ship, system: str) -> list[str]:
    """A system that the display splits has a row for each side."""
    names = [f"L {system}", f"R {system}"] if f"L {system}" in sides_of(ship) else [system]
    return [f"system {name}" for name in names]


def _weapons(ship: Ship) -> Iterator[tuple[int, str, str]]:
    each = (weapon for weapon in ship.weapons for _ in range(weapon.count))
    return ((number, weapon.name, "+".join(weapon.arcs)) for number, weapon in enumerate(each, 1))
