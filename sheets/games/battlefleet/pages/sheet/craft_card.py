"""Draws the card of a fighter, missile or torpedo."""

from collections.abc import Callable, Iterator, Sequence

from sheets.dice.dice import Dice
from sheets.dice.distribution import decimal, percent
from sheets.games.battlefleet.model.ships import Fighter
from sheets.games.battlefleet.model.weapons import FighterWeapon, Ordnance
from sheets.games.battlefleet.odds.gunfire import kill_chance, mean_damage, penetration_chance
from sheets.games.battlefleet.pages.sheet import wording
from sheets.games.battlefleet.pages.sheet.hangar import torpedo_marks
from sheets.games.battlefleet.pages.sheet.wording import note
from sheets.games.battlefleet.pages.silhouette_choice import outline_of
from sheets.games.battlefleet.rules.numbers import BOARDING_DICE, MISSILE_MOVE
from sheets.games.battlefleet.rules.stats import Special
from sheets.games.battlefleet.rules.texts import RULES
from sheets.layout.cards import FACE_HEIGHT, FACE_WIDTH, Card, cards_of
from sheets.layout.header_footer import StatTile, tile
from sheets.layout.rule_notes import RuleNote
from sheets.layout.sheet_density import NOTE, NOTE_LEAD
from sheets.layout.silhouettes import silhouette
from sheets.paper.blocks import MIDDLE, START, beside, cell, stack, wrapped
from sheets.paper.fonts import FontStyle
from sheets.paper.panels import Panel, PanelRow, inside, rows
from sheets.paper.pen import SMALLEST, Pen, TextStyle
from sheets.paper.pictures import picture
from sheets.paper.prose import prose_lines
from sheets.paper.shapes import Block, Paint
from sheets.scenario.design import Design
from sheets.scenario.sheet_header import card_title

_WIDTH = inside(FACE_WIDTH)
_WEAPON = TextStyle(8.5, FontStyle.BOLD)
_RATINGS = range(6, 11)
_LARGEST_ART = 28
_TILE_WIDTH, _TILE_HEIGHT = 12.8, 14.5


def craft_cards(pen: Pen, craft: Design) -> list[Card]:
    """Uses the largest type that fits one card, and a large picture if there is room to spare."""
    if not isinstance(craft, Fighter | Ordnance):
        return []
    for size in (8, 7.5, 7, SMALLEST):
        panel = _face(pen, craft, size)
        if panel.height <= FACE_HEIGHT:
            break
    if (spare := FACE_HEIGHT - panel.height - 6) > _TILE_HEIGHT:
        panel = _face(pen, craft, size, min(spare, _LARGEST_ART))
    return cards_of(craft.name, panel)


def _face(pen: Pen, craft: Fighter | Ordnance, size: float, art_height: float = 0) -> Panel:
    numbers = _numbers(pen, craft)
    if art_height:
        top = [cell(each, _WIDTH, MIDDLE) for each in (_art(pen, craft, _WIDTH, art_height), numbers)]
    else:
        top = [beside([numbers, _art(pen, craft, _WIDTH - numbers.width - 1, _TILE_HEIGHT)], 1)]
    body = [*card_title(pen, _WIDTH, craft), *(PanelRow(each, 0.7, stretch=3) for each in top), *_odds(pen, craft)]
    for each in dict.fromkeys(card_notes(craft)):
        body += rows(
            prose_lines(pen, _WIDTH, (each.heading, TextStyle(size, FontStyle.BOLD)), (each.text, TextStyle(size))),
            0.25,
            stretch=1,
        )
    body += rows(pen.lines(_WIDTH, (craft.source, NOTE)), 0.2, stretch=1) if craft.source else []
    return Panel(pen, craft.KIND, FACE_WIDTH, body, RULES.say("fighter") if isinstance(craft, Fighter) else "")


def _art(pen: Pen, craft: Fighter | Ordnance, width: float, height: float) -> Block:
    if craft.picture:
        return cell(picture(craft.picture, width, height), width, MIDDLE)
    return cell(silhouette(outline_of(craft), min(width, height), Paint(pen.colors.accent)), width, MIDDLE)


def _numbers(pen: Pen, craft: Fighter | Ordnance) -> Block:
    return beside([tile(pen, stat, _TILE_WIDTH, _TILE_HEIGHT) for stat in stat_tiles(craft)], 0.8)


def stat_tiles(craft: Fighter | Ordnance) -> list[StatTile]:
    stats = [StatTile("Defense", str(craft.defense), "a die kills", shaded=True)]
    if isinstance(craft, Ordnance):
        stats += [
            StatTile("Move", str(MISSILE_MOVE), "hexes"),
            StatTile("Damage", _dice(craft.warhead.damage), "on impact"),
        ]
    else:
        stats += [StatTile("Move", str(craft.speed), "hexes")]
        stats += (
            [StatTile("Troops", f"{BOARDING_DICE}{craft.troop_die}", craft.troops)]
            if craft.has(Special.BOARDING_PARTY)
            else []
        )
    return stats


def _dice(dice: Dice) -> str:
    """Mixed dice are too long for a tile."""
    return str(dice) if len(set(dice.each)) == 1 else "mixed"


def _odds(pen: Pen, craft: Fighter | Ordnance) -> Iterator[PanelRow]:
    if isinstance(craft, Ordnance):
        means = {"Mean damage": lambda armor: decimal(mean_damage(craft.warhead, armor))}
        yield PanelRow(_table(pen, "Target’s Armor", means), 0.6, shaded=True)
        return
    for weapon in craft.weapons:
        yield from rows(weapon_odds(pen, weapon), 0.5, shaded=True)
    yield from (PanelRow(line, 0.4) for line in wrapped(torpedo_marks(craft.state()), _WIDTH, 1))


def weapon_odds(pen: Pen, weapon: FighterWeapon) -> Iterator[Block]:
    what = weapon.launches.name if weapon.launches else str(weapon.damage)
    names = [wording.trait_name(trait) for trait in weapon.rules]
    yield from pen.lines(
        _WIDTH, (wording.weapon_title(weapon), _WEAPON), (what, TextStyle(8.5)), (", ".join(names), NOTE)
    )
    if not weapon.launches:
        gun = weapon.gun
        odds: dict[str, Callable[[int], str]] = {
            "Kills Defense": lambda rating: percent(kill_chance([gun.damage], rating))
        }
        odds["Hurts Armor"] = lambda rating: percent(penetration_chance(gun, rating))
        if not weapon.is_ciws:
            yield _table(pen, "Target’s Defense", {"Chance to kill": odds["Kills Defense"]})
        elif all(len({figure(rating) for figure in odds.values()}) == 1 for rating in _RATINGS):
            yield _table(pen, "Defense or Armor", {"Chance to hurt": odds["Kills Defense"]})
        else:
            yield _table(pen, "Target", odds)


def _table(pen: Pen, title: str, lines: dict[str, Callable[[int], str]]) -> Block:
    def line(label: str, figures: Sequence[str], style: TextStyle) -> Block:
        cells = [cell(pen.label(figure, style), 6.7, MIDDLE) for figure in figures]
        return beside([cell(pen.label(label, NOTE), _WIDTH - 6.7 * len(cells), START), *cells])

    body = [line(label, list(map(figure, _RATINGS)), TextStyle(7, FontStyle.BOLD)) for label, figure in lines.items()]
    return stack([line(title, list(map(str, _RATINGS)), NOTE_LEAD._replace(face=FontStyle.REGULAR)), *body])


def card_notes(craft: Fighter | Ordnance) -> Iterator[RuleNote]:
    if isinstance(craft, Ordnance):
        if _dice(damage := craft.warhead.damage) != str(damage):
            yield RuleNote("Damage", str(damage))
        yield from (note("launching"), RuleNote("Flight", RULES.say(craft.KIND)), note("impact"))
        yield from wording.warhead_notes(craft)
    else:
        yield from wording.craft_notes(craft)
    if craft.notes:
        yield RuleNote("Notes", craft.notes)
