"""Tells a player from a side, wherever either may be the one who is looking."""


class Player(str):
    """This is the name of one of a battle's players."""

    team: str

    @classmethod
    def of(cls, name: str, team: str) -> "Player":
        player = cls(name)
        player.team = team
        return player


def side_of(viewer: str | None) -> str | None:
    """A player sees what their side sees. Any other viewer stands for itself."""
    return viewer.team if isinstance(viewer, Player) else viewer
