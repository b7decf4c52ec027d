"""Lets a player change the missiles that a ship launches, and a squadron's torpedoes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from sheets.games.battlefleet.captains.aiming import direct_hits, launches_toward
from sheets.games.battlefleet.captains.bearings import enemy_ships, nearest
from sheets.games.battlefleet.engine.launching import legal_launches, most_to_launch
from sheets.games.battlefleet.engine.orders import Launch, Order
from sheets.games.battlefleet.engine.units import Unit
from sheets.games.battlefleet.play.on_map.editor import Editor, hex_key
from sheets.games.battlefleet.play.on_map.trial import Trial
from sheets.hexes.facings import clicks_between
from sheets.hexes.grid import Hex
from sheets.names import counted, plural
from sheets.scenario.in_play.map_screen import Pick, Spot
from sheets.scenario.in_play.shown_piece import Selection


class _Launchers:
    """This is what a unit can still launch, besides some other orders."""

    def __init__(self, editor: Editor, others: Sequence[Order]) -> None:
        self._state = Trial(editor.view, others).state
        self._unit = self._state.units[editor.label]
        self._launches = {each.name: each for each in self._unit.can.launches}
        self._legal = [each for each in legal_launches(self._state, editor.label) if isinstance(each, Launch)]
        self.missiles = list(dict.fromkeys(each.missile for each in self._legal))

    def ways(self, missile: str) -> list[tuple[Hex, int]]:
        return [(each.at, each.facing) for each in self._legal if each.missile == missile]

    def most(self, missile: str, at: Hex) -> int:
        return most_to_launch(self._state, self._unit, self._launches[missile], at)

    def aimed(self, missile: str, enemies: Sequence[Unit]) -> Launch:
        """All that can go are aimed at where the first enemy now is."""
        state, unit, launch, ways = self._state, self._unit, self._launches[missile], self.ways(missile)
        aimed = (
            way
            for enemy in (state.units[each.label] for each in enemies)
            for way in chain(direct_hits(state, unit, launch, enemy), launches_toward(state, unit, launch, enemy.at))
        )
        at, facing = next(way for way in chain(aimed, ways) if way in ways)
        return Launch(unit.label, missile, self.most(missile, at), at, facing)


def _launches(editor: Editor) -> list[Launch]:
    return [order for order in editor.orders if isinstance(order, Launch)]


def _enemies(editor: Editor) -> list[Unit]:
    unit = editor.view.units[editor.label]
    ships = enemy_ships(editor.view, unit.team)
    return list(nearest(ships, unit.at, len(ships)))


def _named(editor: Editor, launch: Launch) -> str:
    return f"{counted(launch.count, launch.missile, plural(launch.missile))} in {editor.names.hex(launch.at)}"


def offer_launches(editor: Editor, in_hand: Launch | None = None) -> None:
    launches, free = _launches(editor), _Launchers(editor, editor.orders)

    def adding(missile: str, enemies: Sequence[Unit]) -> Selection:
        def orders() -> Iterator[Order]:
            yield from (*editor.orders, free.aimed(missile, enemies))

        name = f"launch {len(launches)} {missile} {enemies[0].label if enemies else ''}"
        return editor.change(name, orders(), editor.held_guns, launch=len(launches))

    picks = [
        Pick(_named(editor, each), editor.showing(launch=index), True, "tap to change")
        for index, each in enumerate(launches)
        if each is not in_hand
    ]
    picks += [Pick(f"+ {plural(missile)}", adding(missile, _enemies(editor))) for missile in free.missiles]
    editor.add_row("Also launch" if in_hand else "Launch", picks)
    if free.missiles and not launches and not editor.targets:
        editor.targets = {enemy.label: adding(free.missiles[0], [enemy]) for enemy in _enemies(editor)}
        editor.screen.prompt = "Tap an enemy ship to launch at it."


def edit_a_launch(editor: Editor, is_all_it_can_do: bool) -> bool:
    """Tells whether the player has one in hand."""
    launches = {str(index): each for index, each in enumerate(_launches(editor))}
    index = editor.selection.get("launch", "0" if is_all_it_can_do else "")
    if not (launch := launches.get(index)):
        return False
    others = [order for order in editor.orders if order is not launch]
    free, missile = _Launchers(editor, others), launch.missile
    if missile not in free.missiles:  # a later launch has used what this one would leave
        editor.add_row("Launch", [Pick("None", editor.change(f"no launch {index}", others, editor.held_guns))])
        return True

    def changed(to: Launch) -> list[Order]:
        to = replace(to, count=min(to.count, free.most(missile, to.at)))
        return [to if order is launch else order for order in editor.orders]

    def change(name: str, to: Launch) -> Selection:
        return editor.change(f"{index} {name}", changed(to), editor.held_guns, launch=index)

    ways, aims = free.ways(missile), []
    for enemy in _enemies(editor):
        aimed = replace(free.aimed(missile, [enemy]), count=launch.count)
        editor.targets[enemy.label] = change(f"at {enemy.label}", aimed)
        aims.append(Pick(editor.name(enemy.label), editor.targets[enemy.label], aimed == launch))
    editor.add_row(f"Aim the {_named(editor, launch)} at", aims)
    for at in dict.fromkeys(at for at, _ in ways):
        facing = min((hour for each, hour in ways if each == at), key=lambda to: abs(clicks_between(launch.facing, to)))
        leads_to = change(hex_key(at), replace(launch, at=at, facing=facing))
        editor.screen.spots.append(Spot(at, leads_to, is_chosen=at == launch.at))
    counts = {str(n): changed(replace(launch, count=n)) for n in range(1, free.most(missile, launch.at) + 1)}
    editor.ask("How many", {"None": others} | counts, launch=index)
    facings = {str(hour): changed(replace(launch, facing=hour)) for at, hour in ways if at == launch.at}
    editor.ask("Facing", facings, launch=index)
    offer_launches(editor, launch)
    if not is_all_it_can_do:
        editor.add_row("", [Pick("Back to the guns", editor.showing())])
    editor.screen.prompt = "Tap an enemy ship to aim at where it is now, or a marked hex to start there."
    editor.screen.focus = [spot.at for spot in editor.screen.spots]
    return True
