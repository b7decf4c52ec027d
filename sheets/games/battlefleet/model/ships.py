"""Reads capital ships and the fighters that they carry."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from pydantic import Field

from sheets import limits
from sheets.dice.dice import Die
from sheets.files.entry import FileEntry
from sheets.files.fields import reference, whole
from sheets.files.lists import CommaListOf, in_short
from sheets.files.named_entry import BY_NAME, NamedEntry
from sheets.games.battlefleet.model.condition import ShipCondition
from sheets.games.battlefleet.model.traits import ShipTrait, find, special_key
from sheets.games.battlefleet.model.values import FASTEST, LumberingSpeed, Rating, Speed, Troops, TroopType, TurnRate
from sheets.games.battlefleet.model.weapons import (
    CONVENTIONS,
    NO_ARMOR,
    CapitalWeapon,
    FighterWeapon,
    Torpedo,
    Weapon,
)
from sheets.games.battlefleet.points.unpriced import why_unpriced
from sheets.games.battlefleet.rules.condition import UNHURT, Condition
from sheets.games.battlefleet.rules.movement import Engines
from sheets.games.battlefleet.rules.numbers import TROOP_DIE
from sheets.games.battlefleet.rules.position import Position
from sheets.games.battlefleet.rules.ship import ShipState
from sheets.games.battlefleet.rules.stats import CarriedSquadronStats, ShipStats, Special
from sheets.hexes.grid import Hex
from sheets.names import fold
from sheets.scenario.condition import AnyCondition, StatedCondition
from sheets.scenario.design import Design, Weapons
from sheets.scenario.points import Points, PointsPart
from sheets.sides import Side


def _usual_troops(values: dict[str, Any]) -> Troops:
    return Troops.CENTURIONS if Side.named(str(values["side"])) is Side.CYLON else Troops.MARINES


def _usual_hexes(values: dict[str, Any]) -> int:
    return 2 if "battlestar" in fold(str(values["class_"])) else 1


class Ship(Design):
    GAME = "battlefleet"
    CONVENTIONS = CONVENTIONS
    STATED_CONDITION = ShipCondition

    if TYPE_CHECKING:

        @property
        def weapons(self) -> Sequence[Weapon]: ...

    troops: TroopType = Field(
        default_factory=_usual_troops,
        description="Its troops: marines or centurions. By default, only Cylons have centurions.",
    )
    specials: CommaListOf[ShipTrait] = Field((), description="The game's special rules, or house rules.")

    def has(self, special: Special) -> bool:
        return find(self.specials, special) is not None

    def special_names(self) -> Sequence[str]:
        return self.stats.specials

    @property
    def troop_die(self) -> Die:
        return TROOP_DIE[self.troops]

    @property
    def payload(self) -> int:
        """Counts how many nuclear torpedoes it carries."""
        special = find(self.specials, Special.NUCLEAR_PAYLOAD)
        return special.number if special else 0

    @property
    def torpedo_launchers(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons if isinstance(weapon.launches, Torpedo)]

    @property
    @abstractmethod
    def stats(self) -> ShipStats:
        """These are its numbers, for the rules."""

    def _stats_with(self, engines: Engines) -> ShipStats:
        weapons = tuple(stats for weapon in self.weapons for stats in [weapon.stats] * weapon.count)
        return ShipStats(weapons, tuple(map(special_key, self.specials)), self.payload, self.troop_die, engines)

    def state(self, condition: AnyCondition = UNHURT) -> ShipState:
        assert isinstance(condition, Condition)
        return ShipState(self.stats, condition)

    def condition(self, damage: int = 0, stated: StatedCondition | None = None) -> Condition:
        return stated.applied_to(self, damage) if isinstance(stated, ShipCondition) else Condition(damage)

    def formula_points(self, condition: AnyCondition) -> Points:
        from sheets.games.battlefleet.points.prices import ship_points  # most commands need no odds

        return ship_points(self.state(condition))

    def why_unpriced(self) -> str | None:
        return why_unpriced(self.stats)

    def points_parts(self, condition: AnyCondition) -> Sequence[PointsPart]:
        from sheets.games.battlefleet.points.prices import ship_parts

        return ship_parts(self.state(condition))

    def uses(self) -> Iterable[NamedEntry]:
        return [weapon.launches for weapon in self.weapons if weapon.launches]


class Fighter(Ship):
    """This describes a squadron of fighters, bombers or boarding craft."""

    KIND = "fighter"
    NOUN = "a fighter"
    IS_CRAFT = True
    SORT = ("squadron", "squadrons")
    LINES: ClassVar = {"weapons": FighterWeapon}
    MISPLACED: ClassVar = NO_ARMOR | {
        "turn": "Fighters have no facing, so they need no turn rate. Remove this line.",
        "hangar": "Only a capital ship has a hangar.",
    }

    defense: Rating = Field(description="What a die needs to destroy the squadron.")
    speed: Annotated[int, whole(0, FASTEST)] = Field(description="How many hexes it moves in a turn, in any direction.")
    weapons: Weapons[FighterWeapon] = ()

    @cached_property
    def stats(self) -> ShipStats:
        return self._stats_with(Engines(self.speed))._replace(defense=self.defense)

    def summary(self) -> str:
        return f"defense {self.defense}, speed {self.speed}"


Squadrons = Annotated[int, whole(1, limits.SHIP_BOXES)]


class CarriedSquadrons(FileEntry):
    """This describes the squadrons of one craft in a hangar."""

    NOUN = "a hangar's craft"
    MISPLACED: ClassVar = {"count": "A hangar counts 'squadrons', or 'command' for craft that respawn."}

    craft: Annotated[Fighter, reference(Fighter), BY_NAME] = Field(description="The name or file of a fighter.")
    squadrons: Squadrons | None = Field(None, description="How many squadrons are aboard.")
    command: Squadrons | None = Field(None, description="For craft with respawn: the most squadrons in play at once.")

    @property
    def size(self) -> int:
        return self.command or self.squadrons or 0


class Capital(Ship):
    """This describes a capital ship."""

    KIND = "capital"
    NOUN = "a capital ship"
    LINES: ClassVar = {"weapons": CapitalWeapon, "hangar": CarriedSquadrons}
    LEAST_PAGES = 1
    NOT_OFFERED = (Special.RESPAWN, Special.BOARDING_PARTY)
    MISPLACED: ClassVar = {
        "defense": "A capital ship has armor and hull, never defense. For a small craft, add 'kind: fighter'.",
        "command": "A command rating belongs in the hangar, beside the craft that respawns.",
    }

    hexes: Annotated[int, whole(1, 2)] = Field(
        default_factory=_usual_hexes,
        description="How many hexes long it is. By default, 2 for a battlestar and otherwise 1.",
    )
    hull: Annotated[int, whole(1, limits.SHIP_BOXES)] = Field(description="How many boxes its damage track has.")
    armor: Rating = Field(description="What a damage die needs to penetrate.")
    speed: Speed = Field(description="The most that velocity can change in a turn, or 'Max 4' if lumbering.")
    turn: TurnRate = Field(description="How many clicks it may turn each turn, or 'lumbering'.")
    weapons: Weapons[CapitalWeapon] = ()
    hangar: CommaListOf[Annotated[CarriedSquadrons, in_short("craft", "squadrons")]] = ()

    @cached_property
    def stats(self) -> ShipStats:
        engines = (
            Engines(self.speed.hexes) if isinstance(self.speed, LumberingSpeed) else Engines(self.speed, int(self.turn))
        )
        hangar = tuple(CarriedSquadronStats(bay.craft.stats, bay.size) for bay in self.hangar)
        return self._stats_with(engines)._replace(hull=self.hull, armor=self.armor, hexes=self.hexes, hangar=hangar)

    @property
    def is_lumbering(self) -> bool:
        return isinstance(self.speed, LumberingSpeed)

    @property
    def length(self) -> int:
        return self.hexes

    @property
    def most_damage(self) -> int:
        return self.hull

    @property
    def strength(self) -> int:
        return self.hull

    def standing(self, condition: AnyCondition) -> str | None:
        return "destroyed" if self.is_wrecked(condition) else None

    def crewed_by(self, side: str) -> Self:
        prize = self.model_copy(update={"troops": _usual_troops({"side": side})})
        vars(prize).pop("stats", None)  # a copy keeps what the original has cached
        return prize

    def is_wrecked(self, condition: AnyCondition) -> bool:
        return self.state(condition).is_destroyed

    def covers(self, at: Hex, facing: int | None) -> set[Hex]:
        return set(Position(at, facing, self.hexes).covers()) if facing else {at}

    def squadrons(self) -> Sequence[tuple[Design, int]]:
        return [(bay.craft, bay.size) for bay in self.hangar]

    def squadron_condition(self, condition: AnyCondition, line: int, index: int) -> Condition | None:
        return self.state(condition).condition.of_squadron(line, index)

    def uses(self) -> Iterable[NamedEntry]:
        return [*(bay.craft for bay in self.hangar), *super().uses()]

    def summary(self) -> str:
        return f"hull {self.hull}, armor {self.armor}"
