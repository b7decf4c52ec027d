"""Chooses the outline that stands for a design."""

from sheets.games.sfb.model.craft import Craft
from sheets.games.sfb.model.ships import Ship
from sheets.games.sfb.rules.numbers import WarpTunnelKind
from sheets.layout import silhouettes
from sheets.names import fold
from sheets.sides import Side


def outline_of(design: Ship | Craft) -> silhouettes.Outline:
    cylon = Side.named(design.side) is Side.CYLON
    if isinstance(design, Craft):
        if fold(design.weapons) == "none":
            return silhouettes.SHUTTLE
        return silhouettes.CRESCENT if cylon else silhouettes.INTERCEPTOR
    if design.is_asteroid:
        return silhouettes.ASTEROID
    if cylon or design.tunnel is WarpTunnelKind.CORRIDOR:
        return silhouettes.BASESHIP
    if design.boxes("hangar") > 1:
        return silhouettes.BATTLESTAR
    is_civilian = design.boxes("cargo") and sum(weapon.count for weapon in design.weapons) < 3
    return silhouettes.FREIGHTER if is_civilian else silhouettes.WARSHIP
