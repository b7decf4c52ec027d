"""The rules in brief, topic by topic, for any width."""

from collections.abc import Iterator, Sequence

from sheets.aids.reference import Figure, Topics, figures_of, rule_row
from sheets.files.named import with_all_used
from sheets.games.battlefleet.model.ships import Capital, Ship
from sheets.games.battlefleet.model.traits import Special, WeaponRule
from sheets.games.battlefleet.model.weapons import Ordnance
from sheets.games.battlefleet.rules.texts import RULES
from sheets.games.battlefleet.rules.turn import PHASES
from sheets.games.battlefleet.sheet.wording import key
from sheets.games.battlefleet.tables import diagrams
from sheets.games.battlefleet.tables.odds_tables import odds_rows
from sheets.games.design import Design
from sheets.paper.panels import Panel, Row, inside
from sheets.paper.pen import Pen

ALL_SPECIALS = sorted(key(rule) for rule in (*Special, *WeaponRule))

_TOPICS: Topics = {
    "The turn": ["battle", *PHASES],
    "Moving ships": ["velocity", "facing", diagrams.movement, "lumbering", "sharing-hexes"],
    "Arcs and range": ["arcs", diagrams.one_hex_arcs],
    "Two-hex ships": ["two-hex-ships", diagrams.two_hex_arcs],
    "Fire and damage": ["to-hit", "armor", "defense", "criticals", "d9"],
    "Missiles": ["launching", "missile", "torpedo", "impact", diagrams.missile_reach],
    "Fighters": ["hangar", "fighter", "fighter-fire"],
}

FIGURES = figures_of(_TOPICS) | {"missile": [diagrams.missile_reach], "velocity": [diagrams.movement]}


def specials_in(designs: Sequence[Design]) -> list[str]:
    rules: set[object] = set()
    for design in with_all_used(designs):
        if isinstance(design, Ordnance):
            rules.update(trait.rule for trait in design.rules)
        if isinstance(design, Ship):
            rules.update(trait.rule for trait in design.specials)
            rules.update(trait.rule for weapon in design.weapons for trait in weapon.rules)
            rules.update(WeaponRule.CIWS for each in design.weapons if each.is_ciws)
            rules.update([WeaponRule.NUCLEAR_DETONATION] if design.payload else [])
        if isinstance(design, Capital):
            rules.update(WeaponRule.FLAK_MODE for weapon in design.weapons if weapon.flak)
    return sorted(key(rule) for rule in (*Special, *WeaponRule) if rule in rules)


def reference_panels(pen: Pen, width: float, size: float, specials: Sequence[str]) -> list[Panel]:
    panels = [
        Panel(pen, title, width, list(_rows(pen, inside(width), size, parts))) for title, parts in _TOPICS.items()
    ]
    panels.append(Panel(pen, "Odds", width, list(odds_rows(pen, inside(width), size))))
    if specials:
        panels.append(Panel(pen, "Special rules", width, list(_rows(pen, inside(width), size, specials))))
    return panels


def _rows(pen: Pen, width: float, size: float, parts: Sequence[str | Figure]) -> Iterator[Row]:
    for part in parts:
        if isinstance(part, str):
            name = f"{PHASES.index(part) + 1}\xa0{RULES.name(part)}" if part in PHASES else RULES.name(part)
            yield rule_row(pen, width, size, RULES, part, name)
        else:
            yield from part(pen, width, size)
