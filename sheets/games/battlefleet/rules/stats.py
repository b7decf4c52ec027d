"""Holds a design's numbers as plain values, which is all that the rules know of it."""

from enum import StrEnum
from typing import NamedTuple

from sheets.dice.dice import Dice, Die
from sheets.games.battlefleet.rules.movement import Engines
from sheets.games.battlefleet.rules.position import Arc
from sheets.games.battlefleet.rules.shot import Gun


class Special(StrEnum):
    BOARDING_PARTY = "boarding party"
    CCIA = "ccia"
    DOGFIGHT = "dogfight"
    NETWORKED = "networked computer systems"
    NUCLEAR_PAYLOAD = "nuclear payload"
    RESPAWN = "respawn"
    TACTICAL_NET = "tactical net"


class OrdnanceStats(NamedTuple):
    """These are the numbers of a missile or a torpedo."""

    name: str
    defense: int
    warhead: Gun
    is_torpedo: bool
    is_nuclear: bool

    @property
    def is_payload(self) -> bool:
        """A nuclear torpedo comes out of its ship's Nuclear Payload."""
        return self.is_torpedo and self.is_nuclear


class WeaponStats(NamedTuple):
    """These are the numbers of one gun or one launcher."""

    name: str
    arcs: tuple[Arc, ...]
    gun: Gun | None = None
    flak_mode: Dice | None = None
    is_ciws: bool = False
    is_reactive: bool = False
    launches: OrdnanceStats | None = None

    @property
    def rolls_to_hit(self) -> bool:
        return bool(self.gun and self.gun.to_hit)

    @property
    def flak_dice(self) -> Dice | None:
        """A gun in flak mode rolls that mode's dice, and a reactive weapon rolls its damage dice."""
        if self.flak_mode:
            return self.flak_mode
        return self.gun.damage if self.gun and self.is_reactive else None

    @property
    def is_torpedo_launcher(self) -> bool:
        return bool(self.launches and self.launches.is_torpedo)


class CarriedSquadronStats(NamedTuple):
    """These are the squadrons of one craft."""

    craft: "ShipStats"
    squadrons: int


class ShipStats(NamedTuple):
    """These are the numbers of a capital ship, which has a hull, or of a squadron, which has a defense."""

    weapons: tuple[WeaponStats, ...]
    """Weapon 1 on the sheet comes first."""
    specials: tuple[str, ...]
    """Each is a `Special`, or the name of a house rule."""
    payload: int
    troop_die: Die
    engines: Engines
    hull: int = 0
    armor: int = 0
    defense: int = 0
    hexes: int = 1
    hangar: tuple[CarriedSquadronStats, ...] = ()

    @property
    def is_capital(self) -> bool:
        return self.hull > 0

    @property
    def all_torpedoes(self) -> int:
        return self.plain_torpedoes + self.payload

    @property
    def plain_torpedoes(self) -> int:
        """A squadron carries one for each launcher. Its nuclear ones are counted by its payload."""
        return sum(bool(each.launches and not each.launches.is_payload) for each in self.weapons)
