"""Says when a design lies beyond all that the formula was tested on."""

from collections.abc import Iterator

from sheets.games.battlefleet.rules.stats import ShipStats

MOST_HULL, MOST_ARMOR, MOST_WEAPONS, MOST_SQUADRONS = 200, 11, 40, 24
MOST_DEFENSE, MOST_CRAFT_WEAPONS, MOST_CRAFT_NUKES = 12, 8, 8


def why_unpriced(ship: ShipStats) -> str | None:
    causes = dict.fromkeys(
        f"{what.format(value)}, and our formula holds only up to {most}."
        for what, value, most in _limited_values(ship)
        if value > most
    )
    return " ".join(causes) or None


def _limited_values(ship: ShipStats) -> Iterator[tuple[str, int, int]]:
    if not ship.is_capital:
        yield from _of_a_squadron(ship, "It")
        return
    yield "It has Armor {}", ship.armor, MOST_ARMOR
    yield "It has {:,} hull", ship.hull, MOST_HULL
    yield "It has {} weapons", len(ship.weapons), MOST_WEAPONS
    yield "It has {:,} squadrons", sum(bay.squadrons for bay in ship.hangar), MOST_SQUADRONS
    for bay in ship.hangar:
        yield from _of_a_squadron(bay.craft, "A craft in its hangar")


def _of_a_squadron(craft: ShipStats, subject: str) -> Iterator[tuple[str, int, int]]:
    yield subject + " has Defense {}", craft.defense, MOST_DEFENSE
    yield subject + " has {} weapons", len(craft.weapons), MOST_CRAFT_WEAPONS
    yield subject + " has {:,} nuclear torpedoes", craft.payload, MOST_CRAFT_NUKES
