"""A condition is what has happened to a ship. Its design and its position are values of their own."""

from typing import NamedTuple

from sheets.games.sfb.rules.numbers import ARMOR_REPAIRS, Track


class Condition(NamedTuple):
    damage: int = 0
    """This is the armor lost from a single pool."""
    bank_damage: tuple[int, ...] = ()
    """Each bank of an asteroid ship has the armor that it lost. It is empty if all are whole."""
    systems_lost: tuple[tuple[str, int], ...] = ()
    weapons_destroyed: frozenset[int] = frozenset()
    """Weapons go by their numbers on the display."""
    tracks_lost: tuple[tuple[Track, int], ...] = ()
    craft_lost: tuple[int, ...] = ()
    """Each line of the ship's craft has the number that it lost. It is empty if none is lost."""
    left_side_lost: tuple[tuple[str, int], ...] = ()
    """Where a scenario names the sides of a paired system, this many of its lost boxes are on the left."""

    def lost_from_bank(self, index: int) -> int:
        return self.bank_damage[index] if self.bank_damage else 0

    def lost_for_good_from_bank(self, index: int) -> int:
        """Only so many boxes can be repaired in one scenario, even if all the repairs go to this bank."""
        return max(0, self.lost_from_bank(index) - ARMOR_REPAIRS)

    def lost_from_system(self, system: str) -> int:
        return dict(self.systems_lost).get(system, 0)

    def lost_by_side(self, system: str) -> tuple[int, int]:
        """Gives the losses on the left and the right. They are shared evenly unless the sides were named."""
        lost = self.lost_from_system(system)
        left = dict(self.left_side_lost).get(system, left_and_right(lost)[0])
        return left, lost - left

    def lost_from_track(self, track: Track) -> int:
        return dict(self.tracks_lost).get(track, 0)

    def lost_from_craft(self, line: int) -> int:
        return self.craft_lost[line] if self.craft_lost else 0

    @property
    def boxes_lost(self) -> int:
        """This counts armor, systems and weapons."""
        systems = sum(boxes for _, boxes in self.systems_lost)
        return self.damage + sum(self.bank_damage) + systems + len(self.weapons_destroyed)


UNHURT = Condition()


def left_and_right(boxes: int) -> tuple[int, int]:
    """An odd box goes to the left."""
    return boxes - boxes // 2, boxes // 2
