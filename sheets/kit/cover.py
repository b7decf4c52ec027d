"""Lays out a kit's first pages: the briefing, the set-up, the forces, and what to print, cut and bring."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from sheets.catalog import registry
from sheets.dice.dice import Die
from sheets.kit.force_lists import force_panel, has_our_points
from sheets.kit.print_settings import PrintSettings
from sheets.kit.setup_map import TaggedForce, setup_map
from sheets.layout.header_footer import dotted, footer, running_head
from sheets.layout.mat.mat import Mat
from sheets.layout.mat.pages import terrain_rows
from sheets.layout.text_pages import flow_pages, paragraphs, title_block, titled_paragraphs
from sheets.names import counted, listed, sentence
from sheets.paper.blocks import MIDDLE, cell, space
from sheets.paper.pagination import GAP, PanelColumns, height_of
from sheets.paper.panels import Panel, PanelRow, inside
from sheets.paper.shapes import Page
from sheets.scenario.arrivals import starts_late
from sheets.scenario.battle import Battle
from sheets.scenario.event_lines import event_rows, labelled_events
from sheets.scenario.event_words import event_rules
from sheets.scenario.player_terms import player_terms, secret_player_terms
from sheets.scenario.scenario import Scenario
from sheets.scenario.scenario_rules import scenario_rules
from sheets.scenario.secrets import addressee, known_sides
from sheets.scenario.suitability import players_and_length, what_it_teaches
from sheets.scenario.victory_terms import secret_victory_terms, side_terms
from sheets.sides import side_key

_LEAST_MAP, _GOOD_MAP, _MOST_MAP = 62, 93, 150
_MOST_UNEVEN = 20


class Cover:
    """The cover is one page if all fits with a readable map. Otherwise the rest shares the track’s, or has its own."""

    def __init__(
        self,
        settings: PrintSettings,
        battle: Battle,
        mat: Mat | None,
        story: list[PanelColumns],
        forces: list[PanelColumns],
        has_track: bool = False,
    ) -> None:
        self._settings, self._battle, self._mat, self._story, self._forces = settings, battle, mat, story, forces
        self._has_track, self._track, self._set_up = has_track, cache(self._track_bands), cache(self._set_up_band)

    @classmethod
    def of_kit(cls, settings: PrintSettings, battle: Battle, mat: Mat | None) -> "Cover":
        forces = list(_forces(settings, battle))
        return cls(settings, battle, mat, list(_briefing_panels(settings, battle)), forces, has_track=True)

    @classmethod
    def of_secrets(cls, settings: PrintSettings, battle: Battle, mat: Mat | None) -> "Cover":
        """The cover of a side's secrets has a map only if it has a hidden force to place."""
        secrets = battle.secrets()
        story = [_secrets_panel(settings, battle)]
        return cls(settings, battle, mat if secrets.pieces else None, story, list(_forces(settings, secrets)))

    def pages(self, instructions: Sequence[tuple[str, str]]) -> list[Page]:
        pen, area, battle, scenario = self._settings.pen, self._settings.area, self._battle, self._battle.scenario
        sides = list(dict.fromkeys([*battle.by_side(), *([] if battle.viewer else known_sides(scenario))]))
        about = [
            _who_fights(battle, sides) if len(sides) <= 3 else None,
            counted(scenario.turns, scenario.conventions.turn) if scenario.turns else None,
            f"for {addressee(battle.viewer)} only" if battle.viewer else None,
        ]
        head = title_block(
            pen, area.width, scenario.name, "\n".join(filter(None, [dotted(about), _suits(scenario)])), 28
        )
        to_do = titled_paragraphs(pen, inside(area.width), [*instructions, ("Bring", _to_bring(battle))], pad=0.3)
        last = PanelColumns.of([Panel(pen, "Print, cut and bring", area.width, to_do)])
        credits = [registry.printer(scenario.game).credit, scenario.source]
        head_of_track = title_block(pen, area.width, "Battle track", f"{scenario.name}. Keep this page on the table.")
        below_any_head = area.height - footer(pen, area.width, credits).height - 2 * GAP
        room = below_any_head - head_of_track.height
        parts = [[*self._story, *self._forces, last]]
        if self._mat:
            rooms = [below_any_head - each.height for each in (head, running_head(pen, area.width, scenario.name))]
            parts = self._parts_with_a_map(last, rooms, room - height_of(self._track(0)) - GAP)
        if not self._track(0):
            return flow_pages(pen, area, scenario.name, head, parts, credits)
        if parts[1:] and (left := room - height_of(parts[1]) - GAP) >= height_of(self._track(0)):
            parts, track = parts[:1], [*self._track(left), *parts[1]]
        else:
            track = self._track(room)
        return [
            *flow_pages(pen, area, scenario.name, head, parts, credits),
            *flow_pages(pen, area, "Battle track", head_of_track, [track], credits, bookmark="Battle track"),
        ]

    def _parts_with_a_map(
        self, last: PanelColumns, rooms: Sequence[float], under_the_track: float
    ) -> list[list[PanelColumns]]:
        """Gives the bands of each page. Fewer pages count most, then a map of a good size, then no page left bare."""
        story, forces, set_up = self._story, self._forces, self._set_up(0)
        in_order = [*story, set_up, *forces, last]
        ways = [[in_order], *([in_order[:cut], in_order[cut:]] for cut in range(len(in_order) - 1, 0, -1))]
        ways.append([[*story, *forces], [set_up, last]])
        found = []
        for way in ways:
            with_map = next(index for index, part in enumerate(way) if any(band is set_up for band in part))
            spare = [room - height_of(part) for room, part in zip(rooms, way, strict=False)]
            map_height = min(int(spare[with_map] - GAP), _MOST_MAP)
            if map_height >= _LEAST_MAP and min(spare) >= 0:
                spare[with_map] -= map_height
                is_under_the_track = self._track(0) and not with_map and height_of(way[-1]) <= under_the_track
                emptiest = 0 if is_under_the_track or not way[1:] else max(spare)
                found.append(((bool(emptiest), -min(map_height, _GOOD_MAP), emptiest), way, map_height))
        _, way, map_height = min(found, key=lambda each: each[0], default=(None, [in_order], 2 * _LEAST_MAP))
        return [[self._set_up(map_height) if band is set_up else band for band in part] for part in way]

    def _track_bands(self, height: float) -> list[PanelColumns]:
        printer, pen = registry.printer(self._battle.scenario.game), self._settings.pen
        panels = printer.track(pen, self._settings.area.width, height, self._battle) if self._has_track else []
        return [PanelColumns.of([panel]) for panel in panels]

    def _set_up_band(self, map_height: float) -> PanelColumns:
        assert self._mat
        pen, width = self._settings.pen, self._settings.area.width
        tone, scenario = self._mat.pen.colors.tone, self._battle.scenario
        forces = [
            TaggedForce(piece.tag, piece.force, tone, starts_late(piece.force, scenario))
            for piece in self._battle.pieces
            if piece.force
        ]
        drawing = setup_map(forces, self._mat, inside(width), map_height) if map_height else space()
        body = [
            PanelRow(cell(drawing, inside(width), MIDDLE), 0.6, stretch=8),
            *terrain_rows(pen, inside(width), self._mat),
        ]
        body += paragraphs(pen, inside(width), self._mat.notes or "")
        hint = f"Facing {scenario.conventions.rose.names[12]} is up. An arrow is a ship’s bow."
        if any(each.is_late for each in forces):
            hint += " Those numbered in a white circle arrive later."
        return PanelColumns.of([Panel(pen, "Set-up", width, body, hint)])


def _suits(scenario: Scenario) -> str:
    """Gives a line like '3 to 5 players, about 2 hours · Teaches escorts and escapes'."""
    teaches = what_it_teaches(scenario).removesuffix(".")
    return sentence(dotted([players_and_length(scenario) or None, teaches or None]))


def _who_fights(battle: Battle, sides: Sequence[str]) -> str:
    teams: dict[str | None, list[str]] = {}
    for side in sides:
        teams.setdefault(battle.scenario.team_of.get(side_key(side)), []).append(side)
    if len(teams) > 2:  # who is against whom may be only in the story
        return listed(sides, "and")
    return " against ".join(listed(allies, "and") for allies in teams.values())


def _forces(settings: PrintSettings, battle: Battle) -> Iterator[PanelColumns]:
    sides, width = list(battle.by_side().items()), settings.area.width
    explains_points = next((side for side, pieces in sides if has_our_points(pieces)), None)
    for start in range(0, len(sides), 2):
        pair = sides[start : start + 2]
        each = (width - GAP * (len(pair) - 1)) / len(pair)
        panels = (force_panel(settings.pen_for(side), each, side, own, side == explains_points) for side, own in pair)
        yield PanelColumns.of(*([panel] for panel in panels))


def _special_rules(battle: Battle) -> list[tuple[str, str]]:
    rules = [
        (f"{rule.name} ({rule.secret_of} secret)" if rule.secret_of else rule.name, rule.text)
        for rule in battle.special_rules
    ]
    return rules + [(rule.name, rule.text) for rule in scenario_rules(battle)]


def _secrets_panel(settings: PrintSettings, battle: Battle) -> PanelColumns:
    """It repeats a rule from the kit only if the viewer knows more of it than the others do."""
    pen, width, secrets, public = settings.pen, settings.area.width, battle.secrets(), Battle.of(battle.scenario)
    if secrets.pieces or secrets.special_rules or secret_player_terms(battle):
        lead = "These pages add to the kit that everyone sees. Keep them out of the other players’ sight."
    else:
        lead = "You have no secrets in this battle. Keep this page to yourself, so that nobody else can tell."
    known_to_all = _special_rules(public)
    rules = [rule for rule in _special_rules(battle) if rule not in known_to_all]
    body = paragraphs(pen, inside(width), lead) + titled_paragraphs(pen, inside(width), rules)
    if victory := secret_victory_terms(battle):
        body += paragraphs(pen, inside(width), victory)
    return PanelColumns.of([Panel(pen, "Secrets", width, body)])


def _briefing_panels(settings: PrintSettings, battle: Battle) -> Iterator[PanelColumns]:
    pen, scenario, width = settings.pen, battle.scenario, settings.area.width
    of_events = list(event_rules(battle))
    rules = [rule for rule in _special_rules(battle) if rule not in of_events]
    victory, of_players = side_terms(battle), player_terms(battle)
    if story := "\n\n".join(filter(None, [scenario.briefing, scenario.notes])):
        yield PanelColumns.of([Panel(pen, "Briefing", width, paragraphs(pen, inside(width), story))])

    def terms(wide: float) -> list[PanelColumns]:
        panels = [Panel(pen, "Victory", wide, paragraphs(pen, inside(wide), victory))] if victory else []
        more = [Panel(pen, "Special rules", wide, titled_paragraphs(pen, inside(wide), rules))] if rules else []
        more += [Panel(pen, "Players", wide, paragraphs(pen, inside(wide), of_players))] if of_players else []
        columns = [each for each in (panels, more) if each]
        return [PanelColumns.of(each) for each in columns] if wide == width else [PanelColumns.of(*columns)]

    # Side by side they are easier to read, unless one is so much the longer that it wastes the page.
    has_two = victory and (rules or of_players)
    bands = terms((width - GAP) / 2 if has_two else width)
    if has_two and height_of(bands) - min(each.height for each in bands[0].columns) > _MOST_UNEVEN:
        bands = min(bands, terms(width), key=height_of)
    yield from bands
    if events := labelled_events(battle):
        body = event_rows(pen, inside(width), scenario, events) + paragraphs(pen, inside(width), of_events[-1][1])
        yield PanelColumns.of([Panel(pen, "Events", width, body)])


def _to_bring(battle: Battle) -> str:
    most: Counter[Die] = Counter()
    handfuls = list(registry.printer(battle.scenario.game).dice(battle.designs))
    for dice in handfuls:
        most |= Counter(Die(10) if die == Die(9) else die for die in dice.each)
    d9 = " (a d9 is a d10)" if any(Die(9) in dice.each for dice in handfuls) else ""
    d2 = " (a d2 is any die: odd is 1, even is 2)" if most.pop(Die(2), 0) else ""
    book = f"{sentence(battle.scenario.conventions.needs)}, pencils" if battle.scenario.conventions.needs else "Pencils"
    return f"{book}, an eraser, and at least {listed((f'{most[die]}{die}' for die in sorted(most)), 'and')}{d9}{d2}."
