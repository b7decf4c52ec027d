"""Makes the form of a Battlefleet battle, and of its map."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sheets.actions.form_field import FieldKind
from sheets.hexes.facings import HOURS, is_point
from sheets.hexes.grid import Edge
from sheets.hexes.terrain import Mover, Terrain
from sheets.names import sentence
from sheets.scenario.goals import Goal, Trigger
from sheets.scenario.objective import ENEMY, OWN
from sheets.web.workshop.controls import Control, Preset, name_and_text

MAP = "map."
USUAL_SIDES = ("Colonial", "Cylon")
_NUMBER, _MENU, _FLAG, _ANY_OF = FieldKind.NUMBER, FieldKind.MENU, FieldKind.FLAG, FieldKind.ANY_OF
_SPACE_TERRAIN = (Terrain.ASTEROIDS, Terrain.NEBULA, Terrain.PLANET, Terrain.STATION, Terrain.ZONE, Terrain.LABEL)
_TERRAIN = {
    "asteroids": Preset("Asteroids", {"type": "asteroids", "damage": "2d10", "destroys": ["missiles"]}),
    "planet": Preset("Planet", {"type": "planet", "radius": "1", "destroys": list(Mover), "blocks_fire": "true"}),
    "nebula": Preset("Nebula", {"type": "nebula", "radius": "2", "blocks_fire": "true"}),
    "station": Preset("Station", {"type": "station"}),
    "zone": Preset("Zone", {"type": "zone", "label": "Zone"}),
}


class BattleNames(NamedTuple):
    """These are what the battle's fields can name."""

    sides: Sequence[str] = USUAL_SIDES
    ships: Mapping[str, str] = {}
    """Each name has the words for it in the form."""
    squadrons: Mapping[str, str] = {}
    """These are forces of their own."""
    zones: Sequence[str] = ()
    specials: Mapping[str, str] = {}
    players: Mapping[str, str] = {}

    @property
    def forces(self) -> dict[str, str]:
        return {**self.ships, **self.squadrons}


def _options(words: Iterable[str]) -> dict[str, str]:
    return {str(word): sentence(word) for word in words}


def _hours(hours: Iterable[int]) -> dict[str, str]:
    return {str(hour): f"{hour} o’clock" for hour in hours}


def battle_controls(names: BattleNames) -> list[Control]:
    sides = _options(names.sides)
    readers = {**sides, **names.players, "referee": "The referee"}
    secret = Control("for", "Secret of", _MENU, "Only this side or player may read it.", readers)
    return [
        Control("name", "Name"),
        Control("briefing", "Briefing", FieldKind.PROSE, "The story, for the first page of the kit."),
        Control("players", "Players", help="How many it suits, like 2 or 3 to 5."),
        Control("minutes", "Minutes", _NUMBER, "About how long it takes."),
        Control("teaches", "It teaches", help="A few words, like escorts and escapes."),
        Control("turns", "Turns", _NUMBER, "How long the battle lasts."),
        Control(
            "missile_life", "Missile life", _NUMBER, "How many turns a missile flies. If empty, it never burns out."
        ),
        Control("set_up_first", "Sets up first", _MENU, "This side places its ships in their zones first.", sides),
        Control("allies", "Allies", FieldKind.PAIRS, "Who commands whom, like Civilian: Colonial."),
        Control("objectives", "Objectives", FieldKind.LINES, controls=_objective(names), presets=_goals(names)),
        Control("events", "Events", FieldKind.LINES, controls=_event(names), presets=_triggers(names)),
        Control("starting_points", "Head start", FieldKind.PAIRS, "A side's score at the start, like Cylon: 3."),
        Control("victory", "Other terms", FieldKind.PROSE, "They are printed, but the computer does not play them."),
        Control(
            "special_rules",
            "Special rules",
            FieldKind.LINES,
            controls=[*name_and_text(), secret],
            presets={"rule": Preset("Rule of your own", {"name": "My rule"})},
        ),
        Control("forces", "Forces", FieldKind.LINES, controls=_force(names)),
        Control("source", "Credit", help="Whose work this is. It is printed at the foot of the page."),
    ]


def _force(names: BattleNames) -> list[Control]:
    folded = [
        Control("count", "Ships alike", _NUMBER, "Several need a zone or an edge to start in."),
        Control("zone", "Or in a zone", _MENU, "The player picks the hex.", _options(names.zones)),
        Control("edge", "Or on an edge", _MENU, "The player picks the hex.", _options(Edge)),
        Control("velocity", "Velocity", _NUMBER, "At the start, if it is not the usual one."),
        Control("arrival_roll", "Arrival roll", _NUMBER, "What a d6 must reach for it to arrive."),
        Control("launched", "Launched", FieldKind.PAIRS, "Squadrons already out, like Viper: 2."),
        Control("immobile", "It cannot move", _FLAG),
        Control("hidden", "It is hidden", _FLAG, "Only its own side and the referee know of it."),
    ]
    return [
        Control("ship", "Ship", FieldKind.HIDDEN),
        Control("name", "Name", help="If empty, it keeps its design's name."),
        Control("player", "Player", help="The kit gives each player their own pages."),
        Control("side", "Side", _MENU, options=_options(dict.fromkeys([*names.sides, "Civilian"]))),
        Control("at", "Hex", _NUMBER, "Or tap the map."),
        Control("facing", "Facing", _MENU, "12 is up.", _hours(HOURS)),
        Control("damage", "Damage", _NUMBER, "Hull lost before the battle."),
        Control("arrives", "Arrives", _NUMBER, "The turn in which it enters."),
        *(replace(each, is_folded=True) for each in folded),
    ]


def _objective(names: BattleNames) -> list[Control]:
    def ships_for(goal: Goal) -> dict[str, str]:
        everyone = {ENEMY: "Every enemy ship"} if goal.is_about_enemies else {OWN: "Every own ship"}
        return everyone | (dict(names.ships) if goal in (Goal.CAPTURE, Goal.DAMAGE) else names.forces)

    zones = _options(names.zones)
    exits = zones | _options(f"{edge} edge" for edge in Edge)
    return [
        Control(
            "side",
            "For",
            _MENU,
            "If no side or player is given, it is for each side that can meet it.",
            _options(names.sides),
        ),
        *(
            Control(goal.value, f"Ships to {verb}", _ANY_OF, options=ships_for(goal))
            for goal, verb in zip(Goal, ("wreck", "capture", "damage", "keep", "get away"), strict=False)
        ),
        Control("hold", "Zone to hold", _MENU, "Add zones on the map.", zones),
        Control("by", "Way out", _MENU, "Or give the turn on which they jump.", exits),
        Control("turn", "Turn", _NUMBER, "It counts at the end of this turn."),
        Control("points", "Score", help="For each ship, box or zone. Type hull to score a ship's full hull."),
        Control("result", "Or at once", _MENU, "This ends the battle.", {"win": "Win", "draw": "Draw"}),
        Control(
            "count", "How many", _NUMBER, "The ships or damage that the result needs. If empty, all.", is_folded=True
        ),
        Control("player", "For one player", _MENU, "Name the players on their ships.", names.players, is_folded=True),
        Control("hidden", "It is secret", _FLAG, "Only those it is for and the referee know of it.", is_folded=True),
        Control("special", "Only its", _MENU, "A special, in place of the whole ship.", names.specials, is_folded=True),
        Control("after", "Only after these have gone", _ANY_OF, options=names.forces, is_folded=True),
        Control("needs", "Needs", _MENU, "A special that must still work.", names.specials, is_folded=True),
    ]


def _goals(names: BattleNames) -> dict[str, Preset]:
    def preset(goal: Goal, label: str, values: Mapping[str, str | list[str]]) -> tuple[str, Preset]:
        hides = [each.value for each in Goal if each is not goal]
        hides += [] if goal is Goal.ESCAPE else ["by", "after", "needs"]
        hides += [] if goal in (Goal.WRECK, Goal.SURVIVE) else ["special"]
        return goal.value, Preset(label, values, goal, [*hides, "turn"] if goal.is_about_enemies else hides)

    side = next(iter(names.sides))
    return dict(
        [
            preset(Goal.WRECK, "Wreck", {"wreck": [ENEMY], "points": "hull"}),
            preset(Goal.CAPTURE, "Capture", {"capture": [ENEMY], "points": "hull"}),
            preset(Goal.DAMAGE, "Damage", {"damage": [ENEMY], "points": "1"}),
            preset(Goal.SURVIVE, "Survive", {"survive": [OWN], "points": "10"}),
            preset(Goal.ESCAPE, "Escape", {"side": side, "escape": [OWN], "by": "east edge", "points": "hull"}),
            preset(Goal.HOLD, "Hold a zone", {"hold": next(iter(names.zones), ""), "points": "30"}),
        ]
    )


def _event(names: BattleNames) -> list[Control]:
    sides = {side: f"{sentence(side)} ships" for side in names.sides}
    ships, forces = {**names.ships, **sides}, names.forces | sides
    folded = [
        Control("count", "How many", _NUMBER, "The ships or damage that it takes. If empty, 1."),
        Control("special", "Or only its", _MENU, "It is enough to destroy this special.", names.specials),
        Control("needs", "The jump needs", _MENU, "A special that must still work.", names.specials, goes_with="jump"),
        Control("name", "Name", help="A heading for it on the briefing."),
    ]
    return [
        Control("turn", "In turn", _NUMBER, "It happens in Game Effects."),
        Control("damaged", "Once one of these is damaged", _ANY_OF, options=ships),
        Control("wrecked", "Once one of these is wrecked", _ANY_OF, options=forces),
        Control("captured", "Once one of these is captured", _ANY_OF, options=ships),
        Control("entered", "Zone", _MENU, "Add zones on the map.", _options(names.zones)),
        Control("by", "Once one of these is in it", _ANY_OF, options=forces),
        Control("arrive", "Then these arrive", _ANY_OF, options=names.forces),
        Control("jump", "Then these jump", _ANY_OF, options=names.forces),
        Control("to", "They jump to", help="A zone’s label or a hex. If empty, they escape.", goes_with="jump"),
        Control("side", "Then this side scores", _MENU, options=_options(names.sides)),
        Control("points", "Points", _NUMBER, goes_with="side"),
        *(replace(each, is_folded=True) for each in folded),
    ]


def _triggers(names: BattleNames) -> dict[str, Preset]:
    def preset(trigger: Trigger, label: str, values: Mapping[str, str | list[str]]) -> tuple[str, Preset]:
        only_with = {"by": Trigger.ENTERED, "special": Trigger.WRECKED} | {each.value: each for each in Trigger}
        hides = [key for key, each in only_with.items() if each is not trigger]
        return trigger.value, Preset(label, values, trigger, [*hides, "count"] if trigger is Trigger.TURN else hides)

    first = list(names.ships)[:1]
    return dict(
        [
            preset(Trigger.TURN, "A turn comes", {"turn": "2"}),
            preset(Trigger.DAMAGED, "A ship is damaged", {"damaged": first}),
            preset(Trigger.WRECKED, "A ship is wrecked", {"wrecked": first}),
            preset(Trigger.CAPTURED, "A ship is captured", {"captured": first}),
            preset(Trigger.ENTERED, "A zone is entered", {"entered": next(iter(names.zones), ""), "by": first}),
        ]
    )


def map_controls(names: BattleNames) -> list[Control]:
    ways_to_drift = _hours(hour for hour in HOURS if not is_point(hour))
    feature = [
        Control("type", "Type", _MENU, options=_options(_SPACE_TERRAIN)),
        Control("label", "Label", help="It is printed on the map."),
        Control("at", "Hexes", FieldKind.HEXES, "Or tap the map."),
        Control("radius", "Radius", _NUMBER, "How many hexes it spreads out."),
        Control("from", "Or a block from", _NUMBER, "One corner."),
        Control("to", "To", _NUMBER, "The opposite corner."),
        Control("destroys", "It destroys", _ANY_OF, options=_options(Mover), word_for_all="all"),
        Control("damage", "Damage", help="The hit that a ship takes in each hex, like 2d10."),
        Control("blocks_fire", "It blocks fire", _FLAG),
        Control("drifts", "It drifts toward", _MENU, "One hex each turn. 12 is up.", ways_to_drift, is_folded=True),
        Control("pulls", "It pulls within", _NUMBER, "Ships this many hexes away come one nearer.", is_folded=True),
        Control("shelters", "It shelters", _FLAG, "What is inside can neither attack nor be attacked.", is_folded=True),
        Control("bars", "It keeps out", _ANY_OF, options=_options(names.sides), is_folded=True),
        Control("text", "Any other rule", FieldKind.PROSE, "It is printed, but not played.", is_folded=True),
    ]
    return [
        Control("columns", "Columns", _NUMBER),
        Control("rows", "Rows", _NUMBER),
        Control("hex", "Hex size", help="Across the flats, like 1in or 30mm."),
        Control("features", "Terrain and zones", FieldKind.LINES, controls=feature, presets=_TERRAIN),
    ]
