"""A live scene is a scene's card on a phone."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from sheets.scenario.in_play.player_orders import RollScene
from sheets.scenario.scene import StatedScene


class PlayedScene(NamedTuple):
    """The names of its fields are part of the format of a saved battle."""

    turn: int
    is_a_success: bool
    total: int | None = None


class SceneRoll(NamedTuple):
    order: RollScene
    chance: Fraction


class LiveScene(NamedTuple):
    scene: StatedScene
    is_secret: bool
    test: str
    success: str
    failure: str
    played: PlayedScene | None
    in_effect: str
    """This tells how it changes the dice now, if it does."""
    why_not: str
    """This tells why it cannot be played now, if it cannot."""
    rolls: Sequence[SceneRoll]
    """There are none if the app does not know the dice."""
    totals: Sequence[int]
    """A success that is marked by hand picks one of these, if its total matters."""
