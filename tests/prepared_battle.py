"""A battle from a prepared position, with loaded dice. Whatever a test does not order stays where it is."""

import re

import pytest

from sheets.dice.roller import DiceRoller
from sheets.games.battlefleet.battle_setup import battle_setup
from sheets.games.battlefleet.engine.engine import apply, legal_orders, play_out_phase, proceed
from sheets.games.battlefleet.engine.orders import IllegalOrder, MoveMissiles, MoveShip, Pass
from sheets.games.battlefleet.engine.state import starting_state
from sheets.hexes.grid import Hex
from tests.builders import design

at = Hex.parse
GUN = {"name": "Gun", "arcs": "turret", "to_hit": "2d10", "damage": "2d12"}
FLAK_GUN = GUN | {"flak": "1d10"}
FLAK = {"name": "Flak", "damage": "1d10", "rules": "reactive fire"}
CIWS = {"name": "Point Defense", "damage": "2d10", "rules": "ciws"}
CANNON = {"name": "Cannon", "damage": "1d10"}
CRAFT = [
    {"kind": "missile", "name": "Dart", "defense": 9, "damage": "1d12"},
    {"kind": "torpedo", "name": "Fish", "defense": 9, "damage": "1d12"},
    {"kind": "fighter", "name": "Wasp", "defense": 8, "speed": 6, "weapons": [CANNON], "specials": "dogfight"},
    {
        "kind": "fighter",
        "name": "Gnat",
        "defense": 7,
        "speed": 6,
        "weapons": [CANNON],
        "specials": "respawn, ccia, dogfight",
    },
    {"kind": "fighter", "name": "Pod", "defense": 8, "speed": 6, "specials": "boarding party", "troops": "centurions"},
    {
        "kind": "fighter",
        "name": "Hornet",
        "defense": 7,
        "speed": 6,
        "weapons": [CANNON, {"name": "Rack", "count": 2, "launches": "Fish"}],
        "specials": "nuclear payload (1)",
    },
]
_OF_A_FORCE = {"at", "facing", "velocity", "damage", "condition", "zone", "edge", "arrives", "arrival_roll", "hidden"}
_OF_A_FORCE |= {"launched", "immobile", "respawn", "side", "player"}


def launcher(missile="Dart", count=1, **keys):
    return {"name": "Launcher", "count": count, "launches": missile} | keys


def blue(where=None, **keys):
    """The keys are a force's or a design's. Ships get the labels 1, 2 and so on."""
    return {"side": "colonial", "facing": 12, "velocity": 0} | ({"at": where} if where else {}) | keys


def red(where=None, **keys):
    return blue(where, **{"side": "cylon"} | keys)


def craft(name, side, where, **keys):
    return {"ship": name, "side": side, "at": where} | keys


def prepared_scenario(*ships, features=(), designs=(), **keys):
    forces, designs = [], list(designs)
    for number, ship in enumerate(ships, 1):
        if "ship" in ship:
            forces.append(ship)
            continue
        name = ship.get("name", f"Ship {number}")
        forces.append(
            {"ship": name} | {key: value for key, value in ship.items() if key in _OF_A_FORCE and value is not None}
        )
        numbers = {"name": name, "side": ship["side"], "hull": 20, "armor": 8, "speed": 2, "turn": 1}
        designs.append(numbers | {key: value for key, value in ship.items() if key not in _OF_A_FORCE})
    hexmap = {"kind": "map", "name": "Table", "columns": 30, "rows": 20, "features": list(features)}
    return design({"name": "Test", "map": "Table", "forces": forces} | keys, hexmap, *designs, *CRAFT)


class LoadedDice:
    """Each purpose has its own faces. When they run out, the Colonials win the initiative and any other die shows 2."""

    def __init__(self):
        self.faces, self.rolled = {}, []

    def roll(self, dice, purpose):
        purpose = re.sub(r"^(gun|missile|squadron) \d+ ", "", purpose)
        self.rolled.append((purpose, str(dice)))
        loaded = self.faces.get(purpose, [])
        usual = {"Colonial initiative": 12, "Cylon initiative": 6}.get(purpose, 2)
        return [loaded.pop(0) if loaded else usual for _ in dice.each]


class PreparedBattle:
    def __init__(self, *ships, **keys):
        self.state = starting_state(battle_setup(prepared_scenario(*ships, **keys)))
        self.dice = LoadedDice()
        self.roller = DiceRoller(self.dice)

    def __getitem__(self, label):
        return self.state.units[label]

    def load(self, **faces):
        for purpose, each in faces.items():
            self.dice.faces.setdefault(purpose.replace("_", " "), []).extend(each)
        return self

    def rolls(self, purpose):
        return [dice for each, dice in self.dice.rolled if each == purpose]

    def events(self, kind):
        return [event for _, event in self.roller.log if isinstance(event, kind)]

    def salvos(self):
        return [(str(each.at), each.count) for each in self.state.salvos.values()]

    def until(self, choice, team=None, turn=None):
        """Plays on to a decision, and gives the labels that wait for it."""

        def is_reached():
            decision = self.state.decision
            return (
                decision
                and decision.choice is choice
                and team in (None, decision.team)
                and turn in (None, self.state.turn)
            )

        self._play(is_reached)
        assert is_reached()
        return list(self.state.decision.waiting)

    def through(self, turn, phase):
        """Plays until that phase is over."""
        self._play(lambda: (self.state.turn, self.state.phase) > (turn, phase))
        return self

    def order(self, *orders):
        for each in orders:
            apply(self.state, each, self.roller)
        return self

    def proceed(self):
        """Rolls what needs no choice, up to the end of this phase."""
        play_out_phase(self.state, self.roller)

    def legal(self, label):
        return legal_orders(self.state, label)

    def refusal(self, order):
        """Gives the rule that refuses it, and sees that nothing has changed."""
        before, events = self.state.copy(), len(self.roller.log)
        with pytest.raises(IllegalOrder) as refused:
            self.order(order)
        assert (self.state, len(self.roller.log)) == (before, events)
        assert str(refused.value).startswith("That order goes against the rule ‘")
        return refused.value.rule

    def _play(self, is_done):
        while not is_done() and not self.state.outcome:
            assert self.state.turn < 12
            if self.state.decision:
                self.order(self._idle_order(self.state.decision.waiting[0]))
            else:
                proceed(self.state, self.roller)

    def _idle_order(self, label):
        legal = self.legal(label)
        if isinstance(legal[-1], Pass):
            return legal[-1]
        if isinstance(legal[0], MoveShip):
            return min(legal, key=lambda move: (move.facing != self[label].facing, move.velocity))
        if isinstance(legal[0], MoveMissiles):
            return MoveMissiles(label, self.state.salvos[label].facing)
        return legal[0]
